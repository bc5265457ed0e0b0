"""The tokens of `corpus.peers` for many rows at once, as bytes that can only be compared.

Ordinary text takes a few passes over all the rows together. A row with anything unusual in it goes
through the plain tokeniser.
"""

import re
import string
from collections.abc import Callable, Sequence
from itertools import compress, count

from amtiet.fast.alphabet import ALPHABET, pack

Split = Callable[[str], list[str]]

_USUAL = bytes(
    byte for byte, mark in enumerate(ALPHABET) if mark.isprintable() and mark not in "&<"
)
_ALWAYS_SPLIT = set(string.punctuation) - set("'-.,")
_NOT_SPLIT = bytes(byte for byte, mark in enumerate(ALPHABET) if mark not in _ALWAYS_SPLIT)
# Each pattern opens with one fixed byte, which `re` finds fastest.
_BESIDE_DIGITS = [
    (re.compile(rb"\.(?:(?![0-9])|(?<![0-9].))"), b" . "),
    (re.compile(rb",(?:(?![0-9])|(?<![0-9].))"), b" , "),
    (re.compile(rb"-(?<=[0-9].)"), b" - "),
]
# A run of points before a digit falls apart by rules of its own.
_POINTS_BEFORE_DIGIT = [re.compile(rb"\.[.,][0-9]"), re.compile(rb",[.,][0-9]")]


def jiwer_rows(texts: Sequence[str], split: Split) -> list[bytes]:
    """With one space before, between and after the tokens."""
    packed = _pack_rows(texts)
    while b"  " in packed:
        packed = packed.replace(b"  ", b" ")
    return _mended(packed, packed, texts, split)


def mteval_rows(texts: Sequence[str], split: Split) -> list[bytes]:
    """With any number of spaces between the tokens."""
    spaced = packed = _pack_rows(texts)
    for mark in set(packed.translate(None, _NOT_SPLIT)):
        spaced = spaced.replace(b"%c" % mark, b" %c " % mark)
    for pattern, apart in _BESIDE_DIGITS:
        spaced = pattern.sub(apart, spaced)
    for pattern in _POINTS_BEFORE_DIGIT:
        packed = pattern.sub(b"\0", packed)
    return _mended(spaced, packed, texts, split)


def _pack_rows(texts: Sequence[str]) -> bytes:
    packed = pack(" \n ".join(texts))
    if packed.count(b"\n") >= len(texts):
        packed = pack(" \n ".join([text.replace("\n", "\0") for text in texts]))
    return b" %b " % packed


def _mended(spaced: bytes, packed: bytes, texts: Sequence[str], split: Split) -> list[bytes]:
    """The rows of `spaced`, but from `split` wherever `packed` has an unusual byte."""
    rows = spaced.split(b"\n")
    for row in compress(count(), packed.translate(None, _USUAL).split(b"\n")):
        line = " ".join(["", *split(texts[row]), ""])
        if not line.isprintable():  # A token may hold white space, at which bytes would split.
            line = " ".join(
                word if word.isprintable() else f"\0{word!a}" for word in line.split(" ")
            )
        # With "&" doubled, no text can spell the escape of a character outside the alphabet.
        rows[row] = pack(line.replace("&", "&&"))
    return rows
