"""The built site on loopback, with the faults that a real host and network have."""

import threading

from sitebuild.output import read_tree
from sitebuild.paths import SITE
from sitebuild.server import SiteHandler, SiteServer


class FaultyHandler(SiteHandler):
    def do_GET(self):
        # A browser may hold a spare connection that it opened before the server stopped.
        if self.server.stopped:
            return
        self.server.requests.append(self.path)
        super().do_GET()

    def write_body(self, name, content):
        for ending, fault in list(self.server.faults.items()):
            if name.endswith(ending):
                content = fault(content)
        super().write_body(name, content)


class Host(SiteServer):
    """`faults` maps the end of a file's name to a function that gives the bytes really sent."""

    def __init__(self, files):
        super().__init__(files, prefix="/khoa-hoc/", handler=FaultyHandler)
        self.requests = []
        self.faults = {}
        self.stopped = False
        self._gates = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, ending):
        """Keep a file from arriving until the returned function is called."""
        assert any(name.endswith(ending) for name in self.files)
        gate = threading.Event()
        self._gates.append(gate)
        self.faults[ending] = lambda content: content if gate.wait(120) else b""
        return gate.set

    def stop(self):
        self.stopped = True
        for gate in self._gates:
            gate.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


def with_sources(files):
    """The site, with its modules under `source/` too, for a test that calls one directly."""
    return files | {f"source/{name}": code for name, code in read_tree(SITE, "*.js").items()}


def cut_short(content):
    return content[: len(content) // 2]


def corrupt(content):
    middle = len(content) // 2
    return content[:middle] + bytes(64) + content[middle + 64 :]
