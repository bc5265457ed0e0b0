"""Whether the gap between two systems could be noise."""

import math
from functools import lru_cache
from typing import Any

from amtiet.corpus.bootstrap import Interval
from amtiet.corpus.comparison import compare_together
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.options import Options
from amtiet.corpus.progress import finish
from amtiet.corpus.results import Result
from amtiet.segmentation.toy_dictionary import TOY_DICTIONARY
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.views.conventions import FLOAT_NOISE, MAX_ROWS
from amtiet.views.fields import read_rows

BINS_EACH_SIDE = 25


def view(
    reference: str,
    first: str,
    second: str,
    dictionary: str,
    unit: Unit,
    copies: int,
    tones: bool,
    case: bool,
    punctuation: bool,
) -> View:
    """`copies` repeats the corpus, to show what a larger one with the same gap would say."""
    rows = read_rows(MAX_ROWS, reference=reference, first=first, second=second)
    references, a, b = (tuple(lines * copies) for lines in rows)
    settings = dictionary, unit, tones, case, punctuation
    systems = _scored("A", references, a, *settings), _scored("B", references, b, *settings)
    (comparison,) = compare_together([systems])
    resampled = [finish(system.resample()) for system in systems if comparison.interval]
    gaps = [b - a for a, b in zip(*resampled, strict=True) if a is not None and b is not None]
    gaps = [gap if abs(gap) >= FLOAT_NOISE else 0 for gap in gaps]
    return {
        **comparison._asdict(),
        "rows": len(references),
        "signature": systems[0].signature,
        "resamples": len(gaps),
        "second_wins": sum(gap > 0 for gap in gaps),
        "ties": gaps.count(0),
        **_histogram(gaps, comparison.interval),
    }


# A keystroke in one system leaves the other's scores and resamples as they were.
@lru_cache(maxsize=4)
def _scored(
    name: str,
    references: tuple[str, ...],
    hypotheses: tuple[str, ...],
    dictionary: str,
    unit: Unit,
    tones: bool,
    case: bool,
    punctuation: bool,
) -> Result[Any]:
    options = Options.of(
        "bleu",
        units=unit,
        segmenter="trained" if dictionary == "trained" else "dictionary",
        words=TOY_DICTIONARY if dictionary == "toy" else (),
        tones=tones,
        case=case,
        punctuation=punctuation,
    )
    return finish(evaluate([references], {name: hypotheses}, options)).units[unit].systems[0]


def _histogram(gaps: list[float], interval: Interval | None) -> View:
    """A middle bin for ties, and bins on both sides, the outermost taking all that lies beyond."""
    # An axis that seldom moves lets the reader see the gaps draw together.
    axis_limit = 50 if not interval or max(map(abs, interval)) < 50 else 100
    bins = [0] * (2 * BINS_EACH_SIDE + 1)
    for gap in gaps:
        distance = min(math.ceil(abs(gap) / axis_limit * BINS_EACH_SIDE), BINS_EACH_SIDE)
        bins[BINS_EACH_SIDE + (distance if gap > 0 else -distance)] += 1
    return {"axis_limit": axis_limit, "bins": bins}
