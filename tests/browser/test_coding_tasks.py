"""Writing the algorithms in the page."""

import pytest
from playwright.sync_api import expect

from browser.coding import editor, run_code, stored, task, verdict
from browser.figures import EDITS, LESSONS, expect_offline, figure, open_ready
from browser.hosting import Host
from browser.test_whole_site import violations
from task_solutions import SLIPS, SOLUTIONS, with_slip

NAME = "edit_distance"
HEAD = "def edit_distance(reference, hypothesis):\n"


@pytest.fixture(scope="module")
def offline(browser, browser_context_args, site_files):
    """A phone that has been to the site once, and the address of a server that has since gone."""
    phone = {"viewport": {"width": 360, "height": 740}}
    with browser.new_context(**browser_context_args | phone) as context:
        with Host(site_files) as host, context.new_page() as page:
            page.goto(host.url + "thuat-ngu/")
            expect_offline(page)
        yield context, host.url


@pytest.fixture(scope="module")
def edits(shared_context, site):
    with shared_context.new_page() as page:
        yield open_ready(page, site + EDITS)


@pytest.fixture
def fresh(browser, browser_context_args):
    with browser.new_context(**browser_context_args | {"service_workers": "block"}) as context:
        yield context.new_page()


@pytest.mark.parametrize("path", LESSONS)
def test_offline_every_task_refuses_slips_and_takes_a_solution(offline, path):
    context, site = offline
    with context.new_page() as page:
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(site + path)
        functions = [each.get_attribute("data-task") for each in page.locator("[data-task]").all()]
        assert functions
        for function in functions:
            # Its arrival moves the button.
            expect(editor(page, function)).to_be_visible()
            assert verdict(page, function) == "fail"
            for slip in list(SLIPS[function])[:3]:
                result = run_code(page, function, with_slip(function, slip))
                assert result.get_attribute("data-verdict") in ("fail", "error")
                expect(result.locator(f"[data-mistake={slip}]")).to_be_visible()
            assert verdict(page, function, SOLUTIONS[function]) == "pass"

            reward = page.locator(".task", has=task(page, function)).locator("[data-part=reward]")
            reward.get_by_role("button", name="Chạy với câu này").click()
            expect(reward).to_contain_text("Kết quả trùng với amtiet")
            expect(reward.locator("pre").last).to_contain_text("def ")
        expect(page.locator("[data-progress]")).to_contain_text(f"viết đúng {len(functions)} hàm")
        expect(page.locator("[data-library]")).to_contain_text("amtiet")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert faults == []


@pytest.mark.parametrize(
    ("body", "outcome", "words"),
    [
        ("while True: pass", "timeout", "vòng lặp"),
        ("while True: print('x' * 999)", "timeout", "in ra quá nhiều"),
        ("return sum(range(10 ** 12))", "timeout", "chạy quá lâu"),
        ("kept = []\n  while True: kept.append(' ' * 10 ** 7)", "error", "bộ nhớ"),
        ("return edit_distance(reference, hypothesis)", "error", "tự gọi lại"),
        ("import os; os._exit(0)", "error", "dừng hẳn"),
        ("import amtiet", "error", "chưa phải là lời giải"),
    ],
)
def test_runaway_code_ends_with_a_message_and_all_goes_on_working(edits, body, outcome, words):
    result = run_code(edits, NAME, f"{HEAD}  {body}")
    assert result.get_attribute("data-verdict") == outcome
    expect(result).to_contain_text(words)
    expect(edits.locator("html")).to_have_attribute("data-engine", "ready")
    assert verdict(edits, NAME, SOLUTIONS[NAME]) == "pass"


def test_a_figure_answers_while_code_is_stuck(edits):
    editor(edits, NAME).fill("sum(range(10 ** 12))")
    task(edits, NAME).get_by_test_id("run-code").click()
    edits.get_by_test_id("hypothesis").fill("mai tôi đi chơi")
    expect(figure(edits, "shift").locator("[data-token=chơi]").first).to_be_visible()
    expect(task(edits, NAME).get_by_test_id("code-result")).to_have_attribute(
        "data-verdict", "timeout"
    )


