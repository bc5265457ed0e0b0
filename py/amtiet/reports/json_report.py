"""The whole result as JSON, unrounded."""

import json
import re
from collections.abc import Mapping
from typing import Any

from amtiet.analysis.errors import Analysis
from amtiet.corpus.evaluation import Evaluation
from amtiet.corpus.ladder import Ladder
from amtiet.corpus.results import Result, WerResult
from amtiet.metrics import bleu
from amtiet.readers.pairing import Paired
from amtiet.reports.figures import by_system
from amtiet.version import __version__

FORMAT_VERSION = 1

_WER_FIELDS = (
    *("hits", "substitutions", "deletions", "insertions", "reference_length"),
    *("mer", "wil", "sentence_error_rate"),
)
# JSON leaves these as they are, but a terminal obeys them and UTF-8 cannot write a surrogate.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def json_report(
    paired: Paired,
    evaluation: Evaluation,
    ladder: Ladder | None = None,
    analyses: Mapping[str, Analysis] | None = None,
) -> str:
    """`analyses` are by system name."""
    options = evaluation.options
    report: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "amtiet": __version__,
        "metric": options.metric,
        "segments": evaluation.rows,
        "references": [side.name for side in paired.references],
        "systems": [
            {"name": results[0].name, "units": {result.unit: _score(result) for result in results}}
            for results in by_system(evaluation)
        ],
        "comparisons": [
            comparison._asdict()
            for unit in evaluation.units.values()
            for comparison in unit.comparisons
        ],
        "options": options._asdict() | {"steps": options.steps._asdict()},
        "input": [_without_samples(note.code, note.details) for note in paired.notes],
    }
    if ladder:
        rungs = [rung._asdict() for rung in ladder.rungs]
        report["ladder"] = {"unit": ladder.unit, "rungs": rungs, "changes": ladder.changes}
    for system in report["systems"]:
        if analyses and system["name"] in analyses:
            system["errors"] = _errors(analyses[system["name"]], paired.ids)
    text = json.dumps(report, ensure_ascii=False, indent=2, allow_nan=False)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def _score(result: Result[Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "score": result.score,
        "signature": result.signature,
        "interval": result.interval,
        "no_interval": result.no_interval,
    }
    if isinstance(result, WerResult):
        return fields | {name: getattr(result, name) for name in _WER_FIELDS}
    if result.options.metric == "bleu":
        fields["brevity_penalty"] = bleu.brevity_penalty(result.counts)
    fields.update(result.counts._asdict())
    return fields


def _without_samples(code: str, details: dict[str, Any]) -> dict[str, Any]:
    """A picker's sample cells come from columns that were not scored, and may be private."""
    return {"code": code} | {name: value for name, value in details.items() if name != "sheets"}


def _errors(analysis: Analysis, ids: list[str]) -> dict[str, Any]:
    return {
        "classes": analysis.mix,
        "confusions": [confusion._asdict() for confusion in analysis.confusions],
        "worst_rows": [
            {"id": ids[row], "errors": errors, "reference_length": length}
            for row, errors, length in analysis.worst_rows
        ],
    }
