"""What reading gives and pairing takes: one side's rows, and notes on how they were read."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES

LISTED = 50


class Note(NamedTuple):
    """One fact about how the input was read, as a code with plain JSON details."""

    code: str
    details: dict[str, Any]


class Cue(NamedTuple):
    """One subtitle, and when it appears, in milliseconds."""

    start: int
    text: str


class Transcript(NamedTuple):
    """The rows of one reference or one system, in the order of their file."""

    file: str
    texts: list[str]
    # The line, or the sheet's row, on which each text starts.
    lines: Sequence[int]
    ids: list[str] | None = None
    column: str | None = None
    cues: tuple[Cue, ...] | None = None
    # The table's columns that are not scored, by header.
    others: Mapping[str, list[str]] = {}


def note(code: str, /, **details: object) -> Note:
    return Note(code, details)


def listing(items: Sequence[object], count: int | None = None) -> str:
    """The first items of a list, for a message. `count` is its length before it was cut."""
    shown = items[:LISTED]
    rest = (count or len(items)) - len(shown)
    return ", ".join(map(str, shown)) + (f" and {rest:,} more" if rest else "")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def row_too_long(file: str, name: str) -> InputError:
    return InputError(
        "file_row_too_long",
        f"{file}, row {name}: more than {MAX_ROW_SYLLABLES:,} syllables, the limit for "
        "one row. Split it into shorter rows.",
        file=file,
        id=name,
        limit=MAX_ROW_SYLLABLES,
    )
