"""The quick way through the steps that need no context.

With a byte for each character, a table can fold the case and drop the punctuation of many rows at
once. A second table gives the text's shape, in which patterns find the few chunks that need more
thought. Only those go through the steps themselves, in `Chunks`.
"""

import re
from functools import cache

from amtiet.fast.alphabet import ALPHABET, OTHER_VOWELS, TONED, encode, pack
from amtiet.text.characters import kinds
from amtiet.text.chunks import Chunks
from amtiet.text.cleanup import compose
from amtiet.text.steps import Steps

_SPACED = [(bytes([byte]), bytes([byte]).center(3)) for byte in range(len(ALPHABET))]

# In a shape, `^` is one of `TONED`, `V` one of `OTHER_VOWELS`, `9` a digit, `!` punctuation and
# `?` anything else. Each pattern opens with one fixed byte, which `re` finds fastest.
_DOUBTFUL_TONE = re.compile(
    rb"""
    \^ (?![cmnpt])                                          # Before a final it is right. Doubt it
    (?: [aeiouy] (?: [a-zV^] | (?<=[qg]..) (?<!ng..) )          # on the first of too many vowels,
      | V                                                   # before one that always takes it,
      | (?<=[aeiouyV].) (?![a-z]) (?<!qu.) (?<![ !]gi.)     # or on the last, with no final.
    )
    """,
    re.VERBOSE,
)
_UNKNOWN = re.compile(rb"\?")
_MARK_IN_NUMBER = re.compile(rb"!9")
_MARK_IN_NUMBER_OR_DOTS = re.compile(rb"![9!]")
_LOOSE_UNDERSCORE = re.compile(rb"_(?:(?![a-zV^9])|(?<![a-zV^9]_))")
# Text with a doubt in so few characters may be decomposed.
_DENSE_DOUBTS = 16


def _shape(character: str, steps: Steps) -> str:
    kind, letter = kinds(character), character.lower()
    if character.isspace():
        return " "
    if kind == "9":
        return "?" if steps.numbers else "9"
    if kind == "a":
        if steps.iy and letter in "qyỳýỷỹỵ":
            return "?"
        return "^" if letter in TONED else "V" if letter in OTHER_VOWELS else letter
    if kind in "S$%" or character == "?":  # The encoder writes "?" for what it does not know.
        return "?"
    return "_" if character == "_" and not steps.punctuation else "!"


@cache
def _tables(steps: Steps) -> tuple[bytes, bytes, bytes]:
    """Each byte's shape, the byte that it becomes, and the bytes that are not punctuation."""
    shapes = "".join(_shape(character, steps) for character in ALPHABET).replace("đ", "d")
    letters = ALPHABET.lower() if steps.case else ALPHABET
    letters = re.sub(r"[^\S\n]", " ", letters)
    blank = "!" if steps.punctuation else "_"
    folded = "".join(" " if s == blank else c for s, c in zip(shapes, letters, strict=True))
    return (
        shapes.ljust(256).encode(),
        encode(folded.ljust(256)),
        bytes(byte for byte, shape in enumerate(shapes) if shape != "!"),
    )


class Bulk:
    """Gives the tokens that `Chunks` would give for each chunk of a text, several times faster."""

    def __init__(self, steps: Steps, chunks: Chunks) -> None:
        self._shapes, self._letters, self._not_marks = _tables(steps._replace(equivalents=()))
        self._splits_marks = not steps.punctuation
        self._chunks = chunks
        self._doubts = [_UNKNOWN, _DOUBTFUL_TONE] if steps.tones else [_UNKNOWN]
        if steps.punctuation:
            self._doubts += [_MARK_IN_NUMBER]
        else:
            self._doubts += [_MARK_IN_NUMBER_OR_DOTS, _LOOSE_UNDERSCORE]

    def packed(self, text: str) -> bytes:
        """The tokens in `alphabet.pack`'s code, with white space between. Line breaks stay."""
        encoded = encode(text, "replace")
        shape = encoded.translate(self._shapes)
        doubts: list[int] = []
        for pattern in self._doubts:
            if first := pattern.search(shape):  # Quicker than `finditer` at finding nothing.
                doubts += map(re.Match.start, pattern.finditer(shape, first.start()))
        if not doubts:
            return self._plain(encoded)
        # Decomposed accents are outside the alphabet until they are composed.
        if len(doubts) * _DENSE_DOUBTS > len(text) and (composed := compose(text)) != text:
            return self.packed(composed)
        shape += b" "
        plain, doubtful = [], []
        done = 0
        for doubt in sorted(doubts):
            if doubt >= done:
                start = shape.rfind(b" ", 0, doubt) + 1
                plain.append(encoded[done:start])
                done = shape.find(b" ", doubt)
                doubtful.append(pack(" ".join(self._chunks[text[start:done]])))
        plain.append(encoded[done:])
        # A zero is always a doubt, so none is left in the plain stretches.
        pieces = [b""] * (len(plain) + len(doubtful))
        pieces[::2], pieces[1::2] = self._plain(b"\0".join(plain)).split(b"\0"), doubtful
        return b"".join(pieces)

    def _plain(self, encoded: bytes) -> bytes:
        if self._splits_marks:
            for mark in set(encoded.translate(None, self._not_marks)):
                encoded = encoded.replace(*_SPACED[mark])
        return encoded.translate(self._letters)
