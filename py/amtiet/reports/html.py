"""The whole result as one page that needs no script, no network and no other file."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any

from amtiet.analysis.times import token_times
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages import Language, Message
from amtiet.messages.numbers import bounds, clock, p_value, signed
from amtiet.readers.pairing import Paired, Side
from amtiet.reports import summary, verdicts
from amtiet.reports.report import Report, Section, Table, Text, worded
from amtiet.version import __version__

GENERATOR = '<meta name="generator" content="amtiet">'
_WORST_ROWS = 10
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
.note, thead, time { color: #5b6068; font-size: .875rem; }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; break-inside: avoid;
  font-variant-numeric: tabular-nums; }
th, td { padding: .35rem 0 .35rem .5rem; border-bottom: 1px solid #e2ddd2; font-weight: 400;
  text-align: right; }
td { white-space: nowrap; }
th { overflow-wrap: break-word; }
.table { overflow-x: auto; }
.words { text-align: left; white-space: normal; overflow-wrap: break-word; }
tr > :first-child { padding-left: 0; }
svg { width: clamp(3rem, 22vw, 11rem); height: .9rem; overflow: visible; fill: #1c5aa6;
  stroke: #1c5aa6; stroke-width: 2; }
del, ins { padding: 0 .2em; border-radius: .2em; }
del { background: #fbe9e7; color: #a1221b; }
ins { background: #e0f2f5; color: #00606f; }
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
    for section in summary.sections(report):
        page.section(section)
    for side, result in zip(report.paired.systems, report.main.systems, strict=True):
        _worst_rows(page, report.paired, side, result)
    page.add("h2", Message("report.input"))
    for note in (each.message.text(language) for each in report.paired.notes):
        page.add("p", note)
    page.add("p", Message("report.made_by", version=__version__), "note")
    return "\n".join([*page.parts, "</main></body></html>\n"])


def notebook_html(result: Result[Any]) -> str:
    """The score, and its worst rows aligned. A notebook strikes out `del` and underlines `ins`."""
    page = _Page("en")
    score = verdicts.score_text(result.score)
    measure, ends = verdicts.measure_name(result), bounds(result.interval)
    page.add("p", Message("notebook.score", measure=measure, score=score, ends=ends))
    rows = result.worst_rows(_WORST_ROWS) or [0]
    aligned = [[str(row), _marked(result, result.aligned(row))] for row in rows]
    page.table(Table([Message("head.row"), _legend(page)], aligned, left=(1,)))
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
        for part in section.parts:
            if isinstance(part, Table):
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


def _legend(page: _Page) -> _Markup:
    lost, added = (page.escaped(Message(f"report.only_{side}")) for side in ("reference", "system"))
    return _Markup(f"<del>{lost}</del> <ins>{added}</ins>")


def _worst_rows(page: _Page, paired: Paired, side: Side, result: Result[Any]) -> None:
    if rows := result.worst_rows(_WORST_ROWS):
        page.add("h2", Message("report.worst_rows", name=side.name))
        page.add("p", _legend(page), "note")
    for row in rows:
        aligned = result.aligned(row)
        score = verdicts.score_text(result.row_score(row), result.scorer.is_error_rate)
        label = Message("report.row", id=paired.ids[row], metric=result.scorer.title, score=score)
        text = _marked(result, aligned, _step_times(aligned, paired, side, result))
        page.parts.append(f"<p><b>{page.escaped(label)}</b> {text}</p>")


def _step_times(
    aligned: AlignedRow, paired: Paired, side: Side, result: Result[Any]
) -> Iterator[int | None]:
    by_reference = len(paired.references) == 1 and bool(paired.references[0].cues)
    cues = paired.references[0].cues if by_reference else side.cues
    timed = aligned.reference if by_reference else aligned.hypothesis
    times = iter(token_times(cues, timed, result.tokeniser.splitter("syllable")) if cues else ())
    for step in aligned.alignment:
        yield None if step == ("I" if by_reference else "D") else next(times, None)


def _marked(result: Result[Any], aligned: AlignedRow, times: Iterable[int | None] = ()) -> _Markup:
    """The row with its edits marked. Subtitles get a line for each cue, with its time."""
    wanted, given = map(escape, aligned.reference), map(escape, aligned.hypothesis)
    parts, shown, times = [], None, iter(times)
    for step in aligned.alignment:
        if (time := next(times, None)) is not None and time != shown:
            shown = time
            parts.append(f"<br><time>{clock(time)}</time>")
        if step == "H":
            next(given)
            parts.append(next(wanted))
        if step in "SD":
            parts.append(f"<del>{next(wanted)}</del>")
        if step in "SI":
            parts.append(f"<ins>{next(given)}</ins>")
    return _Markup(f'<span lang="vi">{("" if result.unit == "char" else " ").join(parts)}</span>')
