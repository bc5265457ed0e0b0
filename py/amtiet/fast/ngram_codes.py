"""`ngrams.matches` for one long row, with each n-gram spelt as a 64-bit number.

Numbers are counted about twice as fast as tuples of tokens, and take less memory. An n-gram's
number has its tokens for digits.
"""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count
from operator import or_, sub

from amtiet.metrics import ngrams


def match_long_row(
    references: Sequence[Sequence[str]], hypothesis: Sequence[str], max_order: int
) -> tuple[int, ...]:
    digits = dict(zip(set(hypothesis).union(*references), count()))
    base = len(digits) | 1  # Odd, so that every digit reaches the low bits that a dict looks at.
    if base**max_order > 2**64:
        return ngrams.matches(references, hypothesis, max_order)
    texts = [list(map(digits.__getitem__, text)) for text in (hypothesis, *references)]
    orders = zip(*(_codes_by_order(text, base, max_order) for text in texts), strict=True)
    return tuple(_clip(wanted, given) for given, *wanted in orders)


def _clip(references: Sequence[Sequence[int]], hypothesis: Sequence[int]) -> int:
    counts = reduce(or_, map(Counter, references))
    allowed = list(counts.values())
    counts.update(hypothesis)  # Its keys keep their order, so one table serves both sides.
    given = map(sub, counts.values(), allowed)
    return sum([some if some < most else most for some, most in zip(given, allowed, strict=True)])


def _codes_by_order(digits: list[int], base: int, max_order: int) -> Iterator[Sequence[int]]:
    """All the codes lie side by side in one integer, and each order adds a digit to every one."""
    following = int.from_bytes(struct.pack(f"<{len(digits)}Q", *digits), "little")
    codes = 0
    for shortfall in range(max_order):
        codes = codes * base + following
        following >>= 64
        every = memoryview(codes.to_bytes(8 * len(digits), "little")).cast("Q")
        yield every[: max(len(digits) - shortfall, 0)]
