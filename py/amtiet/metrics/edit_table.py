"""Edit distance by its plain definition: the table, and the cheapest paths through it.

A path is a string with a letter for each step: H (hit), S (substitution), D (deletion: a
reference token is missing) or I (insertion: the hypothesis has an extra token). The table's size
is the product of the lengths, so it is for short texts; `fast.alignment.align` finds the first of
`cheapest_paths` at any length.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Table = list[list[int]]

# Which of several cheapest paths to take, walking back from the last cell. "kaldi" prefers an
# insertion, then a deletion, then the diagonal. "jiwer" first takes the tokens that end both texts
# as hits, and from there prefers a deletion, a substitution, an insertion, a hit.
Ties = Literal["kaldi", "jiwer"]


class Candidate(NamedTuple):
    """One way into a cell: the step, the cell that it comes from, and the edits with it."""

    step: str
    row: int
    column: int
    cost: int


def edit_table(reference: Sequence[str], hypothesis: Sequence[str]) -> Table:
    """`table[i][j]` is the fewest edits that turn `reference[:i]` into `hypothesis[:j]`."""
    table = [[0] * (len(hypothesis) + 1) for _ in range(len(reference) + 1)]
    for i in range(len(reference) + 1):
        table[i][0] = i
    for j in range(len(hypothesis) + 1):
        table[0][j] = j
    for i in range(1, len(reference) + 1):
        for j in range(1, len(hypothesis) + 1):
            differ = reference[i - 1] != hypothesis[j - 1]
            table[i][j] = min(
                table[i][j - 1] + 1,  # Insertion.
                table[i - 1][j] + 1,  # Deletion.
                table[i - 1][j - 1] + differ,  # Substitution, or a hit.
            )
    return table


def edit_distance(reference: Sequence[str], hypothesis: Sequence[str]) -> int:
    return edit_table(reference, hypothesis)[-1][-1]


def candidates(
    table: Table, reference: Sequence[str], hypothesis: Sequence[str], row: int, column: int
) -> list[Candidate]:
    """The ways into a cell, in the order that breaks a tie: insertion, deletion, diagonal.

    A cell on the top or left edge has one, and the corner none.
    """
    ways = []
    if column:
        ways.append(Candidate("I", row, column - 1, table[row][column - 1] + 1))
    if row:
        ways.append(Candidate("D", row - 1, column, table[row - 1][column] + 1))
    if row and column:
        differ = reference[row - 1] != hypothesis[column - 1]
        cost = table[row - 1][column - 1] + differ
        ways.append(Candidate("S" if differ else "H", row - 1, column - 1, cost))
    return ways


def cheapest_paths(
    reference: Sequence[str], hypothesis: Sequence[str], table: Table | None = None
) -> Iterator[str]:
    """Every alignment with the fewest edits, one at a time; the tie rule's choice comes first."""
    table = table or edit_table(reference, hypothesis)
    unfinished = [(len(reference), len(hypothesis), "")]
    while unfinished:
        row, column, path = unfinished.pop()
        if row == column == 0:
            yield path
        unfinished += [
            (way.row, way.column, way.step + path)
            for way in reversed(candidates(table, reference, hypothesis, row, column))
            if way.cost == table[row][column]
        ]


def count_cheapest_paths(
    reference: Sequence[str], hypothesis: Sequence[str], table: Table | None = None
) -> int:
    """How many paths `cheapest_paths` yields. There can be far too many to list."""
    table = table or edit_table(reference, hypothesis)
    paths_to = [[1] * len(cells) for cells in table]
    for row in range(1, len(reference) + 1):
        for column in range(1, len(hypothesis) + 1):
            paths_to[row][column] = sum(
                paths_to[way.row][way.column]
                for way in candidates(table, reference, hypothesis, row, column)
                if way.cost == table[row][column]
            )
    return paths_to[-1][-1]
