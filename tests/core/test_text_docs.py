import re
from pathlib import Path

import amtiet
from amtiet.text import Steps, normalise

PAGE = (Path(__file__).parents[2] / "docs" / "normalisation.md").read_text(encoding="utf-8")


def examples(header):
    table = PAGE.split(f"| {header} |")[1].split("\n\n")[0]
    rows = [re.findall("`(.+?)`", line) for line in table.splitlines() if line.startswith("| `")]
    assert rows
    return rows


def test_the_punctuation_table_is_true():
    for text, split, removed in examples("Text | Step off"):
        assert (normalise(text), normalise(text, Steps(punctuation=True))) == (split, removed)


def test_the_tables_of_readings_are_true():
    for *forms, result in examples("Written") + examples("Text | WER reads"):
        assert set(map(amtiet.normalise, forms)) == {result}


def test_the_table_of_other_readings_is_true():
    for reference, *forms in examples("Reference"):
        assert amtiet.wer(references=[reference] * len(forms), hypotheses=forms).score == 0
