"""`wer.count` for many rows at once."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import sub

from amtiet.fast.alignment import Pair, Ties, mark_rows, spell
from amtiet.metrics.wer import EditCounts


def count_rows(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]], ties: Ties = "kaldi"
) -> list[EditCounts]:
    return list(map(EditCounts, *count_columns(zip(references, hypotheses, strict=True), ties)))


def count_columns(pairs: Iterable[Pair], ties: Ties) -> list[list[int]]:
    """The same counts as a list for each field, with no record for each row."""
    references, hypotheses = spell(pairs)
    marks = mark_rows(references, hypotheses, ties)
    substitutions, insertions = (list(map(str.count, marks, repeat(step))) for step in "SI")
    paired = list(map(sub, map(len, marks), insertions))
    deletions = list(map(sub, map(len, references), paired))
    return [list(map(sub, paired, substitutions)), substitutions, deletions, insertions]
