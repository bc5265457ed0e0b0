"""The paired bootstrap of two error rates, with the coins already tossed.

`corpus/bootstrap.py` finds the same gaps for any metric, eight rows at a time.
"""

from collections.abc import Iterable, Sequence


def paired_bootstrap(
    errors_a: Sequence[int],
    errors_b: Sequence[int],
    lengths: Sequence[int],
    resamples: Iterable[Sequence[int]],
) -> list[float]:
    """B's rate less A's, in each resample that has a token."""
    gaps = []
    # Both systems get the same weights: that is the pairing.
    for weights in resamples:
        tokens = weighted_sum(lengths, weights)
        if tokens:
            rate_a = 100 * weighted_sum(errors_a, weights) / tokens
            rate_b = 100 * weighted_sum(errors_b, weights) / tokens
            gaps.append(rate_b - rate_a)
    return gaps


def weighted_sum(counts: Sequence[int], weights: Sequence[int]) -> int:
    return sum(count * weight for count, weight in zip(counts, weights, strict=True))
