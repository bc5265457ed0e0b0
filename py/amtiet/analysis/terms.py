"""Whether a system kept the words that matter: the user's terms, numbers and negations."""

from bisect import bisect_left, bisect_right
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from amtiet.analysis.alignments import Stretch
from amtiet.analysis.occurrences import Occurrences
from amtiet.analysis.retrieval import Retrieval
from amtiet.analysis.spotting import Mention, TermKind
from amtiet.corpus.results import AlignedRow

# How much of a long run of errors is quoted, beyond the length of the term.
_CONTEXT = 12


class Slip(NamedTuple):
    """A term that one side has, and what the other side has in its place."""

    term: str
    instead: str


class CountedSlip(NamedTuple):
    term: str
    instead: str
    occurrences: int


class Terms:
    """One kind of term in one system. It takes the rows one by one; read it after the last."""

    def __init__(self) -> None:
        self.matched = 0
        # Each at the token where it starts: in the reference, and in the hypothesis.
        self.missed: Occurrences[Slip] = Occurrences()
        self.added: Occurrences[Slip] = Occurrences()

    @cached_property
    def misses(self) -> list[CountedSlip]:
        """The reference has them and the system does not. The commonest come first."""
        return [CountedSlip(*slip, count) for slip, count in self.missed.counts()]

    @cached_property
    def false_alarms(self) -> list[CountedSlip]:
        return [CountedSlip(*slip, count) for slip, count in self.added.counts()]

    @property
    def retrieval(self) -> Retrieval:
        right = self.matched
        return Retrieval(right + self.missed.total, right + self.added.total, right)


def match_in_place(
    tallies: dict[TermKind, Terms],
    row: int,
    aligned: AlignedRow,
    found: Sequence[Stretch],
    mentions: tuple[list[Mention], list[Mention]],
) -> None:
    """Speech: a term is right if the hypothesis has it there, or among the errors next to it."""
    wanted, given = mentions
    unmatched: dict[tuple[TermKind, str], deque[Mention]] = {}
    for mention in given:
        unmatched.setdefault(mention[:2], deque()).append(mention)
    alarms = []
    for mention in wanted:
        start, end = _across(found, mention, _REFERENCE)
        candidates = unmatched.get(mention[:2])
        while candidates and candidates[0].end <= start:
            alarms.append(candidates.popleft())
        if candidates and candidates[0].start < end:
            candidates.popleft()
            tallies[mention.kind].matched += 1
        else:
            slip = Slip(mention.term, _quoted(aligned.hypothesis, start, end, mention))
            tallies[mention.kind].missed.add(slip, row, mention.start)
    for mention in chain(alarms, *unmatched.values()):
        there = _quoted(aligned.reference, *_across(found, mention, _HYPOTHESIS), mention)
        tallies[mention.kind].added.add(Slip(mention.term, there), row, mention.start)


def match_anywhere(tally: Terms, row: int, wanted: list[Mention], given: list[Mention]) -> None:
    """Translation: a term may move, so each is right as many times as both sides have it."""
    both = Counter(each.term for each in wanted) & Counter(each.term for each in given)
    tally.matched += both.total()
    for mentions, slips in (wanted, tally.missed), (given, tally.added):
        left = both.copy()
        for mention in mentions:
            left[mention.term] -= 1
            if left[mention.term] < 0:
                slips.add(Slip(mention.term, ""), row, mention.start)


_Side = tuple[Callable[[Stretch], int], ...]
_REFERENCE: _Side = tuple(map(attrgetter, Stretch._fields[2:]))
_HYPOTHESIS: _Side = _REFERENCE[2:] + _REFERENCE[:2]


def _across(found: Sequence[Stretch], mention: Mention, side: _Side) -> tuple[int, int]:
    """The other side's tokens that face a mention, with any errors that touch it."""
    start_of, end_of, other_start_of, other_end_of = side
    first = bisect_left(found, mention.start, key=end_of)
    last = bisect_right(found, mention.end, key=start_of) - 1
    start, end = mention.start, mention.end
    if first <= last:
        start = other_start_of(found[first]) + min(start - start_of(found[first]), 0)
    elif first:
        start += other_end_of(found[first - 1]) - end_of(found[first - 1])
    if last >= 0:
        end = other_end_of(found[last]) + max(end - end_of(found[last]), 0)
    return start, end


def _quoted(tokens: Sequence[str], start: int, end: int, mention: Mention) -> str:
    stop = min(end, start + mention.end - mention.start + _CONTEXT)
    return " ".join(tokens[start:stop]) + " …" * (stop < end)
