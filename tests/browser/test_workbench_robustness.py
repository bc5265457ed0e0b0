"""The workbench offline, under load, after a crash, and for every reader."""

import json

import pytest
from playwright.sync_api import expect

from browser.figures import WER, expect_offline, notice
from browser.test_whole_site import violations
from browser.workbench import (
    exported,
    finished,
    open_workbench,
    pick,
    sample,
    scores,
    text_file,
    titles,
    unfold,
    upload,
    watch_python,
    worker_bytes,
)


def corpus(rows, salt=""):
    """One syllable in ten is wrong."""
    lines = [f"hôm nay khách hàng số {row}{salt} gọi tới tổng đài" for row in range(rows)]
    # Digits would be read aloud, as more syllables.
    text = "\n".join(lines).translate(str.maketrans("0123456789", "bcdghklmnp"))
    return text_file("ref.txt", text), text_file("hyp.txt", text.replace("gọi", "gói"))


def kill_worker(page):
    with page.expect_worker():
        page.workers[-1].evaluate("setTimeout(close)")


def test_after_one_lesson_it_reads_workbooks_and_subtitles_with_no_server(context, host, cases):
    with context.new_page() as lesson:
        lesson.goto(host.url + WER)
        expect_offline(lesson)
    host.stop()
    page = open_workbench(context.new_page(), host.url)
    for names in (["calls.xlsx"], ["ref.srt", "hyp.vtt"]):
        upload(page, *(cases / "files" / name for name in names))
        assert scores(page) == ["31.43%"]
        assert len(scores(page, "word")) == 1


def test_units_show_as_they_finish_and_work_can_be_stopped_and_taken_up(page, site):
    open_workbench(page, site)
    # As the first score is drawn, so that the press comes before the page can hear of the others.
    page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (!document.querySelector("[data-testid=score-syllable]")) return;
            observer.disconnect();
            document.querySelector("#progress button").click();
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    upload(page, *corpus(8_000))
    expect(page.locator("#progress")).to_contain_text("Đã dừng")
    assert (scores(page), scores(page, "char")) == (["10.00%"], [])
    page.get_by_role("button", name="Tính tiếp").click()
    finished(page)
    expect(page.locator("#rows-found")).to_contain_text("8 000 dòng")
    assert len(titles(page)) == 10


def test_a_killed_worker_gets_the_files_again(page, site):
    open_workbench(page, site)
    upload(page, *corpus(30))
    kill_worker(page)
    page.get_by_label("Trang sau").click()
    expect(page.locator(".entries h3").first).to_have_text("Dòng 11")
    assert json.loads(exported(page, "json"))["segments"] == 30


def test_a_worker_killed_at_work_starts_again(page, site):
    open_workbench(page, site)
    pick(page, *corpus(5_000))
    page.get_by_test_id("score-syllable").wait_for()
    kill_worker(page)
    finished(page)
    assert scores(page) == ["10.00%"]
    assert len(titles(page)) == 10


def test_files_wait_for_an_engine_that_failed_to_load(browser, host):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        host.faults[".wasm.xz"] = lambda content: b""
        page.goto(host.url + "cham-diem/")
        pick(page, *corpus(3))
        expect(page.locator(".problem")).to_contain_text("Bộ tính chưa chạy được")
        host.faults.clear()
        page.locator(".problem").get_by_role("button", name="Thử lại").press("Enter")
        expect(page.get_by_test_id("score-syllable")).to_have_text("10.00%")


def test_twenty_runs_leave_memory_flat(page, site):
    open_workbench(page, site)
    python = watch_python(page)
    session = page.context.new_cdp_session(page)

    def used():
        session.send("HeapProfiler.collectGarbage")
        blocks = python("import gc; gc.collect(); len(gc.get_objects())")
        nodes = session.send("Memory.getDOMCounters")["nodes"]
        return blocks, nodes, session.send("Runtime.getHeapUsage")["usedSize"], worker_bytes(page)

    for run in range(23):
        upload(page, *corpus(100, salt="abc"[run % 3]))
        if run == 2:
            before = used()
    for earlier, now in zip(before, used(), strict=True):
        assert now < 1.25 * earlier


def test_settings_are_remembered_and_damaged_ones_are_reported(page, site):
    open_workbench(page, site)
    sample(page, "Mẫu dịch máy")
    page.get_by_label("Đưa về chữ thường").check()
    page.reload()
    expect(page.get_by_test_id("metric")).to_have_value("bleu")
    expect(page.locator("#settings-changed")).to_contain_text("các bước chuẩn hoá")
    expect(page.locator(".sources li")).to_have_count(0)
    page.evaluate("""localStorage["amtiet:workbench"] = '{"version":1,"data":{"metric":7}}'""")
    page.reload()
    expect(page.get_by_test_id("metric")).to_have_value("wer")
    expect(notice(page, "storage")).to_contain_text("bị hỏng")


@pytest.fixture(scope="module")
def bench(shared_context, site):
    return open_workbench(shared_context.new_page(), site)


def five_long_named_systems(page):
    reference, hypothesis = corpus(12)
    names = [f"{'ten_rat_dai_' * 6}{number}.txt" for number in range(5)]
    upload(page, reference, *(hypothesis | {"name": name} for name in names))


@pytest.mark.parametrize(
    "arrange",
    [
        lambda page: sample(page, "Mẫu tổng đài"),
        five_long_named_systems,
        lambda page: upload(page, text_file("bang.csv", "cam,quýt\nmột hai,một hai\n")),
        lambda page: upload(page, corpus(9)[0], corpus(5)[1]),
    ],
    ids=["sample", "many systems", "picker", "refusal"],
)
def test_no_axe_violation_and_no_sideways_scroll(bench, arrange):
    arrange(bench)
    unfold(bench)
    for scheme, width in [("light", 360), ("dark", 1280)]:
        bench.emulate_media(color_scheme=scheme)
        bench.set_viewport_size({"width": width, "height": 800})
        assert violations(bench) == {}
        assert bench.evaluate("document.documentElement.scrollWidth") == width


def test_on_a_phone_one_tap_brings_the_answer_into_view(browser, site):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone, service_workers="block") as context:
        page = open_workbench(context.new_page(), site)
        page.get_by_role("button", name="Mẫu tổng đài").tap()
        expect(page.locator(".answer-sentence")).to_be_in_viewport(ratio=1)
        expect(page.locator("#announcer")).to_contain_text("Hệ thống A tốt hơn")
