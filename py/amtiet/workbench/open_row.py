"""One row of the systems on show: aligned, timed, cut into passages, and searched."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from amtiet.analysis.alignments import error_count
from amtiet.analysis.ngram_marks import MarkedTranslation, mark_translation
from amtiet.analysis.passages import Passage, Piece, cut
from amtiet.analysis.times import step_times
from amtiet.analysis.written import WrittenText, written_sides
from amtiet.corpus.results import AlignedRow, Result
from amtiet.fast.alignment import align
from amtiet.readers import Paired
from amtiet.segmentation.units import Unit
from amtiet.workbench.findings import findings_of
from amtiet.workbench.listing import Query
from amtiet.workbench.pace import Work
from amtiet.workbench.search import Needle
from amtiet.workbench.session import Run

PASSAGE_STEPS: dict[Unit, int] = {"syllable": 30, "word": 24, "char": 80}
# A longer row is shown in part, and opens as a list of its passages.
PASSAGES_IN_A_WHOLE_ROW = 4


class Attempt:
    """One system's answer to the row."""

    def __init__(self, paired: Paired, system: int, result: Result[Any], row: int) -> None:
        self.system = system
        self.result = result
        self._paired = paired
        self._row = row
        self.translation: MarkedTranslation | None = None
        if result.scorer.task == "speech":
            self.aligned = result.aligned(row)
        else:  # The edits are not shown. They only say where to cut a long row.
            references, given, _, _ = self.translation = mark_translation(result, row)
            wanted = next(filter(None, references), references[0])
            self.aligned = AlignedRow(wanted, given, align(wanted, given))

    @cached_property
    def times(self) -> list[int]:
        return step_times(self._paired, self.system, self.result, self.aligned)

    @cached_property
    def written(self) -> tuple[WrittenText, WrittenText] | None:
        """Both sides as they were written. Words and characters are shown as they were scored."""
        if self.result.unit != "syllable":
            return None
        return written_sides(self.result, self._row, self.aligned)

    def faults(self, piece: Piece) -> int:
        """Its errors there, or for a translation the tokens that match nothing."""
        if not self.translation:
            return error_count(piece.aligned.alignment)
        start = piece.hypothesis_start
        return self.translation.orders[start : start + len(piece.aligned.hypothesis)].count(0)


class Highlights(NamedTuple):
    """In one attempt: the tokens of each side that the search found, and the steps sought."""

    reference: set[int]
    hypothesis: set[int]
    positions: set[int]

    def is_found_in(self, piece: Piece) -> bool:
        (wanted, given, _), _, i, j = piece
        return _meets(self.reference, i, wanted) or _meets(self.hypothesis, j, given)

    def is_sought_in(self, piece: Piece) -> bool:
        return _meets(self.positions, piece.position, piece.aligned.alignment)


class OpenRow:
    def __init__(self, row: int, attempts: list[Attempt]) -> None:
        self.row = row
        self.attempts = attempts
        self._size = PASSAGE_STEPS[attempts[0].result.unit]
        self.longest = PASSAGES_IN_A_WHOLE_ROW * self._size

    @property
    def whole(self) -> Passage:
        return Passage([Piece(attempt.aligned) for attempt in self.attempts])

    @cached_property
    def passages(self) -> list[Passage]:
        attempts = self.attempts
        return cut(
            [each.aligned for each in attempts], self._size, [each.times for each in attempts]
        )

    def highlights(self, run: Run, query: Query) -> Work[list[Highlights]]:
        found = [Highlights(set(), set(), set()) for _ in self.attempts]
        needle = Needle(query.search) if query.search.strip() else None
        for attempt, (wanted, given, positions) in zip(self.attempts, found, strict=True):
            if needle:
                wanted |= needle.places_in(attempt.aligned.reference)
                given |= needle.places_in(attempt.aligned.hypothesis)
            if query.sought and query.sought.system in (None, attempt.system):
                system = (yield from findings_of(run)).systems[attempt.system]
                positions |= query.sought.positions(system, self.row, attempt.aligned)
        return found


def attempt_of(run: Run, system: int, row: int, unit: Unit = "syllable") -> Attempt:
    return run.keep(("attempt", system), Attempt, run.paired, system, run.result(system, unit), row)


def open_row(run: Run, row: int, query: Query) -> Work[OpenRow]:
    attempts = []
    for done, system in enumerate(query.systems):
        attempts.append(attempt_of(run, system, row, query.unit))
        if run.evaluation.rows == 1:
            yield done / len(query.systems)
    return run.keep("open row", OpenRow, row, attempts)


def _meets(places: set[int], start: int, items: Sequence[object]) -> bool:
    return bool(places) and not places.isdisjoint(range(start, start + len(items)))
