"""Whatever a caller hands the library, turned into lists of strings or a clear error."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice, repeat, zip_longest
from os import PathLike
from typing import Any, TypeGuard

from amtiet.corpus.texts import StandIn
from amtiet.errors import InputError
from amtiet.limits import MAX_ROWS


def text_rows(name: str, given: object) -> list[str]:
    """One string for each row. A single string is one row."""
    rows = _rows(name, given)
    if not _all_text(rows):
        for index, row in enumerate(rows):
            check_text(f"{name}[{index}]", row)
    return rows


def reference_columns(given: object) -> list[list[str]]:
    """Each row is a string or a list of alternatives. A row that has fewer repeats its first."""
    rows = _rows("references", given)
    if _all_text(rows):
        return [rows]
    choices = [_alternatives(f"references[{index}]", row) for index, row in enumerate(rows)]
    return [
        [
            StandIn(row[0]) if text is None else text
            for text, row in zip(column, choices, strict=True)
        ]
        for column in zip_longest(*choices)
    ]


def named_rows(systems: object) -> dict[str, list[str]]:
    if not isinstance(systems, Mapping):
        raise _wrong_type("systems", systems, "systems")
    return {str(name): text_rows(str(name), rows) for name, rows in systems.items()}


def check_not_transposed(columns: list[list[str]], systems: dict[str, list[str]]) -> None:
    """Name the likeliest cause of unequal lengths: references laid out as sacreBLEU takes them."""
    for name, rows in systems.items():
        if len(columns[0]) != len(rows) == len(columns) > 1:
            raise InputError(
                "unequal_lengths",
                "transposed",
                name=name,
                rows=len(rows),
                reference_rows=len(columns[0]),
            )


def check_text(name: str, value: object) -> None:
    if isinstance(value, str):
        return
    if isinstance(value, bytes | bytearray):
        raise _wrong_type(name, value, "bytes")
    blank = value is None or (isinstance(value, float) and str(value) == "nan")
    raise _wrong_type(name, value, "blank" if blank else "text")


def _alternatives(name: str, row: object) -> list[str]:
    if not _is_ordered(row):
        check_text(name, row)
    texts = text_rows(name, row)
    if not texts:
        raise _wrong_type(name, row, "no_reference")
    return texts


def _rows(name: str, given: object) -> list[Any]:
    if isinstance(given, str):
        return [given]
    if isinstance(given, PathLike):
        raise InputError("wrong_type", "path_as_text", name=name, path=str(given))
    # Iterating over a table gives its headers, not its rows.
    if hasattr(given, "columns"):
        raise _wrong_type(name, given, "table")
    if not _is_ordered(given):
        raise _wrong_type(name, given, "rows")
    return list(islice(given, MAX_ROWS + 1))  # One more than the limit is enough to refuse.


def _is_ordered(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, Iterable) and not isinstance(value, bytes | bytearray | Mapping | Set)


def _all_text(rows: Iterable[object]) -> bool:
    return all(map(isinstance, rows, repeat(str)))


def _wrong_type(name: str, value: object, variant: str) -> InputError:
    found = repr(value) if value is None or isinstance(value, float) else type(value).__name__
    return InputError("wrong_type", variant, name=name, found=found)
