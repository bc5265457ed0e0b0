"""Decides which sheet and which columns to score, or lists them so that the user can."""

from collections.abc import Sequence
from typing import Any

from amtiet.readers import ids
from amtiet.readers.notes import LISTED
from amtiet.readers.questions import Question, answer, settled
from amtiet.readers.source import Reading, Wanted
from amtiet.readers.tables import headers
from amtiet.readers.tables.columns import Columns, asked_for, is_same_name
from amtiet.readers.tables.layout import lay_out
from amtiet.readers.tables.table import Layout, Table

_OFFERED_COLUMNS = 6


def choose(
    tables: Sequence[Table], wishes: Sequence[Wanted], reading: Reading
) -> tuple[Table, Layout, Wanted]:
    """The table and the columns that meet the first wish that can be met."""
    for wanted in wishes:
        candidates = [Columns(table, reading) for table in _candidates(tables, wanted, reading)]
        usable = [(each, layout) for each in candidates if (layout := lay_out(each, wanted))]
        if len(usable) > 1:
            usable = [each for each in usable if _is_headed(*each)]
        if len(usable) == 1:
            return usable[0][0].table, _with_doubts_settled(*usable[0]), wanted
    facts: dict[str, object] = {
        "file": tables[0].file,
        "wanted": wanted,
        "sheets": describe(tables, reading),
    }
    if len(candidates) == 1:
        raise _which_columns(candidates[0], wanted, facts)
    field = "hypothesis_sheet" if wanted == "hypothesis" else "sheet"
    answers = [answer("sheet", table.sheet, **{field: table.sheet}) for table in tables[:LISTED]]
    variant, name = ("", None) if candidates else ("unknown", _chosen_sheet(wanted, reading))
    raise Question("choose_sheet", variant, name=name, answers=answers, **facts)


def describe(tables: Sequence[Table], reading: Reading) -> list[dict[str, Any]]:
    return [Columns(table, reading).describe() for table in tables]


def systems_in(table: Table, reading: Reading) -> list[tuple[str, str]]:
    """Those that it would give if it came alone. Whoever names the reference has seen them."""
    columns = Columns(table, reading)
    layout = None if reading.reference_columns else lay_out(columns, "both")
    return _shown(columns, layout.hypotheses if layout else [])


def _shown(columns: Columns, chosen: list[int]) -> list[tuple[str, str]]:
    return [(columns.names[at] or str(at + 1), " | ".join(columns.cells(at)[:3])) for at in chosen]


def _chosen_sheet(wanted: Wanted, reading: Reading) -> str | None:
    return (reading.hypothesis_sheet if wanted == "hypothesis" else None) or reading.sheet


def _candidates(tables: Sequence[Table], wanted: Wanted, reading: Reading) -> Sequence[Table]:
    sheet = _chosen_sheet(wanted, reading)
    if sheet is None or tables[0].sheet is None:
        return tables
    named = [table for table in tables if is_same_name(table.sheet or "", sheet)]
    # The reference's sheet need not exist in a system's workbook.
    return named or (tables if wanted == "hypothesis" and not reading.hypothesis_sheet else [])


def _is_headed(columns: Columns, layout: Layout) -> bool:
    scored = layout.references + layout.hypotheses
    known = any(columns.roles[at] in headers.TEXT_ROLES for at in scored)
    return layout.header is not None and (known or bool(asked_for(columns.reading, "both")))


def _with_doubts_settled(columns: Columns, layout: Layout) -> Layout:
    if columns.table.keyed:  # A misspelt key looks like one more column.
        for (_, column), fault in columns.table.faults.items():
            if column in layout.scored:
                raise fault
    shown = _shown(columns, layout.doubtful)
    given, file = columns.reading.more_systems, columns.table.file
    if layout.doubtful and settled("more_systems", given, "ambiguous_columns", file, shown):
        return layout._replace(hypotheses=sorted(layout.hypotheses + layout.doubtful))
    return layout


def _which_columns(columns: Columns, wanted: Wanted, facts: dict[str, object]) -> Question:
    table = columns.table
    unknown = [name for name in asked_for(columns.reading, wanted) if columns.find(name) is None]
    answers = [] if unknown else _column_answers(columns, wanted)
    prose = all(" " in text for text in columns.cells(0)) and table.delimiter in (",", ";")
    if columns.header is None and wanted != "both" and prose:
        answers.append(answer("lines", format="lines"))
    variant = "unknown" if unknown else wanted
    return Question(
        "choose_columns", variant, sheet=table.sheet, unknown=unknown, answers=answers, **facts
    )


def _column_answers(columns: Columns, wanted: Wanted) -> list[dict[str, object]]:
    """Where one choice would settle it, each column that could be chosen."""
    texts = columns.having("reference", "hypothesis", "text", None)
    # A first row that is no known header is data only if its id says so.
    keys = [columns.cells(at) for at in columns.having("id", "serial")]
    unsure = columns.header is None and not any(
        ids.could_be_id(cells[0]) for cells in keys if cells
    )
    # Two tables side by side each have a reference, and neither suits the other's systems.
    stated = {(columns.names[at], *columns.cells(at)) for at in columns.having("reference")}
    two_tables = len({name for name, *_ in stated}) < len(stated)
    if unsure or two_tables or len(texts) > _OFFERED_COLUMNS:
        return []
    found = []
    for role in ("reference", "hypothesis") if wanted == "both" else (wanted,):
        field, opposite = f"{role}_columns", "hypothesis" if role == "reference" else "reference"
        for at in () if getattr(columns.reading, field) else texts:
            name = columns.names[at] if columns.find(columns.names[at]) == at else str(at + 1)
            choices: dict[str, Any] = {field: [name]}
            trial = Columns(columns.table, columns.reading._replace(**choices))
            # In data for tuning a model, "output" is what it should have written.
            suits = columns.roles[at] != opposite or headers.words(name) == ["output"]
            if name and suits and lay_out(trial, wanted):
                found.append(answer(role, name, **choices))
    return found
