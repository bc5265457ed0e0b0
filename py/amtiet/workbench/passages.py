"""Cuts one long row into passages, at the same places of the reference for every system."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from amtiet.corpus.results import AlignedRow


class Piece(NamedTuple):
    """A stretch of an alignment, and the position in it at which the stretch starts."""

    start: int
    aligned: AlignedRow


class Passage(NamedTuple):
    # The reference token that it starts at.
    token: int
    pieces: list[Piece]


def cut(rows: Sequence[AlignedRow], size: int, times: Sequence[int] = ()) -> list[Passage]:
    """Passages of about `size` pairs. One also starts wherever the reference's `times` move on."""
    places = list(map(_places, rows))
    # A cut is a reference token, and how many of the insertions before it are left behind.
    cuts, width = [(0, 0)], 0
    for token in range(max(map(len, places))):
        inserted = max(len(each[token]) for each in places if token < len(each))
        cuts += [(token, passed) for passed in range(size, inserted, size)]
        width += inserted
        moved_on = 0 < token < len(times) and times[token] != times[token - 1]
        if moved_on or (width >= size and _starts_a_word(rows[0].reference, token, width, size)):
            cuts.append((token, inserted))
            width = 0
        width += 1
    columns = [_pieces(row, each, cuts) for row, each in zip(rows, places, strict=True)]
    return [
        Passage(token, pieces)
        for (token, _), *pieces in zip(cuts, *columns, strict=True)
        if any(piece.aligned.alignment for piece in pieces)
    ]


def _starts_a_word(reference: Sequence[str], token: int, width: int, size: int) -> bool:
    """Characters are cut after a space, unless none comes."""
    return not isinstance(reference, str) or reference[token - 1 : token] == " " or width > 2 * size


def _places(row: AlignedRow) -> list[range]:
    """The positions of the insertions before each reference token, and after the last."""
    steps = [position for position, step in enumerate(row.alignment) if step != "I"]
    return [range(a + 1, b) for a, b in pairwise([-1, *steps, len(row.alignment)])]


def _pieces(row: AlignedRow, places: list[range], cuts: list[tuple[int, int]]) -> list[Piece]:
    end = len(row.alignment)
    starts = [
        min(places[token].start + passed, places[token].stop) if token < len(places) else end
        for token, passed in cuts
    ]
    pieces, wanted, given = [], 0, 0
    for start, stop in pairwise([*starts, end]):
        pieces.append(_piece(row, start, stop, wanted, given))
        wanted += len(pieces[-1].aligned.reference)
        given += len(pieces[-1].aligned.hypothesis)
    return pieces


def window(row: AlignedRow, start: int, size: int) -> Piece:
    """`size` pairs of the row, from position `start`."""
    before = row.alignment[:start]
    return _piece(row, start, start + size, start - before.count("I"), start - before.count("D"))


def _piece(row: AlignedRow, start: int, stop: int, wanted: int, given: int) -> Piece:
    """`wanted` and `given` are how many tokens of each side come before `start`."""
    steps = row.alignment[start:stop]
    reference = row.reference[wanted : wanted + len(steps) - steps.count("I")]
    hypothesis = row.hypothesis[given : given + len(steps) - steps.count("D")]
    return Piece(start, AlignedRow(reference, hypothesis, steps))
