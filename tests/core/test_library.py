import itertools
import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import amtiet
from amtiet.corpus import bootstrap
from amtiet.limits import MAX_ROW_SYLLABLES
from amtiet.segmentation.units import UNITS

PAIRS = json.loads((Path(__file__).parent.parent / "cases" / "pairs.json").read_bytes())
METRICS = [amtiet.wer, amtiet.bleu, amtiet.chrf]
SKY = {
    "references": "hôm nay trời rất đẹp và trong xanh",
    "hypotheses": "hôm nay trời đẹp trong xanh lắm",
}


def refusal(function, *arguments, **keywords):
    with pytest.raises(amtiet.InputError) as caught:
        function(*arguments, **keywords)
    json.dumps(caught.value.details, allow_nan=False)
    return caught.value


@pytest.mark.parametrize("case", PAIRS, ids=[case["why"] for case in PAIRS])
def test_each_known_pair_has_its_score(case):
    score = getattr(amtiet, case["metric"])(
        references=case["references"],
        hypotheses=case["hypotheses"],
        unit=case["unit"],
        **dict.fromkeys(case["switch_on"], True),
    ).score
    assert (score if score is None else round(score, 2)) == case["score"]


@pytest.mark.parametrize(("unit", "rate"), [("syllable", 37.5), ("word", 50), ("char", 32.35)])
def test_the_same_errors_give_a_rate_for_each_unit(unit, rate):
    words = ["hôm nay", "trong xanh"]
    result = amtiet.wer(**SKY, unit=unit, segmenter="dictionary", words=words)
    assert round(result.score, 2) == rate


def test_an_error_rate_comes_with_its_parts_and_alignment():
    result = amtiet.wer(references=["tôi muốn đặt vé", "dạ"], hypotheses=["Tôi đặt vẽ.", "dạ"])
    parts = result.hits, result.substitutions, result.deletions, result.insertions
    assert (parts, result.reference_length) == ((3, 1, 1, 0), 5)
    assert (result.mer, result.sentence_error_rate) == (40, 50)
    assert result.wil == pytest.approx(100 * (1 - 3 / 5 * 3 / 4))
    assert result.aligned(0) == (["tôi", "muốn", "đặt", "vé"], ["tôi", "đặt", "vẽ"], "HDHS")
    assert list(result.aligned_rows()) == [result.aligned(0), result.aligned(-1)]
    assert [result.row_score(row) for row in range(result.rows)] == [50, 0]


def test_the_worst_rows_come_first_and_faultless_ones_not_at_all():
    rows = {"references": ["a b c", "d", "", "e f g"], "hypotheses": ["a b x", "d", "", "x y g"]}
    assert amtiet.wer(**rows).worst_rows() == [3, 0]
    assert amtiet.chrf(**rows).worst_rows() == [3, 0]
    assert amtiet.wer(**rows).worst_rows(1) == [3]


@pytest.mark.parametrize(
    ("step", "reference", "hypothesis"),
    [
        ("tones", "hoà", "hòa"),
        ("case", "Huế", "huế"),
        ("punctuation", "vâng!", "vâng"),
        ("iy", "kĩ", "kỹ"),
        ("numbers", "hai mươi", "20"),
        ("fillers", "tôi đi", "ờ tôi đi"),
    ],
)
def test_each_step_has_a_switch(step, reference, hypothesis):
    pair = {"references": reference, "hypotheses": hypothesis}
    assert amtiet.wer(**pair, **{step: True}).score == 0
    assert amtiet.wer(**pair, **{step: False}).score > 0


@pytest.mark.parametrize("equivalents", [{"ko": "không"}, [("ko", "không")], [["ko", "không"]]])
def test_equivalents_are_a_mapping_or_pairs(equivalents):
    assert amtiet.wer(references="không đi", hypotheses="ko đi", equivalents=equivalents).score == 0


@pytest.mark.parametrize("unit", UNITS)
def test_texts_equal_after_normalisation_are_equal_in_every_unit(unit):
    pair = {
        "references": "Ông Lê Văn Hoà học_hoá ở Hà Nội.",
        "hypotheses": unicodedata.normalize("NFD", "ông lê văn hòa  học hóa ở hà_nội"),
        "unit": unit,
    }
    assert amtiet.wer(**pair).score == 0
    assert amtiet.bleu(**pair, case=True, punctuation=True).score == 100
    assert amtiet.chrf(**pair, case=True, punctuation=True, word_order=2).score == 100


