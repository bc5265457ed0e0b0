"""Intervals and paired tests by the double-or-nothing bootstrap.

In each resample a coin decides, for every row, whether it counts twice or not at all. The weights
have mean 1 and variance 1, as they have when rows are drawn with replacement, so scores spread
as much. For a difference, asking how often a random half disagrees with the whole is the
sign-flip test, which keeps its error rate even where only a few rows differ.
"""

import math
import random
from collections.abc import Callable, Generator, Sequence
from operator import add, itemgetter
from typing import NamedTuple

from amtiet.corpus.count_table import CountTable
from amtiet.fast.masked_sums import masked_sums

ALPHA = 0.05
# A system that wins every one of five rows does so by luck once in 16 times, which is above ALPHA.
FEWEST_ROWS_FOR_A_VERDICT = 6

_ROWS_PER_BYTE = 8
_ADDITIONS_PER_STEP = 300_000
_SCORES_PER_STEP = 2_000
_COINS_PER_STEP = 8_000_000
# Looking a row up takes as long as counting this many of its digits, and to start on a digit as
# long as counting it in this many rows.
_DIGITS_PER_LOOKUP, _DIGIT_OVERHEAD_ROWS = 90, 2_000

Resampled = list[float | None]
# Yields the share done, and gives each resample's packed sum.
_Sums = Generator[float, None, list[int]]


class Interval(NamedTuple):
    low: float
    high: float


def resample(
    table: CountTable, score: Callable[[Sequence[int]], float | None], resamples: int, seed: int
) -> Generator[float, None, Resampled]:
    """Each resample's score, yielding the share done. One seed picks the same rows in any table."""
    rows = len(table)
    if rows <= _ROWS_PER_BYTE:
        sums = _subset_sums(table, 0)[1 : 2**rows]  # So few that every one can be tried.
    else:
        add_up = _count_bits if _has_few_digits(table, resamples) else _look_up
        sums = yield from add_up(table, random.Random(seed), resamples)
    scores: Resampled = []
    for start in range(0, len(sums), _SCORES_PER_STEP):
        part = sums[start : start + _SCORES_PER_STEP]
        # A small corpus gives the same sum many times.
        distinct = {packed: score(table.unpack(packed)) for packed in set(part) if packed}
        scores += map(distinct.get, part)
        yield 1.0
    return scores


def _look_up(table: CountTable, coins: random.Random, resamples: int) -> _Sums:
    sums = [0] * resamples
    blocks_per_step = _ADDITIONS_PER_STEP // resamples
    for block, start in enumerate(range(0, len(table), _ROWS_PER_BYTE), 1):
        # One random byte is the coins of eight rows, and looks up the sum of those that count.
        drawn = itemgetter(*coins.randbytes(resamples))(_subset_sums(table, start))
        sums = list(map(add, sums, drawn))
        if block % blocks_per_step == 0:
            yield start / len(table)
    return sums


def _count_bits(table: CountTable, coins: random.Random, resamples: int) -> _Sums:
    """The same sums from the same coins, sooner where there are many rows of small counts."""
    sums = [0] * resamples
    step = _COINS_PER_STEP // resamples // _ROWS_PER_BYTE * _ROWS_PER_BYTE
    for start in range(0, len(table), step):
        part = CountTable(
            table.width, table.fields[start * table.width : (start + step) * table.width]
        )
        drawn = b"".join([coins.randbytes(resamples) for _ in range(0, len(part), _ROWS_PER_BYTE)])
        subsets = [int.from_bytes(drawn[each::resamples], "little") for each in range(resamples)]
        sums = list(map(add, sums, masked_sums(part.packing_order(), subsets)))
        yield start / len(table)
    return sums


def _has_few_digits(table: CountTable, resamples: int) -> bool:
    rows = min(len(table), _COINS_PER_STEP // resamples)
    digits = sum(max(table.column(field)[:rows]).bit_length() for field in range(table.width))
    return digits * (rows + _DIGIT_OVERHEAD_ROWS) < _DIGITS_PER_LOOKUP * rows


def _subset_sums(table: CountTable, start: int) -> list[int]:
    """The packed sum of each subset of the eight rows from `start`, by the byte that spells it."""
    sums = [0]
    for row in range(start, start + _ROWS_PER_BYTE):
        packed = table.packed(row)  # 0 past the last row.
        sums += [earlier + packed for earlier in sums]
    return sums


def interval(resampled: Sequence[float | None]) -> Interval:
    """The middle 95% of the defined scores."""
    ordered = sorted(score for score in resampled if score is not None)
    outside = max(int((len(ordered) + 1) * ALPHA / 2) - 1, 0)
    return Interval(ordered[outside], ordered[-1 - outside])


def paired_test(
    baseline: Resampled, system: Resampled, difference: float, rows: int, family: int = 1
) -> tuple[Interval, float]:
    """The difference's interval and two-sided p. The interval leaves out 0 when p <= ALPHA.

    `family` is the number of tests for which p is going to be corrected.
    """
    differences = [
        0.0 if first is None or second is None else second - first
        for first, second in zip(baseline, system, strict=True)
    ]
    against = sum(resampled * difference <= 0 for resampled in differences)
    p = min(2 * (against + 1) / (len(differences) + 1), 1.0)
    if not against and rows > _ROWS_PER_BYTE and p <= ALPHA < p * family:
        # Correction brings it back to no less than what the resamples showed.
        p = min(p, max(_far_tail(differences, difference, rows), p / family))
    low, high = interval(differences)
    if p > ALPHA:  # With a handful of rows, even the extremes are not far enough out.
        low, high = min(low, 0.0), max(high, 0.0)
    return Interval(low, high), p


def _far_tail(differences: list[float], difference: float, rows: int) -> float:
    """A p too small for the resamples to show, from the sign-flip test's normal approximation."""
    variance = math.fsum((each - difference) ** 2 for each in differences) / len(differences)
    return math.erfc(abs(difference) / math.sqrt(2 * (variance + difference**2 / rows)))
