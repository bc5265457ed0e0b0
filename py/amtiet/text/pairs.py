"""A hypothesis, read in the light of its reference. The reference itself never changes.

`alignment` is that of the two rows' syllables, as a string of H, S, D and I.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from amtiet.text.joins import joined_forms
from amtiet.text.numbers.jumps import dispute
from amtiet.text.numbers.respelling import respell
from amtiet.text.numbers.vocabulary import FOREIGN, NUMBER, ORDINARY, SIGN, role
from amtiet.text.pauses import places
from amtiet.text.tokens import Token, is_bonded

# A letter for each step of the alignment: "." is a hit on an ordinary word, "!" an error that
# another reading might mend, "f" one on a foreign word, and "-" anything else.
# Two ordinary hits end a stretch.
_STRETCH = re.compile(r"\.?[^.]+(?:\.[^.]+)*\.?")
# The table of a longer stretch would take time that grows with its square.
_LONGEST_STRETCH = 64


def read_against(reference: list[Token], hypothesis: list[Token], alignment: str) -> list[Token]:
    """The hypothesis, with the reference's syllables wherever it only wrote them another way."""
    read: list[Token] = []
    done = 0
    for wanted, given in _doubtful_stretches(reference, hypothesis, alignment):
        read += hypothesis[done : given.start]
        read += _respell(tuple(reference[wanted]), tuple(hypothesis[given]))
        done = given.stop
    return read + hypothesis[done:]


@lru_cache(maxsize=2000)
def _respell(reference: tuple[Token, ...], hypothesis: tuple[Token, ...]) -> list[Token]:
    roles = {role(token.text) for token in reference + hypothesis}
    if roles & {NUMBER, SIGN} or any(joined_forms(reference, hypothesis)):
        return respell(reference, hypothesis)
    return list(hypothesis)


def _doubtful_stretches(
    reference: list[Token], hypothesis: list[Token], alignment: str
) -> Iterator[tuple[slice, slice]]:
    """The stretches of both rows around each error that touches a number or a foreign word."""
    rows, columns = places(alignment)
    shape = ""
    for step, row, column in zip(alignment, rows, columns, strict=False):
        wanted = role(reference[row].text) if step != "I" else ORDINARY
        if step == "H":
            disputed = wanted != ORDINARY and dispute(reference, row, hypothesis, column)
            shape += "!" if disputed else "." if wanted in (ORDINARY, FOREIGN) else "-"
        else:
            roles = {wanted, role(hypothesis[column].text) if step != "D" else ORDINARY}
            shape += "!" if roles - {ORDINARY, FOREIGN} else "f" if FOREIGN in roles else "-"

    def can_cut(place: int) -> bool:
        return not is_bonded(reference, rows[place]) and not is_bonded(hypothesis, columns[place])

    for stretch in _STRETCH.finditer(shape):
        cuts = [stretch.start()]
        while stretch.end() - cuts[-1] > _LONGEST_STRETCH:
            choices = range(cuts[-1] + _LONGEST_STRETCH, cuts[-1] + _LONGEST_STRETCH // 2, -1)
            cuts.append(max(choices, key=lambda place: (can_cut(place), alignment[place] == "H")))
        for start, end in pairwise([*cuts, stretch.end()]):
            sides = slice(rows[start], rows[end]), slice(columns[start], columns[end])
            steps = shape[start:end]
            if "!" in steps or (
                "f" in steps and any(joined_forms(reference[sides[0]], hypothesis[sides[1]]))
            ):
                yield sides
