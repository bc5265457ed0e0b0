"""What a report says after its scores, whichever way it is written."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from amtiet.messages import Message
from amtiet.reports import verdicts
from amtiet.reports.report import Report, Section, Table

if TYPE_CHECKING:
    from amtiet.corpus.ladder import Ladder


def caveats(report: Report) -> list[Message]:
    """What a reader must know before trusting the ranking."""
    found = [verdicts.groups(report.main), verdicts.other_winners(report.measures)]
    if report.findings:
        from amtiet.reports.findings import runaway

        found += [runaway(system, report.paired.ids) for system in report.findings.systems]
    corrections = (note.message for note in report.corrections)
    return [*corrections, *filter(None, found), *map(verdicts.turn, report.turns)]


def sections(report: Report) -> Iterator[Section]:
    if report.slices:
        from amtiet.reports.slices import slice_sections

        yield from slice_sections(report.slices)
    if report.ladder:
        yield _ladder(report.ladder, report)
    if report.head_to_head:
        from amtiet.reports.head_to_head import section

        yield section(report.head_to_head, report.main.systems[0].scorer.title)
    if report.findings:
        from amtiet.reports import findings

        yield from findings.sections(report.findings, report.paired.ids, report.in_full)


def _ladder(ladder: "Ladder", report: Report) -> Section:
    rungs = ladder.rungs
    steps = [Message("rung", step=rung.name, plus="+" * bool(at)) for at, rung in enumerate(rungs)]
    rows = [
        [name, *(verdicts.score_text(rung.scores[name]) for rung in rungs)]
        for name in rungs[0].scores
    ]
    measure = verdicts.measure_name(report.evaluations[0].units[ladder.unit].systems[0])
    statement = verdicts.ladder_statement(ladder)
    table = Table([Message("head.system"), *steps], rows)
    return Section(Message("ladder.title", measure=measure), [table, *filter(None, [statement])])
