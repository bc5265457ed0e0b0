"""BLEU, chrF, TER and WER for Vietnamese, by syllable, word and character."""

from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from amtiet.errors import InputError
from amtiet.version import __version__

if TYPE_CHECKING:
    from amtiet.analysing import analyse
    from amtiet.corpus.results import Result
    from amtiet.corpus.scorers.ter import TerResult
    from amtiet.corpus.scorers.wer import WerResult
    from amtiet.file_scores import score_files
    from amtiet.library import bleu, chrf, compare, head_to_head, ladder, score, segment, ter, wer

__all__ = [
    "InputError",
    "Result",
    "TerResult",
    "WerResult",
    "__version__",
    "analyse",
    "bleu",
    "chrf",
    "compare",
    "head_to_head",
    "ladder",
    "normalise",
    "score",
    "score_files",
    "segment",
    "ter",
    "wer",
]

_HOMES = {"analyse": "analysing", "score_files": "file_scores"}

if not TYPE_CHECKING:
    # The lessons import this package at start-up and need none of the library, so it loads late.
    def __getattr__(name: str) -> object:
        if name in __all__:
            home = "amtiet." + _HOMES.get(name, "library")
            globals()[name] = getattr(import_module(home), name)
        elif name.isalnum() and not find_spec(f"amtiet.{name}") and name in _metrics():
            globals()[name] = partial(__getattr__("score"), name)
        else:
            raise AttributeError(f"module 'amtiet' has no attribute {name!r}")
        return globals()[name]

    def _metrics() -> object:
        return import_module("amtiet.corpus.metric_list").METRICS


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
