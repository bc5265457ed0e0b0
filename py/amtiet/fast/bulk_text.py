"""The quick way to what `Normaliser` gives.

With a byte for each character, a table can fold the case and drop the punctuation of many rows at
once. A second table gives the text's shape, in which patterns find the few chunks that need more
thought. Only those go through the steps themselves.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress, count

from amtiet.fast.alphabet import ALPHABET, OTHER_VOWELS, TONED, encode, unpack
from amtiet.fast.gapped_rows import (
    PACKED_PAUSE,
    gapped,
    heads_of,
    pack_gapped,
    without_gaps,
)
from amtiet.text.characters import kinds
from amtiet.text.normaliser import Normaliser
from amtiet.text.numbers import Number, find_numbers
from amtiet.text.punctuation import INNER_MARKS
from amtiet.text.steps import Steps
from amtiet.text.tags import drop_sound_tags
from amtiet.text.tokens import PAUSE, SPACE, Token

# By row, the heads of those that have any.
Heads = dict[int, list[Token]]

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
# A hyphen is a pause unless it stands alone inside a chunk.
_LOOSE_HYPHEN = re.compile(rb"\v(?:(?<= .)|(?=[ \v]))")
# `spoken_text` leaves alone a row that has only these characters, and `find_numbers` finds nothing.
_HARMLESS = "".join(filter(str.isalpha, ALPHABET)) + " .,;:!?'\"“”‘’…–—_)-"
_HARMLESS_BYTES = encode(_HARMLESS.replace("?", ""))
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
    letters = re.sub("\xa0", " ", letters)
    removed = {"_": " ", "!": "\t"} if steps.punctuation else {"_": " "}
    folded = "".join(
        "\v" if letter in INNER_MARKS and steps.punctuation else removed.get(shape, letter)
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
        unread = "" if steps.numbers or steps.markup or steps.tags else "0-9(/"
        # Matching a run is twice as quick as searching for its end.
        self._usual = re.compile(f"[{unread}{_HARMLESS}]*")
        self._shapes, self._letters, self._not_marks = _tables(steps._replace(equivalents=()))
        self._packed_chunk = lru_cache(_REMEMBERED_CHUNKS)(self._pack_chunk)
        self._doubts = [_UNKNOWN, _DOUBTFUL_TONE] if steps.tones else [_UNKNOWN]
        if steps.punctuation:
            self._doubts += [_MARK_IN_NUMBER, _LOOSE_UNDERSCORE]
        else:
            self._doubts += [_MARK_IN_NUMBER_OR_DOTS, _LOOSE_UNDERSCORE]

    def syllables(self, text: str) -> list[str]:
        steps = self.plain.steps
        if steps.fillers or steps.equivalents or not self._usual.fullmatch(text):
            return unpack(self.packed_rows([text])[0]).split()
        return unpack(self._packed(text, encode(text))).split()

    def packed_rows(self, rows: Sequence[str]) -> list[bytes]:
        return list(map(without_gaps, self.gapped_rows(rows)[0]))

    def gapped_rows(self, rows: Sequence[str]) -> tuple[list[bytes], Heads]:
        steps = self.plain.steps
        heads: Heads = {}
        if steps.fillers or steps.equivalents or not rows:
            return [self._plainly(text, row, heads) for row, text in enumerate(rows)], heads
        text = "\n".join(rows)
        encoded = encode(text, "replace")
        unusual = encoded.translate(None, _HARMLESS_BYTES).split(b"\n")
        if len(unusual) > len(rows):
            return self.gapped_rows([text.replace("\n", " ") for text in rows])
        by_phrase = []
        if any(unusual):
            spoken, lines = list(rows), encoded.split(b"\n")
            for row in compress(count(), unusual):
                text = self._spoken_text(rows[row], unusual[row])
                if steps.numbers and (found := find_numbers(text)):
                    text = self._read_aloud(text, found, heads.setdefault(row, []))
                if "%" in text:
                    by_phrase.append(row)
                if text is not rows[row]:
                    spoken[row], lines[row] = text, encode(text, "replace")
            text, encoded = "\n".join(spoken), b"\n".join(lines)
        packed = self._packed(text, encoded).split(b"\n")
        for row in by_phrase:
            packed[row] = self._plainly(rows[row], row, heads)
        return packed, heads

    def _spoken_text(self, text: str, unusual: bytes) -> str:
        """`unusual` is what is not harmless in it. Most often that is part of a number."""
        if len(unusual.translate(None, b"0123456789%/(")) > text.count("?") or (
            " : " in text or " / " in text or " . 000" in text or "%H" in text
        ):
            return self.plain.spoken_text(text)
        return drop_sound_tags(text) if "(" in text and self.plain.steps.tags else text

    def _plainly(self, text: str, row: int, heads: Heads) -> bytes:
        tokens = self.plain.tokens(text)
        if self.plain.steps.numbers and (found := heads_of(tokens)):
            heads[row] = found
        return pack_gapped(tokens)

    def _read_aloud(self, text: str, numbers: list[Number], heads: list[Token]) -> str:
        pieces: list[str] = []
        done = 0
        for start, end, reading in numbers:
            said, own = _said(reading)
            pieces += text[done:start], said
            heads += own
            done = end
        return " ".join([*pieces, text[done:]])

    def _pack_chunk(self, chunk: str) -> bytes:
        tokens, gap = self.plain.split_chunk(chunk, SPACE)
        return pack_gapped(tokens) + PACKED_PAUSE * (gap == PAUSE)

    def _packed(self, text: str, encoded: bytes) -> bytes:
        """The tokens of some clean text, with white space between. Line breaks stay."""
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
        return _LOOSE_HYPHEN.sub(PACKED_PAUSE, encoded.translate(self._letters))


@lru_cache(_REMEMBERED_CHUNKS)
def _said(reading: tuple[Token, ...]) -> tuple[str, list[Token]]:
    return gapped(reading), heads_of(reading)


# One for each set of steps, since it learns, and callers may come with one row at a time.
bulk_normaliser = lru_cache(maxsize=16)(BulkNormaliser)


def unpack_rows(packed: Sequence[bytes]) -> list[str]:
    """The rows as text, with one space between tokens."""
    joined = b"\n".join(packed).replace(PACKED_PAUSE, b" ")
    while b"  " in joined:
        joined = joined.replace(b"  ", b" ")
    return unpack(joined).split("\n") if packed else []
