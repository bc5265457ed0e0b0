"""Lesson 4's figure of key terms and votes, and lesson 5's of three metrics."""

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu import BLEU, CHRF, TER

import amtiet
from amtiet import InputError
from amtiet.views import blind_spots, three_metrics

SYLLABLES = ["bệnh", "viện", "gửi", "gởi", "thư", "cho", "em", "tuần"]
sentences = st.lists(st.sampled_from(SYLLABLES), min_size=1, max_size=12).map(" ".join)
NOTE = "bé bị nhiễm trung tai và không uống được aspirin"
HEARD = [
    "bé bị nhiễm trùng tai và không uống được insulin",
    "bé nhiễm trùng tai không uống được aspirin",
    "à thì bé bị nhiễm trùng tai mà không uống được aspirin",
]


@given(sentences, sentences, sentences)
def test_the_three_scores_and_their_winners_are_sacrebleus(reference, first, second):
    view = three_metrics.view(reference, first, second)
    bleu = BLEU(tokenize="none", smooth_method="none", effective_order=True)
    for name, peer, sign in ("bleu", bleu, 1), ("chrf", CHRF(), 1), ("ter", TER(), -1):
        a, b = (peer.sentence_score(text, [reference]).score for text in (first, second))
        assert [system[name]["score"] for system in view["systems"]] == pytest.approx([a, b])
        expected = "=" if a == pytest.approx(b) else "A" if sign * (a - b) > 0 else "B"
        assert view["winners"][name] == expected


def test_the_three_scores_are_the_librarys_on_text_that_needs_normalising():
    reference, hypothesis = "Chị Thúy hủy 2 vé, rồi về.", "Rồi về, chị Thuý huỷ hai vé."
    system = three_metrics.view(reference, hypothesis, "")["systems"][0]
    for name in ("bleu", "chrf", "ter"):
        result = getattr(amtiet, name)(references=[reference], hypotheses=[hypothesis])
        assert system[name]["score"] == pytest.approx(result.score)


def test_each_metric_shows_what_it_saw():
    a, b = three_metrics.view(
        "bệnh viện sẽ gửi kết quả trong tuần này",
        "tuần này bệnh viện sẽ gửi kết quả",
        "bịnh viện sẽ gởi kết quả trong tuần này",
    )["systems"]
    assert a["bleu"]["orders"] == [2, 2, 4, 4, 4, 4, 4, 4]
    assert b["bleu"]["orders"] == [0, 2, 2, 0, 4, 4, 4, 4, 4]
    assert a["chrf"]["found"] == "6" * len("bệnhviệnsẽgửikếtquả") + "00000" + "6" * len("tuầnnày")
    assert b["chrf"]["right"] == "10" + "6" * len("nhviệnsẽg") + "0" + "6" * 19
    assert (a["ter"]["moved"], a["ter"]["path"]) == ([0, 1], "HHHHHHDHH")
    assert (b["ter"]["moved"], b["ter"]["path"]) == ([], "SHHSHHHHH")


def test_a_passage_is_refused_by_the_name_of_its_field():
    with pytest.raises(InputError) as refusal:
        three_metrics.view("a", "a", "a " * 151)
    assert refusal.value.details == {"field": "second", "length": 302, "limit": 300}


@pytest.mark.parametrize(
    ("corrected", "reference"), [(False, NOTE), (True, NOTE.replace("trung", "trùng"))]
)
def test_the_rates_are_jiwers_against_the_reference_chosen(corrected, reference):
    view = blind_spots.view(NOTE, *HEARD, "", corrected)
    assert view["suspects"] == [{"reference": "trung", "heard": "trùng"}]
    assert (view["reference"], view["doubted"]) == (reference.split(), [3])
    expected = [100 * jiwer.wer(reference, text) for text in HEARD]
    assert [system["rate"] for system in view["systems"]] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("terms", "corrected", "keys", "counts"),
    [
        ("Aspirin", False, [9], [(1, 0, 0), (1, 1, 1), (1, 1, 1)]),
        ("insulin; và,", False, [5], [(1, 2, 1), (1, 0, 0), (1, 0, 0)]),
        ("nhiễm trùng", False, [], [(0, 1, 0)] * 3),
        ("nhiễm trùng", True, [2, 3], [(1, 1, 1)] * 3),
    ],
)
def test_terms_are_counted_as_expected_given_and_right(terms, corrected, keys, counts):
    view = blind_spots.view(NOTE, *HEARD, terms, corrected)
    assert view["keys"] == keys
    assert [tuple(system["terms"].values()) for system in view["systems"]] == counts


def test_a_decimal_comma_does_not_part_two_terms():
    view = blind_spots.view("uống 1,5 viên", "uống 1,5 viên", "uống 15 viên", "", "1,5 viên", False)
    assert [system["terms"]["right"] for system in view["systems"]] == [1, 0, 0]
    assert view["systems"][0]["terms"]["expected"] == 1


def test_two_systems_do_not_outvote_the_reference():
    view = blind_spots.view("mua dưa", "mua dừa", "mua dừa", "mua dưa", "", True)
    assert (view["suspects"], view["reference"]) == ([], ["mua", "dưa"])


@given(sentences, sentences)
def test_a_unanimous_vote_makes_the_reference_the_transcript(reference, heard):
    view = blind_spots.view(reference, heard, heard, heard, "", True)
    assert view["reference"] == heard.split()
    assert [system["rate"] for system in view["systems"]] == [0, 0, 0]
