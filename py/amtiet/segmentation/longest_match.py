"""Greedy longest match: at each place take the longest dictionary entry, and never look back.

`fast/dictionary_index.py` makes the same cuts in time that grows only with the text's length.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple


def longest_match(syllables: Sequence[str], dictionary: Collection[str]) -> list[str]:
    """The words, their syllables joined by "_". Entries are written with spaces."""
    words = []
    start = 0
    while start < len(syllables):
        # Try all that is left, then ever less. One syllable is always a word.
        end = len(syllables)
        while end > start + 1 and " ".join(syllables[start:end]) not in dictionary:
            end -= 1
        words.append("_".join(syllables[start:end]))
        start = end
    return words


class Span(NamedTuple):
    """The syllables from `start` up to, and not including, `end`."""

    start: int
    end: int

    def word(self, syllables: Sequence[str]) -> str:
        return "_".join(syllables[self.start : self.end])
