"""The quick way to what `Normaliser` gives.

With a byte for each character, a table can fold the case and drop the punctuation of many rows at
once. A second table gives the text's shape, in which patterns find the few chunks that need more
thought. Only those go through the steps themselves.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from operator import not_

from amtiet.fast.alphabet import ALPHABET, OTHER_VOWELS, TONED, encode, pack, unpack
from amtiet.text.characters import kinds
from amtiet.text.normaliser import Normaliser
from amtiet.text.numbers import Number, find_numbers
from amtiet.text.punctuation import INNER_MARKS
from amtiet.text.steps import Steps
from amtiet.text.tokens import PAUSE, SPACE, Token

# The reading of each number that a row wrote in digits.
Readings = list[tuple[Token, ...]]

# Removed punctuation leaves a tab, which parts tokens as a space does and shows where words end.
PACKED_PAUSE = b"\t"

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
# A shape that shows only `q` and the vowels. Doubt a `y` with no vowel beside it, and `qui`.
_VOWELS = dict.fromkeys(f"aeo{TONED}{OTHER_VOWELS}", "a") | {"q": "q", "u": "u"}
_VOWELS |= dict.fromkeys("iìíỉĩị", "i") | dict.fromkeys("yỳýỷỹỵ", "y")
_IY_SHAPES = "".join(_VOWELS.get(letter, " ") for letter in ALPHABET.lower()).ljust(256).encode()
_DOUBTFUL_IY = [re.compile(rb"y(?<![aiu]y)(?![aiu])"), re.compile(rb"qui")]
_UNKNOWN = re.compile(rb"\?")
_MARK_IN_NUMBER = re.compile(rb"!9")
_MARK_IN_NUMBER_OR_DOTS = re.compile(rb"![9!]")
_LOOSE_UNDERSCORE = re.compile(rb"_(?:(?![a-zV^9])|(?<![a-zV^9]_))")
# `spoken_text` leaves alone a row that has only these characters, and `find_numbers` finds nothing.
_HARMLESS = "".join(filter(str.isalpha, ALPHABET)) + " .,;:!?'\"“”‘’…–—_)-"
_USUAL = re.compile(f"[{_HARMLESS}]*")  # Matching a run is twice as quick as searching for its end.
_MARKED = re.compile(f"[^0-9{_HARMLESS}]")
_REMEMBERED_CHUNKS = 50_000


def _shape(character: str, steps: Steps) -> str:
    kind, letter = kinds(character), character.lower()
    if character.isspace():
        return " "
    if kind == "9":
        return "9"
    if kind == "a":
        return "^" if letter in TONED else "V" if letter in OTHER_VOWELS else letter
    if kind in "S$%" or character == "?":  # The encoder writes "?" for what it does not know.
        return "?"
    return "_" if character == "_" else "!"


@cache
def _tables(steps: Steps) -> tuple[bytes, bytes, bytes]:
    """Each byte's shape, the byte that it becomes, and the bytes that are not punctuation."""
    shapes = "".join(_shape(character, steps) for character in ALPHABET).replace("đ", "d")
    letters = ALPHABET.lower() if steps.case else ALPHABET
    letters = re.sub(r"[^\S\n]", " ", letters)
    removed = {"_": " ", "!": "\t"} if steps.punctuation else {"_": " "}
    folded = "".join(
        "-" if letter in INNER_MARKS and steps.punctuation else removed.get(shape, letter)
        for shape, letter in zip(shapes, letters, strict=True)
    )
    return (
        shapes.ljust(256).encode(),
        encode(folded.ljust(256)),
        bytes(byte for byte, shape in enumerate(shapes) if shape != "!"),
    )