def test_own_words_are_normalised_as_the_text_is():
    result = amtiet.wer(
        references="kỹ thuật",
        hypotheses="",
        unit="word",
        iy=True,
        segmenter="dictionary",
        words=["KỸ THUẬT"],
    )
    assert result.reference_length == 1


def test_the_underscores_segmenter_trusts_each_text():
    result = amtiet.wer(
        references="Học_sinh học sinh_học.",
        hypotheses="học_sinh học_sinh học",
        unit="word",
        segmenter="underscores",
    )
    expected = ["học_sinh", "học", "sinh_học"], ["học_sinh", "học_sinh", "học"]
    assert result.aligned(0)[:2] == expected


def test_segment_keeps_case_and_tone_placement():
    assert amtiet.segment("Sinh viên học máy tính") == ["Sinh_viên", "học", "máy_tính"]
    for spelling in ("Hoà bình", "hòa bình"):
        assert amtiet.segment(f"{spelling}!") == [spelling.replace(" ", "_"), "!"]
    assert amtiet.segment(" \n") == []


def test_segment_takes_own_words():
    assert "trà_đá_vỉa_hè" in amtiet.segment("uống trà đá vỉa hè", words=["trà đá vỉa hè"])


@given(st.lists(st.sampled_from(["học", "Sinh", "hoà", "hóa", ",", "2,5", "máy", "tính", "😀"])))
def test_segment_loses_no_syllable(syllables):
    assert " ".join(amtiet.segment(" ".join(syllables))).replace("_", " ").split() == syllables


def test_wer_takes_each_rows_closest_reference():
    result = amtiet.wer(references=[["a b", "x y z"], "c"], hypotheses=["x y", "c"])
    assert (result.deletions, result.reference_length) == (1, 4)
    assert result.aligned(0).reference == ["x", "y", "z"]


@pytest.mark.parametrize("metric", METRICS)
def test_a_blank_among_several_references_is_a_missing_one(metric):
    alone = metric(references=["a b c d e f"], hypotheses="a")
    assert metric(references=[[" ", "a b c d e f"]], hypotheses="a").counts == alone.counts


@pytest.mark.parametrize("metric", METRICS)
def test_blank_rows_alone_have_no_interval(metric):
    result = metric(references=["", " "], hypotheses=["", ""])
    assert (result.interval, result.no_interval) == (None, "undefined")


class LabelledColumn:
    """Like a pandas column after sorting: it iterates in order, but indexes by label."""

    def __init__(self, rows):
        self.rows = rows

    def __iter__(self):
        return iter(self.rows)

    def __getitem__(self, label):
        raise KeyError(label)


@pytest.mark.parametrize("container", [tuple, iter, numpy.array, LabelledColumn])
def test_any_ordered_iterable_of_strings_will_do(container):
    rows = {"references": container(["a b", "c d"]), "hypotheses": container(["a b", "c"])}
    assert amtiet.wer(**rows).score == 25


@pytest.mark.parametrize("side", ["references", "hypotheses"])
@pytest.mark.parametrize("cell", [None, float("nan"), 7, b"a"])
def test_a_cell_that_is_not_text_is_named(side, cell):
    rows = {"references": ["a", "b"], "hypotheses": ["a", "b"], side: ["a", cell]}
    assert f"{side}[1] must be a string" in str(refusal(amtiet.wer, **rows))


@pytest.mark.parametrize("given", [None, b"a", {"a"}, {"a": "b"}, Path("a.txt"), [[]]])
def test_what_is_not_a_list_of_rows_is_refused(given):
    assert refusal(amtiet.bleu, references=given, hypotheses=["a"]).code == "wrong_type"
    assert refusal(amtiet.segment, given).code == "wrong_type"


def test_a_whole_table_is_not_scored_by_its_headers():
    table = LabelledColumn(["text"])
    table.columns = ["text"]
    assert "columns" in str(refusal(amtiet.wer, references=table, hypotheses=["text"]))


