"""The whole of normalisation, one step after another. `fast/bulk_text.py` gives the same sooner."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

from amtiet.text.case import lower
from amtiet.text.cleanup import clean
from amtiet.text.iy import fold_iy
from amtiet.text.markup import undo_markup
from amtiet.text.numbers import find_numbers
from amtiet.text.punctuation import attach_percent_signs, is_mark, mark_gap, split_punctuation
from amtiet.text.steps import BLEU_STEPS, Steps
from amtiet.text.tags import drop_tags
from amtiet.text.tokens import PAUSE, SPACE, UNDERSCORE, Edit, Gap, Token, apply_edits, texts
from amtiet.text.tones import place_tone

# Underscores inside a chunk join the syllables of a word.
_JOINT = re.compile(r"(?<=[^_])_+(?=[^_])")
_REMEMBERED_CHUNKS = 50_000


class Normaliser:
    """Turns a text into tokens. A hypothesis then goes on to `pairs.read_against`."""

    def __init__(self, steps: Steps = BLEU_STEPS) -> None:
        self.steps = steps
        self.split_chunk = lru_cache(_REMEMBERED_CHUNKS)(self._split_chunk)

    def syllables(self, text: str) -> list[str]:
        return texts(self.tokens(text))

    def tokens(self, text: str) -> list[Token]:
        steps = self.steps
        text = self.spoken_text(text)

        tokens: list[Token] = []
        gap, done = SPACE, 0
        for start, end, reading in find_numbers(text) if steps.numbers else ():
            gap = self._split(text[done:start], gap, tokens)
            tokens += reading[0]._replace(gap=gap), *reading[1:]
            gap, done = SPACE, end
        self._split(text[done:], gap, tokens)

        if "%" in text:
            tokens = apply_edits(tokens, attach_percent_signs(texts(tokens)))
        if steps.fillers:
            from amtiet.text.fillers import drop_fillers  # Its pattern is slow to compile.

            tokens = apply_edits(tokens, drop_fillers(texts(tokens)))
        if steps.equivalents:
            tokens = apply_edits(tokens, self._equivalents(texts(tokens)))
        return tokens

    def spoken_text(self, text: str) -> str:
        """The text as a person would have written it, without what a program added."""
        text = clean(text)
        if self.steps.markup and (undone := undo_markup(text)) != text:
            text = clean(undone)
        if self.steps.equivalents:
            text = self._bracketed_equivalents(text)
        return drop_tags(text) if self.steps.tags else text

    def _split(self, text: str, gap: Gap, tokens: list[Token]) -> Gap:
        """Add the tokens of a text that follows `gap`, and return the gap that it leaves."""
        for chunk in text.split():
            found, gap = self.split_chunk(chunk, gap)
            tokens += found
        return gap

    def _split_chunk(self, chunk: str, gap: Gap) -> tuple[tuple[Token, ...], Gap]:
        """The tokens of the text between two spaces, and the gap that it leaves."""
        if self.steps.case:
            chunk = lower(chunk)
        if chunk.isalpha():
            return (Token(self._one_spelling(chunk), gap),), SPACE
        tokens = []
        previous = " "
        for part in _JOINT.split(chunk):
            if (previous[-1] + part[0]).isalnum():
                gap = UNDERSCORE
            previous = part
            pieces = split_punctuation(part)
            for index, piece in enumerate(pieces):
                if self.steps.punctuation and is_mark(piece):
                    gap = mark_gap(pieces, index) if gap == SPACE else PAUSE
                else:
                    tokens.append(Token(self._one_spelling(piece), gap))
                    gap = SPACE
        return tuple(tokens), gap

    def _one_spelling(self, syllable: str) -> str:
        if self.steps.tones:
            syllable = place_tone(syllable)
        return fold_iy(syllable) if self.steps.iy else syllable

    @cached_property
    def _bracketed_equivalents(self) -> Callable[[str], str]:
        from amtiet.text.equivalents import BracketedEquivalents

        return BracketedEquivalents(self.steps.equivalents)

    @cached_property
    def _equivalents(self) -> Callable[[list[str]], list[Edit]]:
        from amtiet.text.equivalents import Equivalents

        without = Normaliser(self.steps._replace(equivalents=()))
        return Equivalents(self.steps.equivalents, without.syllables)


def normalise(text: str, steps: Steps = BLEU_STEPS) -> str:
    """The normalised text: its tokens, with one space between them."""
    return " ".join(Normaliser(steps).syllables(text))
