"""The whole result as JSON, unrounded."""

import json
import re
from typing import Any

from amtiet.corpus.evaluation import Evaluation
from amtiet.reports.findings_json import add_findings
from amtiet.reports.report import Report, by_system
from amtiet.version import __version__

FORMAT_VERSION = 1

# JSON leaves these as they are, but a terminal obeys them and UTF-8 cannot write a surrogate.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def json_report(report: Report) -> str:
    paired, (first, *others) = report.paired, report.evaluations
    data: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "amtiet": __version__,
        "segments": first.rows,
        "references": [side.name for side in paired.references],
        **_metric(first),
        "turns": [
            turn._asdict() | {"comparisons": [test._asdict() for test in turn.comparisons]}
            for turn in report.turns
        ],
        "input": [_without_samples(note.code, note.details) for note in paired.notes],
        "undone": [undone._asdict() for undone in report.undone],
    }
    if others:
        data["other_metrics"] = list(map(_metric, others))
    if report.head_to_head:
        data["head_to_head"] = report.head_to_head.to_dict()
    if ladder := report.ladder:
        rungs = [rung._asdict() for rung in ladder.rungs]
        data["ladder"] = {"unit": ladder.unit, "rungs": rungs, "changes": ladder.changes}
    add_findings(data, report.findings, report.slices, paired.ids)
    text = json.dumps(data, ensure_ascii=False, indent=2, allow_nan=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def _metric(evaluation: Evaluation) -> dict[str, Any]:
    options, units = evaluation.options._asdict(), list(evaluation.units.values())
    own = options.pop("own")
    return {
        "metric": options["metric"],
        "systems": [
            {"name": results[0].name, "units": {each.unit: each.to_dict() for each in results}}
            for results in by_system(units)
        ],
        "comparisons": [test._asdict() for unit in units for test in unit.comparisons],
        "groups": {unit.unit: unit.groups for unit in units},
        "options": options | own | {"steps": options["steps"]._asdict()},
    }


def _without_samples(code: str, details: dict[str, Any]) -> dict[str, Any]:
    """A picker's sample cells come from columns that were not scored, and may be private."""
    return {"code": code} | {name: value for name, value in details.items() if name != "sheets"}
