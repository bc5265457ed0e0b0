"""Browsers that are too old, lack WebAssembly or run inside an app are told the truth."""

import pytest
from playwright.sync_api import expect

from browser.figures import SYLLABLES, WER, expect_engine, expect_offline, notice, open_ready
from browser.hosting import with_sources


@pytest.mark.parametrize(
    ("lack", "words"),
    [("delete window.WebAssembly", "WebAssembly"), ("CSS.supports = () => false", "quá cũ")],
)
def test_a_browser_that_cannot_compute_gets_one_message_and_the_prose(page, host, lack, words):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(lack)
    page.goto(host.url + SYLLABLES)
    expect(page.locator("#unsupported")).to_contain_text(words)
    expect(page.locator("#unsupported")).to_be_in_viewport()
    expect(page.locator("main")).to_contain_text("78.61%")
    page.get_by_test_id("sentence").fill("hôm nay")
    expect_engine(page, "failed")
    expect(notice(page, "engine")).to_have_count(0)
    assert (page.workers, errors) == ([], [])


def test_an_in_app_browser_computes_and_is_told_what_needs_another(page, site):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    open_ready(page, site + WER)
    page.get_by_test_id("reference").fill("một hai ba bốn")
    page.get_by_test_id("hypothesis").fill("một hai ba")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("25.00%")
    expect_offline(page, "failed")
    footer = page.locator("footer").last
    expect(footer).to_contain_text("Safari hoặc Chrome")
    expect(footer).not_to_contain_text("mạng bị ngắt")
    expect(page.locator("#keep-offline")).to_have_count(0)


def test_a_download_inside_an_app_says_where_it_will_work(browser, host):
    agent = "Mozilla/5.0 (Linux; Android 13; wv) Chrome/120.0 Mobile Safari/537.36 Zalo android"
    save = """async () => {
        const { saveFile } = await import(new URL("../source/js/in-app.js", location));
        saveFile("a.txt", ["một"], "text/plain");
    }"""
    with browser.new_context(user_agent=agent, service_workers="block") as context:
        page = context.new_page()
        host.files = with_sources(host.files)
        page.goto(host.url + "thuat-ngu/")
        with page.expect_download() as download:
            page.evaluate(save)
        assert download.value.path().read_text(encoding="utf-8") == "một"
        expect(notice(page, "download")).to_contain_text("Safari hoặc Chrome")


def test_the_not_found_page_speaks_the_language_of_the_edition(page, site):
    page.goto(site + "en/no/such/page")
    expect(page.get_by_role("heading")).to_have_text("This page was not found")
    expect(page.get_by_role("link")).to_have_attribute("href", site + "en/")
    expect(page.locator("html")).to_have_attribute("lang", "en")
