"""One system's errors: their classes, the phrases confused, and the rows that hold most."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from amtiet.analysis.alignments import Stretch, phrases
from amtiet.analysis.classes import ERROR_CLASSES, ErrorClass, Mistake, classify
from amtiet.analysis.occurrences import Occurrences
from amtiet.analysis.retrieval import percent
from amtiet.analysis.runaway import is_runaway
from amtiet.analysis.syllable_parts import PARTS
from amtiet.corpus.results import AlignedRow

_WORST_ROWS = 10
_MATRIX_SIDE = 6


class Confusion(NamedTuple):
    """The same run of errors, counted over the corpus. A side with no syllable has None."""

    reference: str | None
    hypothesis: str | None
    error_class: ErrorClass  # The commonest among its errors.
    occurrences: int


class Matrix(NamedTuple):
    """The commonest changes of one part: a row for each right value, a column for each heard."""

    wanted: list[str]
    given: list[str]
    counts: list[list[int]]
    total: int  # With the rarer changes, which have no cell.


class WorstRow(NamedTuple):
    row: int  # Counted from 0.
    errors: int
    reference_length: int


class Runaways(NamedTuple):
    rows: list[int]
    errors: int
    # In percent: of all the errors, and the error rate of the other rows.
    share: float
    rate_without: float | None


class Errors:
    """It takes the rows one by one, and keeps none of their tokens. Read it after the last."""

    def __init__(self) -> None:
        # Each at its position in the row's alignment.
        self.mistakes: Occurrences[Mistake] = Occurrences()
        # Each with the reference token at which it starts.
        self.phrases: Occurrences[Mistake] = Occurrences()
        self._runaway_rows: list[int] = []
        self._lengths = array("I")
        self._errors = array("I")

    def add(
        self, aligned: AlignedRow, found: Sequence[Stretch], is_name: Callable[[int], bool]
    ) -> None:
        row = len(self._lengths)
        in_row: list[ErrorClass] = []
        for difference in found:
            classes: list[ErrorClass] = []
            for position, mistake in enumerate(
                classify(aligned, difference, is_name), difference.position
            ):
                self.mistakes.add(mistake, row, position)
                classes.append(mistake.error_class)
            if len(classes) > 1:
                wanted, given = phrases(aligned, difference)
                commonest = max(dict.fromkeys(classes), key=classes.count)
                mistake = Mistake(wanted or None, given or None, commonest)
            self.phrases.add(mistake, row, difference.reference_start)
            in_row += classes
        if is_runaway(aligned, found, in_row):
            self._runaway_rows.append(row)
        self._lengths.append(len(aligned.reference))
        self._errors.append(len(in_row))

    @cached_property
    def classes(self) -> dict[ErrorClass, int]:
        """Every class, so the counts add up to S + D + I."""
        counts = dict.fromkeys(ERROR_CLASSES, 0)
        for mistake, count in self.mistakes.counts():
            counts[mistake.error_class] += count
        return counts

    @cached_property
    def confusions(self) -> list[Confusion]:
        """All of them, the commonest first. A pair found in two classes has the commoner."""
        pairs: dict[tuple[str | None, str | None], Confusion] = {}
        for (wanted, given, kind), count in self.phrases.counts():
            if earlier := pairs.get((wanted, given)):
                pairs[wanted, given] = earlier._replace(occurrences=earlier.occurrences + count)
            else:
                pairs[wanted, given] = Confusion(wanted, given, kind, count)
        return sorted(pairs.values(), key=lambda confusion: -confusion.occurrences)

    @cached_property
    def pairs(self) -> dict[str, dict[tuple[str, str], int]]:
        """For each part of a syllable, how often one value became another, the commonest first."""
        found: dict[str, Counter[tuple[str, str]]] = {part: Counter() for part in PARTS}
        for mistake, count in self.mistakes.counts():
            for part, wanted, given in mistake.changes:
                found[part][wanted, given] += count
        return {part: dict(counts.most_common()) for part, counts in found.items()}

    def matrix(self, part: str) -> Matrix:
        pairs = self.pairs[part]
        rows: dict[str, None] = {}
        columns: dict[str, None] = {}
        for wanted, given in pairs:
            if max(len({*rows, wanted}), len({*columns, given})) <= _MATRIX_SIDE:
                rows[wanted] = columns[given] = None
        counts = [[pairs.get((wanted, given), 0) for given in columns] for wanted in rows]
        return Matrix(list(rows), list(columns), counts, sum(pairs.values()))

    @cached_property
    def worst_rows(self) -> list[WorstRow]:
        """The most errors first; on a tie, the higher rate."""
        errors, lengths = self._errors, self._lengths
        rows = nlargest(_WORST_ROWS, range(len(errors)), lambda at: (errors[at], -lengths[at]))
        return [WorstRow(row, errors[row], lengths[row]) for row in rows if errors[row]]

    @property
    def rate(self) -> float | None:
        return percent(sum(self._errors), sum(self._lengths))

    @cached_property
    def runaways(self) -> Runaways:
        rows, everything = self._runaway_rows, sum(self._errors)
        errors = sum(self._errors[row] for row in rows)
        other_length = sum(self._lengths) - sum(self._lengths[row] for row in rows)
        rate = percent(everything - errors, other_length)
        return Runaways(rows, errors, percent(errors, everything) or 0.0, rate)
