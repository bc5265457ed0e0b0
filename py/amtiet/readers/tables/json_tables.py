"""JSON as tables. A column is named by its path, such as `result.text`."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import Any

from amtiet.errors import InputError
from amtiet.readers import ids, token_lists
from amtiet.readers.file import File
from amtiet.readers.source import check_rows
from amtiet.readers.tables import headers
from amtiet.readers.tables.table import Table

# A text or a list of texts. None stands where a record lacks the key.
_Cell = str | list[str] | None

_SURROGATE = re.compile("[\ud800-\udfff]")
_MAX_KEYS = 200
_MAX_DEPTH = 6
_MAX_REFERENCES = 16
_TOP = "."
# Of these lists only the first item, the best, is the transcript.
_RANKED = ("alternatives", "nbest", "n_best")


def table_of_records(
    file: File, records: Iterable[tuple[int, object]], sheet: str | None = None
) -> Table:
    """A record is an object, a text, or a list of tokens."""
    columns: dict[str, list[_Cell]] = {}
    numbers: list[int] = []
    kind, deep = None, False
    for number, record in records:
        if kind is None:
            kind = isinstance(record, dict)
            deep = _names_a_path(file) or not _has_text(dict(_cells(record, "", deep=False)))
        if isinstance(record, dict) != kind:
            raise InputError("bad_json", file=file.name, line=number)
        cells = dict(_cells(record, "", deep=deep))
        if (offset := cells.get("offset")) and "audio_filepath" in cells:
            # NeMo cuts one recording into many rows.
            place = f"@{offset}".removesuffix(".0")
            cells["audio_filepath"] = f"{cells['audio_filepath']}{place * (place != '@0')}"
        if cells.keys() != columns.keys():
            for key in islice(
                (key for key in cells if key not in columns), _MAX_KEYS - len(columns)
            ):
                columns[key] = [None] * len(numbers)
        for key, column in columns.items():
            column.append(cells.get(key))
        numbers.append(number)
        check_rows(file.name, len(numbers))
    distinct = len(set(numbers[:2])) == len(numbers[:2])
    return _table(file, columns, numbers if distinct else range(1, len(numbers) + 1), sheet)


def tables_within(file: File, whole: dict[str, Any]) -> list[Table]:
    """A file's only object may hold all the rows: by id, in lists of objects, or by column."""
    named = {*file.reading.reference_columns, *file.reading.hypothesis_columns} & whole.keys()
    if not named and (rows := _rows_by_id(whole) or _rows_under_columns(whole)):
        return [table_of_records(file, enumerate(rows, 1))]
    lists = dict(islice(_lists(whole, ""), _MAX_KEYS))
    record = dict(_cells(whole, "", deep=False))
    in_lists = tuple(f"{path}." for path in lists)
    texts = {key: cell for key, cell in record.items() if not f"{key}.".startswith(in_lists)}
    if not lists or _has_text(texts) or _is_one_row_of_tokens(file, lists):
        return [table_of_records(file, [(1, whole)])]
    tables = [
        table_of_records(file, enumerate(items, 1), path)
        for path, items in lists.items()
        if isinstance(items[0], dict)
    ]
    columns = {
        path: [_cell(item) for item in items]
        for path, items in lists.items()
        if not isinstance(items[0], dict)
    }
    if columns:
        count = max(map(len, columns.values()))
        padded = {path: cells + [None] * (count - len(cells)) for path, cells in columns.items()}
        tables.append(_table(file, padded, range(1, count + 1), "[]"))
    if texts and not any(_has_text(table.rows[0]) for table in tables):
        tables.append(table_of_records(file, [(1, texts)], _TOP))
    return tables if len(tables) > 1 or not columns else [tables[0]._replace(sheet=None)]


def _rows_by_id(value: dict[str, Any]) -> list[dict[str, Any]]:
    keys = list(islice(value, _MAX_KEYS))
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


def _names_a_path(file: File) -> bool:
    return "." in "".join([*file.reading.reference_columns, *file.reading.hypothesis_columns])


def _has_text(keys: Iterable[str]) -> bool:
    return any(
        headers.role(key) in headers.TEXT_ROLES and not headers.names_systems(key) for key in keys
    )


