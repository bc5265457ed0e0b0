"""The workbench in Chromium: from picking the files to the scores, and on to the whole page."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from bench import corpora
from bench.report import Table, duration, megabytes
from browser.hosting import Host
from browser.workbench import (
    finished,
    open_workbench,
    pick,
    worker_bytes,
)
from sitebuild.checks import system_chromium
from sitebuild.site import build_site

_PATIENCE = 900_000
_HOUR_SYLLABLES = 12_000
_FOLDER = TemporaryDirectory()


class Figure(NamedTuple):
    work: str
    seconds: float
    target: float | None = None
    # The worker's heap, once the work is done.
    memory: int | None = None


def measure(large=False):
    """Each case has a new page, timed from when its engine is ready. `large` adds 100,000 rows."""
    speech = corpora.simulated(1_000, corpora.LOW)
    translation = corpora.simulated(1_000, corpora.HIGH)
    figures = []
    with _pages() as new_page:
        for metric, corpus in [("wer", speech), ("bleu", translation), ("chrf", translation)]:
            with new_page(metric) as page:
                figures += _score(page, f"{metric}, 1,000 rows, 2 systems", corpus[1:], 5)
        for corpus in (speech, translation):
            with new_page("wer") as page:
                hour = corpus.document(_HOUR_SYLLABLES)[1:3]
                figures += _score(page, f"wer, an hour in one row, {corpus.name}", hour, 10)
                figures += _browse(page, "an hour in one row")
        with new_page("wer") as page:
            figures += _cancel(page, corpora.simulated(20_000, corpora.LOW)[1:])
        if large:
            with new_page("wer") as page:
                columns = corpora.simulated(100_000, corpora.LOW)[1:]
                figures += _score(page, "wer, 100,000 rows, 2 systems", columns)
                figures += _browse(page, "100,000 rows")
    return figures


def run(large=False):
    table = Table("The workbench in Chromium", {"work": 76}, ["time", "target", "heap"])
    for work, seconds, target, memory in measure(large):
        verdict = target and f"{target} s {'met' if seconds <= target else 'MISSED'}"
        table.row(work, duration(seconds), verdict or "", megabytes(memory) if memory else "")


def run_large():
    run(large=True)


@contextmanager
def _pages():
    with Host(build_site()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())

        @contextmanager
        def new_page(metric):
            with browser.new_context(service_workers="block", reduced_motion="reduce") as context:
                page = open_workbench(context.new_page(), host.url)
                page.set_default_timeout(_PATIENCE)
                page.get_by_test_id("metric").select_option(metric)
                yield page

        yield new_page


def _pick(page, columns):
    """From the disk: Playwright would take far longer to send them than the page to read them."""
    paths = [Path(_FOLDER.name, f"{at}.txt") for at in range(len(columns))]
    for path, rows in zip(paths, columns, strict=True):
        path.write_text("\n".join(rows) + "\n", encoding="utf-8")
    pick(page, *paths)


def _until(page, selector):
    """Playwright's own waits look ever less often, which would add to the time."""
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)


def _score(page, work, columns, target=None):
    start = perf_counter()
    _pick(page, columns)
    _until(page, "[data-testid=score-syllable]")
    first = perf_counter() - start
    _until(page, "[data-testid=score-char]")
    scored = perf_counter() - start
    _until(page, "#progress[data-state=idle]")
    whole = perf_counter() - start
    return [
        Figure(f"{work}: first scores", first),
        Figure(f"{work}: three units", scored, target),
        Figure(f"{work}: with ladder, errors and rows", whole, memory=worker_bytes(page)),
    ]


def _browse(page, work):
    def search(text):
        page.locator("#search").fill(text)
        page.locator("#search").dispatch_event("change")

    actions = {
        "next page": lambda: page.locator("#rows .row-pager .forward").dispatch_event("click"),
        "another order": lambda: page.locator("#order").select_option("file"),
        "first search": lambda: search("thành phố"),
        "next search": lambda: search("nguoi"),
        "filter by class": lambda: page.locator("#error_class").select_option("number"),
    }
    for name, action in actions.items():
        start = perf_counter()
        action()
        _until(page, "#progress[data-state=idle]")
        yield Figure(f"{work}: {name}", perf_counter() - start)


def _cancel(page, columns):
    _pick(page, columns)
    _until(page, "[data-testid=score-syllable]")
    start = perf_counter()
    page.locator("#progress button").dispatch_event("click")
    _until(page, "#progress[data-state=stopped]")
    stopped = perf_counter() - start
    _pick(page, [["xin chào"], ["xin chào"]])
    _until(page, "[data-testid=score-char]")
    finished(page)
    return [
        Figure("cancel 20,000 rows", stopped, 1),
        Figure("cancel 20,000 rows, then score other files", perf_counter() - start),
    ]
