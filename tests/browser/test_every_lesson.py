"""What all the lessons have in common."""

import re
import unicodedata

import pytest
from playwright.sync_api import expect

from browser.figures import (
    CONVENTIONS,
    EDITS,
    LESSONS,
    SYLLABLES,
    TOKENS,
    WER,
    figure,
    open_ready,
    reset,
    settled,
)

MARKUP = '<img src=x onerror="document.title=1"> </textarea> &amp; ${1}'
ODD_TEXTS = ["", " \n\t", "?!… ,", "ĐI HỌC", "👩‍👩‍👧 😀", "\u0301\u200b", "_", MARKUP, "a" * 190]
SOLUTIONS = {
    TOKENS: {"sentence": "bà trồng nho"},
    SYLLABLES: {"reference": "giáo viên dùng máy tính", "hypothesis": "giáo viên học máy tính"},
    EDITS: {"reference": "đi học", "hypothesis": "học đi"},
    WER: {"reference": "cảm ơn khách hàng", "hypothesis": "cảm ơn khách hàng nhé"},
    CONVENTIONS: {
        "first": "sáng mai chúng tôi sẽ ra sân ga muộn",
        "second": "sáng mai chúng tôi sẻ ra sân bay sớm",
    },
}


@pytest.fixture(scope="module", params=LESSONS)
def opened(request, shared_context, site):
    page = shared_context.new_page()
    page.set_viewport_size({"width": 360, "height": 740})
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("console", lambda line: line.type == "error" and page.faults.append(line.text))
    yield open_ready(page, site + request.param)
    page.close()


@pytest.fixture
def lesson(opened):
    reset(opened)
    yield opened
    faults, opened.faults[:] = list(opened.faults), []
    assert faults == []


def fill_every_field(page, text):
    """Faster than typing into each, and the same events reach the page."""
    page.locator(".figure textarea").evaluate_all(
        """(fields, text) => fields.forEach((field) => {
            field.value = text;
            field.dispatchEvent(new Event("input", { bubbles: true }));
        })""",
        text,
    )
    settled(page)


def test_it_has_the_form_of_a_lesson(lesson):
    assert (
        lesson.locator(".figure").first.evaluate("e => e.getBoundingClientRect().top + scrollY")
        < 740
    )
    expect(lesson.locator(".takeaway p")).to_have_count(1)
    assert lesson.locator(".question").count() >= 3
    for question in lesson.locator(".question").all():
        expect(question.locator("[data-correct]")).to_have_count(1)
        labels = question.locator("label").all_inner_texts()
        assert len(set(labels)) == question.locator(".explanation").count() >= 3


def test_odd_text_gives_a_result_or_a_message_and_stays_as_typed(lesson):
    for text in ODD_TEXTS:
        fill_every_field(lesson, text)
        assert {field.input_value() for field in lesson.locator(".figure textarea").all()} == {text}
        page_text = lesson.locator("main").inner_text()
        assert not re.search(r"NaN|undefined|null|Infinity|Traceback|gặp lỗi với", page_text)
        for message in lesson.locator("[data-state=error] .figure-message").all():
            assert message.inner_text().startswith("Ô “")
        assert lesson.locator("main img").count() == 0
        assert lesson.evaluate("document.documentElement.scrollWidth") == 360


def test_decomposed_accents_give_the_same_figures(lesson):
    outputs = lesson.locator(".figure-output")
    fill_every_field(lesson, "sinh viên học tiếng Việt")
    composed = outputs.all_inner_texts()
    fill_every_field(lesson, unicodedata.normalize("NFD", "sinh viên học tiếng Việt"))
    assert outputs.all_inner_texts() == composed


def test_over_long_text_is_kept_and_pointed_to_the_workbench(lesson):
    field = lesson.locator(".figure textarea").first
    field.fill("xin chào " * 250)
    message = lesson.locator(".figure-message").first
    expect(message).to_contain_text("2 250 ký tự")
    expect(message.get_by_role("link")).to_have_attribute("href", re.compile("/cham-diem/$"))
    expect(lesson.locator(".figure-output").first).to_be_hidden()
    expect(field).to_have_value("xin chào " * 250)


def test_the_quiz_and_the_exercise_are_checked_and_remembered(lesson, site):
    path = lesson.url.removeprefix(site).split("#")[0]
    question = lesson.locator(".question").first
    question.locator("input:not([data-correct])").first.check()
    expect(question.locator(".explanation:visible")).to_contain_text("Chưa đúng.")
    for answer in lesson.locator("[data-correct]").all():
        answer.check()

    exercise = figure(lesson, "exercise")
    expect(exercise.locator(".verdict")).to_have_attribute("data-solved", "false")
    for key, text in SOLUTIONS[path].items():
        exercise.locator(f"[data-key={key}]").fill(text)
    expect(exercise.locator(".verdict")).to_have_attribute("data-solved", "true")

    with lesson.context.new_page() as other:
        other.goto(site)
        badge = other.locator(f"[data-progress={path.strip('/')}]")
        expect(badge).to_have_attribute("data-complete", "true")
        other.goto(site + path)
        expect(other.locator("[data-correct]:not(:checked)")).to_have_count(0)
