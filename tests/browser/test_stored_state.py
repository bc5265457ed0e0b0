"""Links and progress: what readers keep, and must be able to open in every later release."""

import json
import random

import pytest
from playwright.sync_api import expect

from browser.figures import (
    SYLLABLES,
    WER,
    back,
    copied,
    expect_started,
    figure,
    notice,
    open_ready,
    press,
    scores,
    script_that_fills,
    settled,
    tokens,
    type_pair,
)

# Format version 1, written out. These must keep opening as they are.
LINK_V1 = (
    "#hinh=bleu&dictionary=toy&added=d%C3%B9ng+m%C3%A1y%0Aa+b&removed=h%E1%BB%8Dc+m%C3%A1y"
    "&bleu.reference=sinh+vi%C3%AAn+d%C3%B9ng+m%C3%A1y+t%C3%ADnh"
    "&bleu.hypothesis=sinh+vi%C3%AAn+h%E1%BB%8Dc+m%C3%A1y+t%C3%ADnh"
    "&bleu.max_order=2&bleu.unit=word&bleu.order=2&v=1"
)
PROGRESS_V1 = (
    '{"version":1,"data":{"ty-le-loi-tu":{"answers":'
    '{"mau-so":{"choice":"chia-tham-chieu","correct":true},'
    '"gop":{"choice":"cong","correct":false}},"solved":true}}}'
)


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "block"}


def store_progress(page, text):
    page.add_init_script(f"localStorage.setItem('amtiet:progress', {json.dumps(text)})")


def test_a_version_1_link_opens_whole(page, site):
    open_ready(page, site + SYLLABLES + LINK_V1)
    settled(page)
    bleu = figure(page, "bleu")
    expect(bleu).to_be_in_viewport()
    assert scores(page, "bleu")[0] == "63.25%"
    assert tokens(bleu.locator(".ngrams")) == [
        *("sinh_viên", "dùng_máy", "tính"),
        *("sinh_viên", "học", "máy_tính"),
    ]
    expect(bleu.get_by_role("button", name="Bậc 2")).to_have_attribute("aria-pressed", "true")
    expect(notice(page, "link")).to_have_count(0)


def test_a_version_1_link_sets_each_figure_that_shared_its_keys(page, site):
    page.goto(f"{site}{SYLLABLES}#sentence=xin+ch%C3%A0o&dictionary=empty&direction=right&v=1")
    for name in ("split", "steps"):
        expect(figure(page, name).locator("textarea")).to_have_value("xin chào")
        expect(figure(page, name).get_by_label("Ngược")).to_be_checked()
    expect(figure(page, "bleu").get_by_label("Từ điển")).to_have_value("empty")
    expect(figure(page, "lattice").locator("textarea")).to_have_value("Sinh viên học máy tính")
    expect(notice(page, "link")).to_have_count(0)


def test_typed_text_survives_a_reload_a_jump_and_a_copied_link(page, context, site):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = "50% + a&b=c #d\n“xin” chào 😀"
    open_ready(page, site + WER)
    page.get_by_test_id("reference").clear()
    page.get_by_test_id("reference").press_sequentially(text)
    page.reload()
    expect(page.get_by_test_id("reference")).to_have_value(text)

    page.get_by_role("link", name="Tới nội dung chính").press("Enter")
    page.wait_for_url("**v=1")
    page.reload()
    expect(page.get_by_test_id("reference")).to_have_value(text)

    expect_started(page)
    link = copied(page, figure(page, "wer").get_by_role("button", name="Chép liên kết"))
    other = context.new_page()
    other.goto(link)
    expect(other.get_by_test_id("reference")).to_have_value(text)


def test_text_that_a_preset_replaced_comes_back_by_its_button_or_by_back(page, site):
    open_ready(page, site + WER)
    type_pair(figure(page, "wer"), "câu của tôi", "câu của ta")
    press(figure(page, "wer"), "Thay")
    page.get_by_role("button", name="Về văn bản của tôi").click()
    expect(page.get_by_test_id("hypothesis")).to_have_value("câu của ta")
    press(figure(page, "wer"), "Xoá")
    back(page)
    expect(page.get_by_test_id("reference")).to_have_value("câu của tôi")


