"""Which errors another reading might mend. Most are plainly misheard, and need no grammar.

The rules look only at words and their neighbours. So what they doubt in a stretch they also doubt
in its whole row, and `fast/` can ask them about packed rows before it makes any token.
"""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from itertools import compress, count
from typing import AnyStr, Generic

from amtiet.text.joins import is_foreign
from amtiet.text.numbers import vocabulary

NUMBERS, JOINS, SIGNS = 1, 2, 4

_IS_ERROR = bytes.maketrans(b"HSDI", b"\0\1\1\1")


class Doubts(Generic[AnyStr]):
    """For words in lower case, as `spell` writes them and `unspell` gives them back.

    `syllables` are some words that need no closer look to know that they are not foreign.
    """

    def __init__(
        self,
        spell: Callable[[Iterable[str]], Iterable[AnyStr]],
        unspell: Callable[[AnyStr], str],
        syllables: Set[AnyStr] = frozenset(),
    ) -> None:
        self._unspell: Callable[[AnyStr], str] = unspell
        self._syllables: Set[AnyStr] = syllables
        self.vocabulary: set[AnyStr] = set(spell(vocabulary.VOCABULARY))
        self._numerals: set[AnyStr] = set(spell(vocabulary.NUMERALS))
        self._hinges: set[AnyStr] = set(spell(vocabulary.HINGES))
        self._beside_signs: set[AnyStr] = self._numerals | self._hinges
        self.variable: set[AnyStr] = set(spell(vocabulary.VARIABLE))
        # What can stand for each word on the other side, and what beside it on its own.
        self._kin: dict[AnyStr, set[AnyStr]] = {word: set() for word in self.vocabulary}
        for family in vocabulary.families():
            words = set(spell(family))
            for word in words:
                self._kin[word] |= words
        self._partners: dict[AnyStr, set[AnyStr]] = {w: self._kin[w] for w in self.variable}
        counting = self._numerals.union(spell(vocabulary.CONNECTIVES.split()))
        for word in counting & self.variable:
            partners = self._kin[word] | counting
            self._partners[word] = partners if word in self._hinges else partners & self._hinges

    def find(
        self,
        reference: Sequence[AnyStr],
        hypothesis: Sequence[AnyStr],
        alignment: str,
        signs: Collection[AnyStr],
    ) -> int:
        """Any of `NUMBERS`, `JOINS` and `SIGNS`, which is a doubt on numbers from `signs` alone.

        `signs` are the words that stand for something written that has other readings.
        """
        steps = alignment.encode().rstrip(b"H") + b"H"  # Only the hit beside an error matters.
        missed = steps.replace(b"I", b"").translate(_IS_ERROR)
        extra = steps.replace(b"D", b"").translate(_IS_ERROR)
        lost, added = set(compress(reference, missed)), set(compress(hypothesis, extra))
        found = 0
        is_fixed = self.variable.isdisjoint
        if (
            (not is_fixed(lost) and self._could_mend(reference, missed, lost, added))
            or (not is_fixed(added) and self._could_mend(hypothesis, extra, added, lost))
        ) and not (self._numerals.isdisjoint(reference) and self._numerals.isdisjoint(hypothesis)):
            found = NUMBERS
        elif signs:
            for wrong, others in (lost, hypothesis), (added, reference):
                if not (wrong.isdisjoint(signs) or self._beside_signs.isdisjoint(others)):
                    found = SIGNS
        # A word against its pieces is a substitution and a gap, or two substitutions in a row.
        if "SS" in alignment or ("S" in alignment and ("I" in alignment or "D" in alignment)):
            for wrong, facing, apart in (lost, added, hypothesis), (added, lost, reference):
                pieces = tuple(facing)
                for word in wrong - self._syllables:
                    if (
                        (word.startswith(pieces) or word.endswith(pieces))
                        and _is_in(word, apart)
                        and is_foreign(self._unspell(word))
                    ):
                        return found | JOINS
        return found

    def _could_mend(
        self, words: Sequence[AnyStr], errors: bytes, wrong: set[AnyStr], facing: set[AnyStr]
    ) -> bool:
        """One side's words, which of them are errors, and those. Then the other side's errors."""
        # `ngàn` against `nghìn`, or `km` against `cây số`.
        for word in wrong & self._hinges:
            if not facing.isdisjoint(self._kin[word]):
                return True
        # `sáu (mươi) hai`: an error beside a hit that it may belong with.
        for place in compress(count(), errors):
            if partners := self._partners.get(words[place]):
                for near in place - 1, place + 1:
                    if 0 <= near < len(words) and words[near] in partners and not errors[near]:
                        return not self._hinges.isdisjoint(words)
        return False


def _is_in(word: AnyStr, apart: Sequence[AnyStr]) -> bool:
    """Whether its letters start at one of `apart` and run on into the next."""
    join = word[:0].join
    return join(apart).find(word) >= 0 and any(
        apart[start] != word and join(apart[start : start + len(word)]).startswith(word)
        for start in compress(count(), map(word.startswith, apart))
    )
