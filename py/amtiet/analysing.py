"""The library's way to the findings: from results that it has given, to plain data."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from amtiet.analysis.findings import Findings
from amtiet.analysis.slices import find_column, group_rows, score_slices
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.options import phrases
from amtiet.corpus.progress import finish
from amtiet.corpus.results import Result
from amtiet.errors import InputError
from amtiet.file_scores import FileScores
from amtiet.reports.findings_json import add_findings


def analyse(
    scored: Result[Any] | UnitResult | FileScores,
    *,
    terms: Iterable[str] = (),
    by: Mapping[str, Iterable[object]] | Iterable[str] = (),
    bands: bool = True,
    ids: Iterable[object] | None = None,
) -> dict[str, Any]:
    """Which errors matter, for whom, and whether the reference is right, as the JSON report has it.

    `by` maps a name to a value for each row, or after `score_files` lists the files' own columns.
    """
    columns: Mapping[str, Iterable[object]] = {}
    if isinstance(scored, FileScores):
        columns, ids = scored.paired.columns, scored.paired.ids if ids is None else ids
        measure = UnitResult(scored.systems[0].unit, tuple(scored.systems))
    elif isinstance(scored, Result):
        measure = UnitResult(scored.unit, (scored,))
    elif isinstance(scored, UnitResult):
        measure = scored
    else:
        raise InputError("wrong_type", "analyse", found=type(scored).__name__)
    if not isinstance(by, Mapping):
        chosen = (find_column(name, columns) for name in phrases("by", by))
        by = {name: columns[name] for name in chosen}
    rows = measure.systems[0].rows
    names = range(rows) if ids is None else _cells("ids", ids, rows)
    groups = {str(name): group_rows(_cells(name, by[name], rows), bands) for name in by}
    findings = finish(Findings(measure.systems, phrases("terms", terms)).gather())
    slices = [
        each for name in groups for each in finish(score_slices([measure], name, groups[name]))
    ]
    data = {"systems": [{"name": each.name} for each in measure.systems], "slices": []}
    plain: dict[str, Any] = json.loads(json.dumps(add_findings(data, findings, slices, names)))
    return plain


def _cells(name: str, values: Iterable[object], rows: int) -> list[str]:
    """None, and the NaN or NA that a data frame has for a missing value, are blank."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InputError("bad_option", "list", option=name, value=repr(values)[:60])
    cells = [
        "" if not isinstance(value, str) and str(value) in ("None", "nan", "<NA>") else str(value)
        for value in values
    ]
    if len(cells) != rows:
        raise InputError("unequal_lengths", name=name, rows=len(cells), reference_rows=rows)
    return cells
