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
from amtiet.fast.alphabet import ALPHABET, encode, pack, unpack
from amtiet.fast.gapped_rows import PACKED_BOND, Cutter, pack_gapped
from amtiet.text import spelling
from amtiet.text.doubts import NUMBERS, Doubts
from amtiet.text.numbers.vocabulary import VARIABLE, sign_words
from amtiet.text.numbers.words import NUMBER_WORDS
from amtiet.text.pairs import read_stretch, stretches
from amtiet.text.tokens import Tokens
from amtiet.text.tones import place_tone

Words = Sequence[Any]

_LOWER = encode(ALPHABET.lower().ljust(256))
# The tests are not linear, and a longer row nearly always has a doubt somewhere.
_MOST_STEPS, _MOST_BYTES = 400, 4000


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
        ordinary = _syllables().difference(_packed(VARIABLE))
        self._are_ordinary = ordinary.issuperset
        self._doubts = Doubts(_packed, unpack, ordinary)
        # A number word after a pause, and one that starts a reading just after another reading.
        numbers = b"|".join(map(re.escape, _packed(NUMBER_WORDS)))
        self._cuts = [
            re.compile(cut + rb"(%b)(?!\S)" % numbers).search
            for cut in (rb"\t[ \v]*\r?", rb"\r[^ \t\r]*  *\r")
        ]

    def may_change(
        self, rows: tuple[bytes, bytes], suspects: Words, may_join: bool, written: bool, cased: bool
    ) -> bool:
        """Whether `read` is worth calling. Every wrong word is among the `suspects`.

        `written` says that either row has a number.
        """
        if written and (
            cased or not self._doubts.vocabulary.isdisjoint(suspects) or self._is_disputed(*rows)
        ):
            return True
        if may_join or cased:
            return not self._are_ordinary(suspects)
        return not self._doubts.variable.isdisjoint(suspects)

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
        wanted, given = (one.split(), other.split()) if cased else words
        find = self._doubts.find
        long = len(alignment) > _MOST_STEPS
        signs: Words = ()
        disputed = False
        if heads[0] or heads[1]:
            signs = _packed(signed) if (signed := sign_words([*heads[0], *heads[1]])) else ()
            disputed = cased or self._is_disputed(one, other)
        if not (disputed or long or (wanted != given and find(wanted, given, alignment, signs))):
            return rows[1]

        reference, hypothesis = map(Cutter, rows, words, heads)
        numeric = map(self._doubts.vocabulary.__contains__, wanted)
        for top, left, steps in stretches(alignment, numeric):
            doubts, is_doubtful = 0, len(steps) > _MOST_STEPS
            if not is_doubtful and steps.strip("H"):
                doubts = find(wanted[top], given[left], steps, signs)
                is_doubtful = doubts > 0
            if disputed and not is_doubtful:
                one, other = reference.text(top), hypothesis.text(left)
                is_doubtful = one != other and (cased or self._is_disputed(one, other))
            if is_doubtful:
                tokens = hypothesis.tokens(left)
                # Signs and disputes are doubted more widely here, so `pairs` has to confirm them.
                known = doubts if doubts & NUMBERS or not (signs or disputed) else 0
                read = read_stretch(reference.tokens(top), tokens, steps, known)
                if tuple(read) != tokens:
                    hypothesis.replace(left, pack_gapped(read))
        return hypothesis.row()

    def _is_disputed(self, one: bytes, other: bytes) -> bool:
        """Whether either row may part two syllables that a reading in the other holds together."""
        both = b"\n".join((one, other))
        if len(both) > _MOST_BYTES:
            return True
        for search in self._cuts:
            start = 0
            while cut := search(both, start):
                start = max(cut.start(1) - 1, cut.start() + 1)
                ending = both[: cut.start(1)].rstrip()[-2:]
                if (other if start < len(one) else one).find(ending + PACKED_BOND + cut[1]) >= 0:
                    return True
        return False


rereader = cache(Rereader)
