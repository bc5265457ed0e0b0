"""The findings and the slices, as the JSON report has them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from amtiet.analysis.errors import Errors
    from amtiet.analysis.findings import Findings, SystemFindings
    from amtiet.analysis.slices import Slice
    from amtiet.analysis.terms import Terms

Data = dict[str, Any]


def add_findings(
    data: Data, findings: "Findings | None", slices: Sequence["Slice"], ids: Sequence[object]
) -> Data:
    """`data` has an item of `systems` for each system."""
    if findings:
        for system, found in zip(data["systems"], findings.systems, strict=True):
            system |= _system(found, ids)
        data["suspects"] = [
            {
                "id": ids[row],
                "reference": wanted,
                "heard": heard,
                "agreeing": len(by),
                "systems": by,
            }
            for row, _, wanted, heard, by in findings.suspects
        ]
    if slices:
        data["slices"] = list(map(_slice, slices))
    return data


def _system(system: "SystemFindings", ids: Sequence[object]) -> Data:
    result = system.result
    data: Data = {}
    if system.errors:
        data["errors"] = _errors(system.errors, ids)
    elif result.scorer.task == "translation":
        worst = [{"id": ids[row], "score": result.row_score(row)} for row in result.worst_rows()]
        data["errors"] = {"worst_rows": worst}
    data |= {kind: _terms(terms) for kind, terms in system.terms.items()}
    if found := system.formatting:
        data["formatting"] = {
            "syllables": found.syllables,
            "capitals": {"accuracy": found.case_accuracy, **found.capitals.to_dict()},
            "marks": {mark: figures.to_dict() for mark, figures in found.marks.items()},
        }
    return data


def _slice(found: "Slice") -> Data:
    standing = found.measures[0].standing
    by_system = zip(*(measure.systems for measure in found.measures), strict=True)
    return {
        "column": found.column,
        "value": found.value,
        "rows": len(found.rows),
        "winner": standing.leaders[0] if standing.lead and len(standing.leaders) == 1 else None,
        "lead": standing.lead._asdict() if standing.lead else None,
        "systems": [
            {"name": results[0].name, "units": {each.unit: each.to_dict() for each in results}}
            for results in by_system
        ],
    }


def _errors(errors: "Errors", ids: Sequence[object]) -> Data:
    return {
        "classes": errors.classes,
        "pairs": {
            part: [
                {"reference": wanted, "hypothesis": given, "occurrences": count}
                for (wanted, given), count in pairs.items()
            ]
            for part, pairs in errors.pairs.items()
        },
        "confusions": [confusion._asdict() for confusion in errors.confusions],
        "worst_rows": [
            {"id": ids[row], "errors": count, "reference_length": length}
            for row, count, length in errors.worst_rows
        ],
        "runaway_rows": [ids[row] for row in errors.runaways.rows],
        "runaway_share": errors.runaways.share,
        "score_without_runaways": errors.runaways.rate_without,
    }


def _terms(terms: "Terms") -> Data:
    return terms.retrieval.to_dict() | {
        "misses": [slip._asdict() for slip in terms.misses],
        "false_alarms": [slip._asdict() for slip in terms.false_alarms],
    }
