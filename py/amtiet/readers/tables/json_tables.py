"""Where the rows are within one JSON object."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from amtiet.readers import ids, token_lists
from amtiet.readers.file import File
from amtiet.readers.tables import headers
from amtiet.readers.tables.json_records import (
    MAX_DEPTH,
    MAX_KEYS,
    cell_of,
    cells_of,
    encodable,
    has_text,
    table_of_columns,
    table_of_records,
)
from amtiet.readers.tables.table import Table

_TOP = "."


def tables_within(file: File, whole: dict[str, Any]) -> list[Table]:
    """A file's only object may hold all the rows: by id, in lists of objects, or by column."""
    named = {*file.reading.reference_columns, *file.reading.hypothesis_columns} & whole.keys()
    if not named and (rows := _rows_by_id(whole) or _rows_under_columns(whole)):
        return [table_of_records(file, enumerate(rows, 1))]
    lists = dict(islice(_lists(whole, ""), MAX_KEYS))
    record = dict(cells_of(whole, "", deep=False))
    in_lists = tuple(f"{path}." for path in lists)
    texts = {key: cell for key, cell in record.items() if not f"{key}.".startswith(in_lists)}
    if not lists or has_text(texts) or _is_one_row_of_tokens(file, lists):
        return [table_of_records(file, [(1, whole)])]
    tables = [
        table_of_records(file, enumerate(items, 1), path)
        for path, items in lists.items()
        if isinstance(items[0], dict)
    ]
    columns = {
        path: [cell_of(item) for item in items]
        for path, items in lists.items()
        if not isinstance(items[0], dict)
    }
    if columns:
        count = max(map(len, columns.values()))
        padded = {path: cells + [None] * (count - len(cells)) for path, cells in columns.items()}
        tables.append(table_of_columns(file, padded, range(1, count + 1), "[]"))
    if texts and not any(has_text(table.rows[0]) for table in tables):
        tables.append(table_of_records(file, [(1, texts)], _TOP))
    return tables if len(tables) > 1 or not columns else [tables[0]._replace(sheet=None)]


def _rows_by_id(value: dict[str, Any]) -> list[dict[str, Any]]:
    keys = list(islice(value, MAX_KEYS))
    coded = all(map(ids.could_be_id, keys)) and not any(map(headers.exact_role, keys))
    unnamed = len(keys) > 1 and not any(map(headers.role, keys))
    alike = len({type(value[key]) for key in keys}) == 1 and _is_row(value[keys[0]])
    if not (coded or (unnamed and alike)):
        return []
    return [
        {"id": key} | (row if isinstance(row, dict) else {"text": row})
        for key, row in value.items()
    ]


def _rows_under_columns(value: dict[str, Any]) -> list[dict[str, Any]]:
    """How pandas writes a table with `orient="split"`."""
    names, rows = value.get("columns"), value.get("data")
    if not (isinstance(names, list) and isinstance(rows, list)):
        return []
    return [dict(zip(map(str, names), row, strict=False)) for row in rows if isinstance(row, list)]


def _is_row(value: Any) -> bool:
    return has_text(value) if isinstance(value, dict) else isinstance(value, str)


def _is_series(value: Any) -> bool:
    """How pandas' `to_json` writes a column."""
    return isinstance(value, dict) and bool(value) and all(map(str.isdecimal, value))


def _lists(value: dict[str, Any], prefix: str) -> Iterator[tuple[str, list[Any]]]:
    for key, item in value.items():
        path = prefix + encodable(key)
        if _is_series(item):
            yield path, list(item.values())
        elif isinstance(item, list) and item:
            yield path, item
        elif (
            isinstance(item, dict)
            and all(map(ids.could_be_id, item))
            and (rows := _rows_by_id(item))
        ):
            yield path, rows
        elif isinstance(item, dict) and prefix.count(".") < MAX_DEPTH:
            yield from _lists(item, f"{path}.")


def _is_one_row_of_tokens(file: File, lists: dict[str, list[Any]]) -> bool:
    """`{"ref": ["xin", "chào"]}` is one sentence or two rows. `"refs"` could only be rows."""
    sides = {path: items for path, items in lists.items() if has_text([path])}
    words = all(isinstance(i, str) and " " not in i for items in sides.values() for i in items)
    if not sides or not words or any(path.endswith("s") for path in sides):
        return False
    shown = ((path, ", ".join(items[:20])) for path, items in sides.items())
    unequal = len(set(map(len, sides.values()))) > 1
    return unequal or token_lists.are_tokens(file.reading, file.name, shown)
