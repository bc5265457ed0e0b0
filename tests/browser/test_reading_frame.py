"""A link's result shows beside its sentence, at once, with no engine."""

import gzip
import html
import json
import re

import pytest
from playwright.sync_api import expect

from browser.figures import (
    LESSONS,
    WER,
    copied,
    expect_started,
    figure,
    in_both,
    open_without_engine,
    press,
    scores,
)

PHONE, LAPTOP, PROJECTOR = (390, 760), (1366, 768), (1280, 720)
FIRST_VIEW_BYTES = 150_000

# Clicks a link at a given height of the window, and reports what a reader would then see.
FOLLOW = """async (link, height) => {
    const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    scrollBy(0, link.getBoundingClientRect().top - height * innerHeight);
    await frame();
    const before = link.getBoundingClientRect().top;
    link.click();
    await frame();
    const uncovered = (element, { left, top, width, height }) =>
        element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const tried = document.querySelector("[data-testid=tried]");
    const box = tried.getBoundingClientRect();
    const body = tried.querySelector(".figure-body");
    const part = tried.querySelector(link.dataset.show ?? "[data-gist]")
        ?? tried.querySelector(".figure-output") ?? body;
    const [wanted, room] = [part, body].map((element) => element.getBoundingClientRect());
    const shown = Math.min(wanted.bottom, room.bottom) - Math.max(wanted.top, room.top);
    return {
        "the right figure": `#${tried.id}` === link.hash,
        "answered": tried.dataset.state !== "waiting" && tried.dataset.state !== "error",
        "no jump": Math.abs(link.getBoundingClientRect().top - before) < 1.5,
        "link in view": [...link.getClientRects()].every((line) => uncovered(link, line)),
        "figure in view": box.top >= 0 && box.bottom <= innerHeight + 1 && uncovered(tried, box),
        "result in view": shown >= Math.min(wanted.height - 1, 180),
    };
}"""


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("path", in_both(LESSONS))
def test_every_link_leaves_its_sentence_and_its_result_in_view(shared_context, site, path, size):
    with open_without_engine(shared_context, site + path, size) as page:
        for place, link in enumerate(page.locator("a.try").all()):
            seen = link.evaluate(FOLLOW, [0.5, 0.1, 0.85][place % 3])
            assert all(seen.values()), (link.inner_text(), seen)
            changes = json.loads(link.get_attribute("data-changes") or "{}")
            for field in page.get_by_test_id("tried").locator("textarea").all():
                written = field.evaluate("field => field.defaultValue")
                assert field.input_value() == changes.get(field.get_attribute("data-key"), written)


@pytest.mark.parametrize("path", LESSONS)
def test_every_preset_and_every_step_of_it_answers_without_the_engine(shared_context, site, path):
    with open_without_engine(shared_context, site + path, LAPTOP) as page:
        states = page.evaluate(
            """() => [...document.querySelectorAll("[data-preset], [data-reset], [data-try]")]
                .flatMap((button) => {
                    button.click();
                    const figure = button.closest(".figure") ?? document.querySelector(button.hash);
                    const states = [figure.dataset.state];
                    const slider = figure.querySelector("[type=range]");
                    for (let step = 0; slider && step <= slider.max; step++) {
                        slider.value = step;
                        slider.dispatchEvent(new Event("input", { bubbles: true }));
                        states.push(figure.dataset.state);
                    }
                    return states;
                })"""
        )
        assert set(states) == {"current"}


@pytest.mark.parametrize("path", in_both(["", *LESSONS]))
def test_the_first_view_is_small(site_files, path):
    source = site_files[path + "index.html"]
    linked = set(re.findall(r'(?:href|src)="[./]*(assets/[^"]+)"', source.decode()))
    files = [source, *(site_files[name] for name in linked)]
    assert sum(len(gzip.compress(content)) for content in files) <= FIRST_VIEW_BYTES


