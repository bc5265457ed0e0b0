import re
from statistics import mean

from playwright.sync_api import expect
from sacrebleu import BLEU, CHRF, TER

from browser.figures import CONVENTIONS, choose, figure, settled, table

LESSON = CONVENTIONS


def columns(chart, clean=str):
    fields = (chart.locator(f"[data-key={key}]") for key in ("reference", "first", "second"))
    return [clean(field.input_value()).splitlines() for field in fields]


def test_scores_equal_sacrebleu_and_the_winner_flips(lesson):
    chart = figure(lesson, "conventions")
    shown = chart.locator(".duel span strong")
    chart.get_by_label("Coi hoá = hóa").uncheck()
    references, *systems = columns(chart)
    oracle = BLEU(smooth_method="none", effective_order=True)
    expect(shown).to_have_text(
        [f"{oracle.corpus_score(rows, [references]).score:.2f}%" for rows in systems]
    )
    expect(chart.locator(".duel")).to_contain_text("B thắng")

    for switch in ("Đưa về chữ thường", "Bỏ dấu câu"):
        chart.get_by_label(switch).check()
    chart.get_by_label("Gộp cả tập").uncheck()
    choose(chart, "Làm trơn", "Cộng 1")
    choose(chart, "BLEU bậc tối đa", "2")
    references, *systems = columns(chart, lambda text: re.sub("[.,]", "", text.lower()))
    oracle = BLEU(smooth_method="add-k", effective_order=True, max_ngram_order=2)
    means = [
        mean(oracle.sentence_score(a, [b]).score for a, b in zip(rows, references, strict=True))
        for rows in systems
    ]
    expect(shown).to_have_text([f"{score:.2f}%" for score in means])

    chart.get_by_label("Coi hoá = hóa").check()
    expect(chart.locator(".duel")).to_contain_text("A thắng")


def test_tapping_below_the_diagonal_picks_conventions_under_which_a_wins(lesson):
    chart = figure(lesson, "conventions")
    size = chart.locator("svg").bounding_box()["width"]
    chart.locator("svg").click(position={"x": 0.9 * size, "y": 0.35 * size})
    expect(chart.locator(".duel")).to_contain_text("A thắng")


def test_a_small_gap_is_noise_until_the_corpus_is_large(lesson):
    bootstrap = figure(lesson, "bootstrap")
    expect(bootstrap).to_contain_text("có thể chỉ là may rủi")
    expect(bootstrap.locator("code")).to_contain_text("unit:syllable")
    choose(bootstrap, "Giả sử tập câu lớn gấp", "50")
    expect(bootstrap).to_contain_text("A hơn B")


def test_identical_systems_tie_everywhere(lesson):
    chart = figure(lesson, "conventions")
    chart.get_by_label("Hệ thống B").fill(chart.get_by_label("Hệ thống A").input_value())
    settled(lesson)
    expect(chart).to_contain_text("A thắng 0, B thắng 0, hoà 384")
    expect(figure(lesson, "bootstrap")).to_contain_text("p = 1.0000")


def test_the_evidence_shows_the_published_scores(lesson):
    flores, fleurs = (
        {row[0]: row[1] for row in table(each)} for each in lesson.locator(".evidence").all()
    )
    assert list(flores.values()) == ["45.41 hạng 1", "44.90 hạng 2", "26.04 hạng 3"]
    assert (fleurs["MAI-Transcribe"], fleurs["Deepgram"]) == ("7.46 hạng 1", "25.27 hạng 11")


def test_ties_are_drawn_as_ties(lesson):
    chart, bars = figure(lesson, "conventions"), figure(lesson, "bootstrap").locator("svg rect")
    first = chart.get_by_label("Hệ thống A").input_value()
    for second in (first, first.replace("mưa", "nắng")):
        chart.get_by_label("Hệ thống B").fill(second)
        settled(lesson)
        drawn = bars.evaluate_all("all => all.map(b => [b.height.baseVal.value, b.dataset.system])")
        assert max(drawn)[1] == "="
        assert {height for height, system in drawn if system == "B"} == {0}


def test_blank_lines_do_not_lower_the_mean_of_sentences(lesson):
    chart = figure(lesson, "conventions")
    for key in ("reference", "first", "second"):
        chart.locator(f"[data-key={key}]").fill("tôi đi học\n\nem ở nhà\n\nmẹ đi chợ")
    chart.get_by_label("Gộp cả tập").uncheck()
    expect(chart.locator(".duel span strong")).to_have_text(["100.00%"] * 2)


def test_each_figure_names_the_field_that_it_refuses(lesson):
    for text, fault in [("một dòng", "có 1 dòng"), ("xin chào " * 250, "2 250 ký tự")]:
        figure(lesson, "conventions").get_by_label("Hệ thống B").fill(text)
        for name in ("conventions", "bootstrap"):
            message = figure(lesson, name).locator(".figure-message")
            expect(message).to_contain_text(fault)
            expect(message).to_contain_text("Ô “Hệ thống B”")


def test_three_metrics_give_three_verdicts_and_show_why(lesson):
    metrics = figure(lesson, "metrics")
    expect(metrics.locator(".outcome")).to_have_text(["A thắng", "B thắng", "hoà"])
    expect(metrics.locator(".chip[data-order='0']")).to_have_text(["bịnh", "gởi"])
    metrics.get_by_role("radio", name="chrF").check()
    expect(metrics.locator(".letters u")).to_have_text(["trong", "ệ", "ử", "ị", "ở"])
    lesson.keyboard.press("ArrowRight")
    expect(metrics.locator(".moved mark")).to_have_text(["tuần", "này"])

    metrics.locator("[data-key=second]").fill("trong tuần này viện sẽ gửi kết quả về")
    settled(lesson)
    reference, *systems = columns(metrics)
    peers = BLEU(tokenize="none", smooth_method="none"), CHRF(), TER()
    expected = [peer.corpus_score(each, [reference]).score for peer in peers for each in systems]
    expect(metrics.locator(".scoreboard strong")).to_have_text([f"{x:.2f}%" for x in expected])
