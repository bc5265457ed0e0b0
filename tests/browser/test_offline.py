"""The offline copy, and how a new release replaces it."""

import pytest
from playwright.sync_api import expect

from browser.figures import (
    LESSONS,
    PAGES,
    SYLLABLES,
    WER,
    expect_engine,
    expect_offline,
    figure,
    in_both,
    notice,
    open_ready,
    type_pair,
)
from sitebuild import site as sitebuild
from sitebuild.assets import collect_assets


@pytest.fixture(scope="module")
def next_release():
    assets = collect_assets()
    assets.files["js/main.js"] += b'document.documentElement.dataset.release = "next";'
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sitebuild, "collect_assets", lambda: assets)
        return sitebuild.build_site()


def visit(page, url):
    page.goto(url)
    expect_offline(page)
    return page


def empty_the_cache(page):
    page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")


def assets_folders(page):
    urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    code = [url for url in urls if "/assets/" in url and url.endswith((".js", ".css"))]
    return {url.split("/assets/")[1].split("/")[0] for url in code}


def test_one_visit_to_any_page_makes_both_editions_work_offline(page, context, host):
    visit(page, host.url + "en/thuat-ngu/")
    page.close()
    host.stop()
    page = visit(context.new_page(), host.url)
    expect(page.get_by_text("Dùng được khi mất mạng")).to_be_visible()
    failed = []
    page.on("requestfailed", lambda request: failed.append((request.url, request.failure)))
    for path in in_both(PAGES):
        visit(page, host.url + path)
        if page.locator("html").get_attribute("data-engine"):
            expect_engine(page, "ready")
        if path in in_both(LESSONS):
            page.locator("textarea").first.press_sequentially("x ")
            expect(page.locator(".figure").first).to_have_attribute("data-state", "current")
            expect(page.locator(".figure").first).to_have_attribute("data-source", "engine")
    # Leaving a page cancels what it is still loading. A file that is not stored fails otherwise.
    assert [url for url, why in failed if why != "net::ERR_ABORTED"] == []

    open_ready(page, host.url + WER.rstrip("/"))
    figure(page, "wer").get_by_label("Từ điển").select_option("trained")
    type_pair(figure(page, "wer"), "chính phủ họp", "chính phủ học")
    expect(page.get_by_test_id("wer-word")).to_have_text("50.00%")

    page.goto(host.url + "khong/co/")
    expect(page.get_by_role("link")).to_have_attribute("href", host.url)


def test_the_tab_of_the_first_visit_can_still_get_the_model_offline(page, host):
    visit(page, host.url + SYLLABLES)
    host.stop()
    figure(page, "split").get_by_label("Từ điển", exact=True).select_option("trained")
    expect(page.get_by_test_id("chips-word")).to_contain_text("Sinh_viênhọcmáy_tính")


def test_evicted_files_are_fetched_again_before_the_course_is_called_ready(page, host):
    visit(page, host.url + "thuat-ngu/")
    empty_the_cache(page)
    visit(page, host.url + "tham-khao/")
    host.stop()
    open_ready(page, host.url + WER)


def test_an_emptied_cache_offline_gives_a_page_of_our_own(page, host):
    empty_the_cache(visit(page, host.url + "thuat-ngu/"))
    host.stop()
    for path in (WER, "", "khong/co/"):
        page.goto(host.url + path)
        expect(page.get_by_role("heading")).to_have_text("Cần có mạng để mở trang này")
    page.goto(host.url + "en/khong/co/")
    expect(page.get_by_role("heading")).to_have_text("This page needs a connection")


def test_an_emptied_cache_takes_the_release_that_the_host_has_now(page, host, next_release):
    empty_the_cache(visit(page, host.url + "thuat-ngu/"))
    host.files = next_release
    open_ready(page, host.url + WER)
    expect(page.locator("html")).to_have_attribute("data-release", "next")
    expect_offline(page)


def test_with_save_data_nothing_large_is_fetched_unasked(page, host):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.goto(host.url + WER, wait_until="networkidle")
    expect(notice(page, "save-data")).to_contain_text("MB")
    assert not [path for path in host.requests if "/runtime/" in path or "sw.js" in path]

    page.get_by_test_id("hypothesis").fill("hôm nay trời rất đẹp và trong")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("12.50%")
    assert not [path for path in host.requests if "sw.js" in path]

    page.get_by_role("button", name="Tải về").click()
    expect_offline(page)
    visit(page, host.url + SYLLABLES)
    expect(notice(page, "save-data")).to_have_count(0)


def test_a_new_release_arrives_whole_and_keeps_text_and_progress(page, context, host, next_release):
    visit(page, host.url + WER)
    page.locator("[data-correct]").first.check()
    page.get_by_test_id("reference").fill("câu của tôi")
    old = assets_folders(page)
    host.files = next_release

    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(notice(page, "release")).to_contain_text("bản mới")
    host.stop()

    # A new page has the new release, while the open one can still restart its worker on the old.
    with visit(context.new_page(), host.url + "thuat-ngu/") as other:
        expect(other.locator("html")).to_have_attribute("data-release", "next")
        assert assets_folders(other).isdisjoint(old)
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(close)")
    page.get_by_test_id("hypothesis").fill("câu của")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("33.33%")
    assert assets_folders(page) == old

    page.get_by_role("button", name="Cập nhật").click()
    expect(page.locator("html")).to_have_attribute("data-release", "next")
    expect_offline(page)
    assert len(assets_folders(page)) == 1
    expect(page.get_by_test_id("reference")).to_have_value("câu của tôi")
    expect(page.locator("[data-correct]").first).to_be_checked()
    kept = page.evaluate(
        "caches.keys().then(all => Promise.all(all.map(async n => (await caches.open(n)).keys())))"
    )
    assert sum(map(len, kept)) == len(next_release.keys() - {"sw.js", ".nojekyll"})


def test_a_returning_reader_gets_the_new_release_unasked(page, context, host, next_release):
    visit(page, host.url + "thuat-ngu/").close()
    host.files = next_release
    with context.new_page() as page:
        page.goto(host.url + "tham-khao/")
        expect(notice(page, "release")).to_be_visible()
    page = visit(context.new_page(), host.url + "tham-khao/")
    expect(page.locator("html")).to_have_attribute("data-release", "next")


def test_a_release_that_arrives_in_part_leaves_the_old_one_working(page, host, next_release):
    visit(page, host.url + "thuat-ngu/")
    host.files = next_release | {WER + "index.html": host.files[WER + "index.html"]}
    state = page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((done) => { installing.onstatechange = done; });
            return installing.state;
        }"""
    )
    assert state == "redundant"
    host.stop()
    page.goto(host.url + WER)
    expect_engine(page, "ready")
    assert page.locator("html").get_attribute("data-release") is None
