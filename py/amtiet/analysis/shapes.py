"""What WER throws away, as one character for each syllable: its case, and the marks after it.

A row's shapes are a string, so that they are made, cut and counted without a loop in Python.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import chain
from operator import or_

from amtiet.analysis.alignments import differences
from amtiet.fast.alignment import align
from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.text import BLEU_STEPS, WER_STEPS
from amtiet.text.punctuation import is_mark

# A shape's two lowest bits are its case, and each further bit is a mark.
LOWER, NO_LETTER, CAPITALISED, ALL_CAPITALS = range(4)
CASE_BITS = 0b11
MARK_BITS = {mark: 4 << place for place, mark in enumerate(",.?!:;…\"'()-")}

_SAME_MARKS = {"...": "…"} | dict(zip("“”«»‘’–—", '""""\'\'--', strict=True))
_BITS = MARK_BITS | {mark: MARK_BITS[same] for mark, same in _SAME_MARKS.items()}
_SENTENCE_END = sum(MARK_BITS[mark] for mark in '.?!…:"')
# A mark that is not yet joined to the syllable before it.
_LOOSE = 0x8000
_WITH_LOOSE_MARKS = re.compile("(?s).[\u8000-\ubfff]+")
_REMEMBERED_CHUNKS = 100_000


class Shapes(dict[str, str]):
    """From a chunk of text between spaces to the shapes of the tokens that WER makes of it."""

    def __init__(self) -> None:
        self._written = bulk_normaliser(BLEU_STEPS).syllables
        self._spoken = lru_cache(_REMEMBERED_CHUNKS)(_spoken)

    def __missing__(self, chunk: str) -> str:
        if len(self) >= _REMEMBERED_CHUNKS:
            self.clear()
        if chunk.isalpha():
            shapes = chr(_case(chunk))
        elif chunk[-1] in ",." and chunk[:-1].isalpha():
            shapes = chr(_case(chunk) | _BITS[chunk[-1]])
        else:
            shapes = self._tokenised(chunk)
        self[chunk] = shapes
        return shapes

    def of(self, text: str, tokens: Sequence[str]) -> str:
        """One shape for each of the tokens that the text was scored as."""
        shapes = "".join(map(self.__getitem__, text.split()))
        if len(shapes) != len(tokens):
            shapes = _joined("\0" + shapes)[1:]  # Marks before the first syllable follow none.
        if len(shapes) == len(tokens):
            return shapes
        # Some step has read across a space, as in `50 %`.
        return carried(shapes, list(chain.from_iterable(map(self._spoken, text.split()))), tokens)

    def _tokenised(self, chunk: str) -> str:
        shapes = _joined("".join(map(_shape, self._written(chunk))))
        before = "".join(shape for shape in shapes if ord(shape) & _LOOSE)
        own, count = shapes[len(before) :], len(self._spoken(chunk))
        if len(own) == count:
            return shapes
        # `1967,` is said in seven syllables, and the comma follows the last. A tag is said in none.
        after = chr(_LOOSE | ord(own[-1]) & ~CASE_BITS) if own and count else ""
        return before * bool(count) + _joined(chr(NO_LETTER) * count + after)


def carried(shapes: str, tokens: Sequence[str], others: Sequence[str]) -> str:
    """The shapes of some tokens, moved to another reading of the same text."""
    shapes = shapes.ljust(len(tokens), chr(NO_LETTER))
    parts, done = [], 0
    for _, _, start, end, first, last in differences(align(tokens, others)):
        marks = ord(shapes[end - 1]) & ~CASE_BITS if end > start else 0
        rewritten = chr(NO_LETTER) * (last - first - 1) + chr(NO_LETTER | marks)
        parts += [shapes[done:start], rewritten if last > first else ""]
        done = end
    return "".join(parts) + shapes[done : len(tokens)]


def is_name(shapes: str, index: int) -> bool:
    """It has a capital that the start of a sentence does not explain."""
    own, following = (ord(shape) & CASE_BITS for shape in shapes[index : index + 2].ljust(2, "\0"))
    if own != CAPITALISED:
        return False
    return following == CAPITALISED or (index > 0 and not ord(shapes[index - 1]) & _SENTENCE_END)


def _spoken(chunk: str) -> list[str]:
    return [chunk.lower()] if chunk.isalpha() else bulk_normaliser(WER_STEPS).syllables(chunk)


def _shape(token: str) -> str:
    if token in _BITS:
        return chr(_LOOSE | _BITS[token])
    return "" if is_mark(token) else chr(_case(token))


def _case(token: str) -> int:
    if token.islower():
        return LOWER
    if token.isupper() and sum(map(str.isalpha, token)) > 1:
        return ALL_CAPITALS
    return NO_LETTER if token.lower() == token.upper() else CAPITALISED


def _joined(shapes: str) -> str:
    return _WITH_LOOSE_MARKS.sub(_merged, shapes)


def _merged(match: re.Match[str]) -> str:
    first, *marks = map(ord, match[0])
    return chr(first | reduce(or_, marks) & ~_LOOSE)
