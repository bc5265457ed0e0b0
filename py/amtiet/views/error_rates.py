"""Two transcripts aligned, and their error rate in three units."""

from collections.abc import Sequence

from amtiet.fast.alignment import align
from amtiet.metrics import wer
from amtiet.segmentation.units import UNITS, tokenise
from amtiet.views import View
from amtiet.views.fields import choose_segmenter, read_pair


def view(reference: str, hypothesis: str, dictionary: str = "toy") -> View:
    wanted, given = read_pair(reference, hypothesis, pauses=True)
    segmenter = choose_segmenter(dictionary)
    return {
        "units": {
            unit: alignment_view(
                tokenise(wanted, unit, segmenter), tokenise(given, unit, segmenter)
            )
            for unit in UNITS
        }
    }


def alignment_view(reference: Sequence[str], hypothesis: Sequence[str]) -> View:
    """Both rows of tokens, the path that aligns them, and what it adds up to."""
    path = align(reference, hypothesis)
    return {
        "reference": list(reference),
        "hypothesis": list(hypothesis),
        "path": path,
        **counts_view(wer.count_steps(path)),
    }


def counts_view(counts: wer.EditCounts) -> View:
    return {
        **counts._asdict(),
        "errors": counts.errors,
        "reference_length": counts.reference_length,
        "rate": wer.score(counts),
    }
