"""BLEU: the geometric mean of clipped n-gram precisions, times a penalty for being short."""

import math
from collections.abc import Iterable, Sequence
from operator import add
from typing import Literal, NamedTuple

from amtiet.metrics import ngrams

Smoothing = Literal["none", "exp", "floor", "add-one", "add-k"]
SMOOTHINGS: tuple[Smoothing, ...] = ("none", "exp", "floor", "add-one", "add-k")

FLOOR_MATCHES = 0.1


class BleuCounts(NamedTuple):
    """All that BLEU needs of a row, or of a sum of rows. Index 0 is order 1."""

    matches: tuple[int, ...]
    totals: tuple[int, ...]
    hypothesis_length: int
    reference_length: int

    def __add__(self, other: "BleuCounts") -> "BleuCounts":  # type: ignore[override]
        return BleuCounts(
            tuple(map(add, self.matches, other.matches)),
            tuple(map(add, self.totals, other.totals)),
            self.hypothesis_length + other.hypothesis_length,
            self.reference_length + other.reference_length,
        )


def count(
    references: Sequence[Sequence[str]], hypothesis: Sequence[str], max_order: int = 4
) -> BleuCounts:
    """Count one row against one or more references."""
    length = len(hypothesis)
    return BleuCounts(
        ngrams.matches(references, hypothesis, max_order),
        ngrams.totals(length, max_order),
        length,
        closest_length(length, map(len, references)),
    )


def closest_length(length: int, reference_lengths: Iterable[int]) -> int:
    """The reference length that is closest to the hypothesis's, and the shorter on a tie."""
    return min((abs(other - length), other) for other in reference_lengths)[1]


def precisions(
    counts: BleuCounts, smoothing: Smoothing = "none", value: float | None = None
) -> list[float]:
    """The precision of each order for which the hypothesis has an n-gram.

    `value` is the floor, or the k to add.
    """
    if value is None:
        value = FLOOR_MATCHES if smoothing == "floor" else 1
    found = []
    unmatched_orders = 0
    for index, (matches, total) in enumerate(zip(counts.matches, counts.totals, strict=True)):
        if not total:
            break
        if smoothing in ("add-one", "add-k") and index:
            found.append((matches + value) / (total + value))
        elif not matches and smoothing == "floor":
            found.append(value / total)
        elif not matches and smoothing == "exp":
            unmatched_orders += 1
            found.append(1 / (2**unmatched_orders * total))
        else:
            found.append(matches / total)
    return found


def geometric_mean(
    counts: BleuCounts, smoothing: Smoothing = "none", value: float | None = None
) -> float:
    """The precisions' mean, from 0 to 1. With no match at all it is 0, smoothed or not."""
    by_order = precisions(counts, smoothing, value)
    if not any(counts.matches) or not all(by_order):
        return 0.0
    return math.exp(math.fsum(map(math.log, by_order)) / len(by_order))


def brevity_penalty(counts: BleuCounts) -> float:
    """1 for a hypothesis at least as long as the reference, falling to 0 for an empty one."""
    if counts.hypothesis_length >= counts.reference_length:
        return 1.0
    if not counts.hypothesis_length:
        return 0.0
    return math.exp(1 - counts.reference_length / counts.hypothesis_length)


def score(counts: BleuCounts, smoothing: Smoothing = "none", value: float | None = None) -> float:
    """BLEU in percent."""
    return 100 * brevity_penalty(counts) * geometric_mean(counts, smoothing, value)
