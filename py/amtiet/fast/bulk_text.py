"""The quick way to what `Normaliser` gives.

With a byte for each character, a table can fold the case and drop the punctuation of many rows at
once. A second table gives the text's shape, in which patterns find the few chunks that need more
thought. Only those go through the steps themselves.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import compress, count, repeat
from operator import contains

from amtiet.fast.alphabet import ALPHABET, OTHER_VOWELS, TONED, encode, unpack
from amtiet.fast.gapped_rows import PACKED_PAUSE, heads_of, pack_gapped
from amtiet.text.characters import kinds
from amtiet.text.normaliser import Normaliser
from amtiet.text.numbers import read_numbers
from amtiet.text.punctuation import INNER_MARKS
from amtiet.text.steps import Steps
from amtiet.text.tags import has_sound_in_parentheses
from amtiet.text.tokens import PAUSE, SPACE, Token

# By row, the heads of those that have any.
Heads = dict[int, list[Token]]
# The start and end of some text that the tables cannot do, and its tokens.
_Part = tuple[int, int, bytes]

_SPACED = [(bytes([byte]), bytes([byte]).center(3)) for byte in range(len(ALPHABET))]


def _doubt(needed: str, pattern: bytes) -> tuple[int, re.Pattern[bytes]]:
    """A pattern, and a byte that it needs. The lack of that is found far sooner."""
    return ord(needed), re.compile(pattern, re.VERBOSE)


# In a shape, `^` is one of `TONED`, `V` one of `OTHER_VOWELS`, `9` a digit, `!` punctuation and
# `?` anything else. Each pattern opens with one fixed byte, which `re` finds fastest.
_DOUBTFUL_TONE = _doubt(
    "^",
    rb"""
    \^ (?![cmnpt])                                          # Before a final it is right. Doubt it
    (?: [aeiouy] (?: [a-zV^] | (?<=[qg]..) (?<!ng..) )          # on the first of too many vowels,
      | V                                                   # before one that always takes it,
      | (?<=[aeiouyV].) (?![a-z]) (?<!qu.) (?<![ !]gi.)     # or on the last, with no final.
    )
    """,
)
# A shape that shows only `q` and the vowels. Doubt a `y` with no vowel beside it, and `qui`.
_VOWELS = dict.fromkeys(f"aeo{TONED}{OTHER_VOWELS}", "a") | {"q": "q", "u": "u"}
_VOWELS |= dict.fromkeys("iìíỉĩị", "i") | dict.fromkeys("yỳýỷỹỵ", "y")
_IY_SHAPES = "".join(_VOWELS.get(letter, " ") for letter in ALPHABET.lower()).ljust(256).encode()
_DOUBTFUL_IY = [_doubt("y", rb"y(?<![aiu]y)(?![aiu])"), _doubt("q", rb"qui")]
_UNKNOWN = _doubt("?", rb"\?")
_MARK_IN_NUMBER = _doubt("9", rb"!9")
_MARK_IN_NUMBER_OR_DOTS = _doubt("!", rb"![9!]")
_LOOSE_UNDERSCORE = _doubt("_", rb"_(?:(?![a-zV^9])|(?<![a-zV^9]_))")
# A hyphen is a pause unless it stands alone inside a chunk.
_LOOSE_HYPHEN = re.compile(rb"\v(?:(?<= .)|(?=[ \v]))")
# `spoken_text` leaves alone a row that has only these characters, and `find_numbers` finds nothing.
_HARMLESS = "".join(filter(str.isalpha, ALPHABET)) + " .,;:?'\"“”‘’…–—_)-"
# What `markup` and `tags` undo in a number, or spell with letters, has a character besides these.
_HARMLESS_BYTES = encode(_HARMLESS.replace("?", "123456789").replace(":", ""))
# These are harmless too, unless the row has what stands beside them here.
_MARKUP = {ord("0"): " . 000", ord("/"): " / ", ord(":"): " : ", ord("%"): "%H", ord("!"): "!S"}
_ONLY_SPACES = bytes.maketrans(b"\t\v\f\r", b"    ")
_PERCENT, _BLANK, _DIGIT, _QUESTION, _BRACKET = b"% 9?("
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
    """Normalises many rows at once, into `gapped_rows`' form of `alphabet.pack`'s code."""

    def __init__(self, steps: Steps) -> None:
        self.plain = Normaliser(steps)
        unread = "" if steps.numbers or steps.markup or steps.tags else "0-9(/!"
        # Matching a run is twice as quick as searching for its end.
        self._usual = re.compile(f"[{unread}{_HARMLESS}]*")
        self._shapes, self._letters, self._not_marks = _tables(steps._replace(equivalents=()))
        self._packed_chunk = lru_cache(_REMEMBERED_CHUNKS)(self._pack_chunk)
        marks = _MARK_IN_NUMBER if steps.punctuation else _MARK_IN_NUMBER_OR_DOTS
        self._doubts = [_UNKNOWN, _LOOSE_UNDERSCORE, marks, *[_DOUBTFUL_TONE] * steps.tones]

    def syllables(self, text: str) -> list[str]:
        steps = self.plain.steps
        if steps.fillers or steps.equivalents or not self._usual.fullmatch(text):
            return unpack(self.packed_rows([text])[0]).split()
        return unpack(self._packed(text, encode(text), {})).split()

    def packed_rows(self, rows: Sequence[str]) -> list[bytes]:
        return list(map(bytes.strip, self.gapped_rows(rows)[0]))

    def gapped_rows(self, rows: Sequence[str]) -> tuple[list[bytes], Heads]:
        steps = self.plain.steps
        heads: Heads = {}
        if steps.equivalents or not rows:
            return [self._plainly(text, row, heads) for row, text in enumerate(rows)], heads
        text = "\n".join(rows)
        encoded = encode(text, "replace")
        unusual = encoded.translate(None, _HARMLESS_BYTES).split(b"\n")
        if len(unusual) > len(rows):
            return self.gapped_rows([text.replace("\n", " ") for text in rows])
        if any(unusual):
            odd = compress(count(), unusual)
            spoken = {row: self._spoken_text(rows[row], unusual[row]) for row in odd}
            if changed := [row for row in spoken if spoken[row] != rows[row]]:
                lines, encoded_lines = list(rows), _lines(encoded)
                for row in changed:
                    lines[row] = spoken[row]
                    encoded_lines[row] = encode(spoken[row] + "\n", "replace")
                text, encoded = "\n".join(lines), b"".join(encoded_lines)[:-1]
        whole = self._packed(text, encoded, heads)
        packed = _lines(whole)
        # These steps look at several tokens together.
        by_phrase: list[int] = []
        if _PERCENT in whole:
            by_phrase += compress(count(), map(contains, packed, repeat(_PERCENT)))
        if steps.fillers:
            from amtiet.text.fillers import may_have_fillers  # Its patterns are slow to compile.

            by_phrase += compress(count(), map(may_have_fillers, unpack_rows([whole])))
        for row in by_phrase:
            packed[row] = self._plainly(rows[row], row, heads)
        return packed, heads

    def _spoken_text(self, text: str, unusual: bytes) -> str:
        """`unusual` is what is not harmless in it."""
        for byte in set(unusual):
            if byte == _QUESTION:  # The encoder also writes it for what it does not know.
                is_harmless = unusual.count(byte) == text.count("?")
            elif byte == _BRACKET:
                is_harmless = not (self.plain.steps.tags and has_sound_in_parentheses(text))
            else:
                is_harmless = _MARKUP.get(byte, "") not in text
            if not is_harmless:
                return self.plain.spoken_text(text)
        return text

    def _plainly(self, text: str, row: int, heads: Heads) -> bytes:
        tokens = self.plain.tokens(text)
        if self.plain.steps.numbers and (found := heads_of(tokens)):
            heads[row] = found
        return pack_gapped(tokens)

    def _pack_chunk(self, chunk: str) -> bytes:
        tokens, gap = self.plain.split_chunk(chunk, SPACE)
        return pack_gapped(tokens) + PACKED_PAUSE * (gap == PAUSE)

    def _packed(self, text: str, encoded: bytes, heads: Heads) -> bytes:
        """The tokens of some clean text, with white space between. Line breaks stay."""
        shape = encoded.translate(self._shapes) + b" "
        parts: list[_Part] = []
        if self.plain.steps.numbers and _DIGIT in shape:
            parts, shape = _read_aloud(text, encoded, shape, heads)
        doubts: list[int] = []
        for needed, pattern in self._doubts:
            # `search` is quicker than `finditer` at finding nothing.
            if needed in shape and (first := pattern.search(shape)):
                doubts += map(re.Match.start, pattern.finditer(shape, first.start()))
        if self.plain.steps.iy:
            vowels = encoded.translate(_IY_SHAPES)
            for needed, pattern in _DOUBTFUL_IY:
                if needed in vowels and (first := pattern.search(vowels)):
                    doubts += map(re.Match.start, pattern.finditer(vowels, first.start()))
        if not doubts and not parts:
            return self._sure(encoded)
        done = 0
        for doubt in sorted(doubts):
            if doubt >= done and shape[doubt] != _BLANK:
                start, done = shape.rfind(_BLANK, 0, doubt) + 1, shape.find(_BLANK, doubt)
                parts.append((start, done, self._packed_chunk(text[start:done])))
        sure, packed, done = [], [], 0
        for start, end, tokens in sorted(parts):
            sure.append(encoded[done:start])
            packed.append(tokens)
            done = end
        # A `%` of the text's own is always in doubt.
        return self._sure(b" %b ".join([*sure, encoded[done:]])) % tuple(packed)

    def _sure(self, encoded: bytes) -> bytes:
        if not self.plain.steps.punctuation:
            for mark in set(encoded.translate(None, self._not_marks)):
                encoded = encoded.replace(*_SPACED[mark])
            return encoded.translate(self._letters)
        return _LOOSE_HYPHEN.sub(PACKED_PAUSE, encoded.translate(self._letters))


def _lines(text: bytes) -> list[bytes]:
    """Each with its line break. This is three times as quick as `split`."""
    return BytesIO(text + b"\n").readlines()


def _read_aloud(text: str, encoded: bytes, shape: bytes, heads: Heads) -> tuple[list[_Part], bytes]:
    """The numbers, and the shape with blanks in their place. Fills in `heads`."""
    parts, blanked = [], bytearray(shape)
    row = done = 0
    for start, end, reading in read_numbers(text, shape):
        said, own = _said(reading)
        parts.append((start, end, said))
        blanked[start:end] = b" " * (end - start)
        row += encoded.count(b"\n", done, start)
        heads.setdefault(row, []).extend(own)
        done = end
    return parts, bytes(blanked)


@lru_cache(_REMEMBERED_CHUNKS)
def _said(reading: tuple[Token, ...]) -> tuple[bytes, list[Token]]:
    return pack_gapped(reading), heads_of(reading)


# One for each set of steps, since it learns, and callers may come with one row at a time.
bulk_normaliser = lru_cache(maxsize=16)(BulkNormaliser)


def unpack_rows(packed: Sequence[bytes]) -> list[str]:
    """The rows as text, with one space between tokens."""
    joined = b"\n".join(packed).translate(_ONLY_SPACES)
    while b"  " in joined:
        joined = joined.replace(b"  ", b" ")
    return unpack(joined).split("\n") if packed else []
