"""The three units that a score can count."""

from collections.abc import Sequence
from typing import Literal, Protocol

Unit = Literal["syllable", "word", "char"]
UNITS: tuple[Unit, ...] = ("syllable", "word", "char")
# No text has this token, and like any punctuation it is never joined to a word.
PAUSE_MARK = "\0"


class Segmenter(Protocol):
    """Groups normalised syllables into words."""

    @property
    def signature(self) -> str:
        """The segmenter's kind and a hash of all that decides its cuts."""

    def words(self, syllables: Sequence[str]) -> list[str]:
        """The same syllables in the same order, those of one word joined by "_"."""


def tokenise(syllables: Sequence[str], unit: Unit, segmenter: Segmenter) -> Sequence[str]:
    """The tokens of one normalised row. A string stands for its characters, spaces included."""
    tokens = segmenter.words(syllables) if unit == "word" else syllables
    if PAUSE_MARK in tokens:
        tokens = [token for token in tokens if token != PAUSE_MARK]
    return " ".join(tokens) if unit == "char" else tokens
