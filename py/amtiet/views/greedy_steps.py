"""Longest match, one decision at a time."""

from collections.abc import Sequence

from amtiet.views import View
from amtiet.views.fields import choose_matcher, require_syllables


def view(
    sentence: str, dictionary: str, added: Sequence[str], removed: Sequence[str], direction: str
) -> View:
    syllables = require_syllables("sentence", sentence)
    greedy = choose_matcher(dictionary, added, removed, from_right=direction == "right")
    return {
        "syllables": syllables,
        "steps": [step._asdict() for step in greedy.steps(syllables)],
    }
