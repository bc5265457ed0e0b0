"""Small inputs that invite a wrong guess, each run through the command.

`index.json` has each one's command and scores. Where `may_ask` is set, a question is right too,
provided that one of its answers gives those scores. Null scores stand for a refusal.
"""

import json
import shlex
from pathlib import Path

import pytest

from amtiet.cli import main

INPUTS = Path(__file__).parent.parent / "cases" / "inputs"
CASES = json.loads((INPUTS / "index.json").read_bytes())
CAUSES = {"vni": "VNI", "two-tables-one-sheet": "second table"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["folder"])
def test_each_case_is_scored_rightly_or_asked_about(case, monkeypatch, capsys):
    monkeypatch.chdir(INPUTS / case["folder"])
    plain = ["--no-numbers"] * (case["command"][0] == "wer")

    def run(*flags):
        status = main([*case["command"], *plain, *flags, "--unit", "syllable", "--json"])
        printed, message = capsys.readouterr()
        if status:
            assert status == 2
            return message
        scores = [each["units"]["syllable"]["score"] for each in json.loads(printed)["systems"]]
        return pytest.approx(scores, abs=0.0051)

    outcome = run()
    if case["scores"] is None:
        assert CAUSES[case["folder"]] in outcome
    elif case["may_ask"] and isinstance(outcome, str):
        answers = [line.partition(": --")[2] for line in outcome.splitlines() if ": --" in line]
        assert case["scores"] in [run(*shlex.split(f"--{answer}")) for answer in answers], outcome
    else:
        assert outcome == case["scores"]
