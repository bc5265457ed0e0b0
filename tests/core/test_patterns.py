"""Python 3.11.2, which Debian 12 ships, gets possessive and atomic groups wrong."""

import ast
import re
from pathlib import Path

import pytest

import amtiet

POSSESSIVE_OR_ATOMIC = re.compile(r"(?:[)\]_.]|\\[sSwWdD])(?:[*+?]|\{[\d,]+\})\+|\(\?>")


def test_no_pattern_is_possessive_or_atomic():
    found = [
        f"{path.name}:{node.lineno}"
        for path in Path(amtiet.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and POSSESSIVE_OR_ATOMIC.search(str(node.value))
    ]
    assert found == []


@pytest.mark.parametrize("numbers", [False, True])
@pytest.mark.parametrize("reference", ["Hẹn lúc 10:30.", "Hẹn lúc 10:30, ", "Hẹn, lúc 10:30:"])
def test_a_mark_after_a_number_is_not_part_of_it(reference, numbers):
    assert amtiet.wer(references=reference, hypotheses="hẹn lúc 10:30", numbers=numbers).score == 0
