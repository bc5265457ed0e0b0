"""Bringing data to the workbench: every form of file, and every way for one to be wrong."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from amtiet.limits import MAX_FILE_BYTES
from browser.workbench import (
    clear,
    finished,
    open_workbench,
    sample,
    scores,
    text_file,
    unfold,
    upload,
)

TEXT_REFERENCES = ["", ".bom-crlf", ".utf16", ".cp1258", ".nfd"]
TEXT_REFERENCES += [".trailing-blank-lines", ".line-separator"]
TABLES = ["csv", "semicolon-title.csv", "excel-unicode.txt", "xlsx", "jsonl"]
FORMS = [
    *([f"ref{form}.txt", "hyp.txt"] for form in TEXT_REFERENCES),
    *([f"calls.{form}"] for form in TABLES),
    ["calls.xlsx", "calls.xlsx"],
    ["ref.kaldi.txt", "hyp.kaldi.txt"],
    ["ref.trn", "hyp.trn"],
    ["ref.srt", "hyp.vtt"],
]


@pytest.fixture(scope="module")
def bench(shared_context, site):
    return open_workbench(shared_context.new_page(), site)


@pytest.fixture
def files(cases):
    return lambda *names: [cases / "files" / name for name in names]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    finished(page)


@pytest.mark.parametrize("names", FORMS, ids=" ".join)
def test_every_form_gives_the_same_rate(bench, files, names):
    upload(bench, *files(*names))
    assert scores(bench) == ["31.43%"]
    assert "S=3, D=7, I=1, N=35" in bench.locator("#answer").text_content()
    assert "undefined" not in bench.locator("main").text_content()


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["ref.txt", "hyp.one-line-short.txt"], ["có 6 dòng", "có 5 dòng", "từ khoảng dòng"]),
        (["ref.kaldi.txt", "hyp.missing-id.kaldi.txt"], ["call07_004", "như dòng trống"]),
        (["empty.txt", "empty.txt"], ["Không có gì để chấm", "empty.txt"]),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_files(bench, files, names, words):
    upload(bench, *files(*names))
    for word in words:
        expect(bench.locator(".problem")).to_contain_text(word)
    assert scores(bench) == []
    distinct = ["empty-2.txt", "empty.txt"] if "empty.txt" in names else names
    assert bench.locator(".sources bdi").all_inner_texts() == distinct


def test_a_remedy_is_one_press_and_stays_on_show(bench, files):
    upload(bench, *files("ref.kaldi.txt", "hyp.missing-id.kaldi.txt"))
    press(bench, "Chấm dòng thiếu như dòng trống")
    expect(bench.locator(".warning")).to_contain_text("call07_004")
    expect(bench.locator("#command")).to_contain_text("--missing-as-empty")
    # It was chosen for that file, and must not hide a fault in the next.
    bench.get_by_test_id("hypothesis-files").set_input_files(files("hyp.missing-id.kaldi.txt"))
    expect(bench.locator(".problem")).to_contain_text("call07_004")


def test_one_side_alone_asks_for_the_other(bench, files):
    upload(bench, *files("ref.txt"))
    expect(bench.locator("#problem")).to_contain_text("Hãy thêm bản máy")
    expect(bench.locator(".problem")).to_have_count(0)
    clear(bench)
    bench.get_by_test_id("hypothesis-files").set_input_files(files("hyp.txt"))
    expect(bench.locator("#problem")).to_contain_text("Hãy thêm tham chiếu")


def test_prose_with_commas_is_not_pressed_on_the_reader_as_a_table(bench):
    upload(bench, text_file("ref.txt", "xin chào, bạn\nmột, hai, ba\n"))
    expect(bench.locator("#problem > .callout")).to_contain_text("Hãy thêm bản máy")
    expect(bench.locator(".picker:visible, .problem:visible")).to_have_count(0)


def test_an_oversized_file_is_refused_unread(bench, files, tmp_path):
    upload(bench, *files("ref.txt", "hyp.txt"))
    huge = tmp_path / "huge.txt"
    with huge.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    bench.evaluate("() => { File.prototype.arrayBuffer = () => (window.wasRead = true) }")
    try:
        bench.get_by_label("Thêm tệp bản máy").set_input_files(huge)
        expect(bench.locator(".problem")).to_contain_text(
            f"huge.txt lớn hơn giới hạn {MAX_FILE_BYTES // 10**6} MB"
        )
        assert bench.evaluate("window.wasRead") is None
    finally:
        bench.evaluate("delete File.prototype.arrayBuffer")
    press(bench, "Bỏ huge.txt")
    assert scores(bench) == ["31.43%"]


def test_pasted_text_is_scored_as_it_is_typed_and_can_be_won_back(bench):
    clear(bench)
    for side, text in [("tham chiếu", "một hai ba bốn"), ("bản máy", "một hai")]:
        bench.get_by_role("button", name=f"Dán văn bản {side}").click()
        bench.keyboard.insert_text(text)
    expect(bench.get_by_test_id("score-syllable")).to_have_text("50.00%")
    bench.keyboard.type(" ba")
    expect(bench.get_by_test_id("score-syllable")).to_have_text("25.00%")
    sample(bench, "Mẫu tổng đài")
    bench.get_by_role("button", name="Quay lại dữ liệu của bạn").press("Enter")
    expect(bench.get_by_test_id("score-syllable")).to_have_text("25.00%")


def test_dropped_files_join_the_systems(bench, files):
    upload(bench, text_file("ref.txt", "một hai ba bốn"), text_file("a.txt", "một hai ba"))
    dropped = bench.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["một"], "b.txt"));
            return transfer;
        }"""
    )
    bench.locator("[data-side=hypotheses]").dispatch_event("drop", {"dataTransfer": dropped})
    finished(bench)
    assert scores(bench) == ["25.00%", "75.00%"]


