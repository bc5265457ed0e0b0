"""`wer.count` for one row or many, where only the counts are wanted and not their places."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import add, sub
from typing import Any

from amtiet.fast.alignment import Pair, Ties, mark_rows, spell
from amtiet.fast.lane_batches import mark_pairs
from amtiet.fast.long_row import mark_pair
from amtiet.fast.shortcuts import mark_substitutions, middle, with_ends
from amtiet.metrics.wer import EditCounts

# The hits, substitutions, deletions and insertions, each as a list with an item for each row.
Columns = list[list[int]]

_SPACE = ord(" ")
_number = int.from_bytes  # Looking it up takes as long as calling it.


class MarkedLines(list[bytes]):
    """Hypotheses that have been aligned with `references` already, with Kaldi's ties."""

    def __init__(
        self, lines: list[bytes], references: list[bytes], marks: list[str], lengths: list[int]
    ) -> None:
        super().__init__(lines)
        self.references, self._marks, self._lengths = references, marks, lengths

    def counts(self) -> Columns:
        return _columns(self._marks, self._lengths, self._lengths)

    def first_counts(self) -> list[int]:
        return _count_marks(self._marks[0], self._lengths[0])


def count_pair(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> list[int]:
    """One row's counts, without the cost of setting up a batch."""
    return _count_marks(mark_one(reference, hypothesis, ties), len(reference))


def mark_one(reference: Sequence[Any], hypothesis: Sequence[Any], ties: Ties = "kaldi") -> str:
    size = len(hypothesis)
    if size == len(reference) and (plain := mark_substitutions(reference, hypothesis)):
        return plain[0]
    part = middle(reference, hypothesis, ties)
    wanted, given = reference[part], hypothesis[part]
    marks = mark_pair(wanted, given, ties) if wanted and given else "I" * len(given)
    return with_ends(marks, part, size)


def _count_marks(marks: str, length: int) -> list[int]:
    substitutions, insertions = marks.count("S"), marks.count("I")
    deletions = insertions + length - len(marks)
    return [length - substitutions - deletions, substitutions, deletions, insertions]


def count_rows(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]], ties: Ties = "kaldi"
) -> list[EditCounts]:
    return list(map(EditCounts, *count_columns(zip(references, hypotheses, strict=True), ties)))


def count_columns(pairs: Iterable[Pair], ties: Ties) -> Columns:
    references, hypotheses = spell(pairs)
    return _columns(
        mark_rows(references, hypotheses, ties), map(len, references), map(len, references)
    )


def count_like_jiwer(references: Sequence[bytes], hypotheses: Sequence[bytes]) -> Columns:
    """The counts of lines with one space before, between and after their tokens.

    Most of a row's time goes on making its tokens, so the ends are cut off while it is still text.
    """
    wanted, given = spell(map(_middle_tokens, references, hypotheses))
    lengths = map(sub, map(bytes.count, references, repeat(_SPACE)), repeat(1))
    return _columns(mark_pairs(wanted, given, "jiwer"), map(len, wanted), lengths)


def _middle_tokens(one: bytes, other: bytes) -> Pair:
    if one == other:
        return (), ()
    # As numbers, two texts differ first in the highest set bit of their exclusive or.
    size = len(one) if len(one) < len(other) else len(other)
    differing = _number(one[-size:], "little") ^ _number(other[-size:], "little")
    end = one.find(_SPACE, (differing.bit_length() + 7 >> 3) - size) - len(one)
    start = 0
    if one[:8] == other[:8]:
        size += end + 1
        differing = _number(one[:size]) ^ _number(other[:size])
        start = one.rfind(_SPACE, 0, size - (differing.bit_length() + 7 >> 3)) + 1
    return one[start:end].split(), other[start:end].split()  # type: ignore[return-value]


def _columns(marks: list[str], marked: Iterable[int], lengths: Iterable[int]) -> Columns:
    """The references have `lengths` tokens, of which `marked` were aligned."""
    # A line for each row, with only its errors. This is quicker than counting in each.
    errors = "\n".join([*marks, ""]).encode().translate(None, b"H")
    substitutions, insertions = (
        list(map(len, errors.translate(None, other).splitlines())) for other in (b"I", b"S")
    )
    deletions = list(map(sub, map(add, marked, insertions), map(len, marks)))
    hits = list(map(sub, lengths, map(add, substitutions, deletions)))
    return [hits, substitutions, deletions, insertions]
