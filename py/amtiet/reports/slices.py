"""The scores of each group of rows, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from amtiet.analysis.slices import Slice
from amtiet.corpus.evaluation import UnitResult
from amtiet.messages import Message
from amtiet.messages.numbers import bounds
from amtiet.reports import verdicts
from amtiet.reports.report import Section, Table, Text, heads


def slice_name(found: Slice) -> Text:
    return found.value or Message("slices.blank")


def winner(measure: UnitResult) -> Text:
    standing = measure.standing
    if standing.lead is None:
        return ""
    if len(standing.leaders) > 1:
        return Message("slices.tie")
    sure = "clear" if standing.lead.is_significant else "unclear"
    return Message(f"slices.{sure}", name=standing.leaders[0])


def slice_sections(slices: Sequence[Slice]) -> Iterator[Section]:
    for column, groups in groupby(slices, lambda found: found.column):
        rows: list[list[Text]] = []
        for found in groups:
            measure = found.measures[0]
            for at, result in enumerate(measure.systems):
                group = (
                    [slice_name(found), str(result.rows), winner(measure)] if not at else [""] * 3
                )
                score = verdicts.score_text(result.score), bounds(result.interval)
                rows.append([*group[:2], result.name, *score, group[2]])
        first = measure.systems[0]
        head = [
            column,
            *heads("rows", "system"),
            first.scorer.title,
            *heads("interval", "winner"),
        ]
        title = Message("slices.title", measure=verdicts.measure_name(first), column=column)
        yield Section(title, [Table(head, rows, left=(0, 2, 5))])