def test_own_files_are_never_mixed_with_a_sample(bench, files):
    clear(bench)
    sample(bench, "Mẫu tổng đài")
    bench.get_by_test_id("hypothesis-files").set_input_files(files("hyp.txt"))
    assert bench.locator(".sources bdi").all_inner_texts() == ["hyp.txt"]
    expect(bench.locator("#sample-note")).to_be_hidden()


@pytest.mark.parametrize(("first_row", "rate"), [("tên các cột", "25.00%"), ("dữ liệu", "40.00%")])
def test_unknown_columns_are_asked_about(bench, first_row, rate):
    upload(bench, text_file("bang.csv", "cam,quýt\nmột hai,một hai\nba bốn,ba\n"))
    columns = bench.locator("#problem select")
    columns.nth(0).select_option("reference")
    columns.nth(1).select_option("hypothesis")
    press(bench, "Dùng các cột này")
    expect(bench.locator("#problem .field-problem")).to_contain_text("hàng đầu tiên")
    bench.locator("#problem").get_by_label(first_row).check()
    press(bench, "Dùng các cột này")
    assert scores(bench) == [rate]


def test_a_sheet_and_its_columns_can_be_chosen_and_changed(bench):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, heard in [("Tháng 1", "một hai ba"), ("Tháng 2", "một hai")]:
        sheet = book.create_sheet(name)
        sheet.append(["reference", "hypothesis"])
        sheet.append(["một hai ba bốn", heard])
    saved = io.BytesIO()
    book.save(saved)
    upload(bench, text_file("goi.xlsx", "") | {"buffer": saved.getvalue()})
    press(bench, "Tháng 2")
    assert scores(bench) == ["50.00%"]
    unfold(bench)
    expect(bench.locator("#preview")).to_contain_text("trang tính “Tháng 2”")
    expect(bench.locator(".texts td")).to_have_text(["một hai ba bốn", "một hai"])
    bench.locator(".columns select").nth(0).select_option("hypothesis")
    bench.locator(".columns select").nth(1).select_option("reference")
    press(bench, "Dùng các cột này")
    assert scores(bench) == ["100.00%"]
