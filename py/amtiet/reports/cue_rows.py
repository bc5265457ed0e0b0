"""A document with times as a row for each cue, so that a table can say when each error happened."""

from collections.abc import Iterator

from amtiet.analysis.passages import cut
from amtiet.analysis.times import step_times
from amtiet.analysis.written import written_sides
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.progress import finish
from amtiet.messages.numbers import timestamp
from amtiet.readers.pairing import Paired, Side
from amtiet.reports.report import Report

_LONGEST_CUE = 200


def by_cue(report: Report) -> Iterator[Report]:
    """A report for each system. Its texts are as written, and cut where they were aligned."""
    paired = report.paired
    for system, result in enumerate(report.main.systems):
        [aligned] = result.aligned_rows("syllable")
        passages = cut([aligned], _LONGEST_CUE, [step_times(paired, system, result, aligned)])
        if not passages:
            continue
        reference, hypothesis = written_sides(result, 0, aligned)
        pieces = [each.pieces[0] for each in passages]
        wanted = [reference.quote(i, i + len(part.reference)) for part, _, i, _ in pieces]
        given = [hypothesis.quote(j, j + len(part.hypothesis)) for part, _, _, j in pieces]
        times = ["" if each.time is None else timestamp(each.time) for each in passages]
        rows = Paired(
            [str(number) for number in range(1, len(passages) + 1)],
            [Side(side.name, wanted) for side in paired.references],
            [Side(result.name, given)],
            [],
            {"time": times},
        )
        settings = (each.options._replace(resamples=0) for each in report.evaluations)
        yield Report(rows, [finish(evaluate(*rows.texts, options)) for options in settings])
