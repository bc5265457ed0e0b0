"""From opening a lesson to its answer to typing, on a first visit and on a later one.

The server compresses and allows caching as GitHub Pages does, and paces what it sends. Times are by
the wall clock. Set AMTIET_EARLIER to the dist/ of another release to time that as well.
"""

import gzip
import io
import json
import os
import statistics
import tempfile
import threading
import time
import zipfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.report import Table, duration, times
from browser.figures import SYLLABLES, expect_offline
from browser.hosting import FaultyHandler, Host
from sitebuild.checks import system_chromium
from sitebuild.output import read_tree
from sitebuild.runtime import PYODIDE, pyodide_info
from sitebuild.site import build_site
from sitebuild.wheels import third_party_wheels

# Bits a second, the seconds of a round trip, and how many first visits to time.
NETWORKS = {"1.6 Mbit/s": (1.6e6, 0.15, 1), "10 Mbit/s": (10e6, 0.04, 3), "loopback": (1e12, 0, 5)}
RETURNS = 9
CHUNK_BYTES = 16_384
COMPRESSED_BY_PAGES = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm")

STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const here = new URL("./", import.meta.url).href;
const pyodide = await loadPyodide({ indexURL: here });
await pyodide.loadPackage(here + %s);
await pyodide.pyimport("micropip").install.callKwargs(here + %s, { deps: false });
postMessage(pyodide.pyimport("small").ANSWER);
"""
STOCK_PAGE = """<!doctype html><body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.id = "answered";
</script>"""


class PacedHandler(FaultyHandler):
    def send_header(self, keyword, value):
        super().send_header(keyword, "max-age=600" if keyword == "Cache-Control" else value)

    def send_file(self, status, name, content):
        time.sleep(self.server.round_trip)
        self.packed = self.server.gzipped.get(name)
        super().send_file(status, name, self.packed or content)

    def end_headers(self):
        if getattr(self, "packed", None):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()

    def write_body(self, name, content):
        for start in range(0, len(content), CHUNK_BYTES):
            chunk = content[start : start + CHUNK_BYTES]
            self.server.wait_for_the_line(len(chunk))
            self.wfile.write(chunk)


class PacedHost(Host):
    """All its connections share one line."""

    def __init__(self, files):
        super().__init__(files)
        self.RequestHandlerClass = PacedHandler
        compressed = [name for name in files if name.endswith(COMPRESSED_BY_PAGES)]
        self.gzipped = {name: gzip.compress(files[name], 6) for name in compressed}
        self.bits_a_second, self.round_trip, _ = NETWORKS["loopback"]
        self.sent = 0
        self._free_at = 0
        self._lock = threading.Lock()

    def wait_for_the_line(self, size):
        with self._lock:
            self.sent += size
            self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_a_second
            done = self._free_at
        time.sleep(max(0, done - time.monotonic()))


def stock_site():
    """Pyodide as it comes, with micropip installing a wheel of one line."""
    small = io.BytesIO()
    with zipfile.ZipFile(small, "w") as wheel:
        wheel.writestr("small.py", "ANSWER = 1")
        wheel.writestr("small-1.dist-info/METADATA", "Name: small\nVersion: 1\n")
    wheels = third_party_wheels(pyodide_info()["python"])
    names = next(name for name in wheels if "micropip" in name), "small-1-py3-none-any.whl"
    return {
        **read_tree(PYODIDE),
        names[0]: wheels[names[0]],
        names[1]: small.getvalue(),
        "worker.js": (STOCK_WORKER % tuple(map(json.dumps, names))).encode(),
        "index.html": STOCK_PAGE.encode(),
        "404.html": b"",
    }


def answer_typing(page, url):
    page.goto(url + SYLLABLES, wait_until="commit")
    page.get_by_test_id("sentence").fill("hôm nay")
    page.wait_for_function("() => document.querySelector('[data-token=hôm_nay]')", polling=10)


def answer_stock(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => document.body?.id", polling=10)


def run():
    sites = {"ours": build_site(), "stock Pyodide": stock_site()}
    if earlier := os.environ.get("AMTIET_EARLIER"):
        sites["earlier"] = read_tree(Path(earlier))
    hosts = {name: PacedHost(files) for name, files in sites.items()}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:

        def launch(profile):
            """On disk, as a reader's is: a private window caches no compiled code."""
            browser = playwright.chromium.launch_persistent_context(
                profile, executable_path=system_chromium(), viewport={"width": 360, "height": 740}
            )
            browser.set_default_timeout(180_000)
            return browser

        def visit(name, profile):
            """The seconds and the bytes until the answer."""
            host = hosts[name]
            with launch(profile) as browser:
                page, host.sent, began = browser.new_page(), 0, time.perf_counter()
                (answer_stock if "stock" in name else answer_typing)(page, host.url)
                return time.perf_counter() - began, host.sent

        headings = [heading for name in hosts for heading in (name, "bytes")]
        table = Table("To an answer to typing, medians", {"visit": 18}, [*headings, "stock / ours"])

        def report(label, rounds, profile_for):
            visits = [[visit(name, profile_for(name)) for name in hosts] for _ in range(rounds)]
            medians = [
                list(map(statistics.median, zip(*own, strict=True)))
                for own in zip(*visits, strict=True)
            ]
            cells = [(duration(seconds), f"{size / 1e6:.2f} MB") for seconds, size in medians]
            table.row(label, *sum(cells, ()), times(medians[1][0] / medians[0][0]))

        for network, (speed, round_trip, rounds) in NETWORKS.items():
            for host in hosts.values():
                host.bits_a_second, host.round_trip = speed, round_trip
            report(f"first, {network}", rounds, lambda _: tempfile.mkdtemp(dir=scratch))

        for name in hosts.keys() - {"stock Pyodide"}:
            with launch(Path(scratch, name)) as browser:
                page = browser.new_page()
                page.goto(hosts[name].url + SYLLABLES)
                expect_offline(page)
        report("returning", RETURNS, lambda name: Path(scratch, name))
    for host in hosts.values():
        host.stop()
