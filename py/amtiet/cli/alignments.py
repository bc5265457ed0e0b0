"""The worst rows, aligned, wrapped and coloured."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rich.console import Console
from rich.text import Text

from amtiet.analysis.times import token_times
from amtiet.cli.terminal import harmless, width
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages.numbers import clock
from amtiet.readers.pairing import Paired, Side
from amtiet.reports.verdicts import score_text

_STYLES = {"H": "", "S": "bold yellow", "D": "bold red", "I": "bold green"}
_MARGIN = 8


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with a status of its own.


class _Pair(NamedTuple):
    """One step of an alignment, and how many tokens of each side come before it."""

    kind: str
    reference: str
    hypothesis: str
    before: tuple[int, int]

    @property
    def width(self) -> int:
        return max(1, width(self.reference), width(self.hypothesis))


def show_worst(paired: Paired, system: Side, result: Result[Any], limit: int) -> None:
    console = _Console(soft_wrap=True)
    metric = result.scorer.title
    for row in result.worst_rows(limit):
        title = (
            f"{system.name}, row {paired.ids[row]}: {metric} {score_text(result.row_score(row))}"
        )
        console.print(Text(f"\n{harmless(title)}", "bold"))
        aligned = result.aligned(row)
        side, times = _times(paired, system, result, aligned)
        gap = "" if result.unit == "char" else " "
        for line in _wrap(_pairs(aligned), console.width - _MARGIN, len(gap)):
            errors = [pair for pair in line if pair.kind != "H"]
            # Subtitles are one long row, in which the time finds an error better than context.
            if errors or not times:
                time = clock(times[min(errors[0].before[side], len(times) - 1)]) if times else ""
                console.print(_draw(line, gap, time))


def _times(
    paired: Paired, system: Side, result: Result[Any], aligned: AlignedRow
) -> tuple[int, list[int]]:
    """The side that has timestamps, 0 for the reference, and the time of each of its tokens."""
    syllables = result.tokeniser.splitter("syllable")
    cues = paired.references[0].cues if len(paired.references) == 1 else None
    if cues and aligned.reference:
        return 0, token_times(cues, aligned.reference, syllables)
    return 1, token_times(system.cues, aligned.hypothesis, syllables) if system.cues else []


def _pairs(aligned: AlignedRow) -> Iterator[_Pair]:
    i = j = 0
    for kind in aligned.alignment:
        wanted = "" if kind == "I" else harmless(aligned.reference[i])
        given = "" if kind == "D" else harmless(aligned.hypothesis[j])
        yield _Pair(kind, wanted, given, (i, j))
        i += kind != "I"
        j += kind != "D"


def _wrap(pairs: Iterator[_Pair], room: int, gap: int) -> Iterator[list[_Pair]]:
    line: list[_Pair] = []
    used = 0
    for pair in pairs:
        if line and used + pair.width > room:
            yield line
            line, used = [], 0
        line.append(pair)
        used += pair.width + gap
    if line:
        yield line


def _draw(line: list[_Pair], gap: str, time: str) -> Text:
    rows = [Text.assemble((label.ljust(_MARGIN), "dim")) for label in ("ref", "hyp", time)]
    for pair in line:
        size = pair.width
        cells = pair.reference or "*" * size, pair.hypothesis or "*" * size, pair.kind.strip("H")
        for text, cell in zip(rows, cells, strict=True):
            text.append(cell, _STYLES[pair.kind])
            text.append(" " * (size - width(cell)) + gap)
    for text in rows:
        text.rstrip()
    return Text("\n").join(rows)
