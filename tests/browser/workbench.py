"""Reading and driving the workbench."""

from pathlib import Path

from playwright.sync_api import expect

from browser.figures import open_ready

WORKBENCH = "cham-diem/"


def open_workbench(page, site):
    return open_ready(page, site + WORKBENCH)


def text_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def finished(page):
    expect(page.locator("#progress")).not_to_have_attribute(
        "data-state", "running", timeout=120_000
    )


def clear(page):
    while (remove := page.locator("[data-remove]")).count():
        remove.first.dispatch_event("click")


def pick(page, reference, *hypotheses):
    clear(page)
    if hypotheses:
        page.get_by_test_id("hypothesis-files").set_input_files(hypotheses)
    page.get_by_test_id("reference-file").set_input_files(reference)


def upload(page, reference, *hypotheses):
    pick(page, reference, *hypotheses)
    finished(page)


def sample(page, name):
    page.get_by_role("button", name=name).click()
    finished(page)


def select(page, label, value):
    page.get_by_label(label, exact=True).last.select_option(value)
    finished(page)


def scores(page, unit="syllable"):
    return page.get_by_test_id(f"score-{unit}").all_inner_texts()


def titles(page):
    return page.locator(".entries h3").all_inner_texts()


def unfold(page):
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")


def exported(page, kind):
    with page.expect_download() as download:
        page.locator(f"[data-export={kind}]").click()
    return Path(download.value.path()).read_bytes().decode()


def watch_python(page):
    """A function that runs Python in the page's worker."""
    return lambda code: page.workers[0].evaluate("code => pyodide.runPython(code)", code)


def worker_bytes(page):
    """The size of the worker's heap, which never shrinks."""
    return page.workers[0].evaluate("pyodide._module.HEAPU8.length")
