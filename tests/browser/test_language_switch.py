"""The switch between the editions loses nothing."""

import json

from playwright.sync_api import expect

from browser.coding import editor
from browser.figures import (
    ENGLISH,
    SYLLABLES,
    expect_started,
    figure,
    open_without_engine,
    press,
)
from browser.test_english import unmarked
from browser.workbench import open_workbench, sample, scores, text_file, upload


def switch_in_new_tab(page):
    with page.expect_popup() as opened:
        page.locator("#other-language").click()
    return opened.value


def test_a_lesson_keeps_the_place_the_text_and_the_progress(context, site):
    page = open_without_engine(context, site + SYLLABLES, (390, 800))
    page.locator("[data-correct]").first.check()
    editor(page, "bleu").fill("# của tôi")
    page.locator("#lattice-sentence").fill("bản nháp của tôi")
    figure(page, "lattice").locator("[data-preset]").last.click()
    page.get_by_test_id("reference").fill("câu tôi gõ")
    page.locator("h2").nth(4).evaluate("heading => heading.scrollIntoView()")

    for edition in (ENGLISH, ""):
        tab = page.locator("#other-language.floating")
        assert tab.bounding_box()["width"] <= page.locator("h2").nth(4).bounding_box()["x"]
        tab.click()
        expect(page.locator("html")).to_have_attribute("lang", "en" if edition else "vi")
        expect_started(page)
        expect(page.locator("h2").nth(4)).to_be_in_viewport()
        expect(page.get_by_test_id("reference")).to_have_value("câu tôi gõ")
        expect(figure(page, "lattice").locator("[data-draft]")).to_contain_text("bản nháp của tôi")
        expect(page.locator("[data-correct]").first).to_be_checked()
        expect(page.locator("textarea[name=bleu]")).to_have_value("# của tôi")


def test_with_storage_blocked_the_first_tab_stays_open(context, site):
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    page = open_without_engine(context, site + SYLLABLES)
    page.get_by_test_id("reference").fill("câu tôi gõ")
    expect(switch_in_new_tab(page).get_by_test_id("reference")).to_have_value("câu tôi gõ")
    expect(page.get_by_test_id("reference")).to_have_value("câu tôi gõ")


def test_the_workbench_hands_its_files_over_and_stores_none(shared_context, site):
    with open_workbench(shared_context.new_page(), site) as page:
        upload(page, text_file("gốc.txt", "em bán cà phê"), text_file("máy.txt", "em bàn cà phê"))
        sample(page, "Mẫu dịch máy")
        shown = scores(page)
        page.locator("#tung-dong").evaluate("section => section.scrollIntoView()")
        with switch_in_new_tab(page) as english:
            expect(english.get_by_test_id("score-syllable")).to_have_text(shown, timeout=90_000)
            expect(english.locator("#tung-dong")).to_be_in_viewport()
            english.locator("[data-back]").click()
            expect(english.get_by_test_id("score-syllable")).to_have_text(["25.00%"])
            stored = english.evaluate("JSON.stringify([localStorage, sessionStorage, location])")
            assert "cà phê" not in stored


def test_the_lecturer_keeps_the_class(context, site):
    page = open_without_engine(context, site + SYLLABLES)
    page.locator(".question input:not([data-correct])").first.check()
    page.goto(site + "bai-lam/")
    page.locator("#name").fill("Trần Thị Hoà")
    with page.expect_download() as download:
        page.locator("#save").click()
    hand_in = json.loads(download.value.path().read_bytes())

    page.goto(site + "giang-day/")
    files = [text_file("bài.json", json.dumps(hand_in)), text_file("hỏng.json", "{")]
    page.locator("#files").set_input_files(files)
    expect(page.locator("[data-student]")).to_have_count(1)
    english = switch_in_new_tab(page)
    press(english, "Trần Thị Hoà")
    expect(english.locator("#wrong-answers")).to_contain_text("An entry can be used only once")
    expect(english.locator("#faults")).to_contain_text("hỏng.json")
    assert unmarked(english) == []
