"""Two systems' BLEU under every combination of conventions."""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import product
from operator import add
from typing import NamedTuple

from amtiet.messages import numbers
from amtiet.metrics import bleu
from amtiet.metrics.bleu import BleuCounts, Smoothing
from amtiet.segmentation.units import UNITS, Unit, tokenise
from amtiet.text import BLEU_STEPS
from amtiet.views import View
from amtiet.views.fields import choose_segmenter, read_pair, read_rows

MAX_ROWS = 30
# Scores closer than this are equal.
FLOAT_NOISE = 1e-9
ON_OFF = (False, True)
ORDERS = (1, 2, 3, 4)
SMOOTHINGS: tuple[Smoothing, ...] = ("none", "add-one")
# Scores are listed as `itertools.product` lists these: the last one changes fastest.
CONVENTIONS: dict[str, Sequence[object]] = {
    "tones": ON_OFF,
    "case": ON_OFF,
    "punctuation": ON_OFF,
    "unit": UNITS,
    "max_order": ORDERS,
    "smoothing": SMOOTHINGS,
    "pooled": ON_OFF,
}

_STEPS = [
    BLEU_STEPS._replace(tones=tones, case=case, punctuation=punctuation)
    for tones, case, punctuation in product(ON_OFF, repeat=3)
]


class Scored(NamedTuple):
    """Counts, and their score for each maximum order and smoothing."""

    counts: BleuCounts
    scores: list[float]


def view(reference: str, first: str, second: str, dictionary: str = "toy") -> View:
    references, *systems = read_rows(MAX_ROWS, reference=reference, first=first, second=second)
    scores = [_system_scores(tuple(references), tuple(rows), dictionary) for rows in systems]
    winners = [winner(a, b) for a, b in zip(*scores, strict=True)]
    return {
        "rows": len(references),
        "conventions": list(CONVENTIONS.items()),
        # Rounded once, as they are shown, which also keeps the page small.
        "scores": [list(map(_as_shown, system)) for system in scores],
        "winners": "".join(winners),
    }


def winner(a: float, b: float) -> str:
    return "=" if abs(a - b) < FLOAT_NOISE else "A" if a > b else "B"


@lru_cache(maxsize=4096)
def _as_shown(score: float) -> float:
    return float(numbers.fixed(score))


# A keystroke changes one row, and the caches spare all the work on the others.
@lru_cache(maxsize=4)
def _system_scores(
    references: tuple[str, ...], hypotheses: tuple[str, ...], dictionary: str
) -> list[float]:
    rows = [_row(*pair, dictionary) for pair in zip(references, hypotheses, strict=True)]
    scores: list[float] = []
    for same_tokens in zip(*rows, strict=True):
        pooled = _scored(reduce(add, (row.counts for row in same_tokens))).scores
        # As for WER, a row with no reference has no score of its own to put in the mean.
        sentences = [row for row in same_tokens if row.counts.reference_length] or same_tokens
        by_row = zip(*(row.scores for row in sentences), strict=True)
        for row_scores, pooled_score in zip(by_row, pooled, strict=True):
            scores += math.fsum(row_scores) / len(sentences), pooled_score
    return scores


@lru_cache(maxsize=4 * MAX_ROWS)
def _row(reference: str, hypothesis: str, dictionary: str) -> list[Scored]:
    read = (read_pair(reference, hypothesis, steps, pauses=True) for steps in _STEPS)
    pairs = [(tuple(wanted), tuple(given)) for wanted, given in read]
    # Most steps leave most rows as they were.
    distinct = {pair: [_count(*pair, unit, dictionary) for unit in UNITS] for pair in set(pairs)}
    return [scored for pair in pairs for scored in distinct[pair]]


def _count(
    reference: Sequence[str], hypothesis: Sequence[str], unit: Unit, dictionary: str
) -> Scored:
    segmenter = choose_segmenter(dictionary)
    wanted, given = tokenise(reference, unit, segmenter), tokenise(hypothesis, unit, segmenter)
    return _scored(bleu.count([wanted], given))


@lru_cache(maxsize=256)
def _scored(counts: BleuCounts) -> Scored:
    lengths = counts.hypothesis_length, counts.reference_length
    cut = [BleuCounts(counts.matches[:order], counts.totals[:order], *lengths) for order in ORDERS]
    return Scored(counts, [bleu.score(each, smoothing) for each in cut for smoothing in SMOOTHINGS])
