"""One pair of any length, aligned by `columns` without computing most of the table.

A long pair is taken in blocks of columns. Given a limit on the edits, a block computes only the
rows that a path within the limit can reach (Ukkonen 1985), and the limit is raised until a path
gets through. What the walk back needs is stored up to a fixed size; past that, a block keeps only
its first column and is computed again when the walk arrives.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from amtiet.fast import columns
from amtiet.fast.columns import Swept
from amtiet.fast.match_masks import MatchMasks
from amtiet.metrics.edit_table import Ties

_BLOCK = 1024
_STORED_CELLS = 128_000_000  # Two bits each.
# A band this much wider costs less than Python's own time for a column, and saves many a restart.
_FIRST_SPARE_EDITS = 1536
# Each halves what is left to cut from a band's edge, or better.
_NARROWINGS = 8
_SAMPLED_ROWS = 32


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

    def least_edits(self, row: int, goal: _Cell, surplus: int) -> int:
        """No path through this row reaches the goal with fewer edits.

        `surplus` is how many of the hypothesis's tokens on the way cannot be hits.
        """
        ahead = row - self._diagonal(goal)
        return self.cost(row) + max(ahead, surplus, surplus - ahead)

    def best_edits(self, goal: _Cell, surplus: int) -> int:
        """The lowest `least_edits` of any row: exactly with no surplus, and otherwise roughly."""
        near = min(max(self._diagonal(goal), self.top), self.bottom)
        rows = range(self.bottom, self.top - 1, (self.top - self.bottom - 1) // _SAMPLED_ROWS)
        return min(self.least_edits(row, goal, surplus) for row in (*rows, near))

    def narrowed(self, goal: _Cell, limit: int, surplus: int = 0, later: int = 0) -> "_Column":
        """The rows that a path to the goal with at most `limit` edits can use in the next block.

        `later` is the surplus after that block.
        """
        top, last = self.top, self.bottom
        for _ in range(_NARROWINGS):
            # From one row to the next, `least_edits` falls by two at most.
            top = min(top + max(self.least_edits(top, goal, surplus) - limit + 1, 0) // 2, last)
            last = max(last - max(self.least_edits(last, goal, surplus) - limit + 1, 0) // 2, top)
        # To sink a row further costs one edit, and below the goal's diagonal another to return.
        left = limit - self.cost(last)
        sink = min((left + last + self._diagonal(goal)) // 2, last + left - later)
        bottom = max(min(sink + _BLOCK, goal.row), top)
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
        surpluses = _surpluses(self._reference, self._hypothesis)
        gaps = abs(corner.row - corner.column)
        fewest = self._first.least_edits(0, corner, surpluses[0])
        # Edits past the fewest are "spare". The more there plainly are, the more are hidden.
        spare = max(gaps + _FIRST_SPARE_EDITS - fewest, min(fewest // 3, _FIRST_SPARE_EDITS), 1)
        while True:
            limit = min(fewest + spare, max(corner))
            blocks: list[tuple[_Column, Swept]] = []
            column, cells = self._first, 0
            for surplus, later in pairwise(surpluses):
                start = column.narrowed(corner, limit, surplus, later)
                cells += (start.bottom - start.top) * _BLOCK
                column, swept = self._sweep(start)
                blocks.append((start, swept if cells <= _STORED_CELLS else []))
                # Start again as soon as the pace of the edits shows that the limit will be passed,
                # but do not let a few bad lines at the start decide the limit for a whole book.
                spent = column.best_edits(corner, later) - fewest
                # The surplus hides the pace of ordinary errors, so that is also taken without it.
                ordinary = column.best_edits(corner, 0) - gaps
                whole = corner.column / column.number
                expected = int(max(spent * whole, ordinary * whole + gaps - fewest))
                if limit < max(corner) and (spent > spare or (2 < whole < 16 and expected > spare)):
                    break
            else:
                return column, blocks
            spare = min(max(expected + expected // 4, 2 * spare), 64 * spare)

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


def _surpluses(reference: Sequence[str], hypothesis: Sequence[str]) -> list[int]:
    """From each block's start, and from the end: the tokens that the reference has too few of.

    A loop is nearly all surplus, so it does not widen the band in the rest of its row.
    """
    unused = Counter(reference)
    found = [0]
    for start in reversed(range(0, len(hypothesis), _BLOCK)):
        surplus = found[-1]
        for token, wanted in Counter(hypothesis[start : start + _BLOCK]).items():
            left = unused.get(token, 0) - wanted
            if left < 0:
                surplus, left = surplus - left, 0
            unused[token] = left
        found.append(surplus)
    return found[::-1]


def mark_pair(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> str:
    """An H, S or I for each hypothesis token."""
    if len(reference) <= _BLOCK >= len(hypothesis):
        return columns.mark_short_pair(reference, hypothesis, ties)
    return _Table(reference, hypothesis, ties).marks()
