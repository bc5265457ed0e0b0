"""The whole result as one page that needs no script, no network and no other file."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import Any

from amtiet.analysis.times import step_times
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.results import Result
from amtiet.messages import Language, Message
from amtiet.messages.numbers import bounds, p_value, signed
from amtiet.messages.quoting import mark_vietnamese
from amtiet.readers.pairing import Paired
from amtiet.reports import summary, verdicts
from amtiet.reports.html_rows import edits_html, legend, matches_html
from amtiet.reports.report import Report, Section, Table, Text, worded
from amtiet.version import __version__

GENERATOR = '<meta name="generator" content="amtiet">'
_WORST_ROWS = 10
_UNFOLDED_ROWS = 12
_HEAD = f"""<head>
<meta charset="utf-8">
{GENERATOR}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">"""
_STYLE = """<style>
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; background: #fff; color: #20242b;
  font: 1rem/1.65 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { margin: 1.8em 0 .4em; line-height: 1.3; break-after: avoid; }
h1 { margin-top: 0; }
h2 { font-size: 1.2rem; }
.verdict { font-size: 1.25rem; }
.note, thead, time, small { color: #5b6068; font-size: .875rem; }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; break-inside: avoid;
  font-variant-numeric: tabular-nums; }
th, td { padding: .35rem 0 .35rem .5rem; border-bottom: 1px solid #e2ddd2; font-weight: 400;
  text-align: right; }
td { white-space: nowrap; }
th { overflow-wrap: break-word; }
.table { overflow-x: auto; }
.words { text-align: left; white-space: normal; overflow-wrap: break-word; }
* + .words { padding-left: 1.25rem; }
tr > :first-child { padding-left: 0; }
svg { width: clamp(3rem, 22vw, 11rem); height: .9rem; overflow: visible; fill: #1c5aa6;
  stroke: #1c5aa6; stroke-width: 2; }
del, ins { padding: 0 .2em; border-radius: .2em; }
del { background: #fbe9e7; color: #a1221b; }
ins { background: #e0f2f5; color: #00606f; }
mark { background: #f6e9d5; color: inherit; }
u { text-decoration: underline 2px #7fad94; text-underline-offset: .25em; }
</style>"""


class _Markup(str):
    """A cell that is already HTML."""

    __slots__ = ()


def html_report(report: Report, language: Language) -> str:
    page = _Page(language)
    page.parts += ["<!doctype html>", f'<html lang="{language}">', _HEAD, _STYLE]
    page.add("title", Message("report.title"))
    page.parts.append("</head>\n<body>\n<main>")
    page.add("h1", Message("report.title"))
    page.add("p", verdicts.headline(report.main), "verdict")
    for caveat in summary.caveats(report):
        page.add("p", caveat)
    for undone in report.undone:
        page.add("p", undone.message, "note")
    for measure in report.measures:
        page.section(Section(verdicts.measure_name(measure.systems[0]), [_scores(measure)]))
        page.add("p", Message("report.signature", text=measure.systems[0].signature), "note")
    for section in summary.sections(report._replace(in_full=True)):
        page.section(section)
    for system, result in enumerate(report.main.systems):
        _worst_rows(page, report.paired, system, result)
    page.add("h2", Message("report.input"))
    for note in (each.message.text(language) for each in report.paired.notes):
        page.add("p", note)
    page.add("p", Message("report.made_by", version=__version__), "note")
    return mark_vietnamese("\n".join([*page.parts, "</main></body></html>\n"]))


def notebook_html(result: Result[Any]) -> str:
    """The score, and its worst rows aligned. A notebook strikes out `del` and underlines `ins`."""
    page = _Page("en")
    score = verdicts.score_text(result.score)
    measure, ends = verdicts.measure_name(result), bounds(result.interval)
    page.add("p", Message("notebook.score", measure=measure, score=score, ends=ends))
    rows = result.worst_rows(_WORST_ROWS) or [0]
    aligned = [[str(row), _row_alone(result, row)] for row in rows]
    page.table(Table([Message("head.row"), _Markup(legend(result, "en"))], aligned, left=(1,)))
    page.add("code", result.signature)
    return "\n".join(page.parts)


