"""The same letters, joined on one side and apart on the other: `wifi` and `wi-fi`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from amtiet.text.spelling import is_syllable
from amtiet.text.tokens import HYPHEN, Token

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
    for place, whole in enumerate(joined):
        for start in range(len(apart)) if is_foreign(whole.text) else ():
            letters, end = "", start
            while end < len(apart) and whole.text.startswith(letters + apart[end].text):
                letters += apart[end].text
                end += 1
            pieces = apart[start:end]
            if letters == whole.text and len(pieces) > 1:
                hyphenated = all(piece.gap == HYPHEN for piece in pieces[1:])
                if hyphenated or any(is_foreign(piece.text) for piece in pieces):
                    yield (start, end), (place, place + 1)
