"""One line for each row and system, as a CSV file that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

from amtiet.corpus.results import Result
from amtiet.messages.numbers import fixed, timestamp
from amtiet.readers import Paired
from amtiet.reports.report import Report, by_system

# Excel breaks the row at a cell of more than 32,767 UTF-16 units.
LONGEST_CELL = 32_000

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SIGNS = "=+@＝＋－＠-"
# Where the locale separates lists with ";", as Vietnam's does, Excel also starts a cell after one.
_FORMULA = re.compile(rf'^(?=[\s\ufeff"]*[{_SIGNS}])|(?<=;)(?="*[{_SIGNS}])')
_ROWS_PER_PIECE = 500


def rows_csv(report: Report) -> Iterator[str]:
    """The file in pieces, to be joined and saved as UTF-8. Subtitles have a line for each cue."""
    paired, parts = report.paired, [report]
    if any(side.cues for side in (*paired.references, *paired.systems)):
        from amtiet.reports.cue_rows import by_cue

        parts = list(by_cue(report)) or parts
    several = len(paired.references) > 1
    references = [
        f"reference {n}" if several else "reference" for n, _ in enumerate(paired.references, 1)
    ]
    scorers = [measure.systems[0].scorer for measure in report.measures]
    figures = [f"{each.unit} {name}" for each in scorers for name in (each.name, *each.row_details)]
    others = map(inert, _other_columns(parts[0]))
    # Without the byte-order mark, Excel takes the file for the system's code page.
    yield "\ufeff" + _lines([["id", "system", *references, "hypothesis", *figures, *others]])
    for part in parts:
        yield from _body(part)


def reference_csv(paired: Paired) -> str:
    """The reference alone, with its ids and other columns, or cue by cue."""
    _, texts, cues = paired.references[0]
    if cues:
        rows = [["start", "reference"], *([timestamp(start), text] for start, text in cues)]
    else:
        columns = {"id": paired.ids, "reference": texts} | paired.columns
        rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    return "\ufeff" + _lines([list(map(inert, row)) for row in rows])


def _other_columns(report: Report) -> dict[str, list[str]]:
    paired = report.paired
    columns = ({"source": paired.source} if paired.source else {}) | paired.columns
    for note in report.corrections:
        rows = set(note.details["rows"])
        columns["corrected"] = ["yes" * (row in rows) for row in range(len(paired.ids))]
    return columns


def _body(report: Report) -> Iterator[str]:
    paired, columns = report.paired, _other_columns(report).values()
    systems = [(inert(results[0].name), results) for results in by_system(report.measures)]
    for start in range(0, len(paired.ids), _ROWS_PER_PIECE):
        lines = []
        for row in range(start, min(start + _ROWS_PER_PIECE, len(paired.ids))):
            key = inert(paired.ids[row])
            wanted = [inert(side.texts[row]) for side in paired.references]
            others = [inert(cells[row]) for cells in columns]
            for name, results in systems:
                line = [key, name, *wanted, inert(results[0].hypotheses[row])]
                for result in results:
                    line += _figures(result, row)
                lines.append(line + others)
        yield _lines(lines)


def inert(text: str) -> str:
    """The text on one line, with an apostrophe wherever a spreadsheet would start a formula."""
    if not text.isprintable():
        text = _CONTROL.sub(" ", text)
    if ";" in text or not text[:1].isalnum():
        text = _FORMULA.sub("'", text)
    if 2 * len(text) > LONGEST_CELL and len(units := text.encode("utf-16-le")) > 2 * LONGEST_CELL:
        return units[: 2 * LONGEST_CELL].decode("utf-16-le", errors="ignore") + "…"
    return text


def _figures(result: Result[Any], row: int) -> list[str]:
    score = result.row_score(row)
    figures = ["" if score is None else fixed(score)]
    if names := result.scorer.row_details:
        found = result.row_counts(row)
        figures += [str(getattr(found, name)) for name in names]
    return figures


def _lines(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
