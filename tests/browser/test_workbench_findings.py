"""Choosing between systems in the workbench: groups, terms, the reference, listening and keys."""

import io
import wave
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.workbench import (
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

SAID = [
    "Con côn trung bay ở Băng-la-đét.",
    "Tôi dùng mạng Viettel.",
    "Anh ấy không đi.",
    "Chào bạn.",
]
ADD_SYSTEM = "[data-side=hypotheses] [data-pick=add]"
HEARD = ["Con côn trùng bay ở Bangladesh.", *SAID[1:]]


def files(*changes):
    systems = [[change.get(row, text) for row, text in enumerate(HEARD)] for change in changes]
    named = zip(["ref", "a", "b", "c"], [SAID, *systems], strict=False)
    return [text_file(f"{name}.txt", "\n".join(texts) + "\n") for name, texts in named]


def silence(name, seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return {"name": name, "mimeType": "audio/wav", "buffer": data.getvalue()}


@pytest.fixture(scope="module")
def bench(shared_context, site):
    return open_workbench(shared_context.new_page(), site)


def press(place, name):
    place.get_by_role("button", name=name).first.click()
    finished(place.page)


def test_a_finding_is_shown_only_when_there_is_one(bench):
    upload(bench, *files({}))
    for hidden in "#theo-nhom", "#tham-chieu-dang-ngo", "#runaways":
        expect(bench.locator(hidden)).to_be_hidden()
    upload(bench, *files({3: "Chào bạn" + " ơi" * 300}))
    expect(bench.locator("#runaways")).to_contain_text("1 trong 4 dòng")
    press(bench.locator("#runaways"), "Xem các dòng này")
    assert titles(bench) == ["Dòng 4"]
    assert bench.locator("#rows .spot").inner_text().count("ơi") < 50


def test_the_reference_is_kept_corrected_or_equated_and_the_scores_follow(bench):
    upload(bench, *files({}, {}, {2: "Anh ấy đi."}))
    review = bench.locator("#tham-chieu-dang-ngo")
    # 18 syllables, of which the systems lose 1 and 3, and the last one more.
    assert scores(bench) == ["22.22%", "22.22%", "27.78%"]
    press(review, "Giữ nguyên")
    assert scores(bench)[0] == "22.22%"
    press(review, "Hoàn tác")
    press(review, "Sửa tham chiếu")
    assert scores(bench)[0] == "16.67%"
    expect(bench.locator("#answer")).to_contain_text("tham chiếu đã sửa")
    expect(review.locator("input")).to_have_value("Bangladesh")
    press(review, "Coi là tương đương")
    assert scores(bench) == ["0.00%", "0.00%", "5.56%"]

    upload(bench, *files({}, {}))
    assert scores(bench) == ["0.00%", "0.00%"]
    expect(review).to_contain_text("Hãy tải về trước khi đóng")
    with bench.expect_download() as download:
        press(review, "Tải tham chiếu đã sửa")
    assert download.value.suggested_filename == "ref.da-sua.txt"
    assert Path(download.value.path()).read_text().splitlines() == [
        SAID[0].replace("trung", "trùng"),
        *SAID[1:],
    ]
    press(review, "Hoàn tác")
    press(review, "Hoàn tác")
    assert scores(bench) == ["22.22%", "22.22%"]
    expect(review).to_be_hidden()


def test_terms_and_groups_lead_to_their_rows(bench):
    rows = [
        f"u{n},dùng Viettel,dùng {'Viettel' if n else 'việt teo'},{'Huế' if n % 2 else 'Vinh'}"
        for n in range(4)
    ]
    upload(bench, text_file("t.csv", "\n".join(["id,reference,hypothesis,giọng", *rows])))
    expect(bench.locator("#slices strong")).to_have_text(["50.00%", "0.00%"])
    press(bench.locator("#slices"), "2 dòng")
    assert titles(bench) == ["Dòng u0", "Dòng u2"]
    unfold(bench)
    bench.locator("#terms").fill("Viettel")
    press(bench.locator("#loi"), "Kiểm tra từ khoá")
    expect(bench.locator("#errors").get_by_role("row", name="Từ khoá")).to_contain_text("75.0")
    press(bench.locator("#error-detail"), "Viettel → việt teo")
    assert titles(bench) == ["Dòng u0"]


def test_the_keyboard_goes_from_error_to_error_and_turns_the_page(bench):
    upload(
        bench,
        text_file("r.txt", "bà bán dưa\n" * 11),
        text_file("h.txt", "bà bàn dưa\n" * 10 + "bà bán dừa\n"),
    )
    bench.get_by_role("button", name="Lỗi sau").press("Enter")
    expect(bench.locator(".spot").first).to_be_focused()
    for _ in range(10):
        bench.keyboard.press("ArrowRight")
    expect(bench.locator(".spot:focus")).to_contain_text("dừa")
    bench.keyboard.press("ArrowLeft")
    expect(bench.locator(".spot").nth(9)).to_be_focused()


def test_a_recording_plays_from_an_error_s_time(bench):
    cues = "1\n00:00:01,000 --> 00:00:02,000\nxin chào\n\n"
    cues += "2\n00:00:40,000 --> 00:00:42,000\nbà bán dưa\n"
    upload(bench, text_file("ref.srt", cues), text_file("may.txt", "xin chào bà bán dừa"))
    bench.get_by_test_id("audio-files").set_input_files(silence("buổi họp.wav", 90))
    bench.locator(".spot[data-play]").click()
    audio = bench.locator("audio")
    expect(audio).to_have_js_property("duration", 90)
    assert audio.evaluate("sound => [sound.src.slice(0, 5), sound.currentTime >= 40]") == [
        "blob:",
        True,
    ]
    press(bench.locator("#player"), "Đóng")
    expect(audio).to_have_js_property("paused", True)


def test_a_filter_by_error_and_a_clean_bill_do_not_outlast_their_metric(bench):
    upload(bench, *files({}, {}, {}))
    review = bench.locator("#tham-chieu-dang-ngo")
    press(review, "Sửa tham chiếu")
    select(bench, "Loại lỗi", "name")
    assert titles(bench.locator("#rows")) == ["Dòng 1"]
    select(bench, "Thước đo", "bleu")
    expect(bench.locator("#rows-found")).to_have_text("4 dòng")
    expect(review).to_contain_text("Chưa soát được")
    expect(bench.locator("[href='#loi']")).to_have_text("Thuật ngữ", use_inner_text=True)
    press(review, "Hoàn tác")
    select(bench, "Thước đo", "wer")


def test_files_come_back_from_behind_a_sample_under_their_own_metric(bench):
    reference, first, second = files({}, {})
    upload(bench, reference, first)
    sample(bench, "Mẫu dịch máy")
    bench.locator(ADD_SYSTEM).first.set_input_files(second)
    expect(bench.get_by_test_id("score-syllable")).to_have_text(["22.22%", "22.22%"])


def test_a_new_file_that_takes_a_system_s_name_is_pointed_out(bench):
    reference, first, second = files({}, {})
    upload(bench, reference, first)
    unfold(bench)
    bench.locator("#system-name-0").fill("b.txt")
    bench.locator("#system-name-0").blur()
    bench.locator(ADD_SYSTEM).first.set_input_files(second)
    expect(bench.locator("#system-names .field-problem")).not_to_be_empty()
    bench.locator("#system-name-0").fill("")
    bench.locator("#system-name-0").blur()
    expect(bench.locator("#system-names .field-problem")).to_be_empty()
