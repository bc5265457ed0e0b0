"""The tokens that sacreBLEU and jiwer count, quirks included, for `like=`."""

import re
import string
import unicodedata
from collections.abc import Callable
from typing import Literal

from amtiet.segmentation.units import Unit

Peer = Literal["sacrebleu", "jiwer"]
PEER_LABELS: dict[Peer, str] = {"sacrebleu": "sacreBLEU", "jiwer": "jiwer"}
PEER_UNITS: dict[Peer, tuple[Unit, ...]] = {
    "sacrebleu": ("syllable",),
    "jiwer": ("syllable", "char"),
}

_MARKS = frozenset(string.punctuation)
_ALWAYS_SPLIT = {ord(mark): f" {mark} " for mark in _MARKS - set("'-.,")}
# In this order: "&amp;lt;" ends as "<".
_REWRITES = {
    "<skipped>": "",
    "-\n": "",
    "&quot;": '"',
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
}


def mteval_tokens(text: str) -> list[str]:
    """The "13a" tokens of NIST's mteval script, which are sacreBLEU's default."""
    text = text.rstrip()
    for old, new in _REWRITES.items():
        text = text.replace(old, new)
    tokens = []
    for chunk in text.split():
        if chunk.isalnum():
            tokens.append(chunk)
        elif chunk[-1] in ".," and chunk[:-1].isalnum():
            tokens += chunk[:-1], chunk[-1]
        else:
            tokens += _split_marks(chunk)
    return tokens


def _split_marks(chunk: str) -> list[str]:
    """ASCII marks stand alone, but for apostrophes, most hyphens, and points between digits."""
    chunk = f" {chunk.translate(_ALWAYS_SPLIT)} "
    if "." in chunk or "," in chunk:
        # Each match uses up a neighbour too, which decides how a run of points falls apart.
        chunk = re.sub(r"[^0-9][.,]", lambda pair: f"{pair[0][0]} {pair[0][1]} ", chunk)
        chunk = re.sub(r"[.,][^0-9]", lambda pair: f" {pair[0][0]} {pair[0][1]}", chunk)
    if "-" in chunk:
        chunk = re.sub(r"(?<=[0-9])-", " - ", chunk)
    return chunk.split()


def international_tokens(text: str) -> list[str]:
    """The "intl" tokens: any script's symbols stand alone, and its marks unless between digits."""
    # Each character is spelt as the first letter of its Unicode category, with "_" for a new gap.
    text = text.rstrip()
    kinds = "".join([unicodedata.category(mark)[0] for mark in text])
    kinds = re.sub("([^N])P", r"\1_P_", kinds)
    kinds = re.sub("P([^N])", r"_P_\1", kinds).replace("S", "_S_")
    marks = iter(text)
    return "".join([" " if kind == "_" else next(marks) for kind in kinds]).split()


BLEU_TOKENISERS: dict[str, Callable[[str], list[str]]] = {
    "13a": mteval_tokens,
    "none": str.split,
    "intl": international_tokens,
    "char": lambda text: list("".join(text.split())),
}


def chrf_words(text: str) -> list[str]:
    """The words of chrF++: one ASCII mark comes off each, from the end or else from the start."""
    words: list[str] = []
    for chunk in text.split():
        if chunk[-1] in _MARKS and len(chunk) > 1:
            words += chunk[:-1], chunk[-1]
        elif chunk[0] in _MARKS and len(chunk) > 1:
            words += chunk[0], chunk[1:]
        else:
            words.append(chunk)
    return words


def jiwer_words(text: str) -> list[str]:
    """jiwer splits at a space or a run of white space, and not at a lone tab or no-break space."""
    if text.isprintable():  # Then its only white space is the plain space.
        return text.split()
    text = text.strip()
    return re.split(r"\s{2,}| ", text) if text else []
