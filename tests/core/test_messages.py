"""The catalogue is whole, and numbers are rounded one way everywhere."""

import ast
import json
import random
import subprocess
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.messages import Message, numbers
from amtiet.messages.catalogue import ENTRIES, SUBJECTS
from amtiet.messages.wording import FIELD

ROOT = Path(__file__).parent.parent.parent


def fields(entry):
    return {name for template in entry for name, _ in FIELD.findall(template)}


def literal_uses():
    """Each call that names its entry outright: the key, and the details if they are spelt out."""
    for path in (ROOT / "py" / "amtiet").rglob("*.py"):
        if "views" in path.parts:  # A lesson words the faults of its own fields.
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if name in ("Message", "InputError") and all(
                isinstance(part, ast.Constant) for part in node.args
            ):
                key = ".".join(part.value for part in node.args)
                yield key, {keyword.arg for keyword in node.keywords}


def test_every_message_is_in_the_catalogue_and_has_the_details_that_it_needs():
    for key, given_details in literal_uses():
        assert key in ENTRIES
        assert None in given_details or fields(ENTRIES[key]) <= given_details, key


def test_no_key_has_two_entries():
    assert len(ENTRIES) == sum(len(subject.ENTRIES) for subject in SUBJECTS)


def test_lists_are_joined_in_each_language():
    message = Message("list.more", first=["a", Message("unit.word")], rest=1200)
    assert message.text("en") == "a, word and 1,200 more"
    assert message.text("vi") == "a, từ ghép và 1\u00a0200 mục nữa"


@pytest.mark.parametrize(
    ("value", "text"), [(100 / 32, "3.13"), (-3.125, "-3.13"), (-0.001, "0.00"), (7, "7.00")]
)
def test_a_half_goes_up(value, text):
    assert numbers.fixed(value) == text


@given(st.floats(0, 1e6), st.integers(0, 4))
def test_rounding_agrees_with_decimal(value, places):
    expected = Decimal(value).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert numbers.fixed(abs(value), places) == str(abs(expected))


def test_the_page_rounds_as_the_core_does():
    draw = random.Random(1)
    values = [draw.randint(-999, 999) * 100 / draw.choice([32, 160, 800, 7]) for _ in range(2000)]
    script = f"""
        import {{ fixed }} from {json.dumps((ROOT / "site/js/ui/format.js").as_uri())};
        console.log(JSON.stringify({values}.map((value) => fixed(value).replace("−", "-"))));
    """
    drawn = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    assert drawn == list(map(numbers.fixed, values))
