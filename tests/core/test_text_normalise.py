import re
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from amtiet.fast.alphabet import unpack
from amtiet.fast.bulk_text import BulkNormaliser, unpack_rows
from amtiet.text import BLEU_STEPS, WER_STEPS, Normaliser, Steps, ladder, normalise
from amtiet.text.cleanup import compose
from amtiet.text.tokens import PAUSE, joined_words

AWKWARD = "aoyqugiHOÀàòỳếĐÐðİΣ\u212a159０ .,:/-−–_%％$+&…“)\n\u00a0\u200b\u200d\u00ad\ufe0f"
MARKS = "\u0301\u0323\u0302\u031b\u0344\u0f73\u0338"
texts = st.text(AWKWARD + MARKS + "<👩❤🇻🏽", max_size=14) | st.text(max_size=14)
all_steps = st.builds(Steps, **dict.fromkeys(("tones", "case", "punctuation", "iy"), st.booleans()))
every_switch = st.builds(Steps, *[st.booleans()] * 8)


def test_the_lesson_sentence_has_79_characters():
    sentence = "Sinh viên học máy tính, nhà nghiên cứu xử lý ngôn ngữ tiếng Việt bằng máy tính"
    assert len(normalise(sentence)) == 79


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to\u0302i uo\u0302\u0301ng", "tôi uống"),
        ("Viê\u0323t sư\u0303a", "Việt sữa"),  # As Windows-1258 holds them.
        ("\ufeffđi\u00a0chợ\u2028mua\t\u200brau\u3000\u2800", "đi chợ mua rau"),
        ("ngh\u00adie\u200d\u0302ng\x00", "nghiêng"),
        ("Ðà ði", "Đà đi"),
        ("Ａ４，１５％", "A4,15%"),
        ("học_sinh TP._HCM 2_000", "học sinh TP . HCM 2 000"),
        ("_a_ __", "_ a _ _ _"),
        ("vui❤️👍🏽🇻🇳🇻🇳👨‍👩‍👧", "vui ❤ 👍🏽 🇻🇳 🇻🇳 👨‍👩‍👧"),
        ("\u0301 हिन्दी x\u0301", "\u0301 हिन्दी x\u0301"),
        (" \u200b\n\u200d\u2028", ""),
        ("👩\u200d\u2028👩", "👩 👩"),
    ],
)
def test_clean_up_always_runs(text, expected):
    assert normalise(text, Steps(tones=False)) == expected


@pytest.mark.parametrize(
    ("text", "split", "removed"),
    [
        ("1,5 triệu.", "1,5 triệu .", "1,5 triệu"),
        ("(25.000đ)", "( 25.000đ )", "25.000đ"),
        ("lúc 10:30,", "lúc 10:30 ,", "lúc 10:30"),
        ("-5 (−5) –0,5 -$5", "-5 ( -5 ) -0,5 -$ 5", "-5 -5 -0,5 -$ 5"),
        ("5-7 5%-7% - 5", "5 - 7 5% - 7% - 5", "5 7 5% 7% 5"),
        ("50% 50 %", "50% 50%", "50% 50%"),
        ("3/4 và/hoặc", "3/4 và / hoặc", "3/4 và hoặc"),
        (".5 hết.5 ...5", ".5 hết . 5 ... 5", ".5 hết 5 5"),
        ("1,2,3 1,200,300.5", "1 , 2 , 3 1,200,300.5", "1 2 3 1,200,300.5"),
        ("TP.HCM COVID-19", "TP . HCM COVID - 19", "TP HCM COVID 19"),
        ("ki-lô-mét", "ki - lô - mét", "ki lô mét"),
        ("$5 C++ C# R&D", "$ 5 C + + C # R & D", "$ 5 C + + C # R & D"),
        ("http://a.vn/b", "http : / / a . vn / b", "http a vn b"),
        ('“vâng”… "vâng"...', '“ vâng ” … " vâng " ...', "vâng vâng"),
        ("?!", "? !", ""),
    ],
)
def test_punctuation_is_split_off_or_removed_but_numbers_keep_theirs(text, split, removed):
    assert normalise(text) == split
    assert normalise(text, Steps(punctuation=True)) == removed


def test_only_wer_folds_case():
    assert normalise("ĐI ĂN HOÀ", WER_STEPS) == "đi ăn hòa"
    assert normalise("ĐI ĂN HOÀ", BLEU_STEPS) == "ĐI ĂN HÒA"


