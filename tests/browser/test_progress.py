"""Progress, version 2: what it keeps, and what becomes of version 1."""

import pytest
from playwright.sync_api import expect

from browser.coding import stored
from browser.figures import WER
from browser.test_stored_state import PROGRESS_V1


@pytest.fixture(scope="module")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "service_workers": "block"}


def answer(page, question, choice):
    page.locator(f"[name={question}][value={choice}]").check()


def test_version_1_migrates_whole_and_claims_no_first_answer(page, site):
    page.goto(site + "thuat-ngu/")
    page.evaluate("text => { localStorage['amtiet:progress'] = text }", PROGRESS_V1)
    page.goto(site + WER)
    page.locator("[name=tren-100][data-correct]").check()
    expect(page.locator("[data-progress]")).to_have_text("Đúng 2/4 câu, đã xong bài tập")
    lesson = stored(page, WER)
    assert page.evaluate("JSON.parse(localStorage['amtiet:progress']).version") == 2
    assert lesson["solved"]
    assert lesson["answers"]["mau-so"] == {"choice": "chia-tham-chieu", "correct": True, "at": 0}
    assert lesson["answers"]["gop"] == {"choice": "cong", "correct": False, "at": 0}

    page.locator("[name=gop][data-correct]").check()
    assert "first" not in stored(page, WER)["answers"]["gop"]


def test_two_tabs_keep_each_others_answers_and_the_first_of_them(page, context, site):
    other = context.new_page()
    for tab in (page, other):
        tab.goto(site + WER)
    answer(page, "gop", "cong")
    expect(other.locator("[name=gop][value=cong]")).to_be_checked()
    answer(other, "mau-so", "chia-tham-chieu")
    other.locator("[name=gop][data-correct]").check()
    expect(page.locator("[data-progress]")).to_contain_text("Đúng 2/4")
    pooled = stored(page, WER)["answers"]["gop"]
    assert (pooled["first"]["choice"], pooled["correct"]) == ("cong", True)