class BulkNormaliser:
    """Normalises many rows at once, into `alphabet.pack`'s code with spaces between tokens."""

    def __init__(self, steps: Steps) -> None:
        self.plain = Normaliser(steps)
        self._shapes, self._letters, self._not_marks = _tables(steps._replace(equivalents=()))
        self._packed_chunk = lru_cache(_REMEMBERED_CHUNKS)(self._pack_chunk)
        self._doubts = [_UNKNOWN, _DOUBTFUL_TONE] if steps.tones else [_UNKNOWN]
        if steps.punctuation:
            self._doubts += [_MARK_IN_NUMBER, _LOOSE_UNDERSCORE]
        else:
            self._doubts += [_MARK_IN_NUMBER_OR_DOTS, _LOOSE_UNDERSCORE]

    def syllables(self, text: str) -> list[str]:
        steps = self.plain.steps
        if steps.fillers or steps.equivalents or not _USUAL.fullmatch(text):
            return unpack(self.packed_rows([text])[0]).split()
        return unpack(self._packed(text)).split()

    def packed_rows(
        self, rows: Sequence[str], numbers: dict[int, Readings] | None = None
    ) -> list[bytes]:
        """`numbers`, if given, is filled with the readings of the numbers written in each row."""
        if not rows:
            return []
        plain, steps = self.plain, self.plain.steps
        numbers = {} if numbers is None else numbers
        spoken = list(rows)
        by_phrase = list(range(len(rows))) if steps.fillers or steps.equivalents else []
        for row in compress(count(), map(not_, map(_USUAL.fullmatch, rows))):
            text = rows[row]
            if _MARKED.search(text) or " : " in text or " . 000" in text:
                text = plain.spoken_text(text)
            if steps.numbers and (found := find_numbers(text)):
                numbers[row] = [reading for _, _, reading in found]
                text = _read_aloud(text, found, "," if steps.punctuation else "")
            if "%" in text and len(by_phrase) < len(rows):
                by_phrase.append(row)
            spoken[row] = text
        if len(by_phrase) == len(rows):
            return [self._pack_row(text) for text in rows]
        packed = list(map(bytes.strip, self._packed("\n".join(spoken)).split(b"\n")))
        for row in by_phrase:
            packed[row] = self._pack_row(rows[row])
        return packed

    def _pack_row(self, text: str) -> bytes:
        return pack_tokens(self.plain.tokens(text))

    def _pack_chunk(self, chunk: str) -> bytes:
        tokens, gap = self.plain.split_chunk(chunk, SPACE)
        return pack(_spaced(tokens) + "\t" * (gap == PAUSE))

    def _packed(self, text: str) -> bytes:
        """The tokens of some clean text, with white space between. Line breaks stay."""
        encoded = encode(text, "replace")
        shape = encoded.translate(self._shapes)
        searches = [(pattern, shape) for pattern in self._doubts]
        if self.plain.steps.iy:
            vowels = encoded.translate(_IY_SHAPES)
            searches += [(pattern, vowels) for pattern in _DOUBTFUL_IY]
        doubts: list[int] = []
        for pattern, searched in searches:
            if first := pattern.search(searched):  # Quicker than `finditer` at finding nothing.
                doubts += map(re.Match.start, pattern.finditer(searched, first.start()))
        if not doubts:
            return self._sure(encoded)
        shape += b" "
        sure, doubtful = [], []
        done = 0
        for doubt in sorted(doubts):
            if doubt >= done:
                start = shape.rfind(b" ", 0, doubt) + 1
                sure.append(encoded[done:start])
                done = shape.find(b" ", doubt)
                doubtful.append(self._packed_chunk(text[start:done]))
        sure.append(encoded[done:])
        # Clean text has no zero byte.
        pieces = [b""] * (len(sure) + len(doubtful))
        pieces[::2], pieces[1::2] = self._sure(b"\0".join(sure)).split(b"\0"), doubtful
        return b"".join(pieces)

    def _sure(self, encoded: bytes) -> bytes:
        if not self.plain.steps.punctuation:
            for mark in set(encoded.translate(None, self._not_marks)):
                encoded = encoded.replace(*_SPACED[mark])
            return encoded.translate(self._letters)
        folded = encoded.translate(self._letters)
        if b"-" in folded:  # It is a pause unless it stands alone inside a chunk.
            for loose in (b"- ", b" -", b"--"):
                folded = folded.replace(loose, b"\t")
            folded = folded.replace(b"-", b" ")
        return folded


def _spaced(tokens: Iterable[Token]) -> str:
    return "".join([("\t" if gap == PAUSE else " ") + text for text, gap, _, _ in tokens])


def pack_tokens(tokens: Iterable[Token]) -> bytes:
    return pack(_spaced(tokens)).strip()


@lru_cache(_REMEMBERED_CHUNKS)
def _said(reading: tuple[Token, ...], pause: str) -> str:
    return _spaced(reading).replace("\t", f"{pause} ")


def _read_aloud(text: str, numbers: list[Number], pause: str) -> str:
    pieces: list[str] = []
    done = 0
    for start, end, reading in numbers:
        pieces += text[done:start], _said(reading, pause)
        done = end
    return " ".join([*pieces, text[done:]])


# One for each set of steps, since it learns, and callers may come with one row at a time.
bulk_normaliser = lru_cache(maxsize=16)(BulkNormaliser)


def unpack_rows(packed: Sequence[bytes]) -> list[str]:
    """The rows as text, with one space between tokens."""
    joined = b"\n".join(packed).replace(PACKED_PAUSE, b" ")
    while b"  " in joined:
        joined = joined.replace(b"  ", b" ")
    return unpack(joined).split("\n") if packed else []