def test_code_finds_neither_storage_nor_the_network(edits):
    names = ["caches", "indexedDB", "navigator", "fetch", "XMLHttpRequest", "Worker", "Math"]
    code = f"import js\nprint([name for name in {names} if hasattr(js, name)])\njs.eval('1')"
    result = run_code(edits, NAME, code)
    expect(result).to_contain_text("['Math']")
    expect(result).to_contain_text("EvalError")


def test_a_failure_is_drawn_as_chips_and_tables_and_output_stays_text(edits):
    code = f"{HEAD}  print('<img src=x>')\n  t = [[0] * (len(hypothesis) + 1) for _ in [0, *reference]]\n  return 0"  # noqa: E501
    result = run_code(edits, NAME, code)
    expect(result.locator(".chip")).to_have_count(1)
    expect(result.locator("table.grid")).to_have_count(2)
    expect(result.locator("mark")).to_have_text("0")
    expect(result.locator("pre")).to_have_text("<img src=x>")
    task(edits, NAME).get_by_role("button", name="Xem gợi ý 1/3").click()
    expect(task(edits, NAME).locator(".hints li")).to_have_count(1)
    for scheme in ("dark", "light"):
        edits.emulate_media(color_scheme=scheme)
        assert violations(edits) == {}


def test_the_editor_indents_takes_an_ime_and_lets_tab_go(edits):
    field = editor(edits, NAME)
    field.fill("")
    field.press_sequentially("if 1:\n# ")
    keyboard = edits.context.new_cdp_session(edits)
    for text in ("vie", "viê", "việ", "việt"):
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **place})
    keyboard.send("Input.insertText", {"text": "việt"})
    expect(field.locator(".cm-line").last).to_have_text("    # việt")
    assert stored(edits, EDITS)["code"][NAME]["text"] == "if 1:\n    # việt"
    task(edits, NAME).get_by_role("button", name="Lùi ra").click()
    assert stored(edits, EDITS)["code"][NAME]["text"] == "if 1:\n# việt"
    edits.keyboard.press("Tab")
    expect(task(edits, NAME).get_by_test_id("run-code")).to_be_focused()


def test_a_draft_needs_no_python_and_survives_a_reload_another_tab_and_a_restart(fresh, site):
    fresh.context.route("**/runtime/**", lambda route: route.abort())
    other = fresh.context.new_page()
    for tab in (other, fresh):
        tab.goto(site + EDITS)
    editor(fresh, NAME).fill("# nháp")
    fresh.reload()
    for tab in (other, fresh):
        expect(editor(tab, NAME)).to_have_text("# nháp")
    task(fresh, NAME).get_by_role("button", name="Viết lại từ đầu").click()
    expect(editor(fresh, NAME)).to_contain_text("def edit_distance")
    fresh.get_by_role("button", name="Hoàn tác").click()
    expect(editor(fresh, NAME)).to_have_text("# nháp")
    expect(run_code(fresh, NAME)).to_contain_text("không phải lỗi của mã")
    assert "verdict" not in stored(fresh, EDITS)["code"][NAME]


def test_the_editor_waits_until_it_is_near_and_a_plain_field_stands_in(fresh, host):
    release = host.hold("editor.js")
    open_ready(fresh, host.url + EDITS)
    assert [path for path in host.requests if "tasks" in path] == []
    task(fresh, NAME).get_by_role("textbox").fill(SOLUTIONS[NAME])
    # Its arrival moves the button.
    expect(fresh.locator(".task [data-part=statement]").first).not_to_be_empty()
    assert verdict(fresh, NAME) == "pass"
    release()
    expect(editor(fresh, NAME)).to_contain_text("above = row")
