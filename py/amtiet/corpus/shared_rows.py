"""Rows that other workers count, from the last backwards, while this one starts from the first.

Nobody waits: whatever has not come back by the time it is reached is counted here.
"""

from collections.abc import Sequence

# For each system, the fields of some consecutive rows.
Counted = Sequence[Sequence[int]]


class SharedRows:
    """The rows of one metric in one unit."""

    def __init__(self, rows: int) -> None:
        # This worker has taken the rows before `reached`, and others those from `_lent`.
        self.reached = 0
        self._lent = rows
        # The counts of all the rows from here on have come back.
        self.returned_from = rows
        self._returned: dict[int, tuple[int, Counted]] = {}

    def lend(self, size: int) -> slice | None:
        """The last rows that nobody has, unless this worker would get to them about as soon."""
        if self._lent - self.reached < 2 * size:
            return None
        self._lent -= size
        return slice(self._lent, self._lent + size)

    def take_back(self, rows: slice, counted: Counted) -> None:
        self._returned[rows.stop] = rows.start, counted
        while self.returned_from in self._returned:
            self.returned_from = self._returned[self.returned_from][0]

    def fields_from(self, row: int, system: int, width: int) -> list[int]:
        fields: list[int] = []
        for stop, (start, counted) in sorted(self._returned.items()):
            if stop > row:
                fields += counted[system][max(row - start, 0) * width :]
        return fields
