"""The `numbers` step. `written` reads digits aloud, and `respelling` forgives other readings."""

from collections.abc import Callable
from functools import cache

from amtiet.text.tokens import Token

# Where a written number starts and ends, with its signs and units, and how it is read.
Number = tuple[int, int, tuple[Token, ...]]

_DIGITS_AS_NINE = bytes.maketrans(b"0123456789", b"9999999999")


def find_numbers(text: str) -> list[Number]:
    shape = text.encode("ascii", "replace").translate(_DIGITS_AS_NINE)
    return read_numbers(text, shape) if shape.find(b"9") >= 0 else []


def read_numbers(text: str, shape: bytes) -> list[Number]:
    """`shape` has a `9` wherever the text has a digit. No number runs across a line break."""
    return _reader()(text, shape)


@cache
def _reader() -> Callable[[str, bytes], list[Number]]:
    from amtiet.text.numbers import written  # Its patterns are slow to compile.

    return written.read_numbers