class _Page:
    def __init__(self, language: Language) -> None:
        self.language: Language = language
        self.parts: list[str] = []

    def escaped(self, text: Text) -> str:
        return text if isinstance(text, _Markup) else escape(worded(text, self.language))

    def add(self, tag: str, text: Text, kind: str = "") -> None:
        attribute = f' class="{kind}"' if kind else ""
        self.parts.append(f"<{tag}{attribute}>{self.escaped(text)}</{tag}>")

    def section(self, section: Section) -> None:
        self.add("h2", section.title)
        if section.gist:
            self.add("p", section.gist)
        for part in section.parts:
            if isinstance(part, Table) and len(part.rows) > 2 * _UNFOLDED_ROWS:
                self.table(part._replace(rows=part.rows[:_UNFOLDED_ROWS]))
                self.parts.append("<details>")
                self.add(
                    "summary", Message("report.all_rows", count=len(part.rows) - _UNFOLDED_ROWS)
                )
                self.table(part._replace(rows=part.rows[_UNFOLDED_ROWS:]))
                self.parts.append("</details>")
            elif isinstance(part, Table):
                self.table(part)
            else:
                self.add("p", part)

    def table(self, table: Table) -> None:
        self.parts.append('<div class="table" tabindex="0"><table><thead>')
        self._row("th", table.head, table)
        self.parts.append("</thead><tbody>")
        for row in table.rows:
            self._row("td", row, table)
        self.parts.append("</tbody></table></div>")

    def _row(self, tag: str, cells: Sequence[Text], table: Table) -> None:
        self.parts.append("<tr>")
        for at, cell in enumerate(cells):
            self.add(tag, cell, "words" * (at in table.left))
        self.parts.append("</tr>")


def _scores(unit: UnitResult) -> Table:
    first = unit.systems[0]
    head: list[Text] = [Message("head.system"), first.scorer.title]
    rows: list[list[Text]] = [
        [result.name, verdicts.score_text(result.score, first.scorer.is_error_rate)]
        for result in unit.systems
    ]
    if ends := [end for result in unit.systems for end in result.interval or ()]:
        head += [Message("head.interval"), Message("head.plot")]
        for row, result in zip(rows, unit.systems, strict=True):
            row += [bounds(result.interval), _Markup(_plot(result, min(ends), max(ends)))]
    if unit.comparisons:
        head.append(Message("head.against", name=first.name))
        rows[0].append("")
        for row, test in zip(rows[1:], unit.comparisons, strict=True):
            gap = "" if test.difference is None else signed(test.difference)
            row.append(gap if test.p is None else f"{gap} ({p_value(test.p)})")
    return Table(head, rows)


def _plot(result: Result[Any], lowest: float, highest: float) -> str:
    if result.interval is None or result.score is None:
        return ""
    low, high, score = (
        f"{4 + 92 * (value - lowest) / (highest - lowest or 1):.1f}%"
        for value in (*result.interval, result.score)
    )
    return (
        f'<svg aria-hidden="true"><line x1="{low}" x2="{high}" y1="50%" y2="50%"/>'
        f'<circle cx="{score}" cy="50%" r="4"/></svg>'
    )


def _worst_rows(page: _Page, paired: Paired, system: int, result: Result[Any]) -> None:
    if rows := result.worst_rows(_WORST_ROWS):
        page.add("h2", Message("report.worst_rows", name=result.name))
        page.add("p", _Markup(legend(result, page.language)), "note")
    for row in rows:
        score = verdicts.score_text(result.row_score(row), result.scorer.is_error_rate)
        label = Message("report.row", id=paired.ids[row], metric=result.scorer.title, score=score)
        if result.scorer.task == "speech":
            times_of = partial(step_times, paired, system, result)
            text = edits_html(result, row, page.language, times_of)
        else:
            text = matches_html(
                result, row, page.language, paired.source[row] if paired.source else None
            )
        page.parts.append(f"<p><b>{page.escaped(label)}</b> {text}</p>")


def _row_alone(result: Result[Any], row: int) -> _Markup:
    if result.scorer.task == "speech":
        return _Markup(edits_html(result, row, "en"))
    return _Markup(matches_html(result, row, "en").removeprefix("<br>"))
