"""Each file in the workbench keeps its own place and choices, and none is lost."""

import json
import shlex

import pytest
from playwright.sync_api import expect

from amtiet.cli import main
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

REFERENCE = text_file("ref.txt", "mẹ đi chợ về\n")
GOOD, POOR = text_file("a.txt", "mẹ đi chợ\n"), text_file("b.txt", "mẹ\n")


@pytest.fixture(scope="module")
def bench(shared_context, site):
    return open_workbench(shared_context.new_page(), site)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    finished(page)


def give(page, label, files):
    page.get_by_label(label, exact=True).set_input_files(files)
    finished(page)


def names(page):
    return page.locator(".sources bdi").all_inner_texts()


def test_a_question_is_one_tap_and_its_answer_stays_with_its_files(bench, cases):
    folder = cases / "inputs" / "numbered-from-11-big"
    upload(bench, folder / "ref.txt", folder / "hyp.txt")
    expect(bench.locator(".excerpt")).to_contain_text("101. Dạ em chào anh ạ")
    press(bench, "Là mã dòng, không chấm")
    assert scores(bench) == ["9.52%"]
    expect(bench.locator("#command")).to_contain_text("--line-ids")
    give(bench, "Thêm tệp bản máy", POOR)
    press(bench, "Bỏ b.txt")
    assert scores(bench) == ["9.52%"]


def test_one_file_is_replaced_or_moved_alone(bench):
    upload(bench, REFERENCE, GOOD, POOR)
    give(bench, "Đổi tệp a.txt", text_file("c.txt", "mẹ đi\n"))
    assert (names(bench), scores(bench)) == (["ref.txt", "c.txt", "b.txt"], ["50.00%", "75.00%"])
    press(bench, "Chuyển sang tham chiếu: c.txt")
    press(bench, "Chuyển sang bản máy: ref.txt")
    assert names(bench) == ["c.txt", "b.txt", "ref.txt"]
    assert scores(bench) == ["50.00%", "100.00%"]


def test_the_command_repeats_a_table_a_third_system_and_their_names(
    bench, tmp_path, monkeypatch, capsys
):
    table = text_file("t.csv", "cam,quýt,bưởi\nmẹ đi chợ về,mẹ đi chợ,mẹ đi\n")
    upload(bench, table)
    for at, role in enumerate(["reference", "hypothesis", "hypothesis"]):
        bench.locator("#problem select").nth(at).select_option(role)
    bench.locator("#problem").get_by_label("tên các cột").check()
    press(bench, "Dùng các cột này")
    give(bench, "Thêm tệp bản máy", [POOR, text_file("b.txt", "mẹ đi chợ về\n")])
    assert names(bench) == ["t.csv", "b.txt", "b-2.txt"]
    unfold(bench)
    bench.get_by_label("Tên cho b-2.txt").fill("Bản mới")
    bench.keyboard.press("Enter")
    finished(bench)
    expect(bench.locator("#command")).to_contain_text("Bản mới")

    monkeypatch.chdir(tmp_path)
    for file in (table, POOR):
        (tmp_path / file["name"]).write_bytes(file["buffer"])
    with bench.expect_download() as download:
        bench.locator("[data-save-source]").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert main([*shlex.split(bench.locator("#command code").inner_text())[1:], "--json"]) == 0
    systems = json.loads(capsys.readouterr().out)["systems"]
    rates = {each["name"]: each["units"]["syllable"]["score"] for each in systems}
    assert rates == {"quýt": 25, "bưởi": 50, "b.txt": 75, "Bản mới": 0}
    assert sorted(scores(bench)) == ["0.00%", "25.00%", "50.00%", "75.00%"]
    press(bench, "Không chấm các cột này")
    assert sorted(scores(bench)) == ["0.00%", "75.00%"]


def test_folders_are_picked_or_made_of_picked_files(bench, cases):
    folders = cases / "inputs" / "folders"
    clear(bench)
    give(bench, "Thư mục tham chiếu", folders / "ref")
    bench.get_by_test_id("hypothesis-files").set_input_files(sorted((folders / "hyp").iterdir()))
    press(bench, "Mỗi tệp là một bản ghi? Gộp thành thư mục")
    assert (names(bench), scores(bench)) == (["ref", "ban-may"], ["16.67%"])


def test_a_sample_and_an_undo_lose_no_file(bench):
    upload(bench, REFERENCE, GOOD)
    sample(bench, "Mẫu dịch máy")
    sample(bench, "Mẫu tổng đài")
    press(bench, "Quay lại dữ liệu của bạn")
    assert scores(bench) == ["25.00%"]
    bench.get_by_test_id("reference-file").set_input_files(text_file("new.txt", "mẹ\n"))
    give(bench, "Thêm tệp bản máy", POOR)
    press(bench, "Hoàn tác")
    assert (names(bench), scores(bench)) == (["ref.txt", "a.txt", "b.txt"], ["25.00%", "75.00%"])
    bench.locator("[data-notice=undo] button").last.click()


def test_leaving_asks_first_only_with_files_of_ones_own(bench):
    leave = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    clear(bench)
    sample(bench, "Mẫu tổng đài")
    assert not bench.evaluate(leave)
    upload(bench, REFERENCE, GOOD)
    sample(bench, "Mẫu tổng đài")
    assert bench.evaluate(leave)


def test_rows_with_a_blank_reference_can_be_skipped(bench):
    upload(bench, text_file("t.csv", "id,ref,hyp\nc1,mẹ đi,mẹ đi\nc2,,ờ thì\n"))
    assert scores(bench) == ["100.00%"]
    press(bench, "Bỏ qua dòng không có tham chiếu")
    assert scores(bench) == ["0.00%"]
    expect(bench.locator(".warning")).to_contain_text("ờ thì")


def test_scoring_as_another_tool_reads_the_labels_too(bench):
    upload(bench, text_file("r.txt", "KH: alo\nNV: dạ\n"), text_file("h.txt", "alo\ndạ\n"))
    assert scores(bench) == ["0.00%"]
    unfold(bench)
    for checked, rate in [(True, "50.00%"), (False, "0.00%")]:
        bench.locator("[name=like_peer]").set_checked(checked)
        expect(bench.get_by_test_id("score-syllable")).to_have_text(rate)


def test_a_source_joins_the_command_and_a_typed_equivalent_outlasts_a_reload(page, site):
    bench = open_workbench(page, site)
    bench.get_by_test_id("metric").select_option("bleu")
    upload(bench, REFERENCE, GOOD)
    bench.get_by_test_id("source-file").set_input_files(text_file("en.txt", "mum is back\n"))
    expect(bench.locator("#command")).to_contain_text("--source en.txt")
    unfold(bench)
    bench.locator("#equivalents").fill("ko = không")
    bench.on("dialog", lambda dialog: dialog.accept())
    bench.reload()
    expect(bench.locator("#equivalents")).to_have_value("ko = không")
