"""`pairs.read_against` on gapped rows, making tokens only for the stretches that could change.

Each test passes all that `pairs` finds doubtful, so none changes a result.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product, starmap
from operator import add
from typing import Any
from unicodedata import normalize

from amtiet.fast.alignment import with_deletions
from amtiet.fast.alphabet import ALPHABET, encode, pack
from amtiet.fast.gapped_rows import PACKED_BOND, Cutter, pack_gapped
from amtiet.text import spelling
from amtiet.text.doubts import Doubts
from amtiet.text.numbers.vocabulary import HINGES, sign_words
from amtiet.text.numbers.words import NUMBER_WORDS
from amtiet.text.pairs import read_stretch, stretches
from amtiet.text.tokens import Tokens
from amtiet.text.tones import place_tone

Words = Sequence[Any]

_LOWER = encode(ALPHABET.lower().ljust(256))
# The tests are not linear, and a longer row nearly always has a doubt somewhere.
_MOST_STEPS = 400


def _packed(words: Iterable[str]) -> list[bytes]:
    return pack(" ".join(words)).split()


def _syllables() -> set[bytes]:
    syllables: set[bytes] = set()
    for rhyme in spelling.RHYMES:
        marked = (normalize("NFC", rhyme[0] + tone + rhyme[1:]) for tone in spelling.tones(rhyme))
        onsets = [b"", *_packed(spelling.onsets(rhyme))]
        syllables.update(starmap(add, product(onsets, _packed(map(place_tone, marked)))))
    return syllables


class Rereader:
    """There is one, made on first use, since its tables take some milliseconds."""

    def __init__(self) -> None:
        ordinary = _syllables().difference(_packed(HINGES))
        # Two such rows have no other reading, unless one has a written number.
        self.is_ordinary = ordinary.issuperset
        self._doubts = Doubts(_packed, lambda words: words - ordinary)
        # A number word after a pause or at the start of a reading.
        numbers = b"|".join(map(re.escape, _packed(NUMBER_WORDS)))
        self._cuts = re.compile(rb"[\t\r] *\r?(%b)(?!\S)" % numbers).finditer

    def read(
        self,
        rows: tuple[bytes, bytes],
        words: tuple[Words, Words],
        heads: tuple[Tokens, Tokens],
        marks: str,
        cased: bool,
    ) -> bytes:
        """The hypothesis as `read_against` gives it. Each pair has the reference's first.

        `cased` rows have kept their capitals.
        """
        one, other = rows
        alignment = with_deletions(marks, *words)
        if cased:
            one, other = one.translate(_LOWER), other.translate(_LOWER)
            words = one.split(), other.split()
        wanted, given = words
        could_agree = self._doubts.could_agree
        long = len(alignment) > _MOST_STEPS
        signs: Words = ()
        disputed = False
        if heads[0] or heads[1]:
            signs = _packed(signed) if (signed := sign_words([*heads[0], *heads[1]])) else ()
            disputed = cased or long or self._is_parted(one, other) or self._is_parted(other, one)
        if not (
            disputed or long or (wanted != given and could_agree(wanted, given, alignment, signs))
        ):
            return rows[1]

        reference, hypothesis = map(Cutter, rows, heads)
        numeric = map(self._doubts.vocabulary.__contains__, wanted)
        for top, left, steps in stretches(alignment, numeric):
            is_doubtful = len(steps) > _MOST_STEPS or (
                bool(steps.strip("H")) and could_agree(wanted[top], given[left], steps, signs)
            )
            if disputed and not is_doubtful:
                one, other = reference.text(top), hypothesis.text(left)
                is_doubtful = one != other and (
                    cased or self._is_parted(one, other) or self._is_parted(other, one)
                )
            if is_doubtful:
                tokens = hypothesis.tokens(left)
                read = read_stretch(reference.tokens(top), tokens, steps)
                if tuple(read) != tokens:
                    hypothesis.replace(left, pack_gapped(read))
        return hypothesis.row()

    def _is_parted(self, row: bytes, other: bytes) -> bool:
        """Whether a row may part two syllables that a reading in the other holds together."""
        for cut in self._cuts(row) if other.find(PACKED_BOND) >= 0 else ():
            ending = row[: cut.start()].rstrip()[-2:]
            if other.find(ending + PACKED_BOND + cut[1]) >= 0:
                return True
        return False


rereader = cache(Rereader)
