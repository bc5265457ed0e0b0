"""A grid of cells from any tabular format, and the choice of its columns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from amtiet.errors import InputError

# Shared, so that a million empty rows take little memory.
BLANK_ROW: list[str] = []


class Table(NamedTuple):
    file: str
    rows: list[list[str]]
    lines: Sequence[int]
    sheet: str | None = None
    # Where a delimiter separates the cells, a row of another width has lost or gained one.
    delimiter: str | None = None
    # The first row holds keys, as of JSON objects, and every other row is data.
    keyed: bool = False
    # Cells with no usable value, by row and column. They matter only in a column that is scored.
    faults: Mapping[tuple[int, int], InputError] = {}
    # A sheet's merged cells, each as its rows and its columns.
    merged: Sequence[tuple[range, range]] = ()
    # The rows are pieces of one recording.
    continuous: bool = False


class Layout(NamedTuple):
    """Which row is the header, and which columns are used. All count from 0."""

    header: int | None
    names: list[str]
    id: int | None
    references: list[int]
    hypotheses: list[int]
    # A column that may say whose output each row is.
    system: int | None
    source: int | None
    # Columns that may be further systems, or may be notes.
    doubtful: list[int]

    @property
    def scored(self) -> list[int]:
        return self.references + self.hypotheses


def cell(row: Sequence[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""
