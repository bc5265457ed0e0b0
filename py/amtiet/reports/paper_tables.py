"""The scores as a Markdown or LaTeX table, with their signatures."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from amtiet.corpus.evaluation import UnitResult
from amtiet.messages import Language, Message
from amtiet.messages.numbers import bounds, fixed, p_value
from amtiet.segmentation.units import Unit

_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|~$#!@:]|(?<=www)\.", re.IGNORECASE)
_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_LATEX = str.maketrans(
    {mark: f"\\{mark}" for mark in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "†": r"$^\dagger$",
        # After the `\\` that ends a row, these would be read as its arguments.
        "[": "{[}",
        "]": "{]}",
        "*": "{*}",
    }
)

_NEEDS_VIETNAMESE = (
    r"% Needs \usepackage[T5]{fontenc} under pdfLaTeX, or \usepackage{fontspec} under XeLaTeX."
)


class Cell(NamedTuple):
    score: str
    is_best: bool
    # "†" where the system differs significantly from the first.
    mark: str
    interval: str
    p: str


def by_unit(measures: Sequence[UnitResult]) -> dict[Unit, list[UnitResult]]:
    found: dict[Unit, list[UnitResult]] = {}
    for measure in measures:
        found.setdefault(measure.unit, []).append(measure)
    return found


def cell_rows(columns: Sequence[UnitResult]) -> list[tuple[str, tuple[Cell, ...]]]:
    """Each system's name, and its cell in each column."""
    names = [result.name for result in columns[0].systems]
    return list(zip(names, zip(*map(_cells, columns), strict=True), strict=True))


def _cells(column: UnitResult) -> list[Cell]:
    leaders = column.standing.leaders if len(column.systems) > 1 else []
    return [
        Cell(
            "-" if result.score is None else fixed(result.score),
            result.name in leaders,
            "†" if test and test.is_significant else "",
            bounds(result.interval),
            p_value(test.p) if test and test.p is not None else "",
        )
        for result, test in zip(column.systems, (None, *column.comparisons), strict=True)
    ]


def legend(measures: Sequence[UnitResult], bold: bool = True) -> list[Message]:
    first, *others = measures[0].systems
    said = [Message("table.bold")] if others and bold else []
    if first.interval:
        said.append(Message("table.intervals"))
        said += [Message("table.mark", name=first.name)] * bool(others)
        said += [Message("corrected", tests=len(others))] * (len(others) > 1)
    return said


def markdown_table(
    measures: Sequence[UnitResult], language: Language = "en", notes: Sequence[Message] = ()
) -> str:
    """Every metric and unit stands side by side."""
    head = [Message("table.system").text(language), *_titles(measures, language)]
    rule = [":---", *["---:"] * len(measures)]
    body = [[_markdown(name), *map(_markdown_cell, cells)] for name, cells in cell_rows(measures)]
    lines = [f"| {' | '.join(cells)} |" for cells in (head, rule, *body)]
    said = " ".join(sentence.text(language) for sentence in (*legend(measures), *notes))
    listed = [f"- `{measure.systems[0].signature}`" for measure in measures]
    return "\n".join([*lines, "", *([_markdown(said), ""] if said else []), *listed, ""])


def _markdown_cell(cell: Cell) -> str:
    score = f"**{cell.score}**" if cell.is_best else cell.score
    parts = score + cell.mark, cell.interval, cell.p and f"({_markdown(cell.p)})"
    return " ".join(filter(None, parts))


def latex_table(
    measures: Sequence[UnitResult], language: Language = "en", notes: Sequence[Message] = ()
) -> str:
    """A column for each metric. The units stand one under another, to fit a page."""
    body: list[str] = []
    for columns in by_unit(measures).values():
        head = [Message("table.system").text(language), *_titles(columns, language)]
        body += [_latex_row(list(map(_latex, head))), r"\hline"]
        for name, cells in cell_rows(columns):
            body.append(_latex_row([_latex(name), *map(_latex_score, cells)]))
            for small in [cell.interval for cell in cells], [cell.p for cell in cells]:
                if any(small):
                    texts = (rf"{{\scriptsize {_latex(text)}}}" for text in small)
                    body[-1] += "[-0.6ex]"
                    body.append(_latex_row(["", *texts]))
        body.append(r"\hline")
    said = " ".join(
        each.text(language) for each in (Message("table.percent"), *legend(measures), *notes)
    )
    breakable = (
        re.sub(r"\\textbar\{\}|\+", r"\g<0>\\allowbreak{}", _latex(measure.systems[0].signature))
        for measure in measures
    )
    lines = [
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{_latex(said)}}}\medskip",
        *(rf"\begin{{tabular}}{{l{'c' * len(columns)}}}", r"\hline", *body, r"\end{tabular}"),
        r"\par\smallskip\raggedright\footnotesize",
        *(rf"\texttt{{{signature}}}\par" for signature in breakable),
        r"\end{table}",
        "",
    ]
    table = "\n".join(lines)
    return table if table.isascii() else f"{_NEEDS_VIETNAMESE}\n{table}"


def _latex_row(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _latex_score(cell: Cell) -> str:
    score = rf"\textbf{{{cell.score}}}" if cell.is_best else cell.score
    return score + (rf"\rlap{{{_latex(cell.mark)}}}" if cell.mark else "")


def _titles(columns: Sequence[UnitResult], language: Language) -> list[str]:
    return [
        Message("table.column", metric=each.systems[0].scorer.title, unit=each.unit).text(language)
        for each in columns
    ]


def _one_line(text: str) -> str:
    printable = (mark if mark.isprintable() else " " for mark in unicodedata.normalize("NFC", text))
    return " ".join("".join(printable).split())


def _markdown(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", _one_line(text)).translate(_HTML)


def _latex(text: str) -> str:
    return _one_line(text).translate(_LATEX)
