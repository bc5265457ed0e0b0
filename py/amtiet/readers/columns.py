"""Decides which sheet and which columns to score, or lists them so that the user can."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from amtiet.errors import InputError
from amtiet.readers import headers, ids
from amtiet.readers.drift import likeness
from amtiet.readers.source import Reading, Wanted
from amtiet.readers.table import Layout, Table, cell
from amtiet.readers.transcript import listing

_SAMPLE_ROWS = 50
_SHOWN_CELLS = 3
_SHOWN_COLUMNS = 100
_COMPARED_COLUMNS = 10
# A column this much like the reference is some system's output, whatever its header.
_RESEMBLES = 0.25


def choose(tables: Sequence[Table], wanted: Wanted, reading: Reading) -> tuple[Table, Layout]:
    sheet = (reading.hypothesis_sheet if wanted == "hypothesis" else None) or reading.sheet
    candidates = list(tables)
    if sheet is not None and tables[0].sheet is not None:
        candidates = [table for table in tables if _same(table.sheet or "", sheet)]
        if not candidates and wanted == "hypothesis" and reading.hypothesis_sheet is None:
            candidates = list(tables)
    layouts = [(table, _Columns(table, reading).layout(wanted)) for table in candidates]
    usable = [(table, layout) for table, layout in layouts if layout]
    if len(usable) > 1:
        usable = [(table, layout) for table, layout in usable if layout.header is not None]
    if len(usable) == 1:
        return usable[0]
    sheets = [_Columns(table, reading).describe() for table in tables]
    facts = {"file": tables[0].file, "wanted": wanted, "sheets": sheets}
    if len(candidates) != 1:
        names = [table.sheet for table in tables]
        problem = "has several sheets" if candidates else f"has no sheet {sheet} with data"
        raise InputError(
            "choose_sheet",
            f"{tables[0].file} {problem}. Choose with --sheet: {listing(names)}. If the hypotheses "
            "have a sheet of their own, give the file twice and add --hypothesis-sheet.",
            **facts,
        )
    table = candidates[0]
    columns = _Columns(table, reading)
    unknown = [name for name in _asked(reading, wanted) if columns.find(name) is None]
    sides = "reference and the hypothesis" if wanted == "both" else wanted
    problem = f"has no column {unknown[0]}" if unknown else f"does not say which is the {sides}"
    flags = "--reference COLUMN and --hypothesis" if wanted == "both" else f"--{wanted}"
    shown = "".join(
        f"\n  {column['number']}. {column['name']}: {' | '.join(column['samples'])}"
        for column in columns.describe()["columns"]
    )
    plain = " If it is plain text, use --format lines." * bool(table.delimiter and wanted != "both")
    raise InputError(
        "choose_columns",
        f"{table.place} {problem}. Choose with {flags} COLUMN, by header, or by number if the "
        f"first row is data.{plain} The columns are:{shown}",
        sheet=table.sheet,
        unknown=unknown,
        **facts,
    )


def _asked(reading: Reading, wanted: Wanted) -> list[str]:
    return [
        *(reading.reference_columns if wanted != "hypothesis" else ()),
        *(reading.hypothesis_columns if wanted != "reference" else ()),
        *([reading.id_column] if reading.id_column else []),
    ]


def _same(first: str, second: str) -> bool:
    return ids.clean(first).casefold().split() == ids.clean(second).casefold().split()


class _Columns:
    """One table's columns: their headers, their first cells and what they seem to hold."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self.table, self.reading = table, reading
        self.header = 0 if table.keyed else self._find_header()
        named = [] if self.header is None else table.rows[self.header]
        if self.header is not None and not table.keyed:
            below = table.rows[self.header + 1 : self.header + 2]
            if below and (joined := headers.two_rows(named, below[0])):
                self.header, named = self.header + 1, joined
        start = 0 if self.header is None else self.header + 1
        filled = (row for row in table.rows[start:] if any(row))
        self.sample = [row for row, _ in zip(filled, range(_SAMPLE_ROWS), strict=False)]
        width = max(map(len, [named, *self.sample]))
        if table.delimiter and named:
            width = len(named)
        self.names = [" ".join(cell(named, at).split()) for at in range(width)]
        self.roles = [self._role(at) for at in range(width)]
        for at in self._having("reference"):
            if self._is_source(at):
                self.roles[at] = "other"
        if reading.id_column and (chosen := self.find(reading.id_column)) is not None:
            self.roles[chosen] = "id"

    def _find_header(self) -> int | None:
        found = headers.find_header(self.table.rows)
        names = [name for name in _asked(self.reading, "both") if not name.isdecimal()]
        rows = self.table.rows[: headers.HEADER_SEARCH_ROWS]
        matches = [sum(_same(text, name) for text in row for name in names) for row in rows]
        if any(matches) and (found is None or not matches[found]):
            return matches.index(max(matches))
        return found

    def _cells(self, column: int) -> list[str]:
        return [text for row in self.sample if (text := cell(row, column))]

    def _has_words(self, column: int) -> bool:
        return any(
            " " in text or (any(map(str.isalpha, text)) and not ids.could_be_id(text))
            for text in self._cells(column)
        )

    def _role(self, column: int) -> headers.Role | None:
        name, cells = self.names[column], self._cells(column)
        role = headers.role(name)
        if role == "serial" and "stt" in headers.words(name):
            # Số thứ tự, or speech to text.
            spoken = sum(not text.rstrip(".").isdigit() for text in cells)
            return "hypothesis" if 2 * spoken > len(cells) else role
        if role in (None, "text") and cells and all(map(ids.could_be_id, cells)):
            if ids.are_ids(cells):
                return "id"
            if column == 0 and len(self.names) > 1 and len(set(cells)) == len(cells):
                return "serial"
        if role in (None, "text") and not cells:
            return role if name else "other"
        if not headers.exact_role(name) and cells and not self._has_words(column):
            return role if role in ("id", "serial") else "other"
        return role

    def _is_source(self, column: int) -> bool:
        """To a translator "Bản gốc" is the source: other columns resemble each other, not it."""
        if "goc" not in headers.words(self.names[column]):
            return False
        texts = self._having("reference", "text", "hypothesis", None)[:_COMPARED_COLUMNS]
        others = [at for at in texts if at != column]
        return not any(self._resembles(at, column) for at in others) and any(
            self._resembles(*two) and not self._holds_labels(two[0], column)
            for two in combinations(others, 2)
        )

    def _having(self, *roles: headers.Role | None) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def find(self, name: str) -> int | None:
        exact = [at for at, header in enumerate(self.names) if header == name]
        matches = exact or [at for at, header in enumerate(self.names) if _same(header, name)]
        if matches:
            return matches[0] if len(matches) == 1 else None
        if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(self.names):
            return int(name) - 1
        return None

    def layout(self, wanted: Wanted) -> Layout | None:
        if any(self.find(name) is None for name in _asked(self.reading, wanted)):
            return None
        references = self._named(self.reading.reference_columns if wanted != "hypothesis" else ())
        hypotheses = self._named(self.reading.hypothesis_columns if wanted != "reference" else ())
        if wanted != "hypothesis" and not references:
            references = self._references(hypotheses, alone=wanted == "reference")
            if not references:
                return None
        if wanted != "reference" and not hypotheses:
            hypotheses = self._hypotheses(references)
            if not hypotheses:
                return None
        taken = references + hypotheses
        labels = [at for at, name in enumerate(self.names) if headers.names_systems(name)]
        system = next((at for at in labels if at not in taken), None)
        return Layout(self.header, self.names, self._id(taken), references, hypotheses, system)

    def _named(self, names: Sequence[str]) -> list[int]:
        return [at for name in dict.fromkeys(names) if (at := self.find(name)) is not None]

    def _id(self, taken: list[int]) -> int | None:
        if self.reading.id_column:
            return self.find(self.reading.id_column)
        found = [at for at in self._having("id") + self._having("serial") if at not in taken]
        found = [at for at in found if self._cells(at)]
        found.sort(key=lambda at: self.names[at].lower() != "id")
        unique = (at for at in found if len(set(self._cells(at))) == len(self._cells(at)))
        return next(unique, found[0] if found else None)

    def _references(self, hypotheses: list[int], *, alone: bool) -> list[int]:
        if found := [at for at in self._having("reference") if at not in hypotheses]:
            # "ref 1" and "ref 2" are two references; "Đáp án" beside "Bản dịch chuẩn" is not.
            stems = {"".join(headers.words(self.names[at])) for at in found}
            distinct = len({self.names[at] for at in found}) == len(found)
            return found if len(stems) == 1 and distinct else []
        if not (alone or hypotheses or self._having("hypothesis")):
            return []
        found = [at for at in self._having("text") if at not in hypotheses]
        if not found and alone:
            found = self._having(None) or self._having("hypothesis")
        return found if len(found) == 1 else []

    def _hypotheses(self, references: list[int]) -> list[int]:
        named = [at for at in self._having("hypothesis") if at not in references]
        unnamed = self._having(None) if named else self._having(None, "text")
        unnamed = [at for at in unnamed if at not in references]
        if models := references or self._having("reference") or named:
            found = sorted(named + [at for at in unnamed if self._resembles(at, models[0])])
            if any(self._resembles(at, models[0]) for at in found):
                found = [at for at in found if not self._holds_labels(at, models[0])]
            if found or references:
                return found
        found = self._having("text") or unnamed or self._having("reference")
        return found if len(found) == 1 else []

    def _holds_labels(self, column: int, reference: int) -> bool:
        """Whether "Model" names a model, or "Kết quả" says pass or fail, in place of output."""
        cells = self._cells(column)
        brief = bool(cells) and all(len(text.split(maxsplit=2)) < 3 for text in cells)
        repeats = len(set(cells)) < len(cells) or len(cells) < 3
        return brief and repeats and not self._resembles(column, reference)

    def _resembles(self, column: int, other: int) -> bool:
        scores = [
            likeness(cell(row, column), cell(row, other))
            for row in self.sample
            if cell(row, column)
        ]
        return bool(scores) and sum(scores) >= _RESEMBLES * len(scores)

    def describe(self) -> dict[str, Any]:
        """What a picker shows. With no known header, the first row stands in for one."""
        guess = self.sample[0] if self.header is None and self.sample else None
        rows = self.sample[guess is not None :][:_SHOWN_CELLS]
        columns = [
            {
                "number": at + 1,
                "name": (cell(guess, at) if guess else name)[:100],
                "role": self.roles[at],
                "samples": [" ".join(cell(row, at)[:40].split()) for row in rows],
            }
            for at, name in enumerate(self.names[:_SHOWN_COLUMNS])
        ]
        return {"name": self.table.sheet, "header": self.header is not None, "columns": columns}


def describe(tables: Sequence[Table], reading: Reading) -> list[dict[str, Any]]:
    return [_Columns(table, reading).describe() for table in tables]
