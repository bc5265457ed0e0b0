"""Error classes, confusions and runaway rows."""

from collections import Counter

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st

import amtiet
from amtiet.analysis.alignments import Step, differences, phrases, steps
from amtiet.analysis.syllable_parts import split_syllable
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.options import Options
from amtiet.corpus.progress import finish
from amtiet.corpus.results import AlignedRow
from amtiet.fast.alignment import align


def errors_of(references, hypotheses, **settings):
    result = amtiet.wer(references=references, hypotheses=hypotheses, resamples=0, **settings)
    return amtiet.analyse(result)["systems"][0]["errors"]


def classes_of(reference, hypothesis, **settings):
    return +Counter(errors_of(reference, hypothesis, **settings)["classes"])


@pytest.mark.parametrize(
    ("reference", "hypothesis", "classes"),
    [
        ("bà bán dưa", "ba bàn dừa", ["tone-only"] * 3),
        ("Bà", "ba", ["tone-only"]),
        ("đi ăn phở", "di an pho", ["diacritic-only"] * 3),
        ("cân", "căn", ["diacritic-only"]),
        ("mua 2,5 cân", "mua 25 cân", ["number"]),
        ("mua ba cân", "mua năm cân", ["number"]),
        ("giá hai mươi lăm nghìn", "giá 25.000", ["number"] * 4),
        ("ba mươi người", "mươi người", ["number"]),
        ("chín không hai", "chín hai", ["number"]),
        ("tôi không đi", "tôi có đi", ["negation"]),
        ("tôi đi", "tôi chưa đi", ["negation"]),
        ("không một ai", "một ai", ["negation"]),
        ("hãng hàng không", "hãng hàng", ["missing"]),
        ("không khí", "khí", ["missing"]),
        ("năm 2020", "2020", ["missing"]),
        ("triệu chứng", "chứng", ["missing"]),
        ("đi về", "đi về nhé", ["extra"]),
        ("con trâu", "con châu", ["initial"]),
        ("ăn", "khăn", ["initial"]),
        ("ngành", "nghành", ["initial"]),
        ("cái gì", "cái dì", ["initial"]),
        ("giết", "viết", ["initial"]),
        ("tiêm", "tim", ["vowel"]),
        ("cá", "ké", ["vowel"]),
        ("cái bàn", "cái bàng", ["final"]),
        ("mắt", "mắc", ["final"]),
        ("ba tôi", "má tôi", ["two-parts"]),
        ("con mèo", "con chó", ["other"]),
        ("ở Trà Vinh", "ở Chà Vinh", ["name"]),
        ("Trà Vinh đẹp", "Chà Vinh đẹp", ["name"]),
        ("Ừ. Trà ngon", "Ừ. Chà ngon", ["initial"]),
        ("TRÀ NGON", "chà ngon", ["initial"]),
        ("dùng internet", "dùng in tơ nét", ["name"] * 3),
    ],
)
def test_each_error_gets_its_class(reference, hypothesis, classes):
    assert classes_of(reference, hypothesis, numbers=False) == Counter(classes)


def test_a_name_is_found_after_a_number_that_was_read_aloud():
    assert classes_of("Năm 1975, ở Trà Vinh trời mưa", "năm 1975 ở chà vinh chời mưa") == {
        "name": 1,
        "initial": 1,
    }


def test_raw_text_has_formatting_errors_of_its_own():
    found = classes_of("Hai hoà, con trâu.", "hai hòa con châu", like="jiwer")
    assert found == {"formatting": 2, "initial": 1}


@pytest.mark.parametrize(
    ("syllable", "parts"),
    [
        ("nghiêng", ("ngh", "iê", "ng", "ngang")),
        ("quýt", ("qu", "y", "t", "sắc")),
        ("gìn", ("gi", "i", "n", "huyền")),
        ("giữa", ("gi", "ưa", "", "ngã")),
        ("ạ", ("", "a", "", "nặng")),
        ("khuỷu", ("kh", "uyu", "", "hỏi")),
        ("tip", None),
        ("zalo", None),
    ],
)
def test_a_syllable_has_four_parts(syllable, parts):
    assert split_syllable(syllable) == parts


def test_pairs_count_every_changed_part():
    found = errors_of(["trâu trời bàn nghĩ", "trăn"], ["châu chời bàng nghỉ", "chăng"])["pairs"]
    assert {part: [tuple(pair.values()) for pair in pairs] for part, pairs in found.items()} == {
        "initial": [("tr", "ch", 3)],
        "vowel": [],
        "final": [("n", "ng", 2)],
        "tone": [("ngã", "hỏi", 1)],
    }


