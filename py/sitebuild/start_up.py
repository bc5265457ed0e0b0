"""Divides the standard library and the core by when a reader needs them.

- `start`: what Pyodide and the lessons' views import, found by running them.
- `more`: the rest of the core, and what it and the wheels import.
- `rest`: the rest of the standard library, for students' code.

A module that the trace misses is fetched on demand, so a miss costs time and nothing else.
"""

import ast
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.node import run_node
from sitebuild.on_demand import INDEX
from sitebuild.output import Files, read_tree, read_zip, write_tree, zipped
from sitebuild.pages import Page
from sitebuild.paths import SITEBUILD
from sitebuild.wheels import core_sources, wheel_modules

# Typed into each field, to reach what only some texts import: an error's wording, or numbers.
TEXTS = ("", "Ờ, ho\u0300a giá 1.250,5 đ (12%) lúc 10:30 ngày 2/9 😀", "a\n\nb", "dài " * 2000)


def divide(library: bytes, core: bytes, wheels: Files, pages: list[Page]) -> Files:
    """Archives by name, such as `library-start`, from the two compiled wholes."""
    traced = _trace({"library.zip": library, "core.zip": core}, wheels, pages)
    start, more = set(traced["start"]), set(traced["more"])
    parts: dict[str, Files] = {}
    for whole, content in {"library": library, "core": core}.items():
        for path, member in read_zip(content).items():
            module = _module(path)
            # Any file that a reader opens may name an encoding.
            soon = whole == "core" or module in more or module.startswith("encodings.")
            stage = "start" if module in start else "more" if soon else "rest"
            parts.setdefault(f"{whole}-{stage}", {})[path] = member
    later = {name: parts[name] for name in parts if not name.endswith("-start")}
    index = {name: sorted(set(map(_module, files))) for name, files in later.items()}
    parts["core-start"][INDEX] = json.dumps(index).encode()
    return {name: zipped(files) for name, files in parts.items()}


def _module(path: str) -> str:
    """The module that a file is, or for data, the package that it belongs to."""
    stem = path.removesuffix(".pyc") if path.endswith(".pyc") else path.rpartition("/")[0]
    return stem.removesuffix("/__init__").replace("/", ".")


def _trace(archives: Files, wheels: Files, pages: list[Page]) -> dict[str, list[str]]:
    packages = [module for wheel in wheels.values() for module in wheel_modules(wheel)]
    request = {
        "wheels": list(wheels),
        "calls": list(dict.fromkeys(call for page in pages for call in _calls(page))),
        "modules": sorted({*_core_imports(), *packages}),
    }

    def trace() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            write_tree(archives | wheels, Path(folder))
            return json.dumps(run_node("trace.js", request | {"folder": folder})).encode()

    inputs = archives | wheels | read_tree(SITEBUILD, "trace.*")
    inputs["request"] = json.dumps(request).encode()
    traced: dict[str, list[str]] = json.loads(cached("trace", inputs, trace))
    return traced


def _calls(page: Page) -> Iterator[tuple[str, str]]:
    """Each figure's view on its defaults, and with each input changed in turn."""
    for figure in page.figures.values():
        defaults = {key: figure.defaults[key] for key in figure.inputs}
        yield figure.view_name, json.dumps(defaults)
        for key, default in defaults.items():
            others = {str: TEXTS, bool: (not default,)}.get(type(default), ())
            for value in page.choices.get(key, others):
                yield figure.view_name, json.dumps(defaults | {key: value})


def _core_imports() -> Iterator[str]:
    """Every module that the core names, at the top of a file or in a function."""
    for path, source in core_sources().items():
        for node in ast.walk(ast.parse(source)) if path.endswith(".py") else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module
