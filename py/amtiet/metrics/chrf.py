"""chrF: an F-score over character n-grams. chrF++ adds word n-grams."""

import math
from collections.abc import Sequence
from operator import add, truediv
from typing import NamedTuple

from amtiet.metrics import ngrams

CHARACTER_ORDER = 6
# Recall counts this many times as much as precision.
BETA = 2


class Text(NamedTuple):
    """One row as chrF sees it."""

    characters: str
    words: Sequence[str] = ()


class ChrfCounts(NamedTuple):
    """N-gram counts by order: the character orders first, then the word orders."""

    matches: tuple[int, ...]
    hypothesis_totals: tuple[int, ...]
    reference_totals: tuple[int, ...]

    def __add__(self, other: "ChrfCounts") -> "ChrfCounts":  # type: ignore[override]
        return ChrfCounts(
            tuple(map(add, self.matches, other.matches)),
            tuple(map(add, self.hypothesis_totals, other.hypothesis_totals)),
            tuple(map(add, self.reference_totals, other.reference_totals)),
        )


def count(references: Sequence[Text], hypothesis: Text, word_order: int = 0) -> ChrfCounts:
    """Count one row against the reference that scores it highest."""
    choices = []
    for reference in references:
        matches = ngrams.matches([reference.characters], hypothesis.characters, CHARACTER_ORDER)
        matches += ngrams.matches([reference.words], hypothesis.words, word_order)
        choices.append(with_totals(matches, reference, hypothesis, word_order))
    return max(choices, key=score)


def with_totals(
    matches: tuple[int, ...], reference: Text, hypothesis: Text, word_order: int
) -> ChrfCounts:
    character_order = len(matches) - word_order
    wanted = ngrams.totals(len(reference.characters), character_order)
    given = ngrams.totals(len(hypothesis.characters), character_order)
    if word_order:
        wanted += ngrams.totals(len(reference.words), word_order)
        given += ngrams.totals(len(hypothesis.words), word_order)
    if 0 in wanted:
        # A reference too short for an order says nothing about precision at that order.
        given = tuple(total if other else 0 for total, other in zip(given, wanted, strict=True))
    return ChrfCounts(matches, given, wanted)


def score(counts: ChrfCounts, beta: float = BETA) -> float:
    """chrF in percent."""
    return 100 * f_score(*precision_and_recall(counts), beta)


def precision_and_recall(counts: ChrfCounts) -> tuple[float, float]:
    """Each is a mean over the orders that both sides have."""
    if not any(counts.matches):
        return 0.0, 0.0
    orders = zip(counts.matches, counts.hypothesis_totals, counts.reference_totals, strict=True)
    matches, given, wanted = zip(*(order for order in orders if order[1] and order[2]), strict=True)
    precision = math.fsum(map(truediv, matches, given)) / len(matches)
    recall = math.fsum(map(truediv, matches, wanted)) / len(matches)
    return precision, recall


def f_score(precision: float, recall: float, beta: float) -> float:
    if not precision or not recall:
        return 0.0
    return (1 + beta**2) * precision * recall / (beta**2 * precision + recall)
