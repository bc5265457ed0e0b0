"""Driving a lesson's coding tasks."""

from playwright.sync_api import expect


def task(page, function):
    return page.locator(f"[data-task={function}]")


def editor(page, function):
    task(page, function).scroll_into_view_if_needed()
    return task(page, function).locator(".cm-content")


def run_code(page, function, code=None):
    """The element that shows the result, once it has a verdict."""
    if code is not None:
        editor(page, function).fill(code)
    task(page, function).get_by_test_id("run-code").click()
    result = task(page, function).locator("[data-testid=code-result][data-verdict]")
    expect(result).to_be_visible(timeout=90_000)
    return result


def verdict(page, function, code=None):
    return run_code(page, function, code).get_attribute("data-verdict")


def stored(page, lesson):
    return page.evaluate("JSON.parse(localStorage['amtiet:progress']).data")[lesson.strip("/")]
