"""TER's definition on worked examples, and its engine held to the definition."""

import pickle

import pytest

import amtiet
from amtiet.fast import shift_search
from amtiet.metrics import ter
from amtiet.metrics.edit_table import edit_distance
from generated_pairs import reordered_pairs


@pytest.mark.parametrize(
    ("reference", "hypothesis", "shifts", "alignment"),
    [
        ("a b c d e", "c d e a b", 1, "HHHHH"),
        ("a b c d e", "c x e a b", 1, "HHHSH"),
        ("a b c", "x y z", 0, "SSS"),
        ("a b", "", 0, "DD"),
        ("", "a b", 0, "II"),
    ],
)
def test_a_moved_phrase_is_one_edit(reference, hypothesis, shifts, alignment):
    edits = ter.find_edits(reference.split(), hypothesis.split())
    assert (len(edits.shifts), edits.alignment) == (shifts, alignment)


def test_a_row_takes_the_nearest_reference_and_the_mean_length():
    assert ter.score(["abc", "abcdefg"], "cab") == 100 * 1 / 5
    assert ter.score([""], "a") is None


@pytest.mark.parametrize("beam", [False, True])
def test_the_engine_equals_the_definition(beam):
    pairs = [*reordered_pairs(250, 14), *reordered_pairs(12, 60, seed=1)]
    pairs += [("aab" * 20, "abb" * 20), ("abcdefgh", "x" * 30 + "efghabcd" + "y" * 90)]
    for reference, hypothesis in pairs:
        expected = ter.find_edits(reference, hypothesis, beam)
        assert shift_search.find_edits(reference, hypothesis, beam) == expected


@pytest.mark.parametrize("unit", ["syllable", "word", "char"])
def test_a_rows_shifts_lead_to_its_alignment_and_counts(unit):
    references, hypotheses = (
        list(map(" ".join, side)) for side in zip(*reordered_pairs(60, 30), strict=True)
    )
    result = amtiet.ter(references=references, hypotheses=hypotheses, unit=unit)
    assert result.shifts
    for number in range(result.rows):
        row, counts = result.shifted(number), result.row_counts(number)
        after = [row.hypothesis[place] for place in row.order]
        assert sorted(row.order) == list(range(len(row.hypothesis)))
        assert list(map(len, row.moved)) == [shift.length for shift in row.shifts]
        assert counts[:4] == (len(row.shifts), *map(row.alignment.count, "SDI"))
        assert counts.edits == len(row.shifts) + edit_distance(row.reference, after)
        assert counts.edits <= edit_distance(row.reference, row.hypothesis)


def test_missing_references_do_not_weigh_on_the_mean_length():
    references = [["a", "a b c"], ["a", "", "a b c"], ["a", "a b", "a b c"]]
    assert amtiet.ter(references=references, hypotheses=["a"] * 3).reference_length == 6


def test_batches_with_different_numbers_of_references_add_up():
    first = amtiet.ter(references=[["a b", "a b c"]], hypotheses=["b a"])
    both = pickle.loads(pickle.dumps(first)) + amtiet.ter(references="a b", hypotheses="a")
    assert both.score == pytest.approx(100 * 2 / 4.5)


def test_a_row_past_the_limit_is_refused():
    text = "xin chào " * 1200
    assert amtiet.ter(references=text, hypotheses=text + "bạn").edits == 1
    with pytest.raises(amtiet.InputError, match=r"at most 10,000 tokens.*“xin chào"):
        amtiet.ter(references=text, hypotheses=text, unit="char")
