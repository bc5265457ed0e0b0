"""Error analysis: what went wrong in aligned rows, and where."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import compress
from typing import NamedTuple

from amtiet.analysis.classes import (
    ERROR_CLASSES,
    NO_SYLLABLE,
    ErrorClass,
    classify,
    in_context,
)

# A row's reference syllables, its hypothesis syllables, and their alignment of H, S, D and I.
AlignedRow = tuple[Sequence[str], Sequence[str], str]
# What the reference has, what the hypothesis has in its place, and the class of that error.
Mistake = tuple[str | None, str | None, ErrorClass]

_EDIT = re.compile("[SDI]")


class RowError(NamedTuple):
    """One edit. A side with no syllable has None, and the index of the syllable that follows."""

    kind: str  # "S", "D" or "I".
    position: int  # In the alignment.
    reference_index: int
    hypothesis_index: int
    reference: str | None
    hypothesis: str | None
    error_class: ErrorClass


class Confusion(NamedTuple):
    """The same mistake, counted over the corpus."""

    reference: str | None
    hypothesis: str | None
    error_class: ErrorClass
    occurrences: int


class WorstRow(NamedTuple):
    row: int  # Counted from 0.
    errors: int
    reference_length: int


class Analysis(NamedTuple):
    mix: dict[ErrorClass, int]  # Every class, so the counts add up to S + D + I.
    confusions: list[Confusion]  # The commonest first; on a tie, the first seen.
    worst_rows: list[WorstRow]  # The most errors first; on a tie, the higher rate.


def row_errors(
    reference: Sequence[str], hypothesis: Sequence[str], alignment: str
) -> Iterator[RowError]:
    """Each error of one row, from left to right."""
    insertions = deletions = 0
    for edit in _EDIT.finditer(alignment):
        kind, position = edit[0], edit.start()
        i, j = position - insertions, position - deletions
        if kind == "S":
            error_class = classify(in_context(reference, i), in_context(hypothesis, j))
            yield RowError(kind, position, i, j, reference[i], hypothesis[j], error_class)
        elif kind == "D":
            deletions += 1
            error_class = classify(in_context(reference, i), NO_SYLLABLE)
            yield RowError(kind, position, i, j, reference[i], None, error_class)
        else:
            insertions += 1
            error_class = classify(NO_SYLLABLE, in_context(hypothesis, j))
            yield RowError(kind, position, i, j, None, hypothesis[j], error_class)


class ErrorIndex:
    """Every error of the rows added so far, with its row. It keeps none of their tokens."""

    def __init__(self) -> None:
        self._lengths = array("I")
        self._numbers: dict[Mistake, int] = {}
        # For each error: the number of its mistake, and its row.
        self._mistakes = array("I")
        self._rows = array("I")

    def __len__(self) -> int:
        return len(self._lengths)

    def add(self, aligned: AlignedRow) -> None:
        row = len(self)
        for error in row_errors(*aligned):
            mistake = error.reference, error.hypothesis, error.error_class
            self._mistakes.append(self._numbers.setdefault(mistake, len(self._numbers)))
            self._rows.append(row)
        self._lengths.append(len(aligned[0]))

    def rows_with(self, wanted: Callable[[Mistake], bool]) -> set[int]:
        covered = list(map(wanted, self._numbers))
        return set(compress(self._rows, map(covered.__getitem__, self._mistakes)))

    def analysis(self, top: int) -> Analysis:
        """The mix, and the `top` confusions and worst rows."""
        mistakes, counts = list(self._numbers), Counter(self._mistakes)
        mix = dict.fromkeys(ERROR_CLASSES, 0)
        for number, count in counts.items():
            mix[mistakes[number][2]] += count
        wrong = (WorstRow(row, n, self._lengths[row]) for row, n in Counter(self._rows).items())
        return Analysis(
            mix,
            [Confusion(*mistakes[number], count) for number, count in counts.most_common(top)],
            nlargest(top, wrong, key=lambda row: (row.errors, -row.reference_length)),
        )


def analyse(rows: Iterable[AlignedRow], *, top: int = 20) -> Analysis:
    index = ErrorIndex()
    for row in rows:
        index.add(row)
    return index.analysis(top)
