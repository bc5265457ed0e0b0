"""The workbench's answer, its reasons and its exports."""

import csv
import io
import json
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser.figures import UNITS, copied, expect_engine
from browser.workbench import (
    exported,
    finished,
    open_workbench,
    sample,
    scores,
    select,
    text_file,
    titles,
    unfold,
    upload,
)

REFERENCE = text_file("ref.txt", "bà bán dưa\ntôi không đi\nmua hai vé ko\nxin chào\n")
FIRST = text_file("a.txt", "bà bán dừa\ntôi đi\nmua 2 vé không\nxin chào\n")
SECOND = text_file("b.txt", "bà bán dưa\ntôi không đi\nmua hai vé ko\nalô bạn ơi\n")


@pytest.fixture(scope="module")
def opened(shared_context, site):
    shared_context.grant_permissions(["clipboard-read", "clipboard-write"])
    return open_workbench(shared_context.new_page(), site)


@pytest.fixture
def bench(opened):
    opened.get_by_test_id("metric").select_option("wer")
    opened.locator("#reset-settings").dispatch_event("click")
    return opened


def command_line(*arguments, folder=None):
    command = [sys.executable, "-m", "amtiet", *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(command, cwd=folder))


def assert_same_scores(page, report):
    suffix = "%" if report["metric"] == "wer" else ""
    for unit in report["systems"][0]["units"]:
        wanted = [f"{each['units'][unit]['score']:.2f}{suffix}" for each in report["systems"]]
        assert scores(page, unit) == wanted


def rounded(report):
    """The browser's floating-point library may differ in the last place."""
    return json.loads(json.dumps(report), parse_float=lambda text: round(float(text), 8))


def search(page, text):
    page.locator("#search").fill(text)
    page.locator("#search").press("Enter")
    finished(page)


@pytest.mark.parametrize(
    ("folder", "metric"), [("fleurs", "wer"), ("flores", "bleu"), ("flores", "chrf")]
)
def test_the_page_equals_the_command_line(bench, public_data, folder, metric):
    reference = public_data / folder / "reference.txt"
    others = sorted((public_data / folder).glob("*.txt"))
    systems = [path for path in others if path.name not in ("reference.txt", "source.en.txt")]
    bench.get_by_test_id("metric").select_option(metric)
    upload(bench, reference, *systems)
    names = [path.name for path in (reference, *systems)]
    report = command_line(metric, *names, "--ladder", "--errors", folder=reference.parent)
    assert_same_scores(bench, report)
    assert rounded(json.loads(exported(bench, "json"))) == rounded(report)


def test_scoring_like_a_peer_gives_its_published_figures(bench, public_data):
    names = ["reference", "mai_transcribe", "whisper1"]
    upload(bench, *(public_data / "fleurs" / f"{name}.txt" for name in names))
    unfold(bench)
    bench.get_by_label("Chấm đúng như jiwer").check()
    finished(bench)
    assert [scores(bench, unit) for unit in UNITS] == [["7.46%", "15.48%"], [], ["2.87%", "6.24%"]]


def test_the_command_reproduces_the_result(bench, tmp_path):
    upload(bench, REFERENCE, FIRST, SECOND)
    assert scores(bench) == ["25.00%", "25.00%"]
    unfold(bench)
    bench.get_by_label("Từ riêng").fill("bán dưa")
    bench.get_by_label("Cách viết tương đương").fill("ko = không")
    bench.get_by_role("button", name="Áp dụng").click()
    finished(bench)
    assert scores(bench) == ["16.67%", "25.00%"]
    assert exported(bench, "segmented").startswith("bà bán_dưa\n")
    for file in (REFERENCE, FIRST, SECOND):
        (tmp_path / file["name"]).write_bytes(file["buffer"])
    _, *arguments = shlex.split(copied(bench, bench.get_by_role("button", name="Chép lệnh")))
    report = command_line(*arguments, folder=tmp_path)
    assert_same_scores(bench, report)
    signature = report["systems"][0]["units"]["word"]["signature"]
    assert copied(bench, bench.get_by_role("button", name="Chép chữ ký theo từ ghép")) == signature

    bench.get_by_label("Cách viết tương đương").fill("ko không")
    bench.get_by_label("Từ riêng").fill("")
    expect(bench.locator("#equivalents-problem")).to_contain_text("Dòng 1")
    assert scores(bench) == []
    bench.get_by_label("Cách viết tương đương").fill("")
    bench.get_by_role("button", name="Áp dụng").click()
    expect(bench.get_by_test_id("score-syllable")).to_have_count(2)


def test_the_call_centre_winner_flips_along_the_ladder(bench):
    sample(bench, "Mẫu tổng đài")
    expect(bench.locator("#sample-note")).to_contain_text("do mô hình ngôn ngữ viết")
    expect(bench.locator(".answer-sentence")).to_contain_text("Hệ thống A tốt hơn Hệ thống B")
    expect(bench.locator("#ladder")).to_contain_text("lúc đầu Hệ thống B dẫn đầu")
    expect(bench.locator("[data-changed]")).to_have_attribute("data-rung", "punctuation")
    switch = bench.get_by_label("Bỏ dấu câu")
    switch.press("Space")
    finished(bench)
    expect(bench.locator(".answer-sentence")).to_contain_text("Hệ thống B tốt hơn Hệ thống A")
    expect(switch).to_be_focused()


