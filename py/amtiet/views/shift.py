"""The same pair compared place by place, and after an alignment."""

from itertools import zip_longest

from amtiet.metrics import positional
from amtiet.text import WER_STEPS
from amtiet.views import View
from amtiet.views.error_rates import alignment_view
from amtiet.views.fields import read_pair, require_syllables


def view(reference: str, hypothesis: str) -> View:
    require_syllables("reference", reference, WER_STEPS)
    wanted, given = read_pair(reference, hypothesis)
    counts = positional.count(wanted, given)
    path = "".join(
        "I" if top is None else "D" if bottom is None else "H" if top == bottom else "S"
        for top, bottom in zip_longest(wanted, given)
    )
    return {
        "positional": {
            **counts._asdict(),
            "errors": counts.positions - counts.matches,
            "score": positional.score(counts),
            "path": path,
        },
        "aligned": alignment_view(wanted, given),
    }
