"""The edit table of one pair, a whole column at a time.

Neighbouring cells differ by at most one, so a column is two integers with a bit for each
reference token: where the cost `rises` going down, and where it `falls`. Eleven operations on
those integers give the next column (Myers 1999, Hyyrö 2001).
"""

from collections.abc import Iterable, Sequence
from itertools import repeat

from amtiet.metrics.edit_table import Ties

# What the walk back needs of each column: its `rises`, and a hint of its insertions. For Kaldi's
# ties that is where a cell is no dearer than its left neighbour. For jiwer's it is the `falls` of
# the column before.
Swept = list[tuple[int, int]]


def places_of(tokens: Iterable[str]) -> dict[str, int]:
    """For each token, an integer with a bit set wherever it stands."""
    places: dict[str, int] = {}
    bit = 1
    for token in tokens:
        places[token] = places[token] | bit if token in places else bit
        bit += bit
    return places


def sweep(
    masks: Iterable[int], rises: int, falls: int, every: int, ties: Ties
) -> tuple[Swept, int]:
    """The next column for each mask of matching rows, and the last one's `falls`."""
    insertions_first = ties == "kaldi"
    columns = []
    for matches in masks:
        # These cells cost no more than the one diagonally before them.
        free = matches | falls
        # Where the old column rose, such a cell is cheaper than its left neighbour, and so
        # are the cells below it while the rise lasts. That is how a sum carries.
        seeds = free & rises
        above_cheaper = (seeds + rises) ^ rises ^ seeds
        no_dearer = (above_cheaper | free | rises) ^ falls
        above_no_dearer = no_dearer + no_dearer
        level = free & above_no_dearer
        rises = ((above_no_dearer ^ level) | above_cheaper) & every
        columns.append((rises, no_dearer if insertions_first else falls))
        falls = free ^ level
    return columns, falls


def walk_back(
    swept: Swept, reference: Sequence[str], hypothesis: Sequence[str], row: int, ties: Ties
) -> tuple[str, int]:
    """An H, S or I for each column, on the path that ends in `row`, and the row where it starts."""
    insertions_first = ties == "kaldi"
    marks = []
    bit, column = row - 1, len(swept)
    for rises, hint in reversed(swept):
        column -= 1
        if bit < 0 or (insertions_first and not hint >> bit & 1):
            marks.append("I")
            continue
        if rises >> bit & 1:
            # Skip the whole run: no cheapest path has an insertion next to a deletion.
            above = (1 << bit) - 1
            bit = ((rises & above) ^ above).bit_length() - 1
        elif not insertions_first and hint >> bit & 1:
            marks.append("I")
            continue
        marks.append("H" if reference[bit] == hypothesis[column] else "S")
        bit -= 1
    return "".join(marks)[::-1], bit + 1


def mark_short_pair(reference: Sequence[str], hypothesis: Sequence[str], ties: Ties) -> str:
    """An H, S or I for each hypothesis token, from the whole table."""
    masks = map(places_of(reference).get, hypothesis, repeat(0))
    every = (1 << len(reference)) - 1
    swept, _ = sweep(masks, every, 0, every, ties)
    return walk_back(swept, reference, hypothesis, len(reference), ties)[0]
