"""Nothing that a reader typed is lost, and nothing but their own typing is graded."""

import random

import pytest
from playwright.sync_api import expect

from browser.figures import (
    LESSONS,
    SYLLABLES,
    TOKENS,
    WER,
    back,
    expect_started,
    figure,
    open_ready,
    open_without_engine,
    press,
    script_that_fills,
    settled,
    type_pair,
)

MY_TEXT = "Về văn bản của tôi"
# Every text in a figure's fields, now and behind each of its ways back.
REACHABLE = """(figure) => {
    const texts = () => [...figure.querySelectorAll("textarea")].map((field) => field.value);
    const found = texts();
    // The one that was shown goes to the front, so the last is always one not yet seen.
    for (let left = figure.querySelectorAll("[data-draft]").length; left; left--) {
        [...figure.querySelectorAll("[data-draft]")].at(-1).click();
        found.push(...texts());
    }
    return found;
}"""


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "block"}


@pytest.mark.parametrize("path", LESSONS)
def test_a_random_walk_loses_no_text(context, site, path):
    rng = random.Random(path)
    page = open_without_engine(context, site + "thuat-ngu/")
    page.goto(site + path)
    faults, typed = [], []
    page.on("pageerror", lambda error: faults.append(error))
    for step in range(60):
        expect_started(page)
        act = rng.choice(["type"] * 4 + ["link"] * 3 + ["reset", "draft", "back", "reload", "jump"])
        selector = {
            "type": ".figure textarea",
            "link": "[data-try], [data-preset]",
            "reset": "[data-reset]",
            "draft": "[data-draft]",
            "jump": ".skip-link",
        }.get(act)
        if act == "reload":
            page.reload()
        elif act == "back":
            page.go_back()
            if path not in page.url:
                page.go_forward()
        elif targets := page.locator(selector).all():
            target = rng.choice(targets)
            if act != "type":
                target.evaluate("target => target.click()")
                continue
            word = f"chữ{step}x"
            owner = target.evaluate(
                """(field, word) => {
                    field.value += ` ${word}`;
                    field.dispatchEvent(new Event("input", { bubbles: true }));
                    return field.closest(".figure").id;
                }""",
                word,
            )
            typed.append((owner, word))
    expect_started(page)
    kept = {owner: " ".join(page.locator(f"#{owner}").evaluate(REACHABLE)) for owner in dict(typed)}
    assert [(owner, word) for owner, word in typed if word not in kept[owner]] == []
    assert len(typed) > 10
    assert faults == []


def test_typing_into_an_example_keeps_the_earlier_text_too(context, site):
    page = open_without_engine(context, site + WER)
    wer, reference = figure(page, "wer"), page.get_by_test_id("reference")
    reference.fill("câu thứ nhất")
    press(wer, "Thay")
    reference.fill("câu thứ hai")
    wer.get_by_role("button", name="Đặt lại").click()
    expect(wer.locator("[data-draft] span")).to_contain_text(["câu thứ hai", "câu thứ nhất"])
    wer.get_by_role("button", name=f"{MY_TEXT} câu thứ nhất").click()
    expect(reference).to_have_value("câu thứ nhất")


def test_back_restores_one_figure_and_leaves_later_typing_in_another(context, site):
    page = open_without_engine(context, site + WER)
    other = figure(page, "ladder").locator("[data-key=reference]")
    page.get_by_test_id("reference").fill("câu của tôi")
    figure(page, "wer").get_by_role("button", name="Thay", exact=True).click()
    other.fill("gõ sau đó")
    back(page)
    expect(page.get_by_test_id("reference")).to_have_value("câu của tôi")
    expect(other).to_have_value("gõ sau đó")


@pytest.mark.parametrize("earlier", [None, "câu"], ids=["first key", "later key"])
def test_what_is_typed_while_a_reload_is_on_its_way_is_shown_after_it(context, site, earlier):
    page = open_without_engine(context, site + WER)
    reference = page.get_by_test_id("reference")
    if earlier:
        reference.fill(earlier)
    with page.expect_event("load"):
        reference.evaluate(
            """(field) => {
                location.reload();
                field.value = "câu của tôi";
                field.dispatchEvent(new Event("input", { bubbles: true }));
            }"""
        )
    expect_started(page)
    expect(reference).to_have_value("câu của tôi")
    expect(page.locator("[data-draft]")).to_have_count(0)
    page.wait_for_url("**#wer.reference=c%C3%A2u+c%E1%BB%A7a+t%C3%B4i&**")


