"""The whole result as one Vietnamese page that needs no script, no network and no other file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Any

from amtiet.analysis.errors import Analysis
from amtiet.analysis.times import token_times
from amtiet.corpus.evaluation import Evaluation, UnitResult
from amtiet.corpus.ladder import Ladder
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages.numbers import clock
from amtiet.readers.pairing import Paired, Side
from amtiet.reports import vietnamese
from amtiet.reports.figures import bounds, metric_name, p_value
from amtiet.reports.vietnamese import ERROR_CLASS_NAMES, STEP_NAMES, UNIT_NAMES, figure
from amtiet.version import __version__

_HEAD = """<!doctype html>
<html lang="vi">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Báo cáo chấm điểm</title>
<style>
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; background: #fff; color: #20242b;
  font: 1rem/1.65 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { margin: 1.8em 0 .4em; line-height: 1.3; break-after: avoid; }
h1 { margin-top: 0; }
.verdict { font-size: 1.25rem; }
.note, thead, time { color: #5b6068; font-size: .875rem; }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; break-inside: avoid;
  font-variant-numeric: tabular-nums; }
th, td { padding: .35rem 0 .35rem .5rem; border-bottom: 1px solid #e2ddd2; font-weight: 400;
  text-align: right; }
td { white-space: nowrap; }
th { overflow-wrap: break-word; }
tbody th { min-width: 9rem; overflow-wrap: anywhere; }
.table { overflow-x: auto; }
tr > :first-child { padding-left: 0; text-align: left; }
svg { width: clamp(3rem, 22vw, 11rem); height: .9rem; overflow: visible; fill: #1c5aa6;
  stroke: #1c5aa6; stroke-width: 2; }
del, ins { padding: 0 .2em; border-radius: .2em; }
del { background: #fbe9e7; color: #a1221b; }
ins { background: #e0f2f5; color: #00606f; }
</style>
</head>
<body>
<main>
<h1>Báo cáo chấm điểm</h1>"""


def html_report(
    paired: Paired,
    evaluation: Evaluation,
    ladder: Ladder | None,
    analyses: Mapping[str, Analysis],
    notes: Sequence[str],
) -> str:
    """`analyses` are by system name, and `notes` are sentences on how the input was read."""
    units = list(evaluation.units.values())
    parts = [_HEAD, _text("p", vietnamese.verdict(units[0]), "verdict")]
    parts.append(_text("p", vietnamese.other_units(units)))
    for unit in units:
        parts += _scores(unit)
    if ladder:
        parts += _ladder(ladder, evaluation.options.metric)
    for side, result in zip(paired.systems, evaluation.units["syllable"].systems, strict=True):
        parts += _errors(paired, side, result, analyses[side.name])
    parts += ["<h2>Dữ liệu được đọc thế nào</h2>", *(_text("p", note) for note in notes)]
    parts += [_text("p", f"Tạo bằng Âm tiết {__version__}.", "note"), "</main></body></html>\n"]
    return "\n".join(filter(None, parts))


def _text(tag: str, text: str | None, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{tag}{attribute}>{escape(text)}</{tag}>" if text else ""


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The head and the first cell of each row are text. The other cells are markup."""
    lines = [
        f'<tr><th scope="row">{escape(name)}</th><td>{"</td><td>".join(cells)}</td></tr>'
        for name, *cells in rows
    ]
    columns = "".join(f'<th scope="col">{escape(name)}</th>' for name in head)
    table = f"<table><thead><tr>{columns}</tr></thead><tbody>{''.join(lines)}</tbody></table>"
    return f'<div class="table" tabindex="0">{table}</div>'


def _scores(unit: UnitResult) -> list[str]:
    first = unit.systems[0]
    name, metric = metric_name(first.options, unit.unit), first.options.metric
    head = ["Hệ thống", name]
    rows = [[result.name, f"<b>{figure(result.score, metric)}</b>"] for result in unit.systems]
    if ends := [end for result in unit.systems for end in result.interval or ()]:
        head += ["Khoảng tin cậy 95%", "Biểu đồ"]
        for row, result in zip(rows, unit.systems, strict=True):
            row += [bounds(result.interval), _plot(result, min(ends), max(ends))]
    if unit.comparisons:
        head.append(f"So với {first.name}")
        rows[0].append("")
        for row, each in zip(rows[1:], unit.comparisons, strict=True):
            gap = "" if each.difference is None else f"{each.difference:+.2f}"
            row.append(gap if each.p is None else f"{gap} ({escape(p_value(each.p))})")
    return [
        _text("h2", f"{name} theo {UNIT_NAMES[unit.unit]}"),
        _table(head, rows),
        _text("p", f"Chữ ký: {first.signature}", "note"),
    ]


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


def _ladder(ladder: Ladder, metric: str) -> list[str]:
    # A system a row: there may be many more of them than steps.
    rows = [
        [system, *(figure(rung.scores[system], metric) for rung in ladder.rungs)]
        for system in ladder.rungs[0].scores
    ]
    return [
        _text("h2", f"Bậc thang chuẩn hoá, theo {UNIT_NAMES[ladder.unit]}"),
        _text("p", vietnamese.ladder_statement(ladder)),
        _table(["Hệ thống", *(f"+ {STEP_NAMES[rung.name]}" for rung in ladder.rungs)], rows),
    ]


def _errors(paired: Paired, side: Side, result: Result[Any], analysis: Analysis) -> Iterator[str]:
    yield _text("h2", f"Lỗi của {side.name}, theo âm tiết")
    if not analysis.worst_rows:
        yield "<p>Không có lỗi nào.</p>"
        return
    mix = ([ERROR_CLASS_NAMES[name], str(count)] for name, count in analysis.mix.items())
    yield _table(["Loại lỗi", "Số lần"], mix)
    confusions = (
        [f"{each.reference or '(thừa)'} → {each.hypothesis or '(mất)'}", str(each.occurrences)]
        for each in analysis.confusions
    )
    yield _table(["Hay nhầm nhất: tham chiếu → bản máy", "Số lần"], confusions)
    yield "<h3>Những dòng nhiều lỗi nhất</h3>"
    yield '<p class="note"><del>Chỉ có trong tham chiếu</del> <ins>Chỉ có trong bản máy</ins></p>'
    for row, errors, _ in analysis.worst_rows:
        aligned = result.aligned(row)
        label = escape(f"Dòng {paired.ids[row]}, {errors} lỗi:")
        yield f"<p><b>{label}</b> {' '.join(_marked(aligned, paired, side, result))}</p>"


def _marked(aligned: AlignedRow, paired: Paired, side: Side, result: Result[Any]) -> Iterator[str]:
    """The row with its edits marked. Subtitles get a line for each cue, with its time."""
    by_reference = len(paired.references) == 1 and bool(paired.references[0].cues)
    cues = paired.references[0].cues if by_reference else side.cues
    timed = aligned.reference if by_reference else aligned.hypothesis
    times = iter(token_times(cues, timed, result.tokeniser.splitter("syllable")) if cues else ())
    wanted, given, shown = map(escape, aligned.reference), map(escape, aligned.hypothesis), None
    for step in aligned.alignment:
        if step != ("I" if by_reference else "D") and (time := next(times, None)) != shown:
            shown = time
            yield f"<br><time>{clock(time or 0)}</time>"
        if step == "H":
            next(given)
            yield next(wanted)
        if step in "SD":
            yield f"<del>{next(wanted)}</del>"
        if step in "SI":
            yield f"<ins>{next(given)}</ins>"
