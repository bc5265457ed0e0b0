"""A hypothesis, read in the light of its reference. The reference itself never changes.

`alignment` is that of the two rows' syllables, as a string of H, S, D and I.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise

from amtiet.text.doubts import NUMBERS, SIGNS, Doubts
from amtiet.text.numbers.disputes import dispute
from amtiet.text.numbers.vocabulary import VOCABULARY, sign_words
from amtiet.text.pauses import places
from amtiet.text.tokens import Token, Tokens, is_bonded, lowered, texts

# Its place in the reference and in the hypothesis, and its alignment.
Stretch = tuple[slice, slice, str]

# "." is a hit on a word that has nothing to do with numbers. It belongs only beside an error.
_STRETCH = re.compile(
    r"(?:\.(?=[SDI]))?[^.]+(?:(?:(?<=[SDI])\.|\.(?=[SDI]))[^.]+)*(?:(?<=[SDI])\.)?"
)
# The table of a longer stretch would take time that grows with its square.
_LONGEST_STRETCH = 64


def read_against(reference: Tokens, hypothesis: Tokens, alignment: str) -> list[Token]:
    """The hypothesis, with the reference's syllables wherever it only wrote them another way."""
    read: list[Token] = []
    done = 0
    numeric = map(VOCABULARY.__contains__, lowered(reference))
    for wanted, given, steps in stretches(alignment, numeric):
        read += hypothesis[done : given.start]
        read += read_stretch(tuple(reference[wanted]), tuple(hypothesis[given]), steps)
        done = given.stop
    return [*read, *hypothesis[done:]]


def stretches(alignment: str, numeric: Iterator[bool]) -> Iterator[Stretch]:
    """Around errors and the reference's `numeric` words. Each is read apart from the others."""
    shape = "".join(["." if s != "I" and not next(numeric) and s == "H" else s for s in alignment])
    row = column = done = 0
    for start, end in map(re.Match.span, _STRETCH.finditer(shape)):
        steps = alignment[start:end]
        top, left = row + start - done, column + start - done
        row, column = top + len(steps) - steps.count("I"), left + len(steps) - steps.count("D")
        done = end
        yield slice(top, row), slice(left, column), steps


@lru_cache(maxsize=2000)
def read_stretch(
    reference: tuple[Token, ...], hypothesis: tuple[Token, ...], alignment: str, doubts: int = 0
) -> list[Token]:
    """`doubts` spares finding them again."""
    if len(alignment) > _LONGEST_STRETCH:
        return [
            token
            for wanted, given, steps in _pieces(reference, hypothesis, alignment)
            for token in read_stretch(reference[wanted], hypothesis[given], steps)
        ]
    if not (doubts := doubts or _find_doubts(reference, hypothesis, alignment)):
        return list(hypothesis)
    return _respeller()(reference, hypothesis, doubts)


@cache
def _respeller() -> Callable[[Tokens, Tokens, int], list[Token]]:
    from amtiet.text.numbers.respelling import respell  # Many texts never need this grammar.

    return respell


def _pieces(reference: Tokens, hypothesis: Tokens, alignment: str) -> Iterator[Stretch]:
    rows, columns = places(alignment)

    def can_cut(place: int) -> bool:
        return not is_bonded(reference, rows[place]) and not is_bonded(hypothesis, columns[place])

    cuts = [0]
    while len(alignment) - cuts[-1] > _LONGEST_STRETCH:
        choices = range(cuts[-1] + _LONGEST_STRETCH, cuts[-1] + _LONGEST_STRETCH // 2, -1)
        cuts.append(max(choices, key=lambda place: (can_cut(place), alignment[place] == "H")))
    for start, end in pairwise([*cuts, len(alignment)]):
        sides = slice(rows[start], rows[end]), slice(columns[start], columns[end])
        yield *sides, alignment[start:end]


def _find_doubts(reference: Tokens, hypothesis: Tokens, alignment: str) -> int:
    """The kinds of reading that might mend an error, or show one that a hit hides."""
    heads = [token for token in (*reference, *hypothesis) if token.written]
    wanted, given, signs = lowered(reference), lowered(hypothesis), sign_words(heads)
    if heads:  # With the `case` step off, `Năm` is still a reading of `5`.
        words = texts(reference) + texts(hypothesis)
        signs += VOCABULARY.intersection(word.lower() for word in words if word != word.lower())
    doubts = _doubts().find(wanted, given, alignment, signs)
    if doubts & SIGNS:
        return doubts | NUMBERS
    if heads and not doubts & NUMBERS:
        for step, row, column in zip(alignment, *places(alignment), strict=False):
            if step == "H" and dispute(reference, row, hypothesis, column):
                return doubts | NUMBERS
    return doubts


@cache
def _doubts() -> Doubts[str]:
    return Doubts(list, str)
