"""Two translations of one sentence under BLEU, chrF and TER, with what each metric saw."""

from collections.abc import Sequence
from functools import lru_cache

from amtiet.analysis.ngram_marks import matched_orders
from amtiet.fast.ngram_lanes import match_rows
from amtiet.fast.shift_search import find_edits
from amtiet.metrics import bleu, chrf, wer
from amtiet.text import BLEU_STEPS
from amtiet.views import View
from amtiet.views.conventions import winner
from amtiet.views.fields import read_syllables, require_syllables

# One sentence: the search for shifts grows much faster than the text.
MAX_CHARACTERS = 300


def view(reference: str, first: str, second: str) -> View:
    wanted = tuple(require_syllables("reference", reference, BLEU_STEPS, MAX_CHARACTERS))
    a, b = (
        _scored(wanted, tuple(read_syllables(field, text, BLEU_STEPS, MAX_CHARACTERS)))
        for field, text in {"first": first, "second": second}.items()
    )
    return {
        "reference": wanted,
        "systems": [a, b],
        "winners": {
            "bleu": winner(a["bleu"]["score"], b["bleu"]["score"]),
            "chrf": winner(a["chrf"]["score"], b["chrf"]["score"]),
            "ter": winner(-a["ter"]["score"], -b["ter"]["score"]),
        },
    }


# A keystroke in one translation leaves the other as it was.
@lru_cache(maxsize=4)
def _scored(reference: tuple[str, ...], hypothesis: tuple[str, ...]) -> View:
    return {
        "tokens": hypothesis,
        "bleu": _bleu(reference, hypothesis),
        "chrf": _chrf("".join(reference), "".join(hypothesis)),
        "ter": _ter(reference, hypothesis),
    }


def _bleu(reference: Sequence[str], hypothesis: Sequence[str]) -> View:
    counts = bleu.count([reference], hypothesis)
    return {
        "score": bleu.score(counts),
        "matches": counts.matches,
        "totals": counts.totals,
        "brevity_penalty": bleu.brevity_penalty(counts),
        "orders": matched_orders([reference], hypothesis),
    }


def _chrf(reference: str, hypothesis: str) -> View:
    longest = chrf.CHARACTER_ORDER
    [matches] = match_rows([[reference]], [hypothesis], longest)
    counts = chrf.with_totals(matches, chrf.Text(reference), chrf.Text(hypothesis), word_order=0)
    precision, recall = chrf.precision_and_recall(counts)
    return {
        "score": chrf.score(counts),
        "precision": 100 * precision,
        "recall": 100 * recall,
        # A digit for each character: the longest match that holds it.
        "found": "".join(map(str, matched_orders([hypothesis], reference, longest))),
        "right": "".join(map(str, matched_orders([reference], hypothesis, longest))),
    }


def _ter(reference: Sequence[str], hypothesis: Sequence[str]) -> View:
    edits = find_edits(reference, hypothesis)
    moved, order = edits.moves(len(hypothesis))
    return {
        "score": 100 * edits.total / len(reference),
        "shifts": len(edits.shifts),
        "errors": wer.count_steps(edits.alignment).errors,
        "moved": sorted({at for places in moved for at in places}),
        "shifted": [hypothesis[at] for at in order],
        "path": edits.alignment,
    }
