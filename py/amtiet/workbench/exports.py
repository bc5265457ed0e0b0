"""Files to take away. Each comes to the page in pieces, so that none is held twice."""

from collections.abc import Iterable

from amtiet.messages import Language
from amtiet.reports.html import html_report
from amtiet.reports.json_report import json_report
from amtiet.reports.report import Report
from amtiet.reports.rows_csv import rows_csv
from amtiet.reports.segmented import segmented_lines
from amtiet.views import View
from amtiet.workbench.findings import findings_of
from amtiet.workbench.head_to_head import head_to_head_of
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.scores import ladder_of, turns_of
from amtiet.workbench.session import Run, held, session
from amtiet.workbench.slices import slices_of

_PIECE_CHARACTERS = 30_000


@paced
def json(grouping: View | None = None) -> Work[None]:
    run = held(session.run)
    report = yield from _report(run, grouping)
    yield {"piece": json_report(report)}


@paced
def html(language: Language = "vi", grouping: View | None = None) -> Work[None]:
    run = held(session.run)
    report = yield from _report(run, grouping)
    yield {"piece": html_report(report, language)}


@paced
def csv() -> Work[None]:
    run = held(session.run)
    lines = run.evaluation.rows * len(run.paired.systems)
    yield from _in_pieces(rows_csv(Report(run.paired, run.evaluations)), lines)


@paced
def segmented(side: int) -> Work[None]:
    """Sides are counted through the references, and then the systems."""
    run = held(session.run)
    name, texts, _ = [*run.paired.references, *run.paired.systems][side]
    yield from _in_pieces(segmented_lines(name, texts, run.evaluation.options), len(texts))


def _report(run: Run, grouping: View | None) -> Work[Report]:
    """`grouping` is the column whose groups are on show, and whether in bands."""
    ladder = None if run.evaluation.options.like else (yield from ladder_of(run, "syllable"))
    turns, findings = (yield from turns_of(run)), (yield from findings_of(run))
    measures = list(run.evaluation.units.values())
    slices = (yield from slices_of(run, measures, **grouping)) if grouping else []
    duel = yield from head_to_head_of(run)
    return Report(
        run.paired, run.evaluations, ladder, turns, duel, findings=findings, slices=slices
    )


def _in_pieces(parts: Iterable[str], lines: int) -> Work[None]:
    piece, done = "", 0
    for part in parts:
        piece += part
        if len(piece) >= _PIECE_CHARACTERS:
            done += piece.count("\n")
            yield {"piece": piece, "fraction": min(done / lines, 1)}
            piece = ""
    yield {"piece": piece}