@pytest.mark.parametrize(
    "damage",
    ["&wer.hypothesis=xin+ch%C3", "&wer.dictionary=x&v=1", "&__proto__=1&v=1", "&ladder.iy=2&v=1"],
)
def test_a_damaged_link_opens_what_is_sound_and_says_so(page, site, damage):
    page.goto(f"{site}{WER}#wer.reference=xin{damage}")
    expect(notice(page, "link")).to_contain_text("bị hỏng")
    expect(page.get_by_test_id("reference")).to_have_value("xin")
    expect(page.get_by_test_id("hypothesis")).to_have_value("hôm nay trời đẹp trong xanh lắm")


def test_a_link_from_a_newer_release_is_left_alone(page, site):
    page.goto(f"{site}{WER}#x=1&v=2")
    expect(notice(page, "link")).to_contain_text("bản mới hơn")
    assert page.url.endswith("#x=1&v=2")


def test_mangled_links_never_break_the_page(page, site):
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    open_ready(page, site + SYLLABLES)
    rng = random.Random(7)
    link = LINK_V1.replace("&v=1", "&steps.step=3&split.rival=2&v=1")
    pieces = ["", "%", "&", "=", "9" * 5, "-1", "0", "%00", "%ED%A0%80", "constructor", "&added="]
    for _ in range(150):
        start = rng.randrange(1, len(link))
        mangled = link[:start] + rng.choice(pieces) + link[start + rng.choice([0, 1, 3, 400]) :]
        page.evaluate("hash => { location.hash = hash }", mangled)
    settled(page)
    assert faults == []
    assert "gặp lỗi với" not in page.locator("main").inner_text()


def test_a_row_from_the_workbench_stays_out_of_the_address_and_survives_a_reload(page, site):
    page.goto(site + "thuat-ngu/")
    with page.expect_popup() as popup:
        page.evaluate(
            """(url) => {
                const values = { "wer.reference": "bí mật", "wer.hypothesis": "bí mất" };
                onmessage = ({ source }) =>
                    source.postMessage({ amtiet: "show", figure: "wer", values });
                open(url);
            }""",
            site + WER,
        )
    lesson = popup.value
    expect(lesson.get_by_test_id("wer-syllable")).to_have_text("50.00%")
    lesson.get_by_test_id("hypothesis").fill("bí mật")
    expect(lesson.get_by_test_id("wer-syllable")).to_have_text("0.00%")
    assert lesson.url == site + WER

    lesson.reload()
    expect(lesson.get_by_test_id("hypothesis")).to_have_value("bí mật")
    lesson.get_by_role("link", name="Tới nội dung chính").press("Enter")
    back(lesson)
    expect(lesson.get_by_test_id("hypothesis")).to_have_value("bí mật")
    assert lesson.url == site + WER


def test_version_1_progress_opens_whole(page, site):
    store_progress(page, PROGRESS_V1)
    page.goto(site + WER)
    expect(page.locator("[data-progress]")).to_have_text("Đúng 1/4 câu, đã xong bài tập")
    expect(page.locator("[name=gop][value=cong]")).to_be_checked()


@pytest.mark.parametrize(
    "damaged", ["{", "null", "[]", '{"version":1,"data":{"ty-le-loi-tu":{"answers":7}}}']
)
def test_damaged_progress_is_reported_and_started_afresh(page, site, damaged):
    store_progress(page, damaged)
    page.goto(site + WER)
    expect(notice(page, "storage")).to_contain_text("bị hỏng")
    page.locator("[data-correct]").first.check()
    expect(page.locator("[data-progress]")).to_contain_text("Đúng 1/4")


def test_progress_from_a_newer_release_is_not_overwritten(page, site):
    store_progress(page, '{"version":3,"data":[]}')
    page.goto(site + WER)
    page.locator("[data-correct]").first.check()
    expect(notice(page, "storage")).to_contain_text("bản mới hơn")
    assert page.evaluate("localStorage.getItem('amtiet:progress')") == '{"version":3,"data":[]}'


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })",
        script_that_fills("localStorage"),
    ],
    ids=["blocked", "full"],
)
def test_the_quiz_works_without_storage_and_says_that_it_will_forget(page, site, fault):
    page.add_init_script(fault)
    page.goto(site + WER)
    for answer in page.locator("[data-correct]").all()[:2]:
        answer.check()
    expect(notice(page, "storage")).to_contain_text("đã đầy hoặc bị chặn")
    expect(page.locator("[data-progress]")).to_contain_text("Đúng 2/4")
