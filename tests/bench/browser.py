"""The lessons in Chromium: the first view, keystrokes, and memory after many edits.

Times are by the wall clock. After a key, Chromium holds the worker's reply until it has painted the
next frame, so a keystroke's time includes up to one frame of waiting.

Bytes are the gzipped sizes of the files that the server was asked for.
"""

import gzip
import random
import statistics
import subprocess

from playwright.sync_api import expect, sync_playwright

from bench.report import Table, duration, megabytes
from browser.figures import CONVENTIONS, EDITS, LESSONS, SYLLABLES, TOKENS, WER, open_ready
from browser.hosting import Host
from sitebuild.checks import system_chromium
from sitebuild.site import build_site

KEY_MILLISECONDS = 80
FRAME_SECONDS = 0.016

# Two model-written versions of one passage, a little over 200 characters each.
REFERENCE = (
    "Sáng nay sinh viên đến thư viện rất sớm.\nGiáo viên đã gửi bản dịch mới cho cả lớp.\n"
    "Hệ thống xử lý ngôn ngữ còn nhiều lỗi.\nKhách hàng ở Đà Nẵng muốn hủy đơn hàng.\n"
    "Ngày mai thời tiết Hà Nội sẽ ấm hơn nhiều."
)
HYPOTHESIS = (
    "sáng nay sinh viên tới thư viện sớm lắm\ngiáo viên gửi bản dịch mới cho cả lớp rồi\n"
    "hệ thống sử lý ngôn ngữ vẫn còn nhiều lỗi\nkhách hàng ở đà nẵng muốn huỷ đơn này\n"
    "ngày mai thời tiết ở hà nội sẽ ấm hơn nhiều"
)
TYPED = " và chiều tối có thể mưa nhỏ vài nơi ven sông, nhớ mang theo áo"
PAIR = {"reference": REFERENCE, "hypothesis": HYPOTHESIS}
TWO_SYSTEMS = {"reference": REFERENCE, "second": REFERENCE, "first": HYPOTHESIS}
# As many as the lesson has. Fewer than nine would be spared most of the resamples.
TEN_ROWS = {key: text + "\n" + text.replace("\n", " rồi\n") for key, text in TWO_SYSTEMS.items()}
THREE_SYSTEMS = {"third": HYPOTHESIS, **TWO_SYSTEMS, "second": HYPOTHESIS}
# A lesson, a figure and its fields. Keys go into the middle of the last field.
TYPING = [
    (TOKENS, "tokens", {"sentence": REFERENCE}),
    (TOKENS, "tokens", {"training": HYPOTHESIS}),
    (SYLLABLES, "split", {"sentence": REFERENCE}),
    (SYLLABLES, "bleu", PAIR),
    (EDITS, "shift", PAIR),
    (EDITS, "table", {key: text[:75] for key, text in PAIR.items()}),
    (WER, "wer", PAIR),
    (WER, "blind", THREE_SYSTEMS),
    (WER, "ladder", PAIR),
    (WER, "pooled", PAIR),
    (CONVENTIONS, "conventions", TEN_ROWS),
    (CONVENTIONS, "metrics", TWO_SYSTEMS),
    (CONVENTIONS, "bootstrap", TEN_ROWS),
]

# A key that is overtaken by the next one waits until the figure is drawn, and is counted so.
WATCH_KEYSTROKES = """(figure) => {
    window.waits = [];
    const starts = [];
    addEventListener("input", (event) => starts.push(event.timeStamp), true);
    figure.addEventListener("drawn", () => {
        document.body.getBoundingClientRect();
        const now = performance.now();
        waits.push(...starts.splice(0).map((start) => (now - start) / 1000));
    });
}"""


def run():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        print(f"\nChromium {browser.version}")
        with Host(build_site()) as ours:
            for part in (first_view, keystrokes, many_edits):
                part(browser, ours)


def fresh(browser):
    """A phone-sized profile with no cache. The offline copy would only compete for the cores."""
    return browser.new_context(service_workers="block", viewport={"width": 360, "height": 740})


