"""One row of a result as HTML: speech with its edits, a translation with its matches."""

from collections.abc import Callable
from html import escape
from itertools import groupby
from typing import Any

from amtiet.analysis.alignments import steps
from amtiet.analysis.ngram_marks import mark_translation
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages import Language, Message
from amtiet.messages.numbers import clock
from amtiet.reports.respelt import respelt

# Tags that need no style sheet, as in a notebook.
_MATCH_TAGS = {0: "mark", 1: "span", 2: "u"}


def legend(result: Result[Any], language: Language) -> str:
    if result.scorer.task == "speech":
        keys = {"del": "report.only_reference", "ins": "report.only_system"}
    else:
        keys = {"mark": "matches.none", "span": "matches.alone", "u": "matches.phrase"}
    return " · ".join(_tagged(tag, Message(key).text(language)) for tag, key in keys.items())


def edits_html(
    result: Result[Any],
    row: int,
    language: Language,
    times_of: Callable[[AlignedRow], list[int]] | None = None,
) -> str:
    """Subtitles get a line for each cue, with its time."""
    aligned = result.aligned(row)
    times = times_of(aligned) if times_of else []
    parts, shown = [], None
    for kind, position, _, _, wanted, given in steps(aligned):
        if times and times[position] != shown:
            shown = times[position]
            parts.append(f"<br><time>{clock(shown)}</time>")
        if wanted is not None:
            parts.append(escape(wanted) if kind == "H" else _tagged("del", wanted))
        if given is not None and kind != "H":
            parts.append(_tagged("ins", given))
    drawn = f'<span lang="vi">{_joint(result).join(parts)}</span>'
    note = respelt(result, row, aligned)
    return f"{drawn}<br>{_tagged('small', note.text(language))}" if note else drawn


def matches_html(
    result: Result[Any], row: int, language: Language, source: str | None = None
) -> str:
    marked, joint = mark_translation(result, row), _joint(result)
    tags = (_MATCH_TAGS[min(order, 2)] for order in marked.orders)
    runs = groupby(zip(tags, marked.hypothesis, strict=True), lambda pair: pair[0])
    given = joint.join(_tagged(tag, joint.join(token for _, token in run)) for tag, run in runs)
    lines = [
        *(("reference", escape(joint.join(tokens))) for tokens in marked.references if tokens),
        ("hypothesis", given),
        *(("shift", escape(phrase)) for phrase in marked.shifts),
    ]
    drawn = [(name, f'<span lang="vi">{text}</span>') for name, text in lines]
    if source is not None:
        drawn.insert(0, ("source", f'<span lang="">{escape(source)}</span>'))
    return "".join(
        f"<br><small>{Message(f'head.{name}').text(language)}:</small> {text}"
        for name, text in drawn
    )


def _joint(result: Result[Any]) -> str:
    return "" if result.unit == "char" else " "


def _tagged(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"