@pytest.mark.parametrize(
    ("text", "steps", "words"),
    [
        ("Học_sinh đến thư_viện.", BLEU_STEPS, "Học_sinh đến thư_viện ."),
        ("(Hoà_Bình)_xa _ a_,_b", WER_STEPS, "hòa_bình xa a b"),
        ("tăng_5 % thôi", BLEU_STEPS, "tăng_5% thôi"),
        ("giá hai_mươi_lăm tháng 4", Steps(numbers=True), "giá hai_mươi_lăm tháng tư"),
        ("tôi ờ_đi học_ờ_sinh", Steps(fillers=True), "tôi đi học_sinh"),
        ("ở sài_gòn", Steps(equivalents=(("sài gòn", "gia định"),)), "ở gia_định"),
    ],
)
def test_words_joined_in_the_text_stay_joined(text, steps, words):
    assert joined_words(Normaliser(steps).tokens(text)) == words.split()


def test_the_ladder_adds_one_step_a_rung():
    steps = WER_STEPS._replace(equivalents=(("ko", "không"),))
    names = ["unicode", "markup", "tags", "tones", "case", "punctuation", "iy", "numbers"]
    assert [name for name, _ in ladder(steps)] == [*names, "equivalents"]
    assert [sum(map(bool, rung)) for _, rung in ladder(steps)] == list(range(9))
    assert ladder(steps)[-1][1] == steps


def test_changing_a_result_does_not_change_the_next():
    normaliser = Normaliser()
    normaliser.syllables("chào").append("anh")
    assert normaliser.syllables("chào") == ["chào"]


def test_what_is_remembered_is_bounded():
    normaliser = Normaliser()
    assert all(normaliser.syllables(str(number)) == [str(number)] for number in range(60_000))
    assert normaliser.split_chunk.cache_info().currsize <= 50_000


@settings(max_examples=500)
@given(texts, all_steps)
def test_normalising_twice_changes_nothing(text, steps):
    once = normalise(text, steps)
    assert normalise(once, steps) == once
    assert unicodedata.is_normalized("NFC", once)
    assert all(token == "_" or "_" not in token for token in once.split())


@given(texts, all_steps)
def test_decomposed_text_is_the_same_text(text, steps):
    assert normalise(unicodedata.normalize("NFD", text), steps) == normalise(text, steps)


ordinary_texts = st.text("qguioaynêôàìòùốờỹĐÀ19  ,._-?“%…&#;\0\n\f\xa0Ω", max_size=12)


PIECES = "000|ky| |Quí|y|5|0|1,5|-|/| / |%|km|h|$|<unk>|[cười]|♪|&amp;|@@ |▁|ờ|tỷ|.|_|ngày |°C|tr|:"
marked_texts = st.lists(st.sampled_from(PIECES.split("|")), max_size=8).map("".join)


@settings(max_examples=1000)
@given(st.lists(texts | ordinary_texts | marked_texts, max_size=4), every_switch)
@example(["tăng 5\n%", "5", "% nữa"], Steps(punctuation=True))
def test_the_quick_way_gives_what_the_steps_give(rows, steps):
    expected = [normalise(row, steps) for row in rows]
    packed = BulkNormaliser(steps).packed_rows(rows)
    assert unpack_rows(packed) == expected
    assert list(map(BulkNormaliser(steps).syllables, rows)) == list(map(str.split, expected))
    assert [list(map(unpack, row.split())) for row in packed] == list(map(str.split, expected))
    for row, text in zip(packed, rows, strict=True) if steps.punctuation else ():
        gaps = [b"\t" in gap for gap in re.findall(rb"\s+", row)]
        assert gaps == [token.gap == PAUSE for token in Normaliser(steps).tokens(text)[1:]]
    assert list(map(bool, packed)) == list(map(bool, expected))


@pytest.mark.parametrize("steps", [BLEU_STEPS, WER_STEPS])
def test_the_quick_way_agrees_on_real_text(public_data, steps):
    rows = (public_data / "flores" / "google.txt").read_text(encoding="utf-8").splitlines()
    expected = list(map(" ".join, map(Normaliser(steps).syllables, rows)))
    assert unpack_rows(BulkNormaliser(steps).packed_rows(rows)) == expected


@pytest.mark.parametrize("steps", [Steps(), Steps(equivalents=(("x", "&#937;"),))])
def test_text_that_looks_like_an_escape_is_not_one(steps):
    assert BulkNormaliser(steps).syllables("&#937; Ω") == ["&", "#", "937", ";", "Ω"]


@given(texts, all_steps)
def test_joined_words_hold_the_same_syllables(text, steps):
    normaliser = Normaliser(steps)
    words = joined_words(normaliser.tokens(text))
    pieces = [piece for word in words for piece in ([word] if word == "_" else word.split("_"))]
    assert pieces == normaliser.syllables(text)


@given(st.text("aế각" + MARKS, min_size=201, max_size=300))
def test_long_runs_of_accents_still_give_nfc(text):
    assert compose(text) == unicodedata.normalize("NFC", text)
