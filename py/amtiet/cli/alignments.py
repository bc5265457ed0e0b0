"""The worst rows, wrapped and coloured: speech with its edits, a translation with its matches."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from rich.console import Console
from rich.text import Text

from amtiet.analysis.alignments import steps
from amtiet.analysis.ngram_marks import mark_translation
from amtiet.analysis.passages import Passage, Piece, cut
from amtiet.analysis.times import step_times
from amtiet.cli.terminal import harmless, width
from amtiet.corpus.results import Result
from amtiet.messages import Language, Message
from amtiet.messages.numbers import clock
from amtiet.readers import Paired
from amtiet.reports.respelt import respelt
from amtiet.reports.verdicts import score_text

_STYLES = {"S": "bold yellow", "D": "bold red", "I": "bold green", 0: "bold red", 1: "yellow"}
_MARGIN = 8


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with a status of its own.


class _Column(NamedTuple):
    """Cells that stand one above another. None is filled with stars."""

    cells: Sequence[str | None]
    style: str = ""
    position: int = 0

    @property
    def width(self) -> int:
        return max(1, *(width(harmless(cell or "")) for cell in self.cells))


def show_worst(
    paired: Paired, results: Sequence[Result[Any]], limit: int, language: Language
) -> None:
    console = _Console(soft_wrap=True)
    is_speech = results[0].scorer.task == "speech"
    if not is_speech:
        console.print(Text("\n" + Message("matches.digits").text(language)))
    for system, result in enumerate(results):
        for row in result.worst_rows(limit):
            score = score_text(result.row_score(row))
            facts = {"id": paired.ids[row], "metric": result.scorer.title, "score": score}
            title = Message("worst.title", name=result.name, **facts).text(language)
            console.print(Text(f"\n{harmless(title)}", "bold"))
            room = console.width - _MARGIN
            if is_speech:
                lines = _edits(paired, system, result, row, room, language)
            else:
                lines = _matches(paired, result, row, room)
            for line in lines:
                console.print(line)


def _edits(
    paired: Paired, system: int, result: Result[Any], row: int, room: int, language: Language
) -> Iterator[Text]:
    aligned, gap = result.aligned(row), _gap(result)
    times = step_times(paired, system, result, aligned)
    cues = cut([aligned], len(aligned.alignment), [times]) if times else [Passage([Piece(aligned)])]
    for [piece], _ in cues:
        columns = (
            _Column((wanted, given, kind.strip("H")), _STYLES.get(kind, ""), piece.position + at)
            for kind, at, _, _, wanted, given in steps(piece.aligned)
        )
        for line in _wrap(columns, room, gap):
            errors = [column for column in line if column.style]
            # Subtitles are one long row, in which the time finds an error better than context.
            if errors or not times:
                time = clock(times[errors[0].position]) if times else ""
                yield _draw(line, ("ref", "hyp", time), gap)
    if note := respelt(result, row, aligned):
        yield from (Text(line, "dim") for line in wrap(harmless(note.text(language)), max(room, 1)))


def _matches(paired: Paired, result: Result[Any], row: int, room: int) -> Iterator[Text]:
    marked, gap = mark_translation(result, row), _gap(result)

    def running(label: str, text: str) -> Iterator[Text]:
        words = (_Column((word,)) for word in text.split())
        return (_draw(line, (label,), " ") for line in _wrap(words, room, " "))

    if paired.source:
        yield from running("src", paired.source[row])
    for reference in marked.references:
        yield from running("ref", gap.join(reference))
    columns = (
        _Column((token, str(order)), _STYLES.get(order, ""))
        for token, order in zip(marked.hypothesis, marked.orders, strict=True)
    )
    for line in _wrap(columns, room, gap):
        yield _draw(line, ("hyp", "n-gram"), gap)
    for phrase in marked.shifts:
        yield from running("shift", phrase)


def _gap(result: Result[Any]) -> str:
    return "" if result.unit == "char" else " "


def _wrap(columns: Iterable[_Column], room: int, gap: str) -> Iterator[list[_Column]]:
    line: list[_Column] = []
    used = 0
    for column in columns:
        if line and used + column.width > room:
            yield line
            line, used = [], 0
        line.append(column)
        used += column.width + len(gap)
    if line:
        yield line


def _draw(line: list[_Column], labels: Sequence[str], gap: str) -> Text:
    rows = [Text.assemble((label.ljust(_MARGIN), "dim")) for label in labels]
    for column in line:
        size = column.width
        for text, cell in zip(rows, column.cells, strict=True):
            shown = "*" * size if cell is None else harmless(cell)
            text.append(shown, column.style)
            text.append(" " * (size - width(shown)) + gap)
    for text in rows:
        text.rstrip()
    return Text("\n").join(rows)
