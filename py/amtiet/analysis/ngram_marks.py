"""Which tokens of a translation matched, as an n-gram metric sees it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from amtiet.corpus.results import Result
from amtiet.corpus.scorers.ter import TerResult

LONGEST = 4


class MarkedTranslation(NamedTuple):
    references: Sequence[Sequence[str]]
    hypothesis: Sequence[str]
    # For each token of the hypothesis, the longest matched n-gram that holds it, or 0.
    orders: list[int]
    # For each of TER's shifts, the places in the hypothesis of the tokens that it moved.
    moved: Sequence[Sequence[int]]

    @property
    def shifts(self) -> list[str]:
        """The phrase that each shift moved."""
        joint = "" if isinstance(self.hypothesis, str) else " "
        return [joint.join(self.hypothesis[at] for at in places) for places in self.moved]


def mark_translation(result: Result[Any], row: int) -> MarkedTranslation:
    references = [[texts[row]] for texts in result.references]
    lines = result.tokeniser.lines(references, [[result.hypotheses[row]]], result.unit)
    *wanted, given = (line if result.unit == "char" else line.split() for [line] in lines)
    moved = result.shifted(row).moved if isinstance(result, TerResult) else ()
    return MarkedTranslation(wanted, given, matched_orders(wanted, given), moved)


def matched_orders(
    references: Sequence[Sequence[str]], hypothesis: Sequence[str], longest: int = LONGEST
) -> list[int]:
    """An n-gram matches as often as a reference has it. Those inside longer matches go first."""
    orders = [0] * len(hypothesis)
    for order in range(longest, 0, -1):
        left: Counter[tuple[str, ...]] = Counter()
        for reference in references:
            left |= Counter(_ngrams(reference, order))
        given = _ngrams(hypothesis, order)
        for start in sorted(range(len(given)), key=lambda at: -min(orders[at : at + order])):
            if left[given[start]]:
                left[given[start]] -= 1
                for at in range(start, start + order):
                    orders[at] = orders[at] or order
    return orders


def _ngrams(tokens: Sequence[str], order: int) -> list[tuple[str, ...]]:
    return list(zip(*(tokens[skipped:] for skipped in range(order)), strict=False))
