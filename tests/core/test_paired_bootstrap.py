"""The fast bootstrap, held to the plain one."""

import random
from itertools import chain, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.corpus.bootstrap import resample
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.progress import finish
from amtiet.metrics.paired_bootstrap import paired_bootstrap

RESAMPLES = 20
rows = st.tuples(st.integers(0, 9), st.integers(0, 9), st.integers(1, 9))


def tosses(count, seed):
    """Up to eight rows get every toss. Of more, each eight get a random byte a resample."""
    if count <= 8:
        return [weights[::-1] for weights in product([0, 2], repeat=count)]
    coins = random.Random(seed)
    blocks = [coins.randbytes(RESAMPLES) for _ in range(0, count, 8)]
    return [
        [2 * (blocks[row // 8][turn] >> row % 8 & 1) for row in range(count)]
        for turn in range(RESAMPLES)
    ]


def test_a_resample_pools_its_rows_and_one_with_none_is_left_out():
    gaps = paired_bootstrap([1, 0], [0, 3], [2, 6], [[2, 0], [0, 0], [2, 2]])
    assert gaps == [0 - 50, 37.5 - 12.5]


@given(st.lists(rows, min_size=1, max_size=20), st.integers(0, 99))
def test_the_fast_resamples_give_the_plain_gaps(counts, seed):
    errors_a, errors_b, lengths = zip(*counts, strict=True)

    def rates(errors):
        table = CountTable(2, chain(*zip(errors, lengths, strict=True)))
        found = finish(resample(table, lambda row: 100 * row[0] / row[1], RESAMPLES, seed))
        return [rate for rate in found if rate is not None]

    fast = [b - a for a, b in zip(rates(errors_a), rates(errors_b), strict=True)]
    plain = paired_bootstrap(errors_a, errors_b, lengths, tosses(len(counts), seed))
    assert fast == pytest.approx(plain)
