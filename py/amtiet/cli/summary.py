"""The readable result: how the input was read, the scores, and what they mean."""

from collections.abc import Sequence

from amtiet.cli.terminal import harmless, table_lines
from amtiet.corpus.evaluation import UnitResult
from amtiet.messages import Language, Message
from amtiet.messages.numbers import bounds
from amtiet.reports import paper_tables, summary, verdicts
from amtiet.reports.report import Report, Section, Table, Text, worded

_WIDEST_CELL = 60


def text(report: Report, language: Language) -> str:
    measures = report.measures
    reasons = {result.no_interval for measure in measures for result in measure.systems}
    blocks: list[Sequence[Text | Table]] = [
        [said.text(language) for note in report.paired.notes for said in note.in_private],
        [undone.message for undone in report.undone],
        _side_by_side(measures) if len(report.evaluations) > 1 else [_in_detail(measures)],
        [Message(f"no_interval.{why}") for why in ("undefined", "single_row") if why in reasons],
        _verdicts(report),
        summary.caveats(report),
        *([_heading(each, language), *each.parts] for each in summary.sections(report)),
        [Message("signatures"), *(measure.systems[0].signature for measure in measures)],
    ]
    written = [[line for part in block for line in _lines(part, language)] for block in blocks]
    return "\n\n".join("\n".join(lines) for lines in written if lines) + "\n"


def _heading(section: Section, language: Language) -> str:
    return ": ".join(each.text(language) for each in (section.title, section.gist) if each)


def _lines(part: Text | Table, language: Language) -> list[str]:
    if not isinstance(part, Table):
        return [harmless(worded(part, language))]
    rows = [[_shortened(worded(cell, language)) for cell in row] for row in (part.head, *part.rows)]
    return table_lines(rows, part.left)


def _shortened(cell: str) -> str:
    """From the middle, since long paths differ at their ends."""
    half = _WIDEST_CELL // 2
    return cell if len(cell) <= _WIDEST_CELL else f"{cell[: half - 1]}…{cell[-half:]}"


def _in_detail(measures: Sequence[UnitResult]) -> Table:
    """One metric, with a line for each unit and system."""
    results = [result for measure in measures for result in measure.systems]
    details = [result.scorer.detail_columns(result) for result in results]
    titles = " / ".join(dict.fromkeys(result.scorer.title for result in results))
    head = [Message("head.unit"), Message("head.system"), titles, Message("head.interval")]
    rows = [
        [
            *(result.unit, result.name, verdicts.score_text(result.score)),
            *(bounds(result.interval), *columns.values()),
        ]
        for result, columns in zip(results, details, strict=True)
    ]
    return Table([*head, *details[0]], rows, left=(0, 1))  # type: ignore[list-item]


def _side_by_side(measures: Sequence[UnitResult]) -> list[Text | Table]:
    """Several metrics, with a column for each."""
    head: list[Text] = []
    rows: list[list[Text]] = []
    for unit, columns in paper_tables.by_unit(measures).items():
        head = head or [column.systems[0].scorer.title for column in columns]
        for name, cells in paper_tables.cell_rows(columns):
            marked = (f"{cell.score}{cell.mark or ' '} {cell.interval}" for cell in cells)
            rows.append([unit, name, *marked])
    table = Table([Message("head.unit"), Message("head.system"), *head], rows, range(len(head) + 2))
    return [table, *paper_tables.legend(measures, bold=False)]


def _verdicts(report: Report) -> list[Message]:
    several = len(report.evaluations) > 1
    said = [
        Message(
            "by_measure" if several else "by_unit",
            unit=measure.unit,
            measure=verdicts.measure_name(measure.systems[0]),
            verdict=verdicts.verdict(test),
        )
        for measure in ([report.main] if several else report.measures)
        for test in measure.comparisons
    ]
    tests = report.main.comparisons
    if not several and len(tests) > 1 and any(test.p is not None for test in tests):
        said.append(Message("corrected", tests=len(tests)))
    return said
