import pytest
from playwright.sync_api import expect
from sacrebleu import BLEU

from browser.figures import (
    SYLLABLES,
    UNITS,
    choose,
    expect_engine,
    figure,
    open_ready,
    press,
    scores,
    settled,
    table,
    tokens,
    type_pair,
)

WORDS = "Sinh_viên học_máy tính , nhà_nghiên_cứu xử_lý ngôn_ngữ tiếng_Việt bằng máy_tính"


LESSON = SYLLABLES


def words(page):
    settled(page)
    return " ".join(tokens(page.get_by_test_id("chips-word")))


def orders(page):
    return [row[1] for row in table(page.locator(".orders"))]


def assert_default_numbers(page):
    split, bleu = figure(page, "split"), figure(page, "bleu")
    assert [len(tokens(page.get_by_test_id(f"chips-{unit}"))) for unit in UNITS] == [18, 10, 79]
    assert words(page) == WORDS
    expect(split).to_contain_text("79 ký tự")
    expect(page.locator("[data-ambiguous]")).to_have_text(["học_máy"])
    assert table(split.locator("table")) == [
        ["Âm tiết", "18", "16", "4.39"],
        ["Từ ghép", "10", "10", "7.90"],
        ["Ký tự", "79", "29", "1.00"],
    ]
    assert table(bleu.locator("table").first) == [
        ["Âm tiết", "11", "11", "1.0000", "78.61%", "81.82% (9/11)"],
        ["Từ ghép", "6", "6", "1.0000", "75.98%", "83.33% (5/6)"],
        ["Ký tự", "48", "46", "1.0000", "80.52%", "81.25% (39/48)"],
    ]
    expect(bleu).to_contain_text("4.54")
    assert orders(page)[:5] == ["9/11", "8/10", "7/9", "6/8", "0.7861"]


def test_the_numbers_show_before_the_engine_and_stay_put_when_it_recomputes_them(page, host):
    release = host.hold("pyodide.asm.wasm.xz")
    page.goto(host.url + SYLLABLES)
    expect_engine(page, "loading")
    assert_default_numbers(page)
    places = "[...document.querySelectorAll('main *')].map(e => e.getBoundingClientRect().top)"
    page.evaluate("document.fonts.ready")
    before = page.evaluate(places)

    release()
    for name in ("split", "bleu"):
        expect(figure(page, name)).to_have_attribute("data-source", "engine")
    assert_default_numbers(page)
    assert page.evaluate(places) == before


def test_text_typed_before_the_engine_arrives_is_marked_as_waiting_and_then_computed(page, host):
    release = host.hold("pyodide.asm.wasm.xz")
    page.goto(host.url + SYLLABLES)
    page.get_by_test_id("sentence").fill("hôm nay trời trong xanh")
    expect(figure(page, "split")).to_have_attribute("data-state", "waiting")
    release()
    assert words(page) == "hôm_nay trời trong_xanh"


def test_each_unit_has_its_detail(lesson):
    bleu = figure(lesson, "bleu")
    choose(bleu, "Xem chi tiết", "Từ ghép")
    assert orders(lesson)[:4] == ["5/6", "4/5", "3/4", "2/3"]
    choose(bleu, "Xem chi tiết", "Ký tự")
    assert orders(lesson)[:4] == ["41/48", "38/47", "36/46", "35/45"]


def test_an_order_marks_its_matched_and_missed_ngrams(lesson):
    bleu = figure(lesson, "bleu")
    press(bleu, "Bậc 4")
    expect(bleu.locator("li[data-met=true]")).to_have_count(6)
    expect(bleu.locator("li[data-met=false]")).to_have_text(["để xử lý tiếng", "xử lý tiếng Việt"])
    expect(bleu.locator(".chip[data-met=false]")).to_have_text(["tiếng", "Việt"])


def test_one_wrong_syllable_collapses_two_scores(lesson):
    bleu = figure(lesson, "bleu")
    press(bleu, "Sập về 0")
    assert scores(lesson, "bleu") == ["0.00%", "0.00%", "73.95%"]
    choose(bleu, "BLEU bậc tối đa", "2")
    assert scores(lesson, "bleu")[:2] == ["63.25%", "0.00%"]


