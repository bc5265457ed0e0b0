"""chrF: an F-score over character n-grams. chrF++ adds word n-grams."""

import math
from collections.abc import Sequence
from operator import add, truediv
from typing import NamedTuple

from amtiet.fast.ngram_lanes import match_rows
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
    return count_rows([[reference] for reference in references], [hypothesis], word_order)[0]


def count_rows(
    references: Sequence[Sequence[Text]], hypotheses: Sequence[Text], word_order: int = 0
) -> list[ChrfCounts]:
    """`count` for many rows, much faster. Each item of `references` has one text for each row."""
    by_reference = [_count_against(reference, hypotheses, word_order) for reference in references]
    if len(by_reference) == 1:
        return by_reference[0]
    return [max(choices, key=score) for choices in zip(*by_reference, strict=True)]


def _count_against(
    references: Sequence[Text], hypotheses: Sequence[Text], word_order: int
) -> list[ChrfCounts]:
    matches = match_rows(
        [[text.characters for text in references]],
        [text.characters for text in hypotheses],
        CHARACTER_ORDER,
    )
    if word_order:
        word_matches = match_rows(
            [[text.words for text in references]], [text.words for text in hypotheses], word_order
        )
        matches = list(map(add, matches, word_matches))
    rows = []
    for matched, reference, hypothesis in zip(matches, references, hypotheses, strict=True):
        wanted, given = _totals(reference, word_order), _totals(hypothesis, word_order)
        if 0 in wanted:
            # A reference too short for an order says nothing about precision at that order.
            given = tuple(total if other else 0 for total, other in zip(given, wanted, strict=True))
        rows.append(ChrfCounts(matched, given, wanted))
    return rows


def _totals(text: Text, word_order: int) -> tuple[int, ...]:
    totals = ngrams.totals(len(text.characters), CHARACTER_ORDER)
    return totals + ngrams.totals(len(text.words), word_order) if word_order else totals


def score(counts: ChrfCounts) -> float:
    """chrF in percent. Precision and recall are means over the orders that both sides have."""
    if not any(counts.matches):
        return 0.0
    orders = zip(counts.matches, counts.hypothesis_totals, counts.reference_totals, strict=True)
    matches, given, wanted = zip(*(order for order in orders if order[1] and order[2]), strict=True)
    precision = _mean(list(map(truediv, matches, given)))
    recall = _mean(list(map(truediv, matches, wanted)))
    return 100 * ((1 + BETA**2) * precision * recall) / (BETA**2 * precision + recall)


def _mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)
