"""From a row's normalised tokens back to its text as it was written."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from amtiet.analysis.alignments import differences
from amtiet.corpus.results import Result
from amtiet.fast.alignment import align

Span = tuple[int, int]

# Letters and digits with their accents, and the marks that a number keeps.
_SYLLABLE = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u00ad\u200b-\u200d]|(?<=\d)[.,:/](?=\d))+%?|\S")
_RAW_TOKEN = re.compile(r"\S+")


def _facing(tokens: Sequence[str], others: Sequence[str]) -> list[Span]:
    """For each token, the others that it stands for: all of them, if its phrase was rewritten."""
    places: list[Span] = []
    j = 0
    for _, _, start, end, other_start, other_end in differences(align(tokens, others)):
        places += [(at, at + 1) for at in range(j, other_start)]
        places += [(other_start, other_end)] * (end - start)
        j = other_end
    return places + [(at, at + 1) for at in range(j, len(others))]


def _spans(
    text: str, tokens: Sequence[str], syllables: Callable[[str], Sequence[str]], raw: bool
) -> list[Span]:
    """Where each token stands in the text. `syllables` is the normaliser that gave them.

    `raw` tokens are whatever stood between spaces.
    """
    pattern = _RAW_TOKEN if raw else _SYLLABLE
    spelt = {piece: syllables(piece) for piece in set(pattern.findall(text))}
    pieces = [(token, at.span()) for at in pattern.finditer(text) for token in spelt[at[0]]]
    starts = [start for _, (start, _) in pieces] + [len(text)]
    return [
        (starts[first], pieces[last - 1][1][1] if last > first else starts[first])
        for first, last in _facing(tokens, [token for token, _ in pieces])
    ]


class WrittenText:
    """A text that can be quoted by its tokens, with their capitals and punctuation."""

    def __init__(self, text: str, tokens: Sequence[str], result: Result[Any]) -> None:
        self.text = text
        self._tokens = tokens
        syllables = result.tokeniser.splitter("syllable")
        self._spans = _spans(text, tokens, syllables, raw=bool(result.options.like))

    def span(self, first: int, last: int) -> Span:
        """The characters of those tokens, or with no token the place where one would go."""
        spans = self._spans
        if last > first:
            return spans[first][0], spans[last - 1][1]
        at = spans[first][0] if first < len(spans) else spans[-1][1] if spans else 0
        return at, at

    def whole_tokens(self, first: int, last: int) -> tuple[int, int]:
        """Widened to what was written as one, as the seven syllables of `1975` were."""
        while not self._parts_at(first):
            first -= 1
        while not self._parts_at(last):
            last += 1
        return first, last

    def quote(self, first: int, last: int) -> str:
        """Where the tokens are only part of what was written as one, they stand for themselves."""
        start, stop = self.whole_tokens(first, first)[1], self.whole_tokens(last, last)[0]
        if start >= stop:
            return " ".join(self._tokens[first:last])
        written = self.text[self._border(start) : self._border(stop)].split()
        return " ".join([*self._tokens[first:start], *written, *self._tokens[stop:last]])

    def _parts_at(self, token: int) -> bool:
        return not 0 < token < len(self._spans) or self._spans[token - 1] != self._spans[token]

    def _border(self, token: int) -> int:
        """A mark goes with the token that it touches."""
        if not 0 < token < len(self._spans):
            return len(self.text) if token else 0
        end, start = self._spans[token - 1][1], self._spans[token][0]
        space = self.text.rfind(" ", end, start)
        return start if space < 0 else space