def test_the_translation_sample_is_too_close_to_call(bench):
    sample(bench, "Mẫu dịch máy")
    expect(bench.get_by_test_id("metric")).to_have_value("bleu")
    expect(bench.locator(".answer-sentence")).to_contain_text("có thể chỉ là may rủi")
    expect(bench.get_by_role("img", name="Khoảng tin cậy")).to_have_count(6)


def test_rows_are_sorted_searched_and_filtered(bench):
    upload(bench, REFERENCE, FIRST, SECOND)
    assert titles(bench) == ["Dòng 4", "Dòng 1", "Dòng 2", "Dòng 3"]
    select(bench, "Xếp theo", "file")
    assert titles(bench) == ["Dòng 1", "Dòng 2", "Dòng 3", "Dòng 4"]
    search(bench, "DUA")
    assert titles(bench) == ["Dòng 1"]
    bench.locator("#error-detail").get_by_role("button", name="a.txt").click()
    bench.locator("#error-detail").get_by_role("button", name="không → ∅").click()
    finished(bench)
    assert titles(bench) == ["Dòng 2"]
    expect(bench.locator("[data-marked] .wanted")).to_have_text(["không"])
    expect(bench.locator("#search")).to_have_value("")
    select(bench, "Loại lỗi", "tone-only")
    assert titles(bench) == ["Dòng 1"]
    select(bench, "Đơn vị", "char")
    assert len(titles(bench)) == 4


def test_pages_turn_and_a_long_row_opens_as_passages(bench):
    rows = [f"câu thứ {number}" for number in range(24)] + ["lời nói dài " * 100]
    upload(bench, text_file("r.txt", "\n".join(rows)), text_file("h.txt", "\n".join(rows)))
    bench.get_by_label("Trang sau").click()
    expect(bench.locator(".entries h3").first).to_have_text("Dòng 11")
    bench.locator("#page").fill("99")
    bench.locator("#page").press("Enter")
    expect(bench.locator("#page")).to_have_value("3")
    bench.get_by_role("button", name="Xem từng đoạn").click()
    expect(bench.locator("#rows-found")).to_contain_text("10 đoạn của dòng 25")
    bench.get_by_role("button", name="Về danh sách dòng").click()
    expect(bench.locator(".entries h3").first).to_have_text("Dòng 21")


def test_subtitle_errors_have_their_times(bench):
    cues = "1\n00:00:01,000 --> 00:00:02,000\nxin chào\n\n"
    cues += "2\n01:02:03,000 --> 01:02:05,000\nbà bán dưa\n"
    upload(bench, text_file("ref.srt", cues), text_file("may.txt", "xin chào bà\nbán dừa"))
    assert titles(bench) == ["1:02:03", "0:01"]
    assert "<time>1:02:03</time> bà bán <del>dưa</del> <ins>dừa</ins>" in exported(bench, "html")


@pytest.mark.parametrize("metric", ["wer", "bleu"])
def test_a_row_opens_in_its_lesson_without_entering_the_address(bench, metric):
    bench.get_by_test_id("metric").select_option(metric)
    upload(bench, REFERENCE, FIRST)
    with bench.expect_popup() as popup:
        bench.get_by_role("button", name="Mở trong bài học: Dòng 2").click()
    with popup.value as lesson:
        expect_engine(lesson, "ready")
        expect(lesson.get_by_test_id("reference")).to_have_value("tôi không đi")
        expect(lesson.get_by_test_id("hypothesis")).to_have_value("tôi đi")
        assert "#" not in lesson.url


def test_markup_and_formulas_stay_text_and_nothing_leaves(page, context, host):
    markup = "<img src=riengtu onerror=alert(1)>"
    urls = []
    context.on("request", lambda request: urls.append(request.url + (request.post_data or "")))
    open_workbench(page, host.url)
    table = f"id,reference,hypothesis {markup},hypothesis =riengtu()\n"
    table += f"{markup},=SUM(riengtu) {markup},@riengtu,+riengtu\n=1+1,riengtu,<b>riengtu</b>,a\n"
    upload(page, text_file(f"{markup}.csv", table))
    page.get_by_label("Bỏ dấu câu").uncheck()
    finished(page)
    assert f"Dòng {markup}" in titles(page)
    expect(page.locator("main img")).to_have_count(0)

    cells = [cell for row in csv.reader(io.StringIO(exported(page, "csv"))) for cell in row]
    assert "'=1+1" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "@"))] == []
    assert markup in json.loads(exported(page, "json"))["systems"][0]["name"]
    for kind in ("markdown", "latex"):
        assert "<img" not in exported(page, kind)
    with context.new_page() as report:
        report.set_content(exported(page, "html"))
        expect(report.locator("main")).to_contain_text(markup)
        expect(report.locator("img, script, link, a")).to_have_count(0)

    assert [url for url in urls + host.requests if "riengtu" in url] == []
    assert [url for url in urls if not url.startswith((host.url, "blob:"))] == []
    kept = "JSON.stringify([location.href, history.state, localStorage, sessionStorage])"
    assert "riengtu" not in page.evaluate(kept)
