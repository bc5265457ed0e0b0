"""What a lesson downloads before it answers, and how the rest follows."""

import gzip
import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from browser.figures import LESSONS, WER, expect_offline, open_ready
from browser.hosting import with_sources

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
IPAD = IPHONE.replace("iPhone; CPU iPhone OS 18_3 like Mac OS X", "Macintosh; Intel Mac OS X")


CALL = """async ([view, args, sealed]) => {
    const src = `${location.origin}/khoa-hoc/source/js/`;
    const { Engine } = await import(new URL("engine/engine.js", src));
    const { pageData, siteRoot } = await import(new URL("page-data.js", src));
    window.engine ??= new Engine(pageData.runtime, siteRoot, { sealed });
    return engine.call(view, args);
}"""


def asked(host):
    names = (path.removeprefix(host.prefix) for path in host.requests)
    return [name + "index.html" if name.endswith("/") else name for name in names]


def answer_typing(page, text="hôm nay trời đẹp, 25 độ"):
    field = page.locator(".figure textarea:visible").first
    field.fill(text)
    figure = page.locator(".figure", has=page.locator("textarea:focus"))
    expect(figure).to_have_attribute("data-source", "engine")
    expect(figure).not_to_have_attribute("data-state", "waiting")


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_answers_typing_within_four_megabytes(shared_context, host, path):
    with shared_context.new_page() as page:
        answer_typing(open_ready(page, host.url + path))
    sent = sum(len(gzip.compress(host.files[name], 6)) for name in set(asked(host)))
    assert sent <= 4_000_000
    assert [name for name in asked(host) if name.endswith((".whl", "-more.zip.xz"))] == []


def test_the_download_shows_its_progress(page, host):
    let_through = host.hold("pyodide.asm.wasm.xz")
    page.goto(host.url + WER)
    sizes = {name.rpartition("/")[2]: len(file) / 1e6 for name, file in host.files.items()}
    arrived = sizes["library-start.zip.xz"] + sizes["core-start.zip.xz"]
    total = arrived + sizes["pyodide.asm.wasm.xz"]
    expect(page.get_by_text(f"{arrived:.1f} / {total:.1f} MB")).to_be_visible()
    let_through()
    expect(page.locator(".engine-download")).to_have_count(0)


def test_no_packed_file_or_wheel_is_downloaded_twice(page, host):
    """This host forbids caching, so nothing here rests on the HTTP cache."""
    page.goto(host.url + "cham-diem/")
    expect_offline(page)
    open_ready(page, host.url + WER)
    large = [name for name in host.files if name.endswith((".xz", ".whl"))]
    assert Counter(name for name in asked(host) if name in large) == dict.fromkeys(large, 1)


@pytest.fixture
def with_a_new_view(host):
    """Make `amtiet.views.new` from source, in the worker, where the build cannot have seen it."""

    def add(source):
        code = (
            "import sys, types\n"
            "module = sys.modules['amtiet.views.new'] = types.ModuleType('new')\n"
            f"exec({source!r}, vars(module))"
        )
        loader = next(name for name in host.files if name.endswith("/pyodide.mjs"))
        host.files["real.mjs"] = host.files[loader]
        host.files[loader] = f"""
            import * as real from "{host.url}real.mjs";
            export async function loadPyodide(options) {{
                const pyodide = await real.loadPyodide(options);
                pyodide.runPython({json.dumps(code)});
                return pyodide;
            }}""".encode()

    return add


NEW_VIEW = """
def view():
    try:
        import statistics
    except ImportError:
        return "The module was taken to be missing."
    from amtiet import library
    import doctest, unittest
    try:
        import no_such_module
    except ImportError:
        return [statistics.median([1, 5, 9]), b"\\xf0".decode("cp1258"), library.__name__]
"""


@pytest.mark.parametrize("sealed", [False, True])
def test_any_other_import_just_works(shared_context, host, with_a_new_view, sealed):
    with_a_new_view(NEW_VIEW)
    host.files = with_sources(host.files)
    with shared_context.new_page() as page:
        page.goto(host.url + "thuat-ngu/")
        assert page.evaluate(CALL, ["new", {}, sealed]) == [5, "đ", "amtiet.library"]


WATCH_MODULES = b"""
self.exported = [];
const note = (instance) => (exported.push(...Object.keys(instance.exports)), instance);
{
    const { instantiate, Instance } = WebAssembly;
    WebAssembly.instantiate = (...all) => instantiate(...all).then((it) => it.exports ? note(it) : it);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, all) => note(new Instance(...all)) });
}
"""  # noqa: E501


@pytest.mark.parametrize(("agent", "uses_gc"), [(None, True), (IPHONE, False), (IPAD, False)])
def test_wasm_gc_is_off_on_iphones_and_ipads(browser, host, agent, uses_gc):
    worker = next(name for name in host.files if name.endswith("/worker.js"))
    host.files[worker] = WATCH_MODULES + host.files[worker]
    with browser.new_context(user_agent=agent, service_workers="block") as context:
        page = open_ready(context.new_page(), host.url + WER)
        answer_typing(page)
        exported = page.workers[0].evaluate("exported")
    assert ["JsvError_Check" in exported, "trampoline_call" in exported] == [uses_gc, uses_gc]
