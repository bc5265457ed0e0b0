"""WER's defaults, as the pages show them."""

from playwright.sync_api import expect

from browser.figures import open_ready
from browser.workbench import open_workbench, text_file, upload


def test_the_workbench_counts_numbers_as_spoken_and_says_what_it_undid(page, site):
    bench = open_workbench(page, site)
    reference = text_file("ref.txt", "<s> mua 25 cái &quot;bánh&quot; </s>\n")
    upload(bench, reference, text_file("hyp.txt", "[âm nhạc] mua hai sáu cái bánh\n"))
    expect(bench.get_by_test_id("score-syllable")).to_have_text("16.67%")
    expect(bench.locator("#answer")).to_contain_text("ref.txt: đã đổi mã HTML như &quot;")
    expect(bench.locator("#answer")).to_contain_text("hyp.txt: đã bỏ nhãn âm thanh")
    for step in ("gỡ mã HTML", "bỏ token của mô hình", "tính số theo cách đọc"):
        expect(bench.get_by_label(step).first).to_be_checked()


def test_the_lesson_reads_a_hypothesis_against_its_reference(page, site):
    open_ready(page, site + "ty-le-loi-tu/")
    page.get_by_test_id("reference").fill("hẹn &quot;lúc&quot; 06:30 nhé")
    page.get_by_test_id("hypothesis").fill("<unk> hẹn lúc sáu rưỡi nha")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("14.29%")
