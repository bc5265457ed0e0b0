"""One pair's error rate after each normalisation step in turn."""

from amtiet.text import Steps, ladder
from amtiet.views import View
from amtiet.views.error_rates import alignment_view
from amtiet.views.fields import read_pair


def view(reference: str, hypothesis: str, **switches: bool) -> View:
    rungs = {
        name: alignment_view(*read_pair(reference, hypothesis, steps))
        for name, steps in ladder(Steps(equivalents=(), **switches))
    }
    return {
        "rates": {name: rung["rate"] for name, rung in rungs.items()},
        "last": list(rungs.values())[-1],
    }
