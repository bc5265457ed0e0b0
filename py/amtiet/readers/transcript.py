"""What reading gives and pairing takes: one side's rows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES


class Cue(NamedTuple):
    """One subtitle, and when it appears, in milliseconds."""

    start: int
    text: str


class Span(NamedTuple):
    """Where in which recording a row was said, in seconds."""

    recording: str
    channel: str
    start: float
    end: float


class Transcript(NamedTuple):
    """The rows of one reference or one system, in the order of their file."""

    file: str
    texts: list[str]
    # The line, or the sheet's row, on which each text starts.
    lines: Sequence[int]
    ids: list[str] | None = None
    column: str | None = None
    # The rows are pieces of one recording, cut wherever their maker chose.
    continuous: bool = False
    cues: tuple[Cue, ...] | None = None
    spans: list[Span] | None = None
    # `{ a / b }` offers a choice of words, as in NIST's formats.
    has_alternatives: bool = False
    # The table's columns that are not scored, by header, and the one that was translated.
    others: Mapping[str, list[str]] = {}
    source: list[str] | None = None

    def with_texts(self, texts: list[str]) -> "Transcript":
        cues = self.cues and tuple(map(Cue, (cue.start for cue in self.cues), texts))
        return self._replace(texts=texts, cues=cues)


def from_cues(file: str, cues: Sequence[Cue], lines: Sequence[int]) -> Transcript:
    return Transcript(file, [cue.text for cue in cues], lines, continuous=True, cues=tuple(cues))


def milliseconds(time: str) -> int:
    """Of `1:02:03,5`, `2:03` or `3.5s`. A timecode's fourth part counts frames, and is left."""
    seconds = 0.0
    for part in time.removesuffix("s").replace(",", ".").replace(";", ":").split(":")[:3]:
        seconds = 60 * seconds + float(part)
    return round(1000 * seconds)


def row_too_long(file: str, name: str) -> InputError:
    return InputError("file_row_too_long", file=file, id=name, limit=MAX_ROW_SYLLABLES)
