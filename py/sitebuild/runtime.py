"""Pyodide, the core and the wheels, compiled and packed, and the list by which they are found."""

import json
import lzma
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from sitebuild.cache import cache_path, cached
from sitebuild.output import Files, add_versioned, integrity, read_tree, write_tree, zipped
from sitebuild.pages import Page
from sitebuild.paths import CACHE, NODE_MODULES, SITEBUILD
from sitebuild.start_up import divide
from sitebuild.wheels import core_sources, model_wheel, wheel_modules

PYODIDE = NODE_MODULES / "pyodide"


def pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def add_runtime(site: Files, third_party: Files, worker: bytes, pages: list[Page]) -> Any:
    """Add the files, and return the `Runtime` of js/engine/runtime.js."""
    core = zipped(core_sources() | read_tree(SITEBUILD, "on_demand.py"))
    wholes = {"library": (PYODIDE / "python_stdlib.zip").read_bytes(), "core": core}
    wheels = _precompiled(wholes | model_wheel() | third_party)
    archives = divide(wheels.pop("library"), wheels.pop("core"), wheels, pages)

    def add(name: str, content: bytes) -> str:
        return add_versioned(site, "runtime", {name: content}) + name

    def add_checked(name: str, content: bytes) -> dict[str, object]:
        sent = _xz(content) if name.endswith(".xz") else content
        return {"url": add(name, sent), "size": len(sent), "integrity": integrity(content)}

    return {
        "info": pyodide_info(),
        "scripts": {
            "worker": add("worker.js", worker),
            "loader": add("pyodide.mjs", (PYODIDE / "pyodide.mjs").read_bytes()),
            "glue": add("pyodide.asm.mjs", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        },
        "wasm": add_checked("pyodide.asm.wasm.xz", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "archives": {name: add_checked(f"{name}.zip.xz", archives[name]) for name in archives},
        "wheels": {
            module: add_checked(name, wheel)
            for name, wheel in wheels.items()
            for module in wheel_modules(wheel)
        },
    }


def runtime_files(runtime: Any) -> list[dict[str, Any]]:
    return [runtime["wasm"], *runtime["archives"].values(), *runtime["wheels"].values()]


def _xz(content: bytes) -> bytes:
    """GitHub Pages compresses with gzip at best, which leaves these files a third larger."""
    # The decoder allocates the whole dictionary, and knows no check but CRC32.
    size = min(max(len(content), 4096), 8 << 20)
    settings = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": size}
    settings |= {"lc": 4, "pb": 0}
    return cached(
        "xz",
        {repr(settings): content},
        lambda: lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings]),
    )


def _precompiled(archives: Files) -> Files:
    compiler = read_tree(SITEBUILD, "precompile.*") | read_tree(PYODIDE, "package.json")
    paths = {name: cache_path("compiled", compiler | {name: archives[name]}) for name in archives}
    if missing := {name: archives[name] for name in archives if not paths[name].exists()}:
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            folder = Path(scratch, "archives")
            write_tree(missing, folder)
            subprocess.run(["node", SITEBUILD / "precompile.js", folder], check=True)
            for name in missing:
                (folder / name).replace(paths[name])
    return {name: path.read_bytes() for name, path in paths.items()}