def _is_row(value: Any) -> bool:
    return _has_text(value) if isinstance(value, dict) else isinstance(value, str)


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
        elif isinstance(item, dict) and prefix.count(".") < _MAX_DEPTH:
            yield from _lists(item, f"{path}.")


def _is_one_row_of_tokens(file: File, lists: dict[str, list[Any]]) -> bool:
    """`{"ref": ["xin", "chào"]}` is one sentence or two rows. `"refs"` could only be rows."""
    sides = {path: items for path, items in lists.items() if _has_text([path])}
    words = all(isinstance(i, str) and " " not in i for items in sides.values() for i in items)
    if not sides or not words or any(path.endswith("s") for path in sides):
        return False
    shown = ((path, ", ".join(items[:20])) for path, items in sides.items())
    unequal = len(set(map(len, sides.values()))) > 1
    return unequal or token_lists.are_tokens(file.reading, file.name, shown)


def _cells(value: Any, path: str, *, deep: bool) -> Iterator[tuple[str, _Cell]]:
    """With `deep`, the objects in a list are pieces of one text, and give their keys too."""
    if isinstance(value, dict):
        for key, item in value.items() if path.count(".") < _MAX_DEPTH else ():
            inner = f"{path}.{encodable(key)}" if path else encodable(key)
            if isinstance(item, str):
                yield inner, encodable(item)
            else:
                yield from _cells(item, inner, deep=deep)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        pieces: dict[str, list[str]] = {}
        ranked = path.lower().endswith(_RANKED)
        for piece in value[: 1 if ranked else None] if deep else ():
            for key, cell in _cells(piece, path or "item", deep=deep):
                pieces.setdefault(key, []).append(_joined(cell))
        yield from ((key, " ".join(texts)) for key, texts in pieces.items())
    else:
        yield path or "text", _cell(value)


def _cell(value: Any) -> _Cell:
    if not isinstance(value, list):
        return "" if value is None else encodable(str(value))
    # A list within a list is one reference's tokens.
    items = (item if isinstance(item, list) else [item] for item in value)
    return [encodable(" ".join(part for part in item if isinstance(part, str))) for item in items]


def _joined(cell: _Cell) -> str:
    return " ".join(cell) if isinstance(cell, list) else cell or ""


def _table(
    file: File, columns: dict[str, list[_Cell]], numbers: Iterable[int], sheet: str | None
) -> Table:
    lines = [0, *numbers]
    names: list[str] = []
    cells: list[Iterable[str]] = []
    faults = {}
    for key, column in columns.items():
        if None in column:  # A misspelt key must not score as empty text.
            row = column.index(None) + 1
            error = InputError("missing_key", file=file.name, line=lines[row], key=key)
            faults[row, len(names)] = error
        if _lists_versions(file, key, column, lines):
            lists = [cell if isinstance(cell, list) else [cell or ""] for cell in column]
            versions = list(islice(zip_longest(*lists, fillvalue=""), _MAX_REFERENCES))
            names += [f"{key} {number}" for number in range(1, len(versions) + 1)]
            cells += versions
        else:
            names.append(key)
            cells.append(map(_joined, column))
    rows = [names, *map(list, zip(*cells, strict=True))]
    return Table(file.name, rows, lines[: len(rows)], sheet, keyed=True, faults=faults)


def _lists_versions(file: File, key: str, column: list[_Cell], lines: list[int]) -> bool:
    """Whether a column's lists hold several references or outputs, and not one text's tokens."""
    lists = [cell for cell in column if isinstance(cell, list)]
    if not _has_text([key]) or max(map(len, lists), default=0) < 2:
        return False
    if file.reading.token_lists is not None:
        return not file.reading.token_lists
    items = [item.strip() for cell in lists for item in cell]
    if not token_lists.hold_phrases(lists):
        return (
            headers.role(key) == "reference" and key.endswith("s") and len(items) <= 2 * len(lists)
        )
    # Words such as "sinh viên" have spaces too, but most words have none.
    if 3 * sum(" " in item for item in items) > 2 * len(items):
        return True
    shown = ((line, str(cell)) for line, cell in zip(lines[1:], column, strict=True))
    return not token_lists.are_tokens(file.reading, file.name, shown)


def encodable(text: str) -> str:
    """JSON can escape half of an emoji, which no encoding can then write."""
    return _SURROGATE.sub("\ufffd", text)
