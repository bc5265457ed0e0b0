import re

import jiwer
import pytest
from playwright.sync_api import expect

from amtiet.text import WER_STEPS
from browser.figures import WER, figure, press, scores, settled, table, type_pair

LESSON = WER


def test_the_default_pair_has_the_same_errors_at_two_rates(lesson):
    wer = figure(lesson, "wer")
    expect(wer).to_have_attribute("data-source", "engine")
    assert scores(lesson, "wer") == ["37.50%", "50.00%", "32.35%"]
    expect(wer).to_contain_text("S=0, D=2, I=1, N=8")
    expect(wer).to_contain_text("S=0, D=2, I=1, N=6")


@pytest.mark.parametrize(
    ("preset", "reference", "hypothesis", "counts", "rate"),
    [
        ("Thay", "con mèo đen", "con chó đen", "S=1, D=0, I=0", "33.33%"),
        ("Xoá", "tôi muốn đặt vé", "tôi đặt vé", "S=0, D=1, I=0", "25.00%"),
        ("Chèn", "đi Hà Nội", "đi ra Hà Nội", "S=0, D=0, I=1", "33.33%"),
        ("Trên 100%", "dạ", "dạ em nghe rồi", "S=0, D=0, I=3", "300.00%"),
    ],
)
def test_each_preset(lesson, preset, reference, hypothesis, counts, rate):
    wer = figure(lesson, "wer")
    press(wer, preset)
    expect(lesson.get_by_test_id("reference")).to_have_value(reference)
    expect(lesson.get_by_test_id("hypothesis")).to_have_value(hypothesis)
    expect(wer.locator(".row-heading").first).to_contain_text(counts)
    assert scores(lesson, "wer")[0] == rate


def test_a_typed_pair_scores_as_in_jiwer(lesson):
    pair = "xin anh chờ em kiểm tra lại đơn", "anh chờ em kiểm cha lại cái đơn nhé"
    type_pair(figure(lesson, "wer"), *pair)
    syllable, _, char = scores(lesson, "wer")
    assert (syllable, char) == (f"{jiwer.wer(*pair):.2%}", f"{jiwer.cer(*pair):.2%}")


def test_with_no_reference_the_rate_is_undefined_and_insertions_count(lesson):
    type_pair(figure(lesson, "wer"), "...", "ừ ừ")
    assert scores(lesson, "wer") == ["không xác định"] * 3
    expect(figure(lesson, "wer")).to_contain_text("S=0, D=0, I=2, N=0")


def test_a_screen_reader_hears_each_pair_once_with_its_kind(lesson):
    type_pair(figure(lesson, "wer"), "a con mèo đen", "con chó đen nhé")
    spoken = lesson.get_by_test_id("chips-syllable").aria_snapshot().splitlines()[1:]
    assert [line.split(": ")[1] for line in spoken] == [
        "Lỗi xoá a",
        "con",
        "Lỗi thay mèo bằng chó",
        "đen",
        "Lỗi chèn nhé",
    ]


def test_each_kind_of_error_has_its_own_colour_and_letter(lesson):
    type_pair(figure(lesson, "wer"), "a con mèo đen", "con chó đen nhé")
    errors = lesson.get_by_test_id("chips-syllable").locator("li:not([data-step=H])")
    looks = errors.evaluate_all(
        "all => all.map(e => [getComputedStyle(e).color, getComputedStyle(e, '::after').content])"
    )
    assert len({colour for colour, _ in looks}) == 3
    assert [mark[1] for _, mark in looks] == ["D", "S", "I"]


def test_the_ladder_gives_the_rate_after_each_step(lesson):
    ladder = figure(lesson, "ladder")
    type_pair(ladder, "Mua hoà 2 kĩ !", "mua hòa hai kỹ")
    rates = [row[1] for row in table(ladder.locator("table"))]
    assert rates[:2] == ["100.00%"] * 2
    assert rates[2:] == ["100.00%", "80.00%", "60.00%", "50.00%", "25.00%", "0.00%", "đang tắt"]


def test_the_ladder_starts_from_the_scorer_s_defaults(lesson):
    switches = figure(lesson, "ladder").locator("[type=checkbox]")
    shown = switches.evaluate_all("all => all.map(box => [box.dataset.key, box.checked])")
    assert dict(shown, equivalents=()) == WER_STEPS._asdict()


def test_errors_are_pooled_and_rows_must_pair(lesson):
    pooled = figure(lesson, "pooled")
    assert [row[-1] for row in table(pooled)] == ["100.00%", "0.00%", "10.00%", "50.00%"]
    type_pair(pooled, "một\nhai\nba", "một\nhai")
    expect(pooled.locator(".figure-message")).to_contain_text("có 2 dòng còn tham chiếu có 3")


def test_a_key_term_and_a_vote_change_what_the_transcripts_are_worth(lesson):
    blind = figure(lesson, "blind")

    def results():
        settled(lesson)
        return [row[1:] for row in table(blind)]

    # Of ten syllables, 2, 3 and 4 are wrong, and one of each is the reference's fault.
    assert results() == [["20.00%", "✗ 0/1"], ["30.00%", "✓ 1/1"], ["40.00%", "✓ 1/1"]]
    blind.locator("[data-key=terms]").fill("và, tai")
    blind.get_by_label("Sửa tham chiếu theo các máy").check()
    assert results() == [["10.00%", "✓ 2/2"], ["20.00%", "✗ 1/2"], ["30.00%", "✗ 1/2"]]
    expect(blind.locator(".said")).to_contain_text("đã sửa")
    expect(blind.locator(".said u")).to_have_text("trùng")
    expect(blind.locator("[data-key=reference]")).to_have_value(re.compile("nhiễm trung"))
