"""Finds which modules each kind of work imports. It runs inside Pyodide."""

import sys
from contextlib import suppress
from importlib import import_module


def lessons(calls: list[list[str]]) -> list[str]:
    run = import_module("amtiet.bridge").run
    for view, arguments in calls:
        before = set(sys.modules)
        with suppress(Exception):
            *_, reply = run(view, arguments)
            if reply.startswith('{"needs"'):
                # This call waits for a wheel anyway, and its modules can come with that.
                for name in sys.modules.keys() - before:
                    del sys.modules[name]
    return list(sys.modules)


def imports(names: list[str]) -> list[str]:
    for name in names:
        with suppress(ImportError):
            import_module(name)
    return list(sys.modules)
