"""A file while it is being read, and what a format must say about it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from amtiet.errors import InputError
from amtiet.readers.notes import Note
from amtiet.readers.source import Reading, Source, check_size, decode, split_lines
from amtiet.readers.tables.table import Table
from amtiet.readers.transcript import Transcript
from amtiet.text.cleanup import TERMINAL_COLOUR

_OPENING_LINES = 500
_LINE = re.compile(r"[^\r\n]+")


class File:
    def __init__(self, source: Source, reading: Reading, *, alone: bool, verbatim: bool) -> None:
        check_size(source.name, len(source.content))
        self.name, self.content = source
        self.ending = ending_of(source.name)
        self.reading = reading
        # It has to hold both sides.
        self.alone = alone
        # Plain lines are to be scored as another tool would take them.
        self.verbatim = verbatim
        self.encoding: str | None = None
        self.notes: list[Note] = []

    @cached_property
    def text(self) -> str:
        text, self.encoding = decode(Source(self.name, self.content))
        # A log's colours would hide the ids and times that they surround.
        return TERMINAL_COLOUR.sub("", text) if "\x1b" in text and not self.verbatim else text

    @cached_property
    def opening(self) -> list[str]:
        """The first lines that are not blank, by which a format is recognised."""
        lines = (line[0].strip("\ufeff") for line in _LINE.finditer(self.text))
        return list(islice(filter(str.strip, lines), _OPENING_LINES))

    @cached_property
    def lines(self) -> list[str]:
        lines = split_lines(self.name, self.text)
        # Only one copy of a large file's text is kept.
        self.opening = self.opening
        del self.text
        return lines

    def filled_lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, after its number."""
        return ((number, line) for number, line in enumerate(self.lines, 1) if line.strip())

    def opens_with(self, *signatures: bytes) -> bool:
        return isinstance(self.content, bytes) and self.content.startswith(signatures)

    def bad_line(self, number: int, expected: str) -> InputError:
        return InputError("bad_line", file=self.name, line=number, expected=expected)


class Format(NamedTuple):
    """One way of saving rows. The catalogue's `format.NAME` is what it is called."""

    name: str
    endings: tuple[str, ...]
    # Whether a file of no known ending bears this format's own marks.
    recognises: Callable[[File], bool]
    # One side's rows, or tables from which columns are then chosen.
    read: Callable[[File], Transcript | list[Table]]
    # `Reading.format` does not apply to a file that has this format's ending and its marks.
    unmistakable: bool = False
    # It records one system's run, with the reference beside it.
    is_log: bool = False


def ending_of(name: str) -> str:
    _, dot, ending = base_name(name).lower().rpartition(".")
    return ending if dot else ""


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]
