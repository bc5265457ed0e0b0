"""One system's score in one unit, and all that can be asked of it afterwards."""

import heapq
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Self, TypeVar

from amtiet.corpus import bootstrap, texts
from amtiet.corpus.bootstrap import Interval, Resampled
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.progress import finish
from amtiet.corpus.signature import signature
from amtiet.corpus.tokens import Tokeniser
from amtiet.errors import InputError
from amtiet.fast.alignment import align_rows
from amtiet.fast.alphabet import unpack
from amtiet.metrics import wer
from amtiet.segmentation.units import Unit

if TYPE_CHECKING:
    from amtiet.corpus.metric import Metric

Counts = TypeVar("Counts")

NoInterval = Literal["not_requested", "undefined", "single_row"]


class AlignedRow(NamedTuple):
    """A row's tokens, and the steps from one side to the other as a string of H, S, D and I."""

    reference: Sequence[str]
    hypothesis: Sequence[str]
    alignment: str


class Result(Generic[Counts]):
    """A score in percent, pooled over the rows. Rows are numbered from 0."""

    # If `evaluate` kept them: for each batch, the packed lines of each reference, then its own.
    kept_lines: Sequence[Sequence[bytes]] = ()

    def __init__(
        self,
        name: str,
        unit: Unit,
        references: Sequence[Sequence[str]],
        hypotheses: Sequence[str],
        tokeniser: Tokeniser,
        table: CountTable,
        scorer: "Metric | None" = None,
    ) -> None:
        self.name = name
        self.unit = unit
        self.references = references
        self.hypotheses = hypotheses
        self.options = tokeniser.options
        self.tokeniser = tokeniser
        self.table = table
        self.scorer = scorer or self.options.scorer(unit)
        self.score = self.scorer.score(table.total())
        self._resampled: Resampled | None = None

    def __repr__(self) -> str:
        return f"Result(score={self.score!r}, signature={self.signature!r})"

    def _repr_html_(self) -> str:
        from amtiet.reports.html import notebook_html

        return notebook_html(self)

    def __add__(self, other: Self) -> Self:
        """The result of both batches' rows, as if they had been scored together."""
        if not isinstance(other, Result):
            return NotImplemented
        if (self.options, self.unit) != (other.options, other.unit):
            raise InputError("option_conflict", "sum", option=self.signature, other=other.signature)
        # A batch with fewer references repeats its first, as a row does.
        most = max(len(self.references), len(other.references))
        ours, theirs = ([*each, *[each[0]] * most] for each in (self.references, other.references))
        references = [[*ours[at], *theirs[at]] for at in range(most)]
        hypotheses = [*self.hypotheses, *other.hypotheses]
        table = CountTable(self.table.width, self.table.fields + other.table.fields)
        return type(self)(self.name, self.unit, references, hypotheses, self.tokeniser, table)

    def __radd__(self, other: Literal[0]) -> Self:
        return self if other == 0 else NotImplemented  # `sum` starts from 0.

    def to_dict(self) -> dict[str, Any]:
        """The figures as plain JSON data, under the keys of the JSON report."""
        figures = {
            "score": self.score,
            "signature": self.signature,
            "interval": self.interval,
            "no_interval": self.no_interval,
            **self.scorer.details(self),
        }
        return {
            name: list(each) if isinstance(each, tuple) else each for name, each in figures.items()
        }

    @cached_property
    def counts(self) -> Counts:
        counts: Counts = self.scorer.counts(self.table.total())
        return counts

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
                self.table, self.scorer.score, self.options.resamples, self.options.seed
            )
        return self._resampled

    def as_unit(self, unit: Unit) -> Self:
        """The same figures, listed under another unit that counts the same tokens."""
        twin = type(self)(
            self.name, unit, self.references, self.hypotheses, self.tokeniser, self.table
        )
        twin._resampled = self._resampled
        return twin

    def row_counts(self, row: int) -> Counts:
        counts: Counts = self.scorer.counts(self.table[row])
        return counts

    def row_score(self, row: int) -> float | None:
        return self.scorer.row_score(self.table[row])

    def worst_rows(self, limit: int = 10) -> list[int]:
        """The rows that score worst, worst first. Rows with nothing wrong are left out."""
        faults = ((fault, -row) for row in range(self.rows) if (fault := self.row_fault(row)) > 0)
        return [-row for _, row in heapq.nlargest(limit, faults)]

    def row_fault(self, row: int) -> float:
        """How badly a row does: the points that it lacks, or for an error rate its errors."""
        return self.scorer.row_fault(self.table[row])

    def aligned(self, row: int) -> AlignedRow:
        """The row's tokens and alignment, worked out again, against its closest reference."""
        references = [[column[row]] for column in self.references]
        lines = self.tokeniser.lines(references, [[self.hypotheses[row]]], self.unit)
        return _align(lines, self.scorer)[0]

    def aligned_rows(
        self, unit: Unit | None = None, tokeniser: Tokeniser | None = None
    ) -> Iterator[AlignedRow]:
        """`aligned` for every row in turn, and much faster than a loop over it.

        The rows may be cut in another unit, or by another tokeniser, than the score's.
        """
        unit, tokeniser = unit or self.unit, tokeniser or self.tokeniser
        if self.kept_lines and (unit, tokeniser) == (self.unit, self.tokeniser):
            kept, self.kept_lines = self.kept_lines, ()
            batches: Iterable[Iterable[list[str]]] = (
                [unpack(side).split("\n") for side in sides] for sides in kept
            )
        else:
            spans = texts.batches([self.hypotheses, *self.references], unit)
            raw = (texts.sides(self.references, [self.hypotheses], span) for span in spans)
            batches = (tokeniser.lines(*sides, unit) for sides in raw)
        for lines in batches:
            yield from _align(lines, tokeniser.options.scorer(unit))


def _align(sides: Iterable[list[str]], scorer: "Metric") -> list[AlignedRow]:
    """`sides` are the lines of each reference, then of the system."""
    cut, ties = scorer.cut, scorer.ties
    *references, hypotheses = sides
    given = list(map(cut, hypotheses))
    by_reference = []
    for lines in references if scorer.options.like else texts.without_blanks(references):
        wanted = list(map(cut, lines))
        by_reference.append(list(map(AlignedRow, wanted, given, align_rows(wanted, given, ties))))
    if len(by_reference) == 1:
        return by_reference[0]
    return [
        min(choices, key=lambda choice: wer.edit_cost(wer.count_steps(choice.alignment)))
        for choices in zip(*by_reference, strict=True)
    ]
