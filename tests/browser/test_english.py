"""The English edition: its numbers, its marking of Vietnamese, and its help for the reader."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.coding import run_code
from browser.figures import (
    ENGLISH,
    LESSONS,
    PAGES,
    SYLLABLES,
    TOKENS,
    expect_started,
    figure,
    open_ready,
    open_without_engine,
    scores,
    settled,
)
from browser.workbench import exported, open_workbench, sample, text_file, unfold, upload

# Not the pattern that the site marks by: any Latin letter or accent beyond ASCII.
UNMARKED = """() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement: parent } = texts.currentNode;
        if (parent.closest("script, style, [lang=vi]")) continue;
        if (/(?![A-Za-z])\\p{Script=Latin}|[\\u0300-\\u036f]/u.test(data)) found.push(data);
    }
    return found;
}"""
FILL = """(fields, text) => fields.forEach((field) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def unmarked(page):
    return page.evaluate(UNMARKED)


def embedded(site_files, path, name):
    page = site_files[path + "index.html"].decode()
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page)[1])


def numbers_in(data):
    if isinstance(data, dict | list):
        values = data.values() if isinstance(data, dict) else data
        return [number for value in values for number in numbers_in(value)]
    return [] if isinstance(data, str) else [data]


@pytest.mark.parametrize("path", LESSONS)
def test_both_editions_quote_the_same_numbers(site_files, path):
    vietnamese, english = (
        site_files[edition + path + "index.html"].decode().split("</main>")[0]
        for edition in ("", ENGLISH)
    )
    assert set(re.findall(r"\d+\.\d\d%", english)) == set(re.findall(r"\d+\.\d\d%", vietnamese))
    views = [embedded(site_files, each + path, "built-views") for each in ("", ENGLISH)]
    assert sorted(map(str, map(numbers_in, views[0]["views"]))) == sorted(
        map(str, map(numbers_in, views[1]["views"]))
    )


@pytest.mark.parametrize("path", PAGES)
def test_a_page_names_its_twin_and_carries_only_its_own_words(site_files, path):
    for edition in ("", ENGLISH):
        page = site_files[edition + path + "index.html"].decode()
        assert re.findall(r'rel="alternate" hreflang="(\w+)"', page) == ["vi", "en"]
        text = embedded(site_files, edition + path, "page-text")
        assert text["notice.close"] == ("Close" if edition else "Đóng")
        assert edition or not any(key.startswith(("gloss:", "meaning:")) for key in text)


def test_the_browsers_language_never_redirects(browser, site):
    for locale, edition in [("en-US", ""), ("vi-VN", ENGLISH)]:
        with browser.new_context(locale=locale, service_workers="block") as context:
            assert open_without_engine(context, site + edition).url == site + edition


@pytest.mark.parametrize("path", [path for path in PAGES if path not in LESSONS])
def test_a_page_marks_its_vietnamese(shared_context, site, path):
    with open_without_engine(shared_context, site + ENGLISH + path) as page:
        assert unmarked(page) == []


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_marks_its_vietnamese_after_use(shared_context, site, path):
    with open_ready(shared_context.new_page(), site + ENGLISH + path) as page:
        for example in page.locator("[data-preset], a.try, [data-keys]").all():
            example.dispatch_event("click")
            assert unmarked(page) == []
        for text in ("Tôi đo\u0323c sách, rồi ngủ", "xyzđ ờ", ""):
            page.locator(".figure textarea").evaluate_all(FILL, text)
            settled(page)
            assert unmarked(page) == []
        page.locator(".tasks").scroll_into_view_if_needed()
        function = page.locator("[data-task]").first.get_attribute("data-task")
        run_code(page, function, f"def {function}(*given):\n    print(given)\n    return 'sai rồi'")
        assert unmarked(page) == []


def test_the_workbench_and_its_report_mark_the_users_vietnamese(shared_context, site):
    with open_workbench(shared_context.new_page(), site + ENGLISH) as page:
        for name in ("Translation sample", "Call centre sample"):
            sample(page, name)
            unfold(page)
            assert unmarked(page) == []
        expect(page.locator(".answer-sentence")).to_contain_text("System A is better than System B")
        upload(page, text_file("lời nói.txt", "a\nb\n"), text_file("bản ghi.txt", "một\n"))
        expect(page.locator("#problem")).to_contain_text("bản ghi.txt")
        assert unmarked(page) == []

        systems = [text_file(f"máy {name}.txt", "em bàn cà phê\nhôm nay\n") for name in "abc"]
        upload(page, text_file("lời nói.txt", "em bán cà phê\nhôm nay\n"), *systems)
        assert page.get_by_test_id("score-syllable").first.inner_text().startswith("16.67")
        unfold(page)
        assert unmarked(page) == []
        report = exported(page, "html")
    with shared_context.new_page() as page:
        page.set_content(report)
        expect(page.locator("html")).to_have_attribute("lang", "en")
        assert unmarked(page) == []


def test_an_example_has_its_meaning_and_its_words_their_glosses(shared_context, site):
    with open_without_engine(shared_context, site + ENGLISH + SYLLABLES) as page:
        assert scores(page, "bleu") == ["78.61%", "75.98%", "80.52%"]
        split = figure(page, "split")
        split.locator("[data-ambiguous]").click()
        for token, gloss in [("học_máy", "machine learning"), ("máy_tính", "computer")]:
            expect(split.locator(f".rival [data-token={token}]")).to_have_attribute(
                "data-gloss", gloss
            )
        meaning = split.locator("[data-meaning-of=sentence]")
        page.get_by_role("button", name="“pupils study the lesson”").click()
        expect(meaning).to_have_text("pupils study the lesson")
        page.get_by_test_id("sentence").fill("học sinh học bài khác")
        expect(meaning).to_be_empty()


def test_late_scripts_leave_the_caret_of_a_reader_who_is_already_typing(shared_context, host):
    release = host.hold("figures.js")
    with shared_context.new_page() as page:
        page.goto(host.url + ENGLISH + TOKENS, wait_until="commit")
        field = page.get_by_test_id("sentence")
        field.fill("ca")
        field.press("Home")
        release()
        expect_started(page)
        page.keyboard.type("ban ")
        expect(field).to_have_value("ban ca")


def test_keys_write_vietnamese_on_a_plain_keyboard(shared_context, site):
    with open_without_engine(shared_context, site + ENGLISH + TOKENS) as page:
        field, keys = page.get_by_test_id("sentence"), page.locator("#tokens-sentence-keys")
        field.fill("")
        field.press_sequentially("ddoocj ")
        page.locator("[data-keys=tokens-sentence]").click()
        for letters, marks in [
            ("D", ["stroke"]),
            ("u", ["horn"]),
            ("ong", ["grave", "horn"]),
            (" Viet", ["acute", "dot below", "circumflex"]),
            (" ma", ["tilde", "tilde"]),
        ]:
            field.focus()
            page.keyboard.type(letters)
            for mark in marks:
                keys.get_by_role("button", name=mark).click()
        keys.get_by_role("button", name="pupil").click()
        expect(field).to_have_value("ddoocj Đường Việt ma học sinh")
        expect(page.locator("#merges-sentence")).to_have_value("ddoocj Đường Việt ma học sinh")

        # A phone's keyboard composes every word.
        field.fill("")
        composition = {"text": "ban", "selectionStart": 3, "selectionEnd": 3}
        shared_context.new_cdp_session(page).send("Input.imeSetComposition", composition)
        keys.get_by_role("button", name="acute").click()
        page.keyboard.type(" ca")
        expect(field).to_have_value("bán ca")
