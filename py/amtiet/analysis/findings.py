"""Everything that the aligned syllables can tell, gathered in one pass over the rows."""

from collections.abc import Generator, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import Any

from amtiet.analysis.alignments import differences
from amtiet.analysis.errors import Errors
from amtiet.analysis.formatting import Formatting
from amtiet.analysis.retrieval import Retrieval
from amtiet.analysis.shapes import MARK_BITS, Shapes, carried, is_name
from amtiet.analysis.spotting import Spotter, TermKind
from amtiet.analysis.suspects import FEWEST_AGREEING, Suspect, find_suspects
from amtiet.analysis.terms import Terms, match_anywhere, match_in_place
from amtiet.analysis.written import closest_reference
from amtiet.corpus.options import Options
from amtiet.corpus.results import AlignedRow, Result
from amtiet.corpus.tokens import Tokeniser
from amtiet.errors import InputError

_ROWS_PER_STEP = 64
_MEANINGS: tuple[TermKind, ...] = ("numbers", "negations")


class SystemFindings:
    """What one system got wrong. A translation has only `terms`, and only the user's own."""

    def __init__(self, result: Result[Any], kinds: Sequence[TermKind]) -> None:
        is_speech = result.scorer.task == "speech"
        self.result = result
        self.name = result.name
        self.errors = Errors() if is_speech else None
        self.formatting = Formatting() if is_speech else None
        self.terms = {kind: Terms() for kind in kinds}


class Findings:
    """The findings on several systems. They are ready once `gather` has run to its end."""

    def __init__(self, results: Sequence[Result[Any]], terms: Sequence[str] = ()) -> None:
        options = results[0].options
        self.is_speech = options.record.task == "speech"
        kinds: list[TermKind] = ["terms"] if terms else []
        kinds += _MEANINGS * self.is_speech
        self.systems = [SystemFindings(result, kinds) for result in results]
        # A term, a number or a capital is found only among the words as they are said.
        steps = options.steps
        self._spoken = results[0].tokeniser
        if not (steps.case and steps.punctuation and steps.numbers):
            self._spoken = Tokeniser(Options.of("wer", equivalents=steps.equivalents))
        [lines] = self._spoken.lines([terms], [], "syllable")
        typed = {tuple(line.split()): term.strip() for line, term in zip(lines, terms, strict=True)}
        self._spotter = Spotter(typed, with_meanings=self.is_speech)
        self._work = self._gather()
        self._is_ready = False

    def gather(self) -> Generator[float, None, "Findings"]:
        """Yields the share done. It goes on from wherever an abandoned call had got to."""
        for share in self._work:  # noqa: UP028, since `yield from` would close it with this call.
            yield share
        if not self._is_ready:  # An earlier call ran out of memory part-way.
            raise InputError("session_lost")
        return self

    @property
    def can_vote(self) -> bool:
        """Not with several references, since the systems may face different ones."""
        has_one = len(self.systems[0].result.references) == 1
        return self.is_speech and has_one and len(self.systems) >= FEWEST_AGREEING

    @cached_property
    def suspects(self) -> list[Suspect]:
        if not self.can_vote:
            return []
        return find_suspects({each.name: each.errors for each in self.systems if each.errors})

    @property
    def term_kinds(self) -> list[TermKind]:
        """The user's terms, and numbers and negations if any system slipped on one."""
        return [
            kind
            for kind in self.systems[0].terms
            if kind == "terms" or any(each.terms[kind].slips for each in self.systems)
        ]

    @property
    def formats(self) -> dict[str, list[Retrieval]]:
        """Each system's figures for "capitals" and for each mark, where the texts have them."""
        found = [each.formatting for each in self.systems if each.formatting]
        capitals = [each.capitals for each in found]
        marks = {
            mark: [each.marks.get(mark, Retrieval(0, 0, 0)) for each in found]
            for mark in MARK_BITS
            if any(mark in each.marks for each in found)
        }
        listed = {"capitals": capitals} if _both_sides_have(capitals) else {}
        if _both_sides_have(list(chain(*marks.values()))):
            listed |= marks
        return listed

    def _gather(self) -> Iterator[float]:
        if self.systems[0].terms:
            rows = self.systems[0].result.rows
            for row in self._read_speech() if self.is_speech else self._read_translation():
                if not row % _ROWS_PER_STEP:
                    yield row / rows
        self._is_ready = True

    def _read_speech(self) -> Iterator[int]:
        shapes, spotter = Shapes(), self._spotter
        for row, attempts in enumerate(zip(*map(self._both_ways, self.systems), strict=True)):
            reference: Sequence[str] = "\0"  # Unlike any row's tokens.
            for system, (scored, spoken) in zip(self.systems, attempts, strict=True):
                assert system.errors
                assert system.formatting
                if spoken.reference != reference:
                    reference = spoken.reference
                    texts = [column[row] for column in system.result.references]
                    text = closest_reference(texts, reference, self._spoken)
                    wanted = shapes.of(text, reference)
                    mentions = spotter.mentions(reference)
                found = differences(spoken.alignment)
                heard = system.result.hypotheses[row]
                given = (
                    wanted if heard == text and not found else shapes.of(heard, spoken.hypothesis)
                )
                system.formatting.add(wanted, given, found)
                if found and spotter.may_differ(spoken, found):
                    both = mentions, spotter.mentions(spoken.hypothesis)
                    match_in_place(system.terms, row, spoken, found, both)
                else:
                    for mention in mentions:
                        system.terms[mention.kind].matched += 1
                named = wanted
                if scored is not spoken:
                    found = differences(scored.alignment)
                    if found and len(scored.reference) != len(reference):
                        named = carried(wanted, reference, scored.reference)
                system.errors.add(scored, found, partial(is_name, named))
            yield row

    def _read_translation(self) -> Iterator[int]:
        by_system = (
            system.result.aligned_rows("syllable", self._spoken) for system in self.systems
        )
        for row, attempts in enumerate(zip(*by_system, strict=True)):
            for system, aligned in zip(self.systems, attempts, strict=True):
                wanted, given = map(self._spotter.mentions, aligned[:2])
                match_anywhere(system.terms["terms"], row, wanted, given)
            yield row

    def _both_ways(self, system: SystemFindings) -> Iterator[tuple[AlignedRow, AlignedRow]]:
        """Each row as it was scored, and as it is said. By default those are one."""
        result = system.result
        scored = result.aligned_rows("syllable")
        if self._spoken is result.tokeniser:
            return ((row, row) for row in scored)
        return zip(scored, result.aligned_rows("syllable", self._spoken), strict=True)


def _both_sides_have(figures: Sequence[Retrieval]) -> bool:
    return any(each.expected for each in figures) and any(each.given for each in figures)
