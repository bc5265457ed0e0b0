"""Keeps users' text readable and inert on a terminal."""

import io
import re
import sys
import unicodedata
from collections.abc import Container, Sequence

# Escapes, other controls, and the marks that reverse the direction of what follows.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def use_utf8() -> None:
    """No other encoding that a locale may name can write all of Vietnamese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def buffer_output() -> None:
    """Unbuffered, as under `python -u`, it would drop the rest of a short write in silence."""
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.FileIO):
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(sys.stdout.detach()))


def typed(argument: str) -> str:
    """An argument as text, even if the locale could not decode it."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def harmless(text: str) -> str:
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def width(text: str) -> int:
    """The number of terminal cells that the text takes."""
    return sum(
        1 + (unicodedata.east_asian_width(mark) in "WF")
        for mark in text
        if not unicodedata.combining(mark)
    )


def table_lines(rows: Sequence[Sequence[str]], left: Container[int]) -> list[str]:
    """A table's lines. Columns are set to the right unless in `left`, and empty ones vanish."""
    padded = []
    for at, column in enumerate(zip(*rows, strict=True)):
        if any(column[1:]):
            cells = list(map(harmless, column))
            widest = max(map(width, cells))
            gaps = [" " * (widest - width(cell)) for cell in cells]
            padded.append(list(map(str.__add__, *((cells, gaps) if at in left else (gaps, cells)))))
    return ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]