def test_a_figure_stays_beside_its_prose_while_that_is_read(shared_context, site):
    with open_without_engine(shared_context, site + WER, LAPTOP) as page:
        heading = page.get_by_role("heading", name="Loại lỗi cho biết nên sửa ở đâu")
        heading.evaluate("heading => heading.scrollIntoView()")
        expect(figure(page, "wer")).to_be_in_viewport(ratio=1)
        text, card = heading.bounding_box(), figure(page, "wer").bounding_box()
        assert text["x"] + text["width"] < card["x"]


def test_a_sheet_opens_whole_with_one_tap_and_goes_when_the_reader_moves_on(shared_context, site):
    with open_without_engine(shared_context, site + WER, PHONE) as page:
        wer = figure(page, "wer")
        press(page, "máy ghi ra cả câu")
        expect(page.get_by_test_id("reference")).to_be_hidden()
        press(wer, "Cả hình")
        expect(page.get_by_test_id("reference")).to_be_in_viewport()
        press(wer, "Đóng hình")
        expect(wer).not_to_be_in_viewport()
        expect(page.get_by_role("button", name="máy ghi ra cả câu")).to_be_focused()
        press(page, "máy ghi ra cả câu")
        expect(wer).to_be_in_viewport()
        page.evaluate("scrollBy(0, innerHeight)")
        expect(wer).not_to_be_in_viewport()


def test_what_a_link_changed_is_marked_and_nothing_else(shared_context, site):
    with open_without_engine(shared_context, site + WER, LAPTOP) as page:
        press(page, "Dời lỗi sang câu dài")
        pooled = figure(page, "pooled")
        expect(pooled.locator("strong[data-changed]")).to_have_text(["5.56%"])
        expect(pooled.locator("textarea[data-changed]")).to_have_attribute("data-key", "hypothesis")


@pytest.mark.parametrize("media", [{"forced_colors": "active"}, {"media": "print"}])
def test_both_rows_and_quoted_words_survive_without_backgrounds(shared_context, site, media):
    with open_without_engine(shared_context, site + WER, LAPTOP) as page:
        page.emulate_media(**media)
        match = page.get_by_test_id("chips-syllable").locator("[data-step=H]").first
        assert match.evaluate("chip => getComputedStyle(chip, '::after').content") == '"hôm"'
        expect(page.locator("p q").first).to_have_css("quotes", '"“" "”"')


def test_the_front_page_s_figure_has_a_legend(shared_context, site):
    with open_without_engine(shared_context, site, PHONE) as page:
        expect(figure(page, "picture").locator(".legend")).to_contain_text("Hàng trên: tham chiếu")


@pytest.mark.parametrize("path", LESSONS)
def test_every_figure_opens_alone_and_fills_a_projector(shared_context, site, site_files, path):
    source = site_files[path + "index.html"].decode()
    for name in re.findall(r'<figure [^>]*id="(?:hinh-)?([^"]+)"', source):
        address = f"{site}{path}#hinh={name}&rieng=1&v=1"
        with open_without_engine(shared_context, address, PROJECTOR) as page:
            expect(page.locator("h1")).to_be_hidden()
            alone = page.locator(".figure:visible")
            assert alone.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
            body = alone.locator(".figure-body")
            assert body.evaluate("body => body.scrollHeight - body.clientHeight") <= 1, name
            assert body.evaluate("body => parseFloat(getComputedStyle(body).fontSize)") >= 16, name


def test_the_snippet_embeds_a_figure_in_its_current_state(page, context, site):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.route("**/runtime/**", lambda route: None)
    page.goto(site + WER)
    expect_started(page)
    press(figure(page, "wer"), "Trên 100%")
    snippet = copied(page, figure(page, "wer").get_by_role("button", name="Chép mã nhúng"))
    with context.expect_page() as opened:
        press(figure(page, "wer"), "Mở riêng")
    expect(opened.value).to_have_url(html.unescape(re.search(r'src="([^"]+)"', snippet)[1]))

    page.route("**/bai-giang", lambda route: route.fulfill(body=snippet, content_type="text/html"))
    page.goto(site + "bai-giang")
    frame = page.frame_locator("iframe")
    expect(frame.locator("h1")).to_be_hidden()
    expect(frame.get_by_test_id("hypothesis")).to_have_value("dạ em nghe rồi")
    assert scores(frame, "wer")[0] == "300.00%"
