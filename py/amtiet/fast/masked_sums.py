"""The sums of many subsets of a table's rows, by counting bits.

A subset is an integer with a bit for each row, and so is each binary digit of a column. The rows
of the subset that have that digit are then counted at once, 30 to a step of Python's arithmetic.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import add, lshift

_FIELD_BITS = 32
# For each bit of a byte, a table that spells it.
_DIGITS = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]


def masked_sums(columns: Sequence[Sequence[int]], subsets: Sequence[int]) -> list[int]:
    """Each subset's sums, as fields side by side in one integer, the first column lowest."""
    sums = [0] * len(subsets)
    for field, column in enumerate(columns):
        for digit, rows in _digits(column):
            counts = map(int.bit_count, map(rows.__and__, subsets))
            sums = list(map(add, sums, map(lshift, counts, repeat(_FIELD_BITS * field + digit))))
    return sums


def _digits(column: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each binary digit's place, and the rows in which it is set."""
    octets = struct.pack(f"<{len(column)}I", *column)
    for digit in range(max(column).bit_length()):
        byte, bit = divmod(digit, 8)
        if rows := int(octets[byte :: _FIELD_BITS // 8].translate(_DIGITS[bit])[::-1], 2):
            yield digit, rows
