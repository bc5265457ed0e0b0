"""A student's file: to another device, and to the lecturer."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from browser.coding import editor, stored, verdict
from browser.figures import WER, figure, follow, open_ready, table
from browser.test_whole_site import violations
from task_solutions import SOLUTIONS, with_slip

WORK, LECTURER = "bai-lam/", "giang-day/"
SOLVING = {"reference": "cảm ơn khách hàng", "hypothesis": "cảm ơn khách hàng nhé"}
# Format version 1, written out. It must keep opening as it is.
HAND_IN_V1 = """{"format": "amtiet-hand-in", "version": 1, "name": "Lê An",
"saved_at": "2027-01-02T03:04:05.000Z", "progress": {"version": 2, "data": {"ty-le-loi-tu": {
"answers": {"gop": {"choice": "cong", "correct": true, "at": 2000,
"first": {"choice": "cong", "correct": true, "at": 1000}}}, "solved": true,
"exercise": {"values": {"reference": "dạ", "hypothesis": "dạ"}, "solved": true, "at": 2000},
"code": {"pooled_wer": {"text": "# trong tệp", "at": 2000, "verdict": "pass"}}}}}}"""


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "block"}


def upload(name, text):
    return {"name": name, "mimeType": "application/json", "buffer": text.encode()}


def hand_in(name, code="", exercise=None):
    file = json.loads(HAND_IN_V1) | {"name": name}
    lesson = file["progress"]["data"]["ty-le-loi-tu"]
    lesson["code"]["pooled_wer"]["text"] = code
    lesson["exercise"]["values"] |= exercise or {}
    return upload(f"{abs(hash(name))}.json", json.dumps(file))


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label, exact=True).click()
    return started.value.path().read_text(encoding="utf-8")


def lesson_4(page):
    return {row[0]: row[10:13] for row in table(page.locator("#class-table"))}


def test_work_makes_the_round_trip_to_another_device_and_to_the_lecturer(page, new_context, site):
    open_ready(page, site + WER)
    page.locator("[name=mau-so][value=chia-ban-may]").check()
    page.locator("[name=mau-so][data-correct]").check()
    for key, text in SOLVING.items():
        figure(page, "exercise").locator(f"[data-key={key}]").fill(text)
    expect(page.locator(".verdict")).to_have_attribute("data-solved", "true")
    assert verdict(page, "pooled_wer", SOLUTIONS["pooled_wer"]) == "pass"
    follow(page, "Lưu bài làm thành tệp")
    page.get_by_label("Họ tên").fill("Trần Bình")
    file = upload("binh.json", download(page, "Lưu bài làm"))

    other = new_context().new_page()
    other.goto(site + WORK)
    other.get_by_label("Tệp bài làm").set_input_files(file)
    expect(other.get_by_label("Họ tên")).to_have_value("Trần Bình")
    assert stored(other, WER) == stored(page, WER)
    other.goto(site + WER)
    expect(editor(other, "pooled_wer")).to_contain_text("tokens += len(ref)")
    expect(other.get_by_test_id("code-result")).to_be_empty()

    page.goto(site + LECTURER)
    page.locator("#files").set_input_files(file)
    expect(page.locator("#status")).to_have_text("Đã mở 1 bài làm.", timeout=90_000)
    assert lesson_4(page) == {"Trần Bình": ["0 → 1/4", "✓", "1/1*"]}


def test_loading_asks_before_it_replaces_and_keeps_the_newer_by_default(page, site):
    page.route("**/runtime/**", lambda route: route.abort())
    page.goto(site + WER)
    page.locator("[name=gop][data-correct]").check()
    editor(page, "pooled_wer").fill("# mới hơn")
    before = stored(page, WER)
    page.goto(site + WORK)

    def load(text, button=None):
        page.get_by_label("Tệp bài làm").set_input_files(upload("an.json", text))
        if button:
            page.get_by_role("button", name=button, exact=True).click()

    # No two in a row have the same fault, or the second would pass on the first one's message.
    for text, fault in [
        (HAND_IN_V1[:200], "bị hỏng"),
        (HAND_IN_V1.replace('"version": 1', '"version": 2'), "bản mới hơn"),
        (HAND_IN_V1.replace('"ty-le-loi-tu"', '"__proto__"'), "bị hỏng"),
        ("xin chào", "không phải tệp bài làm"),
    ]:
        load(text)
        expect(page.locator("#outcome")).to_contain_text(fault)
    load(HAND_IN_V1, "Thôi")
    assert stored(page, WER) == before

    load(HAND_IN_V1, "Mở tệp")
    after = stored(page, WER)
    assert after["code"] == before["code"]
    assert after["answers"]["gop"]["at"] == before["answers"]["gop"]["at"]
    assert after["answers"]["gop"]["first"]["at"] == 1000
    assert after["exercise"]["values"]["reference"] == "dạ"

    load(HAND_IN_V1)
    page.get_by_role("group", name="pooled_wer").get_by_label("Trong tệp").check()
    assert violations(page) == {}
    page.get_by_role("button", name="Mở tệp", exact=True).click()
    assert stored(page, WER)["code"]["pooled_wer"]["text"] == "# trong tệp"


def test_a_class_of_200_is_graded_from_its_answers_and_stays_text(page, site):
    markup = '<img src=x onerror="document.title=1">'
    files = [hand_in(f"SV {number}", exercise=SOLVING) for number in range(196)]
    files += [hand_in(markup, "</pre>" + markup), hand_in("=1+1", exercise={"reference": 7})]
    files += [upload("cut.json", HAND_IN_V1[:-9]), upload("empty.json", ""), files[0]]
    open_ready(page, site + LECTURER)
    page.locator("#files").set_input_files(files)
    expect(page.locator("#status")).to_have_text("Đã mở 198 bài làm.", timeout=90_000)
    expect(page.locator("#faults li")).to_have_count(2)
    expect(page.locator("#faults")).to_contain_text("cut.json")
    # Every file claims a right answer and a solved exercise.
    rows = lesson_4(page)
    assert rows["SV 7"] == ["0 → 0/4", "✓", "1/1*"]
    assert rows[markup] == rows["=1+1"] == ["0 → 0/4", "✗", "1/1*"]
    expect(page.locator("#wrong-answers li")).to_contain_text("198/198")
    page.get_by_role("button", name=markup).click()
    expect(page.locator("#student pre").last).to_have_text("</pre>" + markup)
    expect(page.locator("#student")).to_contain_text("đúng (tự báo)")
    assert (page.locator("main img").count(), len(page.workers)) == (0, 1)

    sheet = list(csv.DictReader(io.StringIO(download(page, "Tải bảng CSV").lstrip("\ufeff"))))
    formula = next(row for row in sheet if row["Sinh viên"] == "'=1+1")
    assert len(sheet) == 198
    assert (formula["Bài 4: Bài tập"], formula["Bài 4: pooled_wer"]) == (
        "chưa đạt",
        "đúng (tự báo)",
    )
    assert page.evaluate("localStorage.length") == 0


def test_a_file_cannot_change_the_terms_of_an_exercise(page, site):
    def tokens(name, **values):
        file = json.loads(HAND_IN_V1) | {"name": name}
        exercise = {"values": values, "solved": True, "at": 1}
        file["progress"]["data"] = {
            "token-va-oov": {"answers": {}, "code": {}, "exercise": exercise}
        }
        return upload(name, json.dumps(file))

    # The lesson's own training text has no x.
    own_terms = tokens("B", sentence="xa xe xi", training="ax ex ix", merges=0)
    page.goto(site + LECTURER)
    page.locator("#files").set_input_files([tokens("A", sentence="bà trồng nho"), own_terms])
    expect(page.locator("#status")).to_have_text("Đã mở 2 bài làm.", timeout=90_000)
    assert [row[2] for row in table(page.locator("#class-table"))] == ["✓", "✗"]


def test_on_request_code_is_run_and_one_student_cannot_touch_anothers(page, site):
    spoiler = "import math\nmath.isclose = lambda *a, **k: False"
    codes = {"A": spoiler, "B": SOLUTIONS["pooled_wer"], "C": with_slip("pooled_wer", "fraction")}
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site + LECTURER)
    page.locator("#files").set_input_files([hand_in(*item) for item in codes.items()])
    page.get_by_role("button", name="Chạy lại mã của cả lớp").click()
    expect(page.locator("#status")).to_have_text("Đã mở 3 bài làm.", timeout=180_000)
    assert [row[2] for row in lesson_4(page).values()] == ["0/1", "1/1", "0/1"]
    page.get_by_role("button", name="B", exact=True).click()
    assert violations(page) == {}
    assert page.evaluate("document.documentElement.scrollWidth") == 360
