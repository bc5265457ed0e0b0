"""Reading and driving a lesson's figures."""

from playwright.sync_api import expect

TOKENS = "token-va-oov/"
SYLLABLES = "am-tiet-khong-phai-la-tu/"
EDITS = "khoang-cach-chinh-sua/"
WER = "ty-le-loi-tu/"
CONVENTIONS = "diem-so-nhay-theo-quy-uoc/"
LESSONS = [TOKENS, SYLLABLES, EDITS, WER, CONVENTIONS]
PAGES = [
    "",
    *LESSONS,
    "cham-diem/",
    "thuat-ngu/",
    "tham-khao/",
    "giay-phep/",
    "bai-lam/",
    "giang-day/",
]
ENGLISH = "en/"
UNITS = ["syllable", "word", "char"]


def in_both(paths):
    return [*paths, *(ENGLISH + path for path in paths)]


def open_ready(page, url):
    page.goto(url)
    expect_started(page)
    expect_engine(page, "ready")
    return page


def open_without_engine(context, url, size=(1366, 768)):
    """A new page for which Python never arrives."""
    page = context.new_page()
    page.add_init_script("globalThis.Worker = class { postMessage() {} terminate() {} }")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(url)
    expect_started(page)
    page.evaluate("document.fonts.ready")
    return page


def expect_started(page):
    """A button does nothing until its script has run, and the figures' may run after `load`."""
    page.wait_for_load_state()
    if page.locator(".figure[data-state]").count():
        # It marks each figure that it draws as busy or not. One shown alone may need no drawing.
        expect(page.locator(".figure[aria-busy], html[data-alone]").first).to_be_attached()


def follow(page, name):
    page.get_by_role("link", name=name).click()
    expect_started(page)


def back(page):
    """Within the page. `page.go_back` may not have heard yet of the entry that was just added."""
    page.evaluate("new Promise((done) => { onpopstate = () => done(); history.back(); })")


def script_that_fills(storage):
    return (
        "for (let size = 1 << 22, key = 0; size; )"
        f"  try {{ {storage}[key++] = 'x'.repeat(size) }} catch {{ size >>= 1 }}"
    )


def expect_engine(page, state):
    expect(page.locator("html")).to_have_attribute("data-engine", state, timeout=90_000)


def expect_offline(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=90_000)


def figure(page, name):
    return page.locator(f"#hinh-{name}")


def settled(page):
    expect(page.locator("[data-state=waiting]")).to_have_count(0)


def reset(page):
    page.evaluate("for (const button of document.querySelectorAll('[data-reset]')) button.click()")
    settled(page)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()
    settled(within.page if hasattr(within, "page") else within)


def choose(within, group, label):
    within.get_by_role("group", name=group).get_by_label(label, exact=True).check()
    settled(within.page)


def type_pair(within, reference, hypothesis):
    within.locator("[data-key=reference]").fill(reference)
    within.locator("[data-key=hypothesis]").fill(hypothesis)
    settled(within.page)


def tokens(within):
    return within.locator("[data-token]").evaluate_all("all => all.map(c => c.dataset.token)")


def table(locator):
    """The text of each cell of each row below the headings."""
    rows = locator.locator("tbody tr, tfoot tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def scores(page, metric):
    return [page.get_by_test_id(f"{metric}-{unit}").inner_text() for unit in UNITS]


def notice(page, topic):
    return page.locator(f"[data-notice={topic}]")


def copied(page, button):
    """What a button puts on the clipboard, once the page says that it is there."""
    notice(page, "copy").evaluate_all("all => all.forEach((earlier) => earlier.remove())")
    button.click()
    expect(notice(page, "copy")).to_contain_text("Đã chép")
    return page.evaluate("navigator.clipboard.readText()")
