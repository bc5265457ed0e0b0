"""The cheapest alignment of two token sequences, as a string of H, S, D and I.

This gives what `edit_table` defines, without the table. Each pair is spelt with a letter for each
token, and `lane_batches` sends it to `lanes`, which aligns many rows at once, or to `columns`,
which takes one row of any length. Both answer with *marks*: an H, S or I for each hypothesis token.
Marks are enough to count every kind of step, and the deletions' places follow from them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import repeat
from operator import getitem
from typing import Any

from amtiet.fast.alphabet import encode
from amtiet.fast.lane_batches import mark_pairs
from amtiet.fast.shortcuts import middle, with_ends
from amtiet.metrics.edit_table import Ties

__all__ = ["Pair", "Ties", "align", "align_rows", "mark_rows", "spell", "with_deletions"]

Pair = tuple[Sequence[str], Sequence[str]]

# A longer row gains little from lanes, and keeps its tokens.
_LONGEST_SPELT = 4096


def align(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties = "kaldi") -> str:
    """The alignment with the fewest edits that the tie rule chooses.

    With jiwer's ties the counts are jiwer's, but a deletion among equal tokens may stand later.
    """
    return align_rows([reference], [hypothesis], ties)[0]


def align_rows(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]], ties: Ties = "kaldi"
) -> list[str]:
    """`align` for each pair of rows, and much faster than a loop over them."""
    wanted, given = spell(zip(references, hypotheses, strict=True))
    return list(map(with_deletions, mark_rows(wanted, given, ties), wanted, given))


def spell(pairs: Iterable[Pair]) -> tuple[list[Sequence[str]], list[Sequence[str]]]:
    """The references and the hypotheses as strings, with a letter for each token.

    Lanes compare low letters soonest. No pair's tokens are kept after it is spelt, so it saves time
    to make them only as they are asked for.
    """
    references, hypotheses = [], []
    letters, absent = _letters(), repeat("\0")
    for reference, hypothesis in pairs:
        if reference == hypothesis:
            reference = hypothesis = "\0" * len(reference)
        elif type(reference) is str is type(hypothesis):
            reference, hypothesis = _low_letters(reference, hypothesis)
        elif len(reference) <= _LONGEST_SPELT:
            letter_of: dict[str, str] = {}
            reference = "".join(map(letter_of.setdefault, reference, letters))
            hypothesis = "".join(map(letter_of.get, hypothesis, absent))
        references.append(reference)
        hypotheses.append(hypothesis)
    return references, hypotheses


@cache
def _letters() -> list[str]:
    return list(map(chr, range(1, _LONGEST_SPELT + 1)))


def _low_letters(reference: str, hypothesis: str) -> tuple[str, str]:
    try:
        return encode(reference).decode("latin-1"), encode(hypothesis).decode("latin-1")
    except UnicodeEncodeError:
        return reference, hypothesis


def mark_rows(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]], ties: Ties
) -> list[str]:
    """Each pair's alignment without its deletions."""
    if ties == "kaldi":
        return mark_pairs(references, hypotheses, ties)
    parts = list(map(middle, references, hypotheses, repeat(ties)))
    wanted, given = (list(map(getitem, side, parts)) for side in (references, hypotheses))
    marks = mark_pairs(wanted, given, ties)
    return list(map(with_ends, marks, parts, map(len, hypotheses)))


def with_deletions(marks: str, reference: Sequence[Any], hypothesis: Sequence[Any]) -> str:
    """Puts each deletion as late as it can go: just before the hit that needs it, or last."""
    missing = len(reference) - len(marks) + marks.count("I")
    if not missing:
        return marks
    steps = []
    row = copied = 0
    for column, mark in enumerate(marks):
        if not missing:
            break
        if mark == "H" and reference[row] != hypothesis[column]:
            skipped = reference.index(hypothesis[column], row) - row
            steps.append(marks[copied:column] + "D" * skipped)
            row, copied, missing = row + skipped, column, missing - skipped
        if mark != "I":
            row += 1
    return "".join(steps) + marks[copied:] + "D" * missing
