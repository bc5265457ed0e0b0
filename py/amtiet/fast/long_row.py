"""One pair of any length, aligned by `columns` without computing most of the table.

A long pair is taken in blocks of columns. Given a limit on the edits, a block computes only the
rows that a path within the limit can reach (Ukkonen 1985), and the limit is raised until a path
gets through. What the walk back needs is stored up to a fixed size; past that, a block keeps only
its first column and is computed again when the walk arrives.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from amtiet.fast import columns
from amtiet.fast.columns import Swept
from amtiet.fast.match_masks import MatchMasks
from amtiet.metrics.edit_table import Ties

_BLOCK = 1024
_STORED_CELLS = 128_000_000  # Two bits each.
# A band this much wider costs less than Python's own time for a column, and saves many a restart.
_FIRST_SPARE_EDITS = 1536


class _Cell(NamedTuple):
    row: int
    column: int


class _Column(NamedTuple):
    """Rows `top` to `bottom` of one column. Bit 0 compares row `top + 1` with row `top`."""

    number: int
    top: int
    bottom: int
    top_cost: int
    rises: int
    falls: int

    def cost(self, row: int) -> int:
        above = (1 << (row - self.top)) - 1
        return self.top_cost + (self.rises & above).bit_count() - (self.falls & above).bit_count()

    def least_edits(self, row: int, goal: _Cell) -> int:
        """No path through this row reaches the goal with fewer edits."""
        return self.cost(row) + abs(row - self._diagonal(goal))

    def best_row(self, goal: _Cell) -> int:
        """Where `least_edits` is lowest. Moving away from this row never lowers it."""
        return min(max(self._diagonal(goal), self.top), self.bottom)

    def narrowed(self, goal: _Cell, limit: int) -> "_Column":
        """The rows that a path to the goal with at most `limit` edits can use in the next block."""

        def within(row: int) -> bool:
            return self.least_edits(row, goal) <= limit

        best = self.best_row(goal)
        top = bisect_left(range(best), True, self.top, key=within)
        last = bisect_left(range(self.bottom + 1), True, best, key=lambda row: not within(row)) - 1
        # To sink a row further below the goal's diagonal costs one edit, and another to return.
        sink = (limit - self.cost(last) + last + self._diagonal(goal)) // 2
        bottom = min(sink + _BLOCK, goal.row)
        every = (1 << (bottom - top)) - 1
        new_rows = -1 << (self.bottom - self.top)  # Reached by deletions, so each one rises.
        rises = ((self.rises | new_rows) >> (top - self.top)) & every
        falls = (self.falls >> (top - self.top)) & every
        return _Column(self.number, top, bottom, self.cost(top), rises, falls)

    def _diagonal(self, goal: _Cell) -> int:
        return goal.row - (goal.column - self.number)


class _Table:
    """The edit table of one pair, computed a block at a time."""

    def __init__(self, reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> None:
        self._reference, self._hypothesis, self._ties = reference, hypothesis, ties
        self._masks = MatchMasks(reference)
        self._corner = _Cell(len(reference), len(hypothesis))
        self._first = _Column(0, 0, len(reference), 0, (1 << len(reference)) - 1, 0)

    def marks(self) -> str:
        row = self._corner.row
        marks: list[str] = []
        end, blocks = self._sweep_blocks()
        for start, swept in reversed(blocks):
            if not swept:
                start = start.narrowed(_Cell(row, end.number), end.cost(row))
                _, swept = self._sweep(start)
            texts = self._reference[start.top : row], self._hypothesis[start.number : end.number]
            block, row = columns.walk_back(swept, *texts, row - start.top, self._ties)
            marks.append(block)
            row, end = row + start.top, start
        return "".join(reversed(marks))

    def _sweep_blocks(self) -> tuple[_Column, list[tuple[_Column, Swept]]]:
        """The last column, and each block's first column and sweep, under a limit that holds."""
        corner = self._corner
        gaps = abs(corner.row - corner.column)  # Every path has these; other edits are "spare".
        spare = _FIRST_SPARE_EDITS
        blocks: list[tuple[_Column, Swept]] = []
        column, cells = self._first, 0
        while column.number < corner.column:
            limit = min(gaps + spare, max(corner))
            start = column.narrowed(corner, limit)
            cells += (start.bottom - start.top) * _BLOCK
            column, swept = self._sweep(start)
            blocks.append((start, swept if cells <= _STORED_CELLS else []))
            # Start again as soon as the pace of the edits shows that the limit will be passed,
            # but do not let a few bad lines at the start decide the limit for a whole book.
            spent = column.least_edits(column.best_row(corner), corner) - gaps
            expected = spent * corner.column // column.number
            judged = 8 * spent > spare and 16 * column.number > corner.column
            if limit < max(corner) and (spent > spare or (judged and expected > spare)):
                spare = min(max(expected + expected // 4, 2 * spare), 64 * spare)
                blocks, column, cells = [], self._first, 0
        return column, blocks

    def _sweep(self, start: _Column) -> tuple[_Column, Swept]:
        """The last column of the block that follows `start`, and all of them for the walk back."""
        number, top, bottom, top_cost, rises, falls = start
        tokens = self._hypothesis[number : number + _BLOCK]
        masks = self._masks.window(top, bottom, tokens)
        swept, falls = columns.sweep(masks, rises, falls, (1 << (bottom - top)) - 1, self._ties)
        end = _Column(
            number + len(tokens), top, bottom, top_cost + len(tokens), swept[-1][0], falls
        )
        return end, swept


def mark_pair(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> str:
    """An H, S or I for each hypothesis token."""
    if len(reference) <= _BLOCK >= len(hypothesis):
        return columns.mark_short_pair(reference, hypothesis, ties)
    return _Table(reference, hypothesis, ties).marks()
