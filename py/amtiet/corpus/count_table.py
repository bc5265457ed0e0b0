"""The counts of every row, kept compactly."""

import sys
from array import array
from collections.abc import Iterable, Sequence


class CountTable:
    """Rows of `width` integers, four bytes each."""

    def __init__(self, width: int, fields: Iterable[int] = ()) -> None:
        self.width = width
        self.fields = array("I", fields)

    def __len__(self) -> int:
        return len(self.fields) // self.width

    def __getitem__(self, row: int) -> Sequence[int]:
        start = range(0, len(self.fields), self.width)[row]
        return self.fields[start : start + self.width]

    def __setitem__(self, row: int, fields: Sequence[int]) -> None:
        self.fields[row * self.width : (row + 1) * self.width] = array("I", fields)

    def column(self, field: int) -> Sequence[int]:
        return self.fields[field :: self.width]

    def total(self) -> list[int]:
        if len(self.fields) == self.width:
            return self.fields.tolist()
        return [sum(self.column(field)) for field in range(self.width)]

    def packed(self, row: int) -> int:
        """A row's fields side by side in one integer, so that one addition adds them all."""
        start = row * self.width
        return int.from_bytes(self.fields[start : start + self.width], sys.byteorder)

    def packing_order(self) -> list[Sequence[int]]:
        """The columns, from the lowest bits of a packed row to the highest."""
        columns = list(map(self.column, range(self.width)))
        return columns if sys.byteorder == "little" else columns[::-1]

    def unpack(self, packed: int) -> Sequence[int]:
        return array("I", packed.to_bytes(self.width * self.fields.itemsize, sys.byteorder))
