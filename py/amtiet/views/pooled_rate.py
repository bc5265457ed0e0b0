"""A corpus's error rate, beside the mean of its rows' rates."""

import math

from amtiet.fast.edit_counts import count_rows
from amtiet.metrics import wer
from amtiet.views import View
from amtiet.views.error_rates import counts_view
from amtiet.views.fields import read_pair, read_rows

MAX_ROWS = 30


def view(reference: str, hypothesis: str) -> View:
    references, hypotheses = read_rows(MAX_ROWS, reference=reference, hypothesis=hypothesis)
    wanted, given = zip(*map(read_pair, references, hypotheses), strict=True)
    counts = count_rows(wanted, given)
    rates = [rate for rate in map(wer.score, counts) if rate is not None]
    return {
        "rows": [
            {"text": " ".join(syllables), **counts_view(row)}
            for syllables, row in zip(wanted, counts, strict=True)
        ],
        "pooled": counts_view(wer.total(counts)),
        "mean": math.fsum(rates) / len(rates) if rates else None,
    }
