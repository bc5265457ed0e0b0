"""N-grams, and how many of them two texts share."""

from collections import Counter
from collections.abc import Iterator, Sequence


def ngrams(tokens: Sequence[str], order: int) -> Iterator[tuple[str, ...]]:
    """Every run of `order` neighbouring tokens, left to right."""
    for start in range(len(tokens) - order + 1):
        yield tuple(tokens[start : start + order])


def clipped_matches(
    references: Sequence[Sequence[str]], hypothesis: Sequence[str], order: int
) -> int:
    """The hypothesis's n-grams that match, each at most as often as one reference has it."""
    allowed: Counter[tuple[str, ...]] = Counter()
    for reference in references:
        allowed |= Counter(ngrams(reference, order))  # Keeps the higher count of each.
    given = Counter(ngrams(hypothesis, order))
    return sum(min(count, allowed[ngram]) for ngram, count in given.items())


def matches(
    references: Sequence[Sequence[str]], hypothesis: Sequence[str], max_order: int
) -> tuple[int, ...]:
    """The clipped matches of each order."""
    orders = range(1, max_order + 1)
    return tuple(clipped_matches(references, hypothesis, order) for order in orders)


def totals(length: int, max_order: int) -> tuple[int, ...]:
    """How many n-grams of each order a text of this length has."""
    if length >= max_order:
        return tuple(range(length, length - max_order, -1))
    return (*range(length, 0, -1), *(0,) * (max_order - length))
