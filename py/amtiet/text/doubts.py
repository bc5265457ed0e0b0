"""Which errors another reading might mend. Most are plainly misheard, and need no grammar.

The rules look only at words and their neighbours. So what they doubt in a stretch they also doubt
in its whole row, and `fast/` can ask them about packed rows before it makes any token.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import compress, count
from typing import AnyStr, Generic

from amtiet.text.numbers import vocabulary

_IS_ERROR = bytes.maketrans(b"H", b"\0")


class Doubts(Generic[AnyStr]):
    """For words in lower case, as `spell` writes them. `foreign` picks those that may be joined."""

    def __init__(
        self,
        spell: Callable[[Iterable[str]], Iterable[AnyStr]],
        foreign: Callable[[set[AnyStr]], set[AnyStr]],
    ) -> None:
        self._foreign: Callable[[set[AnyStr]], set[AnyStr]] = foreign
        self.vocabulary: set[AnyStr] = set(spell(vocabulary.VOCABULARY))
        self._numerals: set[AnyStr] = set(spell(vocabulary.NUMERALS))
        self._hinges: set[AnyStr] = set(spell(vocabulary.HINGES))
        self._variable: set[AnyStr] = self._hinges.union(spell(vocabulary.OMISSIBLE.split()))
        # What can stand for each word on the other side, and what beside it on its own.
        self._kin: dict[AnyStr, set[AnyStr]] = {word: set() for word in self.vocabulary}
        for family in vocabulary.families():
            words = set(spell(family))
            for word in words:
                self._kin[word] |= words
        self._partners: dict[AnyStr, set[AnyStr]] = {w: self._kin[w] for w in self._variable}
        counting = self._numerals.union(spell(vocabulary.CONNECTIVES.split()))
        for word in counting & self._variable:
            partners = self._kin[word] | counting
            self._partners[word] = partners if word in self._hinges else partners & self._hinges

    def could_agree(
        self,
        reference: Sequence[AnyStr],
        hypothesis: Sequence[AnyStr],
        alignment: str,
        signs: Collection[AnyStr],
    ) -> bool:
        """`signs` are the words that stand for something written that has other readings."""
        steps = alignment.encode()
        missed, extra = steps.translate(_IS_ERROR, b"I"), steps.translate(_IS_ERROR, b"D")
        lost, added = set(compress(reference, missed)), set(compress(hypothesis, extra))
        wrong = lost | added
        if (signs or not self._variable.isdisjoint(wrong)) and (
            self._could_mend(reference, missed, lost, hypothesis, added, signs)
            or self._could_mend(hypothesis, extra, added, reference, lost, signs)
        ):
            return True
        if foreign := self._foreign(wrong):
            return _any_joined(lost & foreign, hypothesis) or _any_joined(
                added & foreign, reference
            )
        return False

    def _could_mend(
        self,
        words: Sequence[AnyStr],
        errors: bytes,
        wrong: set[AnyStr],
        others: Sequence[AnyStr],
        facing: set[AnyStr],
        signs: Collection[AnyStr],
    ) -> bool:
        """One side's words, which of them are errors, and those. Then the other side's."""
        if (
            signs
            and not wrong.isdisjoint(signs)
            and not (self._numerals.isdisjoint(others) and self._hinges.isdisjoint(others))
        ):
            return True
        return (
            not self._variable.isdisjoint(wrong)
            and not self._hinges.isdisjoint(words)
            and (self._has_kin(wrong, facing) or self._is_in_a_phrase(words, errors))
            and not (self._numerals.isdisjoint(words) and self._numerals.isdisjoint(others))
        )

    def _has_kin(self, wrong: set[AnyStr], facing: set[AnyStr]) -> bool:
        """`ngàn` against `nghìn`, or `km` against `cây số`."""
        return not all(map(facing.isdisjoint, map(self._kin.__getitem__, wrong & self._hinges)))

    def _is_in_a_phrase(self, words: Sequence[AnyStr], errors: bytes) -> bool:
        """`sáu (mươi) hai`: an error beside a hit that it may belong with."""
        for place in compress(count(), errors):
            if partners := self._partners.get(words[place]):
                for near in place - 1, place + 1:
                    if 0 <= near < len(words) and words[near] in partners and not errors[near]:
                        return True
        return False


def _any_joined(words: set[AnyStr], apart: Sequence[AnyStr]) -> bool:
    """Whether the letters of some word start at one of `apart` and run on into the next."""
    if not words or not apart:
        return False
    join = apart[0][:0].join
    together = join(apart)
    for word in words:
        if together.find(word) >= 0:
            for start in compress(count(), map(word.startswith, apart)):
                if apart[start] != word and join(apart[start : start + len(word)]).startswith(word):
                    return True
    return False
