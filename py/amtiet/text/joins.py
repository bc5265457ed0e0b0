"""The same letters, joined on one side and apart on the other: `wifi` and `wi-fi`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import add

from amtiet.text.spelling import is_syllable
from amtiet.text.tokens import HYPHEN, Token, texts

Stretch = tuple[int, int]


@lru_cache(maxsize=20_000)
def is_foreign(token: str) -> bool:
    """Letters that are no Vietnamese syllable, so that spelling does not say where spaces go."""
    return token.isalpha() and not is_syllable(token.lower())


def joined_forms(one: Sequence[Token], other: Sequence[Token]) -> Iterator[tuple[Stretch, Stretch]]:
    """Each stretch of `one`, with a stretch of `other` that has the same letters."""
    yield from _pieces(one, other)
    yield from ((whole, pieces) for pieces, whole in _pieces(other, one))


def _pieces(apart: Sequence[Token], joined: Sequence[Token]) -> Iterator[tuple[Stretch, Stretch]]:
    """`ba lô` is not `balô`: a space between two syllables is a matter of spelling."""
    words = texts(apart)
    openings = tuple(map(add, words, words[1:]))
    for place, whole in enumerate(texts(joined)):
        if not whole.startswith(openings):
            continue
        for start in compress(count(), map(whole.startswith, words)):
            letters, end = words[start], start + 1
            while end < len(words) and whole.startswith(letters + words[end]):
                letters += words[end]
                end += 1
            if letters == whole and end > start + 1 and is_foreign(whole):
                hyphenated = all(piece.gap == HYPHEN for piece in apart[start + 1 : end])
                if hyphenated or any(map(is_foreign, words[start:end])):
                    yield (start, end), (place, place + 1)
