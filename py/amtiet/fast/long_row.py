"""One pair of any length, aligned a whole column of the edit table at a time.

Neighbouring cells differ by at most one, so a column is two integers with a bit for each
reference token: where the cost `rises` going down, and where it `falls`. A dozen operations on
those integers give the next column (Myers 1999, Hyyrö 2001).

A long pair is taken in blocks of columns. Given a limit on the edits, a block computes only the
rows that a path within the limit can reach (Ukkonen 1985), and the limit is raised until a path
gets through. What the walk back needs is stored up to a fixed size; past that, a block keeps only
its first column and is computed again when the walk arrives.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from amtiet.fast.match_masks import MatchMasks
from amtiet.metrics.edit_table import Ties

_BLOCK = 1024
_STORED_CELLS = 128_000_000  # Two bits each.
# A band this much wider costs less than Python's own time for a column, and saves many a restart.
_FIRST_SPARE_EDITS = 1536

# For each column: the rows that the walk back leaves by a gap, and a mask that is set where such
# a gap is a deletion and clear where it is an insertion.
_Exits = list[tuple[int, int]]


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
        if max(self._corner) <= _BLOCK:
            end, exits = self._sweep(self._first, keep=True)
            blocks = [(self._first, exits)]
        else:
            end, blocks = self._sweep_blocks()
        for start, exits in reversed(blocks):
            if not exits:
                start = start.narrowed(_Cell(row, end.number), end.cost(row))
                _, exits = self._sweep(start, keep=True)
            row = self._walk_back(start, exits, row, marks)
            end = start
        return "".join(reversed(marks))

    def _sweep_blocks(self) -> tuple[_Column, list[tuple[_Column, _Exits]]]:
        """The last column, and each block's first column and exits, under a limit that holds."""
        corner = self._corner
        gaps = abs(corner.row - corner.column)  # Every path has these; other edits are "spare".
        spare = _FIRST_SPARE_EDITS
        blocks: list[tuple[_Column, _Exits]] = []
        column, cells = self._first, 0
        while column.number < corner.column:
            limit = min(gaps + spare, max(corner))
            start = column.narrowed(corner, limit)
            cells += (start.bottom - start.top) * _BLOCK
            column, exits = self._sweep(start, keep=cells <= _STORED_CELLS)
            blocks.append((start, exits))
            # Start again as soon as the pace of the edits shows that the limit will be passed,
            # but do not let a few bad lines at the start decide the limit for a whole book.
            spent = column.least_edits(column.best_row(corner), corner) - gaps
            expected = spent * corner.column // column.number
            judged = 8 * spent > spare and 16 * column.number > corner.column
            if limit < max(corner) and (spent > spare or (judged and expected > spare)):
                spare = min(max(expected + expected // 4, 2 * spare), 64 * spare)
                blocks, column, cells = [], self._first, 0
        return column, blocks

    def _sweep(self, start: _Column, keep: bool) -> tuple[_Column, _Exits]:
        """The last column of the block that follows `start`, and its exits if they are kept."""
        number, top, bottom, top_cost, rises, falls = start
        tokens = self._hypothesis[number : number + _BLOCK]
        every = (1 << (bottom - top)) - 1
        insertions_first = self._ties == "kaldi"
        exits = []
        for matches in self._masks.window(top, bottom, tokens):
            # These cells cost no more than the one diagonally before them.
            free = matches | falls
            # Where the old column rose, such a cell is cheaper than its left neighbour, and so
            # are the cells below it while the rise lasts. That is how a sum carries.
            seeds = free & rises
            above_cheaper = (seeds + rises) ^ rises ^ seeds
            no_dearer = (above_cheaper | free | rises) ^ falls
            above_no_dearer = no_dearer + no_dearer
            level = free & above_no_dearer
            rises = ((above_no_dearer ^ level) | above_cheaper) & every
            if keep and insertions_first:
                exits.append(((no_dearer ^ every) | rises, no_dearer))
            elif keep:
                exits.append((falls | rises, rises))
            falls = free ^ level
        end = _Column(number + len(tokens), top, bottom, top_cost + len(tokens), rises, falls)
        return end, exits

    def _walk_back(self, start: _Column, exits: _Exits, row: int, marks: list[str]) -> int:
        """Adds a block's marks, last first, and gives the row at which the path leaves it."""
        reference, hypothesis, top = self._reference, self._hypothesis, start.top
        column = start.number + len(exits)
        bit = row - top - 1
        for gaps, deletions in reversed(exits):
            column -= 1
            if bit < 0 or (gaps >> bit) & 1:
                if bit < 0 or not (deletions >> bit) & 1:
                    marks.append("I")
                    continue
                # Skip the whole run: no cheapest path has an insertion next to a deletion.
                above = (1 << bit) - 1
                bit = ((gaps & above) ^ above).bit_length() - 1
            marks.append("H" if reference[top + bit] == hypothesis[column] else "S")
            bit -= 1
        return top + bit + 1


def mark_pair(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> str:
    """An H, S or I for each hypothesis token."""
    return _Table(reference, hypothesis, ties).marks()
