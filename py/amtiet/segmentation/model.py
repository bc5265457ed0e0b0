"""The trained segmenter's model file, and the weights that it holds for each token."""

import json
from array import array
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from itertools import accumulate, islice
from struct import unpack
from typing import NamedTuple
from zipfile import ZipFile

from amtiet.errors import InputError
from amtiet.segmentation.features import (
    PUNCTUATION,
    RARE,
    SENTENCE_BREAKS,
    is_capitalised,
    lookup_key,
)

FORMAT = 2
FILE_NAME = "segmenter.zip"
FOLDERS = ("cased", "caseless")
# Marks the key of a capitalised token.
CAPITAL = "^"
# Weights are whole numbers, this many to one unit of log-odds.
SCALE = 6
# A gap whose first score is no higher is a cut, with no second look.
FLOOR = -2 * SCALE
# Two strong words that overlap are rivals. This share of their scores counts against joining both,
# and the weaker one counts twice.
RIVALRY = 0.5

# The places in a token's row. In "z a | b c", these are votes on joining a and b. Those that take
# two places use the second when b is capitalised.
AS_Z, AS_A, AS_B, AS_C = 0, 2, 4, 5
OPENING = 7  # Added to AS_A at the start of a sentence, where a capital need not mark a name.
ALLITERATING, RHYMING = 9, 10  # From b, when it echoes a: "vanh vách", "lui cui".
FIRST, MIDDLE, LAST = 11, 12, 14  # Votes from z, a and b on joining all three.
ONSET, RHYME = 15, 16  # Not votes: tokens that start or end alike share these numbers.

_ROW_LENGTH = RHYME + 1
_MAX_REMEMBERED_TOKENS = 30_000
_MAX_REMEMBERED_LENGTH = 40
_NEVER = -10_000
_NO_FOLLOWERS: Mapping[str, int] = {}


class Tables(NamedTuple):
    """The weights for one kind of text: the files of one folder in the model's zip archive.

    Numbers are little-endian. They are laid out to compress well and to load quickly.
    """

    keys: bytes  # UTF-8, one on each line. Those with a row come first.
    rows: bytes  # int8, column by column.
    follower_counts: bytes  # uint16: for each key as a, how many keys it pairs with as b.
    followers: bytes  # uint16: those keys, each as a step along `keys` from the one before.
    pair_weights: bytes  # int8, in the same order.
    triples: bytes  # A JSON object from "z a b" to a weight.


class Token:
    """A token's row, with the parts that every gap needs laid out ready."""

    __slots__ = (
        "as_a",
        "as_a_before_capital",
        "as_b",
        "capital",
        "followers",
        "key",
        "name",
        "row",
    )

    def __init__(
        self, name: str, capital: bool, row: Sequence[int], followers: Mapping[str, int]
    ) -> None:
        self.name = name
        self.capital = capital
        self.key = CAPITAL + name if capital else name
        self.row = row
        self.followers = followers
        self.as_a = row[AS_A]
        self.as_a_before_capital = row[AS_A + 1]
        self.as_b = row[AS_B]


class Lexicon(dict[str, Token]):
    """The `Token` for any token, worked out when it is first met."""

    def __init__(self, tables: Tables, *, cased: bool) -> None:
        self._cased = cased
        keys = tables.keys.decode().split("\n")
        self._rows = _rows(tables.rows)
        self._places = dict(zip(keys, range(0, len(self._rows), _ROW_LENGTH), strict=False))
        self._pairs = _pairs(keys, tables)
        self.triples: dict[str, int] = json.loads(tables.triples)
        unjoinable = list(self._rows[self._places[PUNCTUATION] :][:_ROW_LENGTH])
        unjoinable[AS_A] = unjoinable[AS_A + 1] = unjoinable[AS_B] = _NEVER
        self.barrier = Token(PUNCTUATION, False, unjoinable, _NO_FOLLOWERS)
        self.sentence_break = Token(PUNCTUATION, False, unjoinable, _NO_FOLLOWERS)

    def __missing__(self, text: str) -> Token:
        places = self._places
        if text in places:  # Most tokens, told quickly.
            name, capital = text, False
        else:
            name = lookup_key(text if self._cased else text.lower(), places)
            capital = self._cased and is_capitalised(text)
        if name == PUNCTUATION:
            token = self.sentence_break if text in SENTENCE_BREAKS else self.barrier
        else:
            place = places.get(CAPITAL + name, places[CAPITAL + RARE]) if capital else places[name]
            row = self._rows[place : place + _ROW_LENGTH]
            token = Token(name, capital, row, self._pairs.get(name, _NO_FOLLOWERS))
        if len(self) >= _MAX_REMEMBERED_TOKENS:
            self.clear()
        if len(text) <= _MAX_REMEMBERED_LENGTH:
            self[text] = token
        return token


def _rows(columns: bytes) -> Sequence[int]:
    """The rows end to end, so that each is one slice."""
    height = len(columns) // _ROW_LENGTH
    rows = bytearray(len(columns))
    for place in range(_ROW_LENGTH):
        rows[place::_ROW_LENGTH] = columns[place * height : (place + 1) * height]
    return array("b", rows)


def _pairs(keys: list[str], tables: Tables) -> dict[str, dict[str, int]]:
    """Each pair's weight, by the name of a and then the key of b."""
    counts = unpack(f"<{len(keys)}H", tables.follower_counts)
    steps = iter(unpack(f"<{sum(counts)}H", tables.followers))
    # Looked up rather than converted, so that equal weights share one object.
    weights = map([*range(128), *range(-128, 0)].__getitem__, tables.pair_weights)
    key_at = keys.__getitem__
    return {
        key: dict(zip(map(key_at, accumulate(islice(steps, count))), weights, strict=False))
        for key, count in zip(keys, counts, strict=True)
        if count
    }


class Model:
    """Most texts need only one of the two lexicons, so each is built when first used."""

    def __init__(self, digest: str, cased: Tables, caseless: Tables) -> None:
        self.digest = digest
        self._cased, self._caseless = cased, caseless

    @cached_property
    def cased(self) -> Lexicon:
        return Lexicon(self._cased, cased=True)

    @cached_property
    def caseless(self) -> Lexicon:
        return Lexicon(self._caseless, cased=False)


def read_model(content: bytes) -> Model:
    with ZipFile(BytesIO(content)) as archive:
        if (found := int(archive.read("format"))) != FORMAT:
            raise InputError("model_format", found=found, expected=FORMAT)
        cased, caseless = (
            Tables(*(archive.read(f"{folder}/{name}") for name in Tables._fields))
            for folder in FOLDERS
        )
    digest = sha256(content).hexdigest()
    return Model(digest, cased, caseless)


@cache
def shipped_model() -> Model:
    return read_model(files("amtiet_model").joinpath(FILE_NAME).read_bytes())