def test_unequal_lengths_are_refused_with_both_counts():
    error = refusal(amtiet.wer, references=["a", "b", "c"], hypotheses="a")
    assert (error.details["reference_rows"], error.details["rows"]) == (3, 1)
    as_files = refusal(amtiet.bleu, references=[["a", "b", "c"]], hypotheses=["a", "b", "c"])
    assert "zip(*references)" in str(as_files)


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([], "nothing_to_score"),
        (itertools.repeat("a"), "too_many_rows"),
        (["a " * (MAX_ROW_SYLLABLES + 1)], "row_too_long"),
        (["a_" * (MAX_ROW_SYLLABLES + 1)], "row_too_long"),
        (["a" * 2_000_000], "row_too_wide"),
    ],
)
def test_input_past_a_limit_is_refused(rows, code):
    assert refusal(amtiet.wer, references=rows, hypotheses=rows).code == code


def test_a_row_at_the_limit_is_scored():
    row = "a " * MAX_ROW_SYLLABLES
    assert amtiet.bleu(references=row, hypotheses=row).score == 100


@pytest.mark.parametrize(
    ("metric", "settings", "code"),
    [
        (amtiet.wer, {"unit": "letter"}, "bad_option"),
        (amtiet.wer, {"unit": None}, "bad_option"),
        (amtiet.wer, {"case": "no"}, "bad_option"),
        (amtiet.wer, {"words": "hôm nay"}, "bad_option"),
        (amtiet.wer, {"words": [None]}, "bad_option"),
        (amtiet.wer, {"equivalents": ["ko"]}, "bad_option"),
        (amtiet.wer, {"resamples": 5}, "bad_option"),
        (amtiet.wer, {"resamples": 0.0}, "bad_option"),
        (amtiet.wer, {"seed": None}, "bad_option"),
        (amtiet.wer, {"like": ["jiwer"]}, "bad_option"),
        (amtiet.bleu, {"max_order": 0}, "bad_option"),
        (amtiet.bleu, {"smoothing": True}, "bad_option"),
        (amtiet.wer, {"lower_case": True}, "unknown_option"),
        (amtiet.wer, {"units": ["word"]}, "unknown_option"),
        (amtiet.wer, {"max_order": 2}, "option_conflict"),
        (amtiet.bleu, {"word_order": 2}, "option_conflict"),
        (amtiet.wer, {"like": "sacrebleu"}, "option_conflict"),
        (amtiet.wer, {"like": "jiwer", "case": True}, "option_conflict"),
        (amtiet.wer, {"like": "jiwer", "unit": "word"}, "option_conflict"),
        (amtiet.wer, {"segmenter": "underscores", "words": ["a b"]}, "option_conflict"),
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused(metric, settings, code):
    assert refusal(metric, **SKY, **settings).code == code


def test_every_option_that_moves_a_score_moves_its_signature():
    word, dictionary = {"unit": "word"}, {"unit": "word", "segmenter": "dictionary"}
    shared = [
        {},
        {"unit": "char"},
        word,
        word | {"words": ["a b"]},
        word | {"words": ["a c"]},
        word | {"segmenter": "underscores"},
        dictionary | {"words": ["a b"]},
        dictionary | {"words": ["a c"]},
        {"tones": False},
        *({step: True} for step in ("case", "punctuation", "iy", "numbers", "fillers")),
        {"equivalents": {"a": "b"}},
        {"equivalents": {"a": "c"}},
        {"like": "sacrebleu"},
        {"seed": 1},
        {"resamples": 200},
        {"references": [["a", "b"]]},
    ]
    results = [
        *(amtiet.bleu(**SKY | more) for more in [*shared, {"max_order": 2}, {"smoothing": "exp"}]),
        *(amtiet.chrf(**SKY | more, word_order=2) for more in shared),
        amtiet.chrf(**SKY),
        amtiet.wer(**SKY),
    ]
    assert len({result.signature for result in results}) == len(results)


def test_a_segmenter_that_is_not_used_stays_out_of_the_signature():
    assert amtiet.wer(**SKY, words=["a b"]).signature == amtiet.wer(**SKY).signature


def test_nothing_is_resampled_until_an_interval_is_read(monkeypatch):
    monkeypatch.delattr(bootstrap, "resample")
    assert amtiet.wer(references=["a", "b"], hypotheses=["a", "c"]).score == 50


def test_the_library_and_the_model_load_only_when_needed():
    script = """
import sys, amtiet
assert "amtiet.library" not in sys.modules
amtiet.wer(references="a", hypotheses="b").signature
amtiet.chrf(references="a", hypotheses="b", unit="word").signature
assert "amtiet.segmentation.trained" not in sys.modules
"""
    source = Path(amtiet.__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", script], cwd=source).returncode == 0