def test_the_empty_dictionary_gives_syllables(lesson):
    for name in ("split", "bleu"):
        figure(lesson, name).get_by_label("Từ điển", exact=True).select_option(label="Rỗng")
    assert words(lesson) == WORDS.replace("_", " ")
    assert scores(lesson, "bleu") == ["78.61%", "78.61%", "80.52%"]
    press(figure(lesson, "split"), "Dùng lại từ điển mẫu")
    assert words(lesson) == WORDS


def test_later_figures_agree_with_their_prose_whatever_the_first_is_set_to(lesson):
    choose(figure(lesson, "split"), "Hướng quét", "Ngược")
    figure(lesson, "split").get_by_label("Từ điển", exact=True).select_option("trained")
    press(figure(lesson, "steps"), "Tiến một bước")
    assert tokens(figure(lesson, "steps").locator(".decision")) == ["học_máy"]
    assert scores(lesson, "bleu") == ["78.61%", "75.98%", "80.52%"]


def test_the_count_of_types_says_that_it_ignores_case(lesson):
    assert len(set(tokens(lesson.get_by_test_id("chips-char")))) == 30
    heading = figure(lesson, "split").get_by_role("columnheader", name="Số loại khác nhau")
    expect(heading).to_contain_text("không phân biệt hoa, thường")


def test_new_text_starts_the_steps_again(lesson):
    steps = figure(lesson, "steps")
    steps.get_by_role("slider").fill("2")
    lesson.get_by_test_id("sentence").fill("hôm nay trời trong xanh quá")
    settled(lesson)
    expect(steps).to_contain_text("Bước 1 trong 4")


@pytest.fixture
def editor(lesson):
    details = figure(lesson, "split").locator(".dictionary")
    details.evaluate("details => { details.open = true }")
    yield details
    details.evaluate("details => { details.open = false }")


def test_the_dictionary_s_list_follows_edits_while_the_sentence_is_empty(lesson, editor):
    lesson.get_by_test_id("sentence").clear()
    editor.get_by_label("Mục mới").fill("bánh chưng")
    press(editor, "Thêm")
    expect(editor.locator(".entry")).to_have_count(41)
    press(editor, "Bỏ mục bánh chưng")
    expect(editor.locator(".entry")).to_have_count(40)


def test_a_double_tap_removes_one_entry_and_that_can_be_undone(lesson, editor):
    lesson.get_by_test_id("sentence").fill("xin chào")
    settled(lesson)
    editor.locator(".entry").nth(8).dblclick(delay=80)
    settled(lesson)
    expect(editor.locator(".entry")).to_have_count(39)
    press(lesson, "Hoàn tác")
    expect(editor.locator(".entry")).to_have_count(40)


def test_each_figure_shows_an_edited_dictionary_and_restoring_it_can_be_undone(lesson, editor):
    editor.get_by_label("Mục mới").fill("dùng máy")
    press(editor, "Thêm")
    for name in ("split", "steps", "bleu", "lattice"):
        expect(figure(lesson, name).locator(".reminder")).to_contain_text("thêm “dùng máy”")
    press(figure(lesson, "split"), "Dùng lại từ điển mẫu")
    expect(editor.locator(".entry")).to_have_count(40)
    press(lesson, "Hoàn tác")
    expect(editor.locator(".entry").first).to_have_text("dùng máy")


def test_the_red_chip_shows_the_rival_reading(lesson):
    lesson.locator("[data-ambiguous]").click()
    assert tokens(lesson.locator(".rival")) == ["học_máy", "tính", "học", "máy_tính"]


