"""From a row's normalised tokens back to its text as it was written."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from unicodedata import normalize

from amtiet.analysis.alignments import differences, error_count
from amtiet.corpus.results import AlignedRow, Result
from amtiet.corpus.tokens import Tokeniser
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


def _spans(text: str, tokens: Sequence[str], tokeniser: Tokeniser) -> list[Span]:
    """Where each token stands in the text, by normalising each piece of it alone."""
    # A peer's tokens are whatever stood between spaces.
    pattern = _RAW_TOKEN if tokeniser.options.like else _SYLLABLE
    distinct, cut = list(set(pattern.findall(text))), tokeniser.options.scorer("syllable").cut
    lines = next(tokeniser.lines([distinct], [], "syllable")) if distinct else []
    spelt = dict(zip(distinct, map(cut, lines), strict=True))
    pieces = [(token, at.span()) for at in pattern.finditer(text) for token in spelt[at[0]]]
    starts = [start for _, (start, _) in pieces] + [len(text)]
    ends = [0] + [end for _, (_, end) in pieces]
    # A token that faces none has an empty span, unless it stands inside a number.
    return [
        (starts[first], max(starts[first], ends[last]))
        for first, last in _facing(tokens, [token for token, _ in pieces])
    ]


def letters(text: str) -> str:
    """What is left of a spelling without its case, spaces and marks."""
    return "".join(filter(str.isalnum, normalize("NFC", text).lower()))


def closest_reference(texts: Sequence[str], tokens: Sequence[str], tokeniser: Tokeniser) -> str:
    """Of a row's references, the one that gave these syllables."""
    if len(texts) == 1:
        return texts[0]
    syllables = tokeniser.splitter("syllable")
    return min(texts, key=lambda text: error_count(align(tokens, syllables(text))))


class WrittenText:
    """A text that can be quoted by its tokens, with their capitals and punctuation."""

    def __init__(self, text: str, tokens: Sequence[str], result: Result[Any]) -> None:
        self.text = text
        self._tokens = tokens
        self._spans = _spans(text, tokens, result.tokeniser)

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

    def wholes(self, first: int, last: int) -> Iterator[Span]:
        """Those tokens, in the groups that were each written as one."""
        inner = filter(self._parts_at, range(first + 1, last))
        return pairwise([first, *inner, last] if last > first else ())

    def respelt(self) -> Iterator[tuple[Span, str, str]]:
        """Tokens changed in more than case and marks: as written, and as scored."""
        for first, last in self.wholes(0, len(self._tokens)):
            written = " ".join(self.text[slice(*self.span(first, last))].split())
            scored = " ".join(self._tokens[first:last])
            if written and letters(written) != letters(scored):
                yield (first, last), written, scored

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


def written_sides(
    result: Result[Any], row: int, aligned: AlignedRow
) -> tuple[WrittenText, WrittenText]:
    """The reference and the hypothesis of a row that was aligned by syllable."""
    texts = [column[row] for column in result.references]
    reference = closest_reference(texts, aligned.reference, result.tokeniser)
    return (
        WrittenText(reference, aligned.reference, result),
        WrittenText(result.hypotheses[row], aligned.hypothesis, result),
    )
