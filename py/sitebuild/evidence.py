"""Computes the last lesson's figures for real systems: `python -m sitebuild.evidence DATA`.

DATA holds `flores/` and `fleurs/`, each with `reference.txt` and a text file for each system.
Only the scores are committed, so building the site needs none of it.
"""

import json
import sys
from pathlib import Path
from typing import Any

import amtiet
from amtiet.corpus.peers import Peer
from amtiet.segmentation.units import UNITS
from sitebuild.paths import SITE

EVIDENCE = SITE / "lessons" / "diem-so-nhay-theo-quy-uoc" / "evidence.json"


def compute_evidence(data: Path) -> dict[str, Any]:
    return {
        "flores": _test_set(data / "flores", "bleu", "sacrebleu"),
        "fleurs": _test_set(data / "fleurs", "wer", "jiwer"),
    }


def _test_set(folder: Path, metric: str, peer: Peer) -> dict[str, Any]:
    systems = {
        path.stem: path.read_text(encoding="utf-8").splitlines()
        for path in sorted(folder.glob("*.txt"))
        if not path.name.startswith("source")
    }
    references = systems.pop("reference")
    settings: dict[str, Any] = {"raw": {"like": peer}} | {unit: {"unit": unit} for unit in UNITS}
    columns = {}
    for column, setting in settings.items():
        outcome = amtiet.compare(metric, references=references, systems=systems, **setting)
        ranking, lead, groups = outcome.standing
        assert lead is not None
        columns[column] = {
            # The page rounds them, once. This only hides the last digits, where Pythons differ.
            "scores": {result.name: round(result.score or 0, 10) for result in outcome.systems},
            "ranking": [result.name for result in ranking],
            # Both allow for the number of pairs compared.
            "top_two": {"p": round(lead.p or 1, 4), "verdict": lead.verdict},
            "groups": [list(group) for group in groups],
        }
    return {"rows": len(references), "columns": columns}


if __name__ == "__main__":
    evidence = compute_evidence(Path(sys.argv[1]))
    EVIDENCE.write_text(json.dumps(evidence, indent=1) + "\n", encoding="utf-8")