def test_a_link_that_is_reloaded_before_its_script_came_still_opens(context, site):
    page = open_without_engine(context, site + WER)
    page.get_by_test_id("reference").fill("câu của tôi")
    page.goto(site + "thuat-ngu/")
    page.route("**/*.js", lambda route: route.abort())
    page.goto(f"{site}{WER}#wer.reference=xin&v=1")
    page.unroute("**/*.js")
    page.reload()
    expect(page.get_by_test_id("reference")).to_have_value("xin")
    expect(page.get_by_role("button", name=MY_TEXT)).to_contain_text("câu của tôi")


def test_a_page_kept_for_back_takes_up_what_a_later_visit_typed(context, site):
    """Playwright turns that cache off, so a second tab plays the later visit."""
    kept, later = (open_without_engine(context, site + WER) for _ in range(2))
    for page in (kept, later):
        page.get_by_test_id("reference").fill("câu thứ nhất")
    later.goto(site + "thuat-ngu/")
    later.goto(site + WER)
    expect_started(later)
    later.get_by_test_id("reference").fill("câu thứ hai")
    kept.evaluate(
        """(stored) => {
            Object.assign(sessionStorage, stored);
            dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""",
        later.evaluate("({ ...sessionStorage })"),
    )
    expect(kept.get_by_test_id("reference")).to_have_value("câu thứ hai")
    expect(kept.get_by_role("button", name=MY_TEXT)).to_contain_text("câu thứ nhất")


def test_once_storage_is_full_a_reload_shows_the_newest_text_and_keeps_the_older(context, site):
    page = open_without_engine(context, site + WER)
    reference = page.get_by_test_id("reference")
    reference.fill("bản cũ")
    page.evaluate(script_that_fills("sessionStorage"))
    text = "câu của tôi dài hơn chỗ còn trống " * 3
    reference.fill(text)
    with page.expect_event("load"):
        page.evaluate("location.reload()")
    expect_started(page)
    expect(reference).to_have_value(text)
    expect(page.get_by_role("button", name=MY_TEXT)).to_contain_text("bản cũ")


def test_a_reset_or_a_link_changes_its_own_figure_only(context, site):
    page = open_without_engine(context, site + SYLLABLES)
    shared = figure(page, "steps").locator("textarea")
    page.get_by_test_id("sentence").fill("câu của tôi")
    expect(shared).to_have_value("câu của tôi")
    figure(page, "split").get_by_role("button", name="Đặt lại").click()
    page.get_by_role("button", name="“học sinh học bài”").click()
    expect(shared).to_have_value("câu của tôi")
    expect(figure(page, "steps").get_by_label("Xuôi")).to_be_checked()


def test_a_link_opened_over_typed_text_leaves_a_way_back(context, site):
    page = open_without_engine(context, site + WER)
    page.get_by_test_id("reference").fill("câu của tôi")
    page.goto(f"{site}{WER}#wer.reference=xin&v=1")
    expect(page.get_by_test_id("reference")).to_have_value("xin")
    page.get_by_role("button", name=MY_TEXT).click()
    expect(page.get_by_test_id("reference")).to_have_value("câu của tôi")


def test_an_exercise_is_graded_on_the_reader_s_own_typing_and_shown_on_return(page, context, site):
    open_ready(
        page, f"{site}{TOKENS}#hinh=exercise&exercise.sentence=b%C3%A0+tr%E1%BB%93ng+nho&v=1"
    )
    exercise, badge = figure(page, "exercise"), page.locator("[data-progress]")
    expect(exercise.locator(".verdict")).to_contain_text("đến từ một liên kết")
    press(exercise, "Đặt lại")
    # Under this text the exercise's first sentence would meet every goal.
    figure(page, "tokens").locator("[data-key=training]").fill("côi giáoo đii phốc")
    settled(page)
    expect(exercise.locator(".verdict")).to_have_attribute("data-solved", "false")
    expect(badge).not_to_contain_text("đã xong")

    exercise.locator("textarea").fill("h h h")
    expect(exercise.locator(".verdict")).to_contain_text("âm tiết tiếng Việt thật")
    exercise.locator("textarea").fill("nho bà trồng")
    expect(badge).to_contain_text("đã xong")

    later = open_without_engine(context, site + TOKENS)
    expect(figure(later, "exercise").locator("textarea")).to_have_value("nho bà trồng")


def test_a_link_cannot_change_the_terms_of_an_exercise(page, site):
    open_ready(page, f"{site}{TOKENS}#exercise.training=ma+me+mi+x&v=1")
    figure(page, "exercise").locator("textarea").fill("xa xe xi")
    settled(page)
    expect(page.locator(".verdict")).to_have_attribute("data-solved", "false")


def test_the_lesson_s_own_example_does_not_solve_its_exercise(page, site):
    open_ready(page, site + SYLLABLES)
    type_pair(figure(page, "exercise"), "Sinh viên dùng máy tính.", "Sinh viên học máy tính.")
    expect(page.locator(".verdict")).to_contain_text("ví dụ có sẵn trong bài")
