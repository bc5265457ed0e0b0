import pytest
from hypothesis import given
from hypothesis import strategies as st

import amtiet
from amtiet.errors import InputError
from amtiet.text import WER_STEPS, Steps, normalise
from amtiet.text.equivalents import parse_equivalents


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ờ tôi ừm muốn ơ đặt vé", "tôi muốn đặt vé"),
        ("Ờ, tôi ừmmm... uh đi", "tôi đi"),
        ("À, à tôi ờ à đi", "tôi đi"),
        ("ờ ờ", ""),
    ],
)
def test_hesitations_go(text, expected):
    assert normalise(text, Steps(fillers=True)) == expected


@pytest.mark.parametrize(
    "text", ["ừ", "à", "dạ vâng ạ", "ừ anh đi à", "thờ ơ", "ỡm ờ", "cây um tùm", "5 mm", "em ở"]
)
def test_words_that_mean_something_stay(text):
    assert normalise(text, Steps(fillers=True)) == text


def test_a_hesitation_does_not_break_a_number():
    assert normalise("hai mươi ờ lăm", Steps(fillers=True, numbers=True)) == "hai mươi lăm"
    assert amtiet.wer(references="25", hypotheses="hai ờ lăm", fillers=True).score == 0


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("ko = không", "Ko, kon ko", "không kon không"),
        ("TP.HCM = Sài Gòn\ntp = thành phố", "tp hcm và tp Huế", "sài gòn và thành phố huế"),
        ("ok = okay = ô kê", "OK okay", "ô kê ô kê"),
        ("a = b\nb = c", "a b c", "c c c"),
        ("a = b\nb = a", "a b", "b b"),
        ("hcm = tp hcm", "hcm và tp hcm", "tp hcm và tp hcm"),
        ("sg = tp hcm\ntp = thành phố", "sg và tp hcm", "thành phố hcm và thành phố hcm"),
        ("kiểu như =", "nó kiểu như hỏng", "nó hỏng"),
        ("[cười] =", "mai [cười] tôi cười", "mai tôi cười"),
        ("(nói nhỏ) =", "anh (Nói nhỏ) nói nhỏ thôi", "anh nói nhỏ thôi"),
        ("<ồ> = ồ ồ", "<ồ> kìa ồ", "ồ ồ kìa ồ"),
        ("& = và", "R&D", "r và d"),
        ("hoà = huề\n! = than", "hòa!", "huề"),
    ],
)
def test_equivalents_are_matched_as_normalised_phrases(rules, text, expected):
    steps = WER_STEPS._replace(equivalents=parse_equivalents(rules))
    assert normalise(text, steps) == expected
    assert normalise(expected, steps) == expected


def test_a_rule_does_not_reach_inside_a_written_number():
    steps = WER_STEPS._replace(equivalents=(("củ", "triệu"), ("năm", "tuổi")))
    assert normalise("2 củ, 50 năm", steps) == "hai triệu năm mươi tuổi"


def test_a_list_is_read_as_people_type_or_paste_it():
    typed = "\ufeff# viết tắt\r\n\r\n ko=không \r\ndc -> được\nsg\tsài  gòn\t\nj → gì\nko = không"
    assert parse_equivalents(typed) == (
        ("ko", "không"),
        ("dc", "được"),
        ("sg", "sài gòn"),
        ("j", "gì"),
    )


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("ko không", "equivalent_without_separator"),
        ("= không", "equivalent_without_phrase"),
        ("bk = bắc kinh", "equivalent_conflict"),
        ("a = " + "b" * 201, "equivalent_too_long"),
    ],
)
def test_a_bad_rule_is_named_by_its_line(line, code):
    with pytest.raises(InputError, match="Line 3") as refusal:
        parse_equivalents(f"bk = bách khoa\n\n{line}")
    assert (refusal.value.code, refusal.value.details["line"]) == (code, 3)


@given(st.text("ab =\n\t#->!", max_size=30))
def test_any_list_works_or_is_refused_clearly(typed):
    try:
        rules = parse_equivalents(typed)
    except InputError as error:
        assert error.details["line"] >= 1
    else:
        assert normalise("xin chào", WER_STEPS._replace(equivalents=rules)) == "xin chào"
