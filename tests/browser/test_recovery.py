"""Broken downloads, damaged files and dead workers end in recovery or a clear message."""

import pytest
from playwright.sync_api import expect

from browser.figures import (
    WER,
    expect_engine,
    expect_offline,
    figure,
    notice,
    open_ready,
    type_pair,
)
from browser.hosting import corrupt, cut_short


def assert_computes(page):
    type_pair(figure(page, "wer"), "một hai ba bốn", "một hai ba")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("25.00%")


@pytest.mark.parametrize(
    ("ending", "fault"),
    [
        ("pyodide.asm.wasm.xz", cut_short),
        ("pyodide.asm.wasm.xz", corrupt),
        ("pyodide.asm.mjs", cut_short),
        ("library-start.zip.xz", corrupt),
        ("worker.js", cut_short),
    ],
)
def test_a_bad_download_is_reported_and_a_retry_catches_up(page, host, ending, fault):
    host.faults[ending] = fault
    page.goto(host.url + WER)
    expect_engine(page, "failed")
    expect(notice(page, "engine")).to_contain_text("Không khởi động được")
    expect(page.get_by_test_id("wer-word")).to_have_text("50.00%")

    page.get_by_test_id("hypothesis").fill("hôm nay trời rất đẹp và trong")
    expect(figure(page, "wer").locator(".figure-message")).to_contain_text("chưa chạy được")
    expect(page.get_by_test_id("wer-word")).to_be_hidden()
    expect_offline(page, "failed")

    host.faults.clear()
    page.get_by_role("button", name="Thử lại").click()
    expect(page.get_by_test_id("wer-syllable")).to_have_text("12.50%")
    expect(notice(page, "engine")).to_have_count(0)
    expect_offline(page)


def test_a_model_that_cannot_be_fetched_is_reported_in_its_figure(page, host):
    model = next(name for name in host.files if "amtiet_model" in name)
    host.faults[model] = cut_short
    open_ready(page, host.url + WER)
    wer = figure(page, "wer")
    wer.get_by_label("Từ điển").select_option("trained")
    expect(wer.locator(".figure-message")).to_contain_text("Không tải được")
    expect_offline(page, "failed")
    host.faults.clear()
    wer.get_by_role("button", name="Tính lại").click()
    expect(page.get_by_test_id("wer-syllable")).to_be_visible()
    page.get_by_role("button", name="Thử lưu lại").click()
    expect_offline(page)


def test_damaged_files_in_the_offline_copy_are_replaced(page, host):
    page.goto(host.url + "thuat-ngu/")
    expect_offline(page)
    page.evaluate(
        """async () => {
            for (const name of await caches.keys()) {
                const cache = await caches.open(name);
                for (const request of await cache.keys()) {
                    if (/(xz|mjs|main\\.js)$/.test(request.url)) {
                        await cache.put(request, new Response("damaged"));
                    }
                }
            }
        }"""
    )
    assert_computes(open_ready(page, host.url + WER))
    expect_offline(page)
    host.stop()
    page.goto("about:blank")
    assert_computes(open_ready(page, host.url + WER))


def test_a_killed_worker_is_replaced_without_losing_the_text(page, site):
    open_ready(page, site + WER)
    page.get_by_test_id("reference").fill("một hai ba bốn")
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(close)")
    page.get_by_test_id("hypothesis").fill("một hai ba")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("25.00%")


def test_a_full_disk_is_reported_and_the_lesson_still_computes(page, context, host):
    origin = host.url.removesuffix(host.prefix)
    quota = {"origin": origin, "quotaSize": 1_000_000}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    open_ready(page, host.url + WER)
    expect_offline(page, "failed")
    expect(page.locator("footer")).to_contain_text("đã đầy")
    assert_computes(page)
