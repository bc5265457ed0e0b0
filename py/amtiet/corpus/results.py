"""One system's score in one unit, and all that can be asked of it afterwards."""

import copy
import heapq
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from amtiet.corpus import bootstrap, texts
from amtiet.corpus.bootstrap import Interval, Resampled
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.progress import finish
from amtiet.corpus.scorers import counted_unit, edit_cost, scorer_for, tie_rule
from amtiet.corpus.signature import signature
from amtiet.corpus.tokens import Tokeniser, cutter
from amtiet.fast.alignment import align_rows
from amtiet.metrics import wer
from amtiet.segmentation.units import Unit

Counts = TypeVar("Counts")

NoInterval = Literal["not_requested", "undefined", "single_row"]


class AlignedRow(NamedTuple):
    """A row's tokens, and the steps from one side to the other as a string of H, S, D and I."""

    reference: Sequence[str]
    hypothesis: Sequence[str]
    alignment: str


class Result(Generic[Counts]):
    """A score in percent, pooled over the rows. Rows are numbered from 0."""

    def __init__(
        self,
        name: str,
        unit: Unit,
        references: Sequence[Sequence[str]],
        hypotheses: Sequence[str],
        tokeniser: Tokeniser,
        table: CountTable,
    ) -> None:
        self.name = name
        self.unit = unit
        self.references = references
        self.hypotheses = hypotheses
        self.options = tokeniser.options
        self.tokeniser = tokeniser
        self.table = table
        self._scorer = scorer_for(self.options, counted_unit(self.options, unit))
        self._resampled: Resampled | None = None
        total = table.total()
        self.counts: Counts = self._scorer.counts(total)
        self.score: float | None = self._scorer.score(total)

    def __repr__(self) -> str:
        return f"Result(score={self.score!r}, signature={self.signature!r})"

    @property
    def rows(self) -> int:
        return len(self.table)

    @property
    def signature(self) -> str:
        return signature(self.tokeniser, self.unit, len(self.references))

    @property
    def no_interval(self) -> NoInterval | None:
        """Why `interval` is None."""
        if self.score is None or not any(self.table.fields):
            return "undefined"
        if self.rows == 1:
            return "single_row"
        return None if self.options.resamples else "not_requested"

    @cached_property
    def interval(self) -> Interval | None:
        """The 95% bootstrap interval, worked out when first read."""
        return None if self.no_interval else bootstrap.interval(finish(self.resample()))

    def resample(self) -> Generator[float, None, Resampled]:
        """The score of each resample. The work is done once, yielding the share done."""
        if self._resampled is None:
            self._resampled = yield from bootstrap.resample(
                self.table, self._scorer.score, self.options.resamples, self.options.seed
            )
        return self._resampled

    def under(self, unit: Unit) -> Self:
        """The same figures, listed under another unit that counts the same tokens."""
        twin = copy.copy(self)
        twin.unit = unit
        return twin

    def row_counts(self, row: int) -> Counts:
        counts: Counts = self._scorer.counts(self.table[row])
        return counts

    def row_score(self, row: int) -> float | None:
        return self._scorer.score(self.table[row])

    def worst_rows(self, limit: int = 10) -> list[int]:
        """The rows that score worst, worst first. Rows with nothing wrong are left out."""
        faults = ((fault, -row) for row in range(self.rows) if (fault := self.row_fault(row)) > 0)
        return [-row for _, row in heapq.nlargest(limit, faults)]

    def row_fault(self, row: int) -> float:
        """How badly a row does: the points that it lacks, or for an error rate its errors."""
        fields = self.table[row]
        return 100 - (self._scorer.score(fields) or 0) if any(fields) else 0

    def aligned(self, row: int) -> AlignedRow:
        """The row's tokens and alignment, worked out again, against its closest reference."""
        return self._align([[column[row]] for column in (self.hypotheses, *self.references)])[0]

    def aligned_rows(self) -> Iterator[AlignedRow]:
        """`aligned` for every row in turn, and much faster than a loop over it."""
        columns = [self.hypotheses, *self.references]
        for batch in texts.batches(columns, self.unit):
            yield from self._align([column[batch] for column in columns])

    def _align(self, columns: Sequence[Sequence[str]]) -> list[AlignedRow]:
        cut, ties = cutter(self.options, self.unit), tie_rule(self.options)
        hypotheses, *references = self.tokeniser.columns(columns, self.unit)
        given = list(map(cut, hypotheses))
        by_reference = []
        for lines in references if self.options.like else texts.without_blanks(references):
            wanted = list(map(cut, lines))
            by_reference.append(
                list(map(AlignedRow, wanted, given, align_rows(wanted, given, ties)))
            )
        if len(by_reference) == 1:
            return by_reference[0]
        return [
            min(choices, key=lambda choice: edit_cost(wer.count_steps(choice.alignment)))
            for choices in zip(*by_reference, strict=True)
        ]


class WerResult(Result[wer.EditCounts]):
    """An error rate, with its parts and its relatives. Rates are None without a reference token."""

    @property
    def hits(self) -> int:
        return self.counts.hits

    @property
    def substitutions(self) -> int:
        return self.counts.substitutions

    @property
    def deletions(self) -> int:
        return self.counts.deletions

    @property
    def insertions(self) -> int:
        return self.counts.insertions

    @property
    def reference_length(self) -> int:
        return self.counts.reference_length

    @property
    def mer(self) -> float | None:
        return wer.match_error_rate(self.counts)

    @property
    def wil(self) -> float | None:
        return wer.word_information_lost(self.counts)

    @property
    def sentence_error_rate(self) -> float:
        """The share of rows with any error, in percent."""
        errors = zip(*map(self.table.column, range(1, self.table.width)), strict=True)
        return 100 * sum(map(any, errors)) / self.rows

    def row_fault(self, row: int) -> float:
        # By errors and not by rate: they are what the pooled rate is made of.
        return self.row_counts(row).errors
