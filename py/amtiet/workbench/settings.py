"""The page's settings, as the options of each metric that it asks for."""

from collections.abc import Sequence
from typing import Any

from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.options import Options
from amtiet.text.equivalents import parse_equivalents


def options_from(
    metric: str,
    also: Sequence[str] = (),
    like_peer: bool = False,
    words: str = "",
    equivalents: str = "",
    **settings: Any,
) -> list[Options]:
    if like_peer:
        return Options.for_each([metric, *also], like=METRICS[metric].peer, **settings)
    own_words = list(filter(None, map(str.strip, words.splitlines())))
    rules = parse_equivalents(equivalents)
    return Options.for_each([metric, *also], words=own_words, equivalents=rules, **settings)
