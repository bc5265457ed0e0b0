"""One table's columns: their headers, their first cells and what they seem to hold."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from amtiet.readers import ids
from amtiet.readers.pairing.drift import likeness
from amtiet.readers.source import Reading, Wanted
from amtiet.readers.tables import headers
from amtiet.readers.tables.table import Table, cell
from amtiet.text.numbers.words import NUMBER_WORDS

_SAMPLE_ROWS = 50
_SHOWN_CELLS = 3
_SHOWN_COLUMNS = 100
# A column this much like the reference is some system's output, whatever its header.
_RESEMBLES = 0.25
_VERDICT = r"(?i)(?:không |chưa )?(?:đạt|đúng)|sai|lỗi|pass(?:ed)?|fail(?:ed)?|ok|ng|true|false"
_MEASURE = r"-?\d*[.,]\d+(?:e-?\d+)?%?|\d+%|[01]|True|False"
_VIETNAMESE_LETTER = "(?i)[ăđơưĩũ\u0300-\u0323\u1ea0-\u1ef9]"


def asked_for(reading: Reading, wanted: Wanted) -> list[str]:
    return [
        *(reading.reference_columns if wanted != "hypothesis" else ()),
        *(reading.hypothesis_columns if wanted != "reference" else ()),
        *([reading.id_column] if reading.id_column else []),
        *([reading.source_column] if reading.source_column and wanted != "hypothesis" else []),
    ]


def is_same_name(first: str, second: str) -> bool:
    return ids.clean(first).casefold().split() == ids.clean(second).casefold().split()


class Columns:
    def __init__(self, table: Table, reading: Reading) -> None:
        self.table, self.reading = table, reading
        self.header = 0 if table.keyed else self._find_header()
        named = [] if self.header is None else table.rows[self.header]
        if self.header is not None and not table.keyed:
            below = table.rows[self.header + 1 : self.header + 2]
            if below and (joined := headers.two_rows(named, below[0])):
                self.header, named = self.header + 1, joined
        start = 0 if self.header is None else self.header + 1
        self.sample = list(islice(filter(any, islice(table.rows, start, None)), _SAMPLE_ROWS))
        width = len(named) if table.delimiter and named else max(map(len, [named, *self.sample]))
        self.names = [" ".join(cell(named, at).split()) for at in range(width)]
        self.roles = [self._role(at) for at in range(width)]
        for at in self.having("reference"):
            if self._is_original_of_translation(at):
                self.roles[at] = "source"
        if reading.id_column and (chosen := self.find(reading.id_column)) is not None:
            self.roles[chosen] = "id"
        if reading.source_column and (chosen := self.find(reading.source_column)) is not None:
            self.roles = ["other" if role == "source" else role for role in self.roles]
            self.roles[chosen] = "source"

    def _find_header(self) -> int | None:
        found = headers.find_header(self.table.rows)
        names = [name for name in asked_for(self.reading, "both") if not name.isdecimal()]
        rows = self.table.rows[: headers.HEADER_SEARCH_ROWS]
        matches = [sum(is_same_name(text, name) for text in row for name in names) for row in rows]
        if any(matches) and (found is None or not matches[found]):
            return matches.index(max(matches))
        return found

    def cells(self, column: int) -> list[str]:
        return [text for row in self.sample if (text := cell(row, column))]

    def _role(self, column: int) -> headers.Role | None:
        name, cells = self.names[column], self.cells(column)
        role = headers.role(name)
        if role == "serial" and "stt" in headers.words(name) and (column or cells):
            # Số thứ tự, or speech to text.
            return (
                role
                if 2 * sum(c.rstrip(".").isdigit() for c in cells) >= len(cells) > 0
                else "hypothesis"
            )
        if role == "source" and self.holds_labels(column):
            return "other"  # Where the row came from.
        if not cells:
            return role if name else "other"
        # "Người dịch" heads a translation, or the names of those who made it.
        is_person = role == "reference" and headers.words(name)[:1] == ["nguoi"]
        if is_person and all(map(str.istitle, cells)) and self._has_other_text(column):
            return "other"
        codes = list(filter(ids.could_be_id, cells))
        if role in (None, "text") and ids.are_never_words(cells):
            return "id"
        is_first = column == 0 and len(self.names) > 1
        if role is None and is_first and len(set(codes)) == len(codes) >= 0.7 * len(cells):
            return "serial"
        # A system may write nothing but "12", though hardly nothing but "0.93".
        measured = role not in headers.TEXT_ROLES or self.holds_measures(column)
        if not headers.exact_role(name) and not self.has_words(column) and measured:
            return role if role in ("id", "serial") else "other"
        return role

    def _has_other_text(self, column: int) -> bool:
        roles = [headers.role(name) for at, name in enumerate(self.names) if at != column]
        return "text" in roles or "reference" in roles

    def _is_original_of_translation(self, column: int) -> bool:
        """To a translator "Bản gốc" is the source, and the reference stands beside it."""
        if "goc" not in headers.words(self.names[column]):
            return False
        rivals = [at for at in self.having("reference", "text") if at != column]
        if any("dich" in headers.words(self.names[at]) for at in rivals):
            return True
        others = rivals or self.having("hypothesis", None)
        foreign = sum(len(text.split()) for text in self.cells(column)) > 10
        return (
            foreign
            and not self.is_vietnamese(column)
            and any(self.is_vietnamese(at) and not self.resembles(at, column) for at in others)
        )

    def is_vietnamese(self, column: int) -> bool:
        return bool(re.search(_VIETNAMESE_LETTER, "".join(self.cells(column))))

    def having(self, *roles: headers.Role | None) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def find(self, name: str) -> int | None:
        # In JSON, a column may be named by its whole path.
        path = (
            name.replace("[]", "").removeprefix(f"{self.table.sheet}.")
            if self.table.keyed
            else name
        )
        exact = [at for at, header in enumerate(self.names) if header in (name, path)]
        matches = exact or [
            at for at, header in enumerate(self.names) if is_same_name(header, path)
        ]
        if matches:
            return matches[0] if len(matches) == 1 else None
        if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(self.names):
            return int(name) - 1
        return None

    def named(self, names: Sequence[str]) -> list[int]:
        return [at for name in dict.fromkeys(names) if (at := self.find(name)) is not None]

    def holds_labels(self, column: int) -> bool:
        """Whether it sorts the rows into a few groups with short names."""
        cells = self.cells(column)
        brief = all(len(text.split(maxsplit=3)) < 4 for text in cells)
        return brief and len(set(cells)) < len(cells)

    def has_words(self, column: int) -> bool:
        return any(
            any(map(str.isalpha, text)) and not ids.could_be_id(text) and "://" not in text
            for text in self.cells(column)
            if text not in ("True", "False")
        )

    def holds_verdicts(self, column: int) -> bool:
        cells = self.cells(column)
        return len(cells) == len(self.sample) > 1 and all(
            re.fullmatch(_VERDICT, ids.clean(text)) for text in cells
        )

    def holds_measures(self, column: int) -> bool:
        cells = self.cells(column)
        return len(cells) > 1 and all(re.fullmatch(_MEASURE, text) for text in cells)

    def spells_numbers(self, column: int) -> bool:
        """Whether a recogniser might write most of it in digits."""
        words = [re.findall(r"[^\W\d_]+", ids.clean(text).lower()) for text in self.cells(column)]
        return 2 * sum(map(NUMBER_WORDS.issuperset, words)) > len(words)

    def speaks_like(self, column: int, other: int) -> bool:
        """Whether its texts are mostly the other column's, on whichever rows."""
        ours, theirs = (
            {ids.clean(text).lower().rstrip(".!?") for text in self.cells(at)}
            for at in (column, other)
        )
        return 2 * len(ours & theirs) > len(ours)

    def resembles(self, column: int, other: int) -> bool:
        rows = [row for row in self.sample if cell(row, column)]
        scores = [likeness(cell(row, column), cell(row, other)) for row in rows]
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
