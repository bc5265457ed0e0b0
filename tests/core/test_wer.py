import pytest

from amtiet.fast.alignment import align
from amtiet.fast.edit_counts import count_rows
from amtiet.metrics import wer
from amtiet.metrics.wer import EditCounts
from generated_pairs import generated_pairs

RATES = [wer.score, wer.match_error_rate, wer.word_information_lost]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "counts", "rate"),
    [
        ("con mèo đen", "con chó đen", (2, 1, 0, 0), 33.33),
        ("tôi muốn đặt vé", "tôi đặt vé", (3, 0, 1, 0), 25),
        ("đi Hà Nội", "đi ra Hà Nội", (3, 0, 0, 1), 33.33),
        ("dạ", "dạ em nghe rồi", (1, 0, 0, 3), 300),
        ("dạ em", "", (0, 0, 2, 0), 100),
    ],
)
def test_the_rate_is_errors_over_the_references_length(reference, hypothesis, counts, rate):
    found = wer.count(reference.split(), hypothesis.split())
    assert found == counts
    assert wer.score(found) == pytest.approx(rate, abs=0.005)


def test_the_same_three_errors_give_three_rates():
    pair = "hôm_nay trời rất đẹp và trong_xanh", "hôm_nay trời đẹp trong_xanh lắm"
    spaced = [text.replace("_", " ") for text in pair]
    assert wer.score(wer.count(*map(str.split, spaced))) == 37.5
    assert wer.score(wer.count(*map(str.split, pair))) == 50
    assert wer.score(wer.count(*spaced)) == pytest.approx(32.35, abs=0.005)


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("hypothesis", [[], ["dạ"]])
def test_rates_are_undefined_without_a_reference_token(rate, hypothesis):
    assert rate(wer.count([], hypothesis)) is None


@pytest.mark.parametrize("rate", RATES)
def test_rates_run_from_a_perfect_transcript_to_an_empty_one(rate):
    assert rate(wer.count("dạ", "dạ")) == 0
    assert rate(wer.count("dạ", "")) == 100


def test_rows_are_pooled_not_averaged():
    rows = count_rows([["ừ"], ["tôi", "đi", "học"]], [["à"], ["tôi", "đi", "học"]])
    assert rows[0] + rows[1] == wer.total(rows) == EditCounts(hits=3, substitutions=1)
    assert wer.score(wer.total(rows)) == 25


def test_no_rows_have_no_counts():
    assert wer.total(count_rows([], [])) == (0, 0, 0, 0)


@pytest.mark.parametrize("ties", ["kaldi", "jiwer"])
def test_counts_are_those_of_the_alignment_and_cover_both_sides(ties):
    references, hypotheses = zip(*generated_pairs(400, 70), strict=True)
    rows = count_rows(references, hypotheses, ties)
    for reference, hypothesis, counts in zip(references, hypotheses, rows, strict=True):
        assert counts == wer.count_steps(align(reference, hypothesis, ties))
        assert counts.reference_length == len(reference)
        assert counts.hypothesis_length == len(hypothesis)
