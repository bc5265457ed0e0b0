"""The `numbers` step. `written` reads digits aloud, and `respelling` forgives other readings."""

import re
from collections.abc import Iterator

from amtiet.text.tokens import Token

DIGIT = re.compile("[0-9]")


def find_numbers(text: str) -> Iterator[tuple[int, int, tuple[Token, ...]]]:
    """Where each written number starts and ends, with its signs and units, and how it is read."""
    done = 0
    while digit := DIGIT.search(text, done):
        # Its patterns are slow to compile, and many texts have no digit.
        from amtiet.text.numbers.written import read_number

        found = read_number(text, digit.start(), done)
        done = found[1]
        yield found
