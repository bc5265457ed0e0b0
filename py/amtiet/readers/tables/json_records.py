"""JSON records as a table. A column is named by its path, such as `result.text`."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, repeat, zip_longest
from typing import Any

from amtiet.errors import InputError
from amtiet.readers import token_lists
from amtiet.readers.file import File
from amtiet.readers.source import check_rows
from amtiet.readers.tables import headers
from amtiet.readers.tables.table import Table

# A text or a list of texts. None stands where a record lacks the key.
_Cell = str | list[str] | None

_SURROGATE = re.compile("[\ud800-\udfff]")
MAX_KEYS = 200
MAX_DEPTH = 6
_MAX_REFERENCES = 16
# Of these lists only the first item, the best, is the transcript.
_RANKED = ("alternatives", "nbest", "n_best")
# Here too, where its items are objects.
_RANKED_OBJECTS = (*_RANKED, "hypotheses")


def table_of_records(
    file: File, records: Iterable[tuple[int, object]], sheet: str | None = None
) -> Table:
    """A record is an object, a text, or a list of tokens."""
    columns: dict[str, list[_Cell]] = {}
    numbers: list[int] = []
    kind, deep = None, False
    paths = [path.replace("[]", "").removeprefix(f"{sheet}.") for path in chosen_paths(file)]
    indexed = [path for path in paths if re.search(r"\[\d+\]|\.\d+(?:\.|$)", path)]
    for number, record in records:
        if kind is None:
            kind = isinstance(record, dict)
            deep = "." in "".join(chosen_paths(file)) or not has_text(
                dict(cells_of(record, "", deep=False))
            )
        if isinstance(record, dict) != kind:
            raise InputError("bad_json", file=file.name, line=number)
        cells = dict(cells_of(record, "", deep=deep))
        for path in indexed:
            if isinstance(found := value_at(record, path), str | list):
                cells[path] = cell_of(found)
        if (offset := cells.get("offset")) and "audio_filepath" in cells:
            # NeMo cuts one recording into many rows.
            place = f"@{offset}".removesuffix(".0")
            cells["audio_filepath"] = f"{cells['audio_filepath']}{place * (place != '@0')}"
        if cells.keys() != columns.keys():
            for key in islice(
                (key for key in cells if key not in columns), MAX_KEYS - len(columns)
            ):
                columns[key] = [None] * len(numbers)
        for key, column in columns.items():
            column.append(cells.get(key))
        numbers.append(number)
        check_rows(file.name, len(numbers))
    distinct = len(set(numbers[:2])) == len(numbers[:2])
    return table_of_columns(
        file, columns, numbers if distinct else range(1, len(numbers) + 1), sheet
    )


def chosen_paths(file: File) -> list[str]:
    return [*file.reading.reference_columns, *file.reading.hypothesis_columns]


def steps(path: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", path)


def value_at(value: Any, path: str) -> Any:
    """What stands at `results.0.text` or `results[0].text`, or None."""
    for step in steps(path):
        if isinstance(value, list) and step.isdecimal() and len(step) < 8:
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def has_text(keys: Iterable[str]) -> bool:
    return any(
        headers.role(key) in headers.TEXT_ROLES and not headers.names_systems(key) for key in keys
    )


def cells_of(value: Any, path: str, *, deep: bool) -> Iterator[tuple[str, _Cell]]:
    """With `deep`, the objects in a list are pieces of one text, and give their keys too."""
    if isinstance(value, dict):
        for key, item in value.items() if path.count(".") < MAX_DEPTH else ():
            inner = f"{path}.{encodable(key)}" if path else encodable(key)
            if isinstance(item, str):
                yield inner, encodable(item)
            else:
                yield from cells_of(item, inner, deep=deep)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        if deep and len(value) > 1 and value_at(value[-1], "role") == "assistant":
            # A chat's prompt and its reply are not pieces of one text.
            for at, turn in enumerate(value[:MAX_KEYS]):
                yield f"{path}[{at}].content", cell_of(value_at(turn, "content"))
            return
        pieces: dict[str, list[str]] = {}
        ranked = path.lower().endswith(_RANKED_OBJECTS) and not any(
            map(headers.names_systems, value[0])
        )
        is_side = headers.exact_role(path.rpartition(".")[2]) in ("reference", "hypothesis")
        if is_side and "word" in value[0]:
            yield path, _joined(cell_of([value_at(piece, "word") for piece in value]))
            return
        for piece in value[: 1 if ranked else None] if deep or is_side else ():
            for key, cell in cells_of(piece, path or "item", deep=deep):
                pieces.setdefault(key, []).append(_joined(cell))
        yield from ((key, " ".join(texts)) for key, texts in pieces.items())
    elif isinstance(value, list) and path.lower().endswith(_RANKED):
        yield path, cell_of(value[:1])
    else:
        yield path or "text", cell_of(value)


def cell_of(value: Any) -> _Cell:
    if not isinstance(value, list):
        return "" if value is None else encodable(str(value))
    # A list within a list is one reference's tokens.
    items = (item if isinstance(item, list) else [item] for item in value)
    return [encodable(" ".join(part for part in item if isinstance(part, str))) for item in items]


def _joined(cell: _Cell, joint: str = " ") -> str:
    return joint.join(cell) if isinstance(cell, list) else cell or ""


def table_of_columns(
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
            joint = token_lists.joint(cell for cell in column if isinstance(cell, list))
            cells.append(map(_joined, column, repeat(joint)))
    rows = [names, *map(list, zip(*cells, strict=True))]
    return Table(file.name, rows, lines[: len(rows)], sheet, keyed=True, faults=faults)


def _lists_versions(file: File, key: str, column: list[_Cell], lines: list[int]) -> bool:
    """Whether a column's lists hold several references or outputs, and not one text's tokens."""
    lists = [cell for cell in column if isinstance(cell, list)]
    if not has_text([key]) or max(map(len, lists), default=0) < 2:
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