def bytes_sent(host):
    names = [path.removeprefix(host.prefix) for path in host.requests]
    files = {name + "index.html" if name.endswith("/") or not name else name for name in names}
    host.requests.clear()
    return sum(len(gzip.compress(host.files[name], 6)) for name in files if name in host.files)


def first_view(browser, host):
    table = Table(
        "First view: all that a page asks for but Pyodide and the wheels",
        {"page": 28},
        ["gzipped", "150 KB"],
    )
    for path in ["", *LESSONS]:
        with fresh(browser) as context:
            open_ready(context.new_page(), host.url + path)
        host.requests[:] = [asked for asked in host.requests if "/runtime/" not in asked]
        size = bytes_sent(host)
        table.row(path or "/", f"{size / 1000:.0f} KB", "met" if size <= 150_000 else "MISSED")


def keystrokes(browser, host):
    title = "From a keystroke's input event to the figure redrawn and laid out"
    table = Table(title, {"lesson": 27, "field": 22}, ["median", "95th", "16 ms"])
    for path, name, fields in TYPING:
        with fresh(browser) as context:
            page = open_ready(context.new_page(), host.url + path)
            fill_in(page, name, fields)
            waits = type_words(page, name, TYPED.split())
        slow = statistics.quantiles(waits, n=20)[-1]
        verdict = "met" if slow <= FRAME_SECONDS else "MISSED"
        field = f"{name}: {list(fields)[-1]}"
        table.row(path, field, *map(duration, (statistics.median(waits), slow)), verdict)


def fill_in(page, name, fields):
    for key, text in fields.items():
        field = page.locator(f"#hinh-{name} [data-key={key}]")
        field.evaluate("(e) => e.closest('details')?.setAttribute('open', '')")
        field.fill(text)
    field.evaluate("(e) => e.setSelectionRange(e.value.length / 2, e.value.length / 2)")
    page.wait_for_timeout(1500)


def type_words(page, name, words):
    """The seconds that each key waited. A word is taken back, so that the text keeps its length."""
    figure = page.locator(f"#hinh-{name}")
    figure.evaluate(WATCH_KEYSTROKES)
    for word in words:
        for letter in " " + word:
            page.keyboard.type(letter)
            page.wait_for_timeout(KEY_MILLISECONDS)
        for _ in " " + word:
            page.keyboard.press("Backspace")
            page.wait_for_timeout(KEY_MILLISECONDS)
    expect(figure).to_have_attribute("data-state", "current")
    waits = page.evaluate("waits")
    assert len(waits) == 2 * sum(len(" " + word) for word in words)
    return waits


def many_edits(browser, host):
    table = Table(
        "Memory of the page's process, worker included, after edits that never repeat",
        {"lesson": 27},
        ["200 edits", "700 edits", "1,200 edits"],
    )
    syllables, rng = (REFERENCE + TYPED).split(), random.Random(1)
    edit_many = """async (texts) => {
        const field = document.querySelector("[data-testid=sentence], [data-testid=hypothesis]");
        const figure = field.closest(".figure");
        for (const text of texts) {
            field.value = text;
            field.dispatchEvent(new Event("input", { bubbles: true }));
            do await new Promise((resume) => setTimeout(resume));
            while (figure.dataset.state !== "current");
        }
    }"""
    for path in (TOKENS, SYLLABLES, WER):
        with fresh(browser) as context:
            page = open_ready(context.new_page(), host.url + path)
            sizes = []
            for edits in (200, 500, 500):
                texts = [" ".join(rng.choices(syllables, k=40)) for _ in range(edits)]
                page.evaluate(edit_many, texts)
                context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
                page.wait_for_timeout(1000)
                sizes.append(largest_renderer(browser))
        table.row(path, *map(megabytes, sizes))


def largest_renderer(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = ",".join(str(process["id"]) for process in processes if process["type"] == "renderer")
    return 1024 * max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()))
