"""Notes on how the input was read, with whatever text was not scored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from amtiet.messages import Message

LISTED = 50
_KEPT_TEXTS = 10_000
_QUOTED_TEXTS = 8
_QUOTED_CHARACTERS = 80
# These may change what a score means.
_WARNINGS = (
    "possible_shift",
    "repeated_ids",
    "missing_scored_empty",
    "extra_ignored",
    "last_rows_empty",
    "short_rows",
    "blank_references",
    "blank_references_skipped",
    "blank_hypotheses",
)


class Note(NamedTuple):
    """One fact about how the input was read, as a code with plain JSON details."""

    code: str
    details: dict[str, Any]

    @property
    def is_warning(self) -> bool:
        return self.code in _WARNINGS

    @property
    def message(self) -> Message:
        if self.code.startswith("read_"):
            return _about_file(self.details)
        texts = self.details.get("texts", [])
        quoted: object = [_quoted(text) for text in texts[:_QUOTED_TEXTS]]
        if len(texts) > _QUOTED_TEXTS:
            quoted = Message("list.more", first=quoted, rest=len(texts) - _QUOTED_TEXTS)
        return Message(f"note.{self.code}", quoted=quoted, **self.details)

    @property
    def in_private(self) -> list[Message]:
        """Also the first words of a table's other columns, which are kept out of exports."""
        shown = [
            Message("note.column_sample", name=column["name"], text=_quoted(text))
            for sheet in self.details.get("sheets", ())
            for column in sheet["columns"]
            if sheet["name"] == self.details["sheet"] and column["name"] in self.details["unused"]
            for text in [text for text in column["samples"] if " " in text][:1]
        ]
        return [self.message] + [Message("note.unused_cells", columns=shown)] * bool(shown)


def note(code: str, /, **details: object) -> Note:
    return Note(code, details)


def unscored(code: str, file: str, texts: Sequence[str], /, **details: object) -> Note:
    """A note that holds what was left out, each text once."""
    distinct = list(dict.fromkeys(" ".join(text.split()) for text in texts))
    return note(code, file=file, count=len(texts), texts=distinct[:_KEPT_TEXTS], **details)


def not_data(file: str, lines: Sequence[tuple[int, str]]) -> list[Note]:
    """The note, if any is due, on numbered lines that are no rows."""
    numbers = [number for number, _ in lines[:LISTED]]
    return [unscored("not_data", file, [text for _, text in lines], lines=numbers)] if lines else []


def shortened(text: str, limit: int = _QUOTED_CHARACTERS) -> str:
    return text if len(text) <= limit else text[:limit] + "…"


def _quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def _about_file(details: dict[str, Any]) -> Message:
    facts: list[object] = [Message(f"format.{details['format']}")]
    if details["encoding"]:
        facts.append(Message(f"encoding.{details['encoding']}"))
    if details.get("sheet"):
        facts.append(Message("file.sheet", name=details["sheet"]))
    if details["format"] in ("csv", "tsv", "xlsx"):
        line = details["header_line"]
        facts.append(Message("file.header", line=line) if line else Message("file.no_header"))
    facts.append(row_count(details))
    sheets = [sheet["name"] for sheet in details.get("sheets", ())]
    lists = details | {"other_sheets": [name for name in sheets if name != details["sheet"]]}
    said = Message("file.facts", facts=facts)
    for role in ("id", "references", "hypotheses", "source", "unused", "other_sheets"):
        if lists.get(role):
            said = Message("file.role", before=said, role=role, names=lists[role])
    return Message("note.read", side=details["side"], file=details["file"], facts=said)


def row_count(details: dict[str, Any]) -> Message:
    return Message("file.cues" if details.get("timed") else "file.rows", rows=details["rows"])