def test_confusions_are_whole_phrases_and_all_are_listed():
    others = ["an", "ba", "ca", "da", "đa", "ga", "ha", "la", "ma", "na", "ra", "sa"]
    references = ["đến Băng-la-đét chơi"] * 2 + [f"xem {each}" for each in others]
    found = errors_of(references, ["đến Bangladesh chơi"] * 2 + ["xem"] * 12)["confusions"]
    assert tuple(found[0].values()) == ("băng la đét", "bangladesh", "name", 2)
    assert [each["reference"] for each in found[1:]] == others


def test_the_worst_rows_have_the_most_errors():
    found = errors_of(
        ["mẹ tôi bán cá", "chào", "tôi không bán", ""], ["mẹ tôi bàn cá", "chào", "tôi bàn", "ừ"]
    )
    assert [tuple(row.values()) for row in found["worst_rows"]] == [(2, 2, 3), (3, 1, 0), (0, 1, 4)]


def test_a_step_knows_its_place_on_both_sides():
    row = AlignedRow(["tôi", "không", "bán", "cá"], ["tôi", "bàn", "cá", "nhé"], "HDSHI")
    assert [step for step in steps(row) if step.kind != "H"] == [
        Step("D", 1, 1, 1, "không", None),
        Step("S", 2, 2, 1, "bán", "bàn"),
        Step("I", 4, 4, 3, None, "nhé"),
    ]
    assert [phrases(row, each) for each in differences("HDSHI")] == [
        ("không bán", "bàn"),
        ("", "nhé"),
    ]


SAID = "hôm nay trời rất đẹp nên cả nhà cùng ra công viên chơi"
INVENTED = "hãy đăng ký kênh để xem thêm những đoạn phim hấp dẫn"


@pytest.mark.parametrize(
    ("reference", "hypothesis", "flagged"),
    [
        (SAID, SAID + " z" * 500, True),
        (SAID, " ".join([SAID] * 4), True),
        (SAID, f"{SAID} {INVENTED}", True),
        (SAID, INVENTED, True),
        ("", INVENTED, True),
        ("ừ", "một " * 30, True),
        (SAID, "", False),
        (SAID, "hom nai troi rat dep nen ca nha cung ra cong vien choi", False),
        ("dạ", "dạ vâng ạ em nghe", False),
        ("gọi 0912345678 nhé", "gọi không chín một hai ba bốn năm sáu bảy tám nhé", False),
    ],
)
@pytest.mark.parametrize("settings", [{}, {"like": "jiwer"}])
def test_loops_and_invention_are_flagged(reference, hypothesis, flagged, settings):
    assert (
        errors_of([SAID, reference], [SAID, hypothesis], **settings)["runaway_rows"]
        == [1] * flagged
    )


def test_runaway_rows_have_their_share_and_stay_in_the_score():
    references, hypotheses = [SAID] * 10, [SAID.replace("đẹp", "dẹp")] * 9 + [SAID + " à" * 40]
    found = errors_of(references, hypotheses)
    assert found["runaway_share"] == pytest.approx(100 * 40 / 49)
    assert found["score_without_runaways"] == pytest.approx(
        100 * jiwer.wer(references[:9], hypotheses[:9])
    )


sentences = st.lists(st.sampled_from(["ba", "bà", "không", "5", "đi", "di", "Huế,"])).map(" ".join)


@given(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=5), st.booleans())
def test_every_edit_is_counted_once(pairs, numbers):
    references, hypotheses = map(list, zip(*pairs, strict=True))
    result = amtiet.wer(references=references, hypotheses=hypotheses, numbers=numbers)
    classes = amtiet.analyse(result)["systems"][0]["errors"]["classes"]
    assert sum(classes.values()) == result.substitutions + result.deletions + result.insertions


@given(sentences, sentences)
def test_putting_each_difference_right_gives_the_hypothesis(reference, hypothesis):
    tokens, heard = reference.split(), hypothesis.split()
    for each in reversed(differences(align(tokens, heard))):
        tokens[each.reference_start : each.reference_end] = heard[
            each.hypothesis_start : each.hypothesis_end
        ]
    assert tokens == heard


@given(st.lists(st.tuples(sentences, sentences, sentences), min_size=1, max_size=5))
def test_lines_kept_from_scoring_align_as_fresh_ones_do(rows):
    *references, hypotheses = map(list, zip(*rows, strict=True))
    options = Options.of("wer", units="syllable", resamples=0)
    scored = finish(evaluate(references, {"a": hypotheses}, options, keep_lines=True))
    [result] = scored.units["syllable"].systems
    assert result.kept_lines
    assert list(result.aligned_rows()) == list(map(result.aligned, range(len(rows))))
