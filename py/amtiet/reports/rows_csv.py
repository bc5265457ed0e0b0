"""One line for each row and system, as a CSV file that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

from amtiet.corpus.evaluation import Evaluation
from amtiet.corpus.results import Result
from amtiet.readers.pairing import Paired
from amtiet.reports.figures import by_system

# Excel breaks the row at a cell of more than 32,767 UTF-16 units.
LONGEST_CELL = 32_000

_COUNTS = ("substitutions", "deletions", "insertions", "reference_length")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SIGNS = "=+@＝＋－＠-"
# Where the locale separates lists with ";", as Vietnam's does, Excel also starts a cell after one.
_FORMULA = re.compile(rf'^(?=[\s\ufeff"]*[{_SIGNS}])|(?<=;)(?="*[{_SIGNS}])')
_ROWS_PER_PIECE = 500


def rows_csv(paired: Paired, evaluation: Evaluation) -> Iterator[str]:
    """The file in pieces, to be joined and saved as UTF-8."""
    options = evaluation.options
    counts = _COUNTS if options.metric == "wer" else ()
    several = len(paired.references) > 1
    references = [
        f"reference {n}" if several else "reference" for n, _ in enumerate(paired.references, 1)
    ]
    figures = [f"{unit} {name}" for unit in evaluation.units for name in (options.metric, *counts)]
    # Without the byte-order mark, Excel takes the file for the system's code page.
    yield "\ufeff" + _lines([["id", "system", *references, "hypothesis", *figures]])
    systems = [(inert(results[0].name), results) for results in by_system(evaluation)]
    for start in range(0, evaluation.rows, _ROWS_PER_PIECE):
        lines = []
        for row in range(start, min(start + _ROWS_PER_PIECE, evaluation.rows)):
            key = inert(paired.ids[row])
            wanted = [inert(side.texts[row]) for side in paired.references]
            for name, results in systems:
                line = [key, name, *wanted, inert(results[0].hypotheses[row])]
                for result in results:
                    line += _figures(result, row, counts)
                lines.append(line)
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


def _figures(result: Result[Any], row: int, counts: tuple[str, ...]) -> list[str]:
    score = result.row_score(row)
    figures = ["" if score is None else f"{score:.2f}"]
    if counts:
        found = result.row_counts(row)
        figures += [str(getattr(found, name)) for name in counts]
    return figures


def _lines(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
