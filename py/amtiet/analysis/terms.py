"""Whether a system kept the words that matter: the user's terms, numbers and negations."""

from bisect import bisect_left, bisect_right
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat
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

    @cached_property
    def slips(self) -> list[tuple[str, CountedSlip]]:
        """Each "missed" or "added", without false alarms that are a miss the other way round."""
        missed = {(term, instead): count for term, instead, count in self.misses}
        alarms = (
            each for each in self.false_alarms if each[2] > missed.get((each.instead, each.term), 0)
        )
        return [*zip(repeat("missed"), self.misses), *zip(repeat("added"), alarms)]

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
    misses, alarms = [], []
    for mention in wanted:
        start, end = _across(found, mention, _REFERENCE)
        candidates = unmatched.get(mention[:2])
        while candidates and candidates[0].end <= start:
            alarms.append(candidates.popleft())
        if candidates and candidates[0].start < end:
            candidates.popleft()
            tallies[mention.kind].matched += 1
        else:
            misses.append(mention)
    alarms += chain(*unmatched.values())
    for mention, slip in _slips(misses, alarms, aligned.hypothesis, found, _REFERENCE):
        tallies[mention.kind].missed.add(slip, row, mention.start)
    for mention, slip in _slips(alarms, misses, aligned.reference, found, _HYPOTHESIS):
        tallies[mention.kind].added.add(slip, row, mention.start)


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


def _slips(
    lone: list[Mention],
    others: list[Mention],
    tokens: Sequence[str],
    found: Sequence[Stretch],
    side: _Side,
) -> Iterator[tuple[Mention, Slip]]:
    """What faces each: the one mention of its kind that the other side has there, or its text."""
    key = attrgetter("kind", "start")
    others = sorted(others, key=key)
    for mention in lone:
        start, end = _across(found, mention, side)
        first, last = (bisect_left(others, (mention.kind, at), key=key) for at in (start, end))
        instead = others[first].term if last - first == 1 else _quoted(tokens, start, end, mention)
        yield mention, Slip(mention.term, instead)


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