def test_entries_can_be_removed_added_and_refused(lesson, editor):
    split = figure(lesson, "split")
    expect(split.locator(".entry")).to_have_count(40)
    press(split, "Bỏ mục học máy")
    assert words(lesson).startswith("Sinh_viên học máy_tính")

    split.get_by_label("Mục mới").fill("  Sinh_VIÊN học ")
    press(split, "Thêm")
    assert words(lesson).startswith("Sinh_viên_học máy_tính")

    split.get_by_label("Mục mới").fill("tính, nhà")
    press(split, "Thêm")
    expect(split).to_contain_text("Không dùng được mục này")
    assert words(lesson).startswith("Sinh_viên_học máy_tính , nhà")


def test_the_step_through_shows_the_cursor_the_matches_and_the_choice(lesson):
    steps = figure(lesson, "steps")
    press(steps, "Tiến một bước")
    expect(steps.locator("[aria-current=true]")).to_have_text("học")
    assert tokens(steps.locator(".decision")) == ["học_máy"]
    press(steps, "Hai mục cùng khớp")
    assert tokens(steps.locator(".decision")) == ["trí_tuệ", "trí_tuệ_nhân_tạo"]
    expect(steps.locator(".decision [data-mark=taken]")).to_have_text("trí_tuệ_nhân_tạo")


def test_the_model_is_fetched_only_when_it_is_chosen(browser, host):
    with browser.new_context(service_workers="block") as context:
        page = open_ready(context.new_page(), host.url + SYLLABLES)
        settled(page)
        assert not [path for path in host.requests if "amtiet_model" in path or "micropip" in path]
        figure(page, "split").get_by_label("Từ điển", exact=True).select_option("trained")
        assert words(page).startswith("Sinh_viên học máy_tính")


def test_the_lattice_recomputes_its_three_paths(lesson):
    lattice = figure(lesson, "lattice")
    lattice.get_by_label("Câu ngắn").fill("Sinh viên học máy tính.")
    settled(lesson)
    left, right, best = (tokens(row) for row in lattice.locator(".chips").all())
    assert left == ["Sinh_viên", "học_máy", "tính", "."]
    assert right == best == ["Sinh_viên", "học", "máy_tính", "."]
    expect(lattice.locator(".join")).to_have_count(5)


def expected_bleu(reference, hypothesis):
    """sacreBLEU on the same tokens. The texts mark their words with underscores."""
    oracle = BLEU(tokenize="none", smooth_method="none", effective_order=True)
    cuts = [
        lambda text: text.replace("_", " "),
        lambda text: text,
        lambda text: " ".join(text.replace(" ", "_")),
    ]
    return [
        f"{oracle.sentence_score(cut(hypothesis), [cut(reference)]).score:.2f}%" for cut in cuts
    ]


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [
        ("ngày_mai giáo_viên sẽ đến thư_viện rất sớm", "ngày_mai giáo_viên sẽ đến thư_viện"),
        ("tôi mua cà_phê ở Hà_Nội rồi về", "tôi mua cà_phê ở Hà_Nội Hà_Nội rồi về nhà"),
    ],
)
def test_typed_sentences_score_as_in_sacrebleu(lesson, reference, hypothesis):
    type_pair(figure(lesson, "bleu"), reference.replace("_", " "), hypothesis.replace("_", " "))
    assert scores(lesson, "bleu") == expected_bleu(reference, hypothesis)


def test_a_word_composed_with_an_ime_is_scored_as_it_forms(lesson):
    reference, start = "em rất thích học tiếng_Việt", "em rất thích học tiếng "
    type_pair(figure(lesson, "bleu"), reference.replace("_", " "), start)
    keyboard = lesson.context.new_cdp_session(lesson)
    for draft in ("V", "Vie", "Viê", "Viêt"):
        cursor = {"selectionStart": len(draft), "selectionEnd": len(draft)}
        keyboard.send("Input.imeSetComposition", {"text": draft, **cursor})
        settled(lesson)
        assert scores(lesson, "bleu") == expected_bleu(reference, start + draft)
    keyboard.send("Input.insertText", {"text": "Vie\u0323\u0302t"})
    settled(lesson)
    assert scores(lesson, "bleu") == ["100.00%"] * 3
    expect(lesson.get_by_test_id("hypothesis")).to_have_value(start + "Vie\u0323\u0302t")
