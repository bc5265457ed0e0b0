"""The `numbers` step. `written` reads digits aloud, and `respelling` forgives other readings."""

import re
from collections.abc import Callable
from functools import cache

from amtiet.text.tokens import Token

# Where a written number starts and ends, with its signs and units, and how it is read.
Number = tuple[int, int, tuple[Token, ...]]

_DIGIT = re.compile("[0-9]")


def find_numbers(text: str) -> list[Number]:
    first = _DIGIT.search(text)
    return _reader()(text, first.start()) if first else []


@cache
def _reader() -> Callable[[str, int], list[Number]]:
    from amtiet.text.numbers.written import read_numbers  # Its patterns are slow to compile.

    return read_numbers
