"""Capitals and punctuation, scored on the syllables that a system got right."""

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from amtiet.analysis.alignments import Stretch
from amtiet.analysis.retrieval import Retrieval, percent
from amtiet.analysis.shapes import CAPITALISED, CASE_BITS, MARK_BITS, NO_LETTER

_PIECES_AT_ONCE = 4_000


class Formatting:
    """It takes the rows one by one. Read it after the last."""

    def __init__(self) -> None:
        self._wanted: list[str] = []
        self._given: list[str] = []
        # By two shapes side by side in one integer, the reference's in its lower half.
        self._counts: Counter[int] = Counter()

    def add(self, wanted: str, given: str, found: Sequence[Stretch]) -> None:
        """Each side's shapes, and the differences between their syllables."""
        i = j = 0
        for _, _, start, end, given_start, given_end in found:
            self._wanted.append(wanted[i:start])
            self._given.append(given[j:given_start])
            i, j = end, given_end
        self._wanted.append(wanted[i:])
        self._given.append(given[j:])
        if len(self._wanted) > _PIECES_AT_ONCE:
            self._count()

    def _count(self) -> None:
        low, high = (
            int.from_bytes("".join(pieces).encode("utf-32-le"), "little")
            for pieces in (self._wanted, self._given)
        )
        total = sum(map(len, self._wanted))
        pairs = array("I", (low | high << 16).to_bytes(4 * total, sys.byteorder))
        # Most are in lower case with no mark on both sides, which is 0.
        marked = list(filter(None, pairs))
        self._counts.update(marked)
        self._counts[0] += total - len(marked)
        self._wanted, self._given = [], []

    @cached_property
    def _pairs(self) -> list[tuple[int, int, int]]:
        self._count()
        return [(pair & 0xFFFF, pair >> 16, count) for pair, count in self._counts.items()]

    @property
    def syllables(self) -> int:
        return sum(count for _, _, count in self._pairs)

    @property
    def case_accuracy(self) -> float | None:
        """The share of syllables with letters whose case is as the reference has it."""
        lettered = [(a ^ b, count) for a, b, count in self._pairs if a & CASE_BITS != NO_LETTER]
        same = sum(count for changed, count in lettered if not changed & CASE_BITS)
        return percent(same, sum(count for _, count in lettered))

    @cached_property
    def capitals(self) -> Retrieval:
        """`Nasa` for `NASA` has capitals, but not the right ones."""
        right = sum(n for a, b, n in self._pairs if a & CAPITALISED and not (a ^ b) & CASE_BITS)
        return self._retrieval(CAPITALISED)._replace(right=right)

    @cached_property
    def marks(self) -> dict[str, Retrieval]:
        """Each mark that either side has."""
        found = {mark: self._retrieval(bit) for mark, bit in MARK_BITS.items()}
        return {mark: figures for mark, figures in found.items() if any(figures)}

    def _retrieval(self, bit: int) -> Retrieval:
        pairs = self._pairs
        return Retrieval(
            sum(count for wanted, _, count in pairs if wanted & bit),
            sum(count for _, given, count in pairs if given & bit),
            sum(count for wanted, given, count in pairs if wanted & given & bit),
        )
