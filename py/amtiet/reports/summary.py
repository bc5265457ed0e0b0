"""What a report says after its scores, whichever way it is written."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from amtiet.messages import Message
from amtiet.reports import verdicts
from amtiet.reports.report import Report, Section, Table, Text

if TYPE_CHECKING:
    from amtiet.analysis.errors import Analysis
    from amtiet.corpus.ladder import Ladder


def caveats(report: Report) -> list[Message]:
    """What a reader must know before trusting the ranking."""
    found = [verdicts.groups(report.main), verdicts.other_winners(report.measures)]
    return [*filter(None, found), *map(verdicts.turn, report.turns)]


def sections(report: Report) -> Iterator[Section]:
    if report.ladder:
        yield _ladder(report.ladder, report)
    if report.head_to_head:
        from amtiet.reports.head_to_head import section

        yield section(report.head_to_head, report.main.systems[0].scorer.title)
    for name, analysis in report.analyses.items():
        yield _errors(name, analysis)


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


def _errors(name: str, analysis: "Analysis") -> Section:
    mix = [Message("errors.count", count=n, kind=kind) for kind, n in analysis.mix.items() if n]
    rows: list[list[Text]] = [
        [
            str(times),
            wanted or Message("errors.inserted"),
            given or Message("errors.deleted"),
            Message(f"class.{kind}"),
        ]
        for wanted, given, kind, times in analysis.confusions
    ]
    head = [Message(f"head.{column}") for column in ("times", "reference", "hypothesis", "class")]
    title = Message("errors.title", name=name, mix=mix or Message("errors.none"))
    return Section(title, [Table(head, rows, left=(1, 2, 3))] if rows else [])
