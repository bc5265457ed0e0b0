"""The texts that a table's chosen columns give."""

from typing import NoReturn

from amtiet.errors import InputError
from amtiet.readers import ids
from amtiet.readers.notes import LISTED, Note, note
from amtiet.readers.source import Reading, check_rows
from amtiet.readers.tables.data_rows import data_rows, is_like_first_id
from amtiet.readers.tables.stacked import unstack
from amtiet.readers.tables.table import Layout, Table, cell
from amtiet.readers.transcript import Transcript


def extract(
    table: Table, layout: Layout, reading: Reading, notes: list[Note]
) -> tuple[list[Transcript], list[Transcript]]:
    """The references and the hypotheses that the layout names."""
    columns = layout.scored
    kept = data_rows(table, layout, reading, notes)
    check_rows(table.file, len(kept))
    if table.faults:
        used, scored = set(kept), {*columns, layout.id}
        for (index, column), fault in table.faults.items():
            if index in used and column in scored:
                raise fault
    if table.delimiter:
        _check_widths(table, layout, kept, notes)
    rows = [table.rows[index] for index in kept]
    lines = [table.lines[index] for index in kept]
    tops = {at: _merged_tops(table, at) for at in range(len(layout.names))}

    def texts(column: int) -> list[str]:
        if top := tops[column]:
            return [cell(table.rows[top.get(index, index)], column) for index in kept]
        return [row[column].strip() if column < len(row) else "" for row in rows]

    keys = None if layout.id is None else list(map(ids.clean, texts(layout.id)))
    others = {
        name: texts(at)
        for at, name in enumerate(layout.names)
        if name and at not in (*columns, layout.id, layout.source)
    }
    source = None if layout.source is None else texts(layout.source)
    shared = Transcript(
        table.file, [], lines, keys, continuous=table.continuous, others=others, source=source
    )
    references, hypotheses = (
        [shared._replace(texts=texts(at), column=layout.names[at] or None) for at in side]
        for side in (layout.references, layout.hypotheses)
    )
    if (
        layout.system is not None
        and references
        and len(hypotheses) == 1
        and (sides := unstack(references, hypotheses[0], texts(layout.system)))
    ):
        return sides
    for at in columns:
        if tops[at] and (line := next((i + 1 for i in kept if i in tops[at]), None)):
            raise InputError(
                "merged_rows", file=table.file, line=line, name=layout.names[at] or at + 1
            )
    return references, hypotheses


def _merged_tops(table: Table, column: int) -> dict[int, int]:
    """For each row whose cell is merged with the one above, the row that holds its text."""
    tops: dict[int, int] = {}
    end = 0
    for rows, columns in table.merged:
        if column in columns and rows.start >= end:  # In a sound sheet they never overlap.
            tops |= dict.fromkeys(
                range(rows.start + 1, min(rows.stop, len(table.rows))), rows.start
            )
            end = rows.stop
    return tops


def _check_widths(table: Table, layout: Layout, kept: list[int], notes: list[Note]) -> None:
    widths = {len(table.rows[index]) for index in kept}
    needed = max(layout.scored) + 1
    width = len(layout.names)
    if layout.header is None:
        width = min((size for size in widths if size >= needed), default=needed)
    short: list[int] = []
    for index in kept:
        row = table.rows[index]
        if len(row) > width:
            # A delimiter at the end of every row shifts nothing.
            if len(widths) > 1 or any(map(str.strip, row[width:])):
                _refuse_width(table, index, width)
        elif 0 < len(row) < needed:
            # Empty cells at the end are often left off, but a broken line looks much the same.
            if layout.id is not None:
                whole = is_like_first_id(table, kept, layout.id, index)
            else:
                whole = table.delimiter == "\t"
            if not whole:
                _refuse_width(table, index, width)
            short.append(table.lines[index])
    if short:
        notes.append(note("short_rows", file=table.file, lines=short[:LISTED], count=len(short)))


def _refuse_width(table: Table, index: int, expected: int) -> NoReturn:
    line, found = table.lines[index], len(table.rows[index])
    raise InputError(
        "ragged_row",
        file=table.file,
        line=line,
        found=found,
        expected=expected,
        delimiter=table.delimiter,
    )
