"""Imports from the archives that the worker downloads later. It runs inside Pyodide."""

import json
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import Any
from zipimport import zipimporter

INDEX = "on_demand.json"


class NotDownloaded(BaseException):
    """Not an ImportError, which code may catch and take to mean that there is no such module."""


class ArchiveFinder:
    def __init__(self, modules_by_archive: dict[str, list[str]]) -> None:
        self._archives = {
            module: archive for archive, modules in modules_by_archive.items() for module in modules
        }

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._archives:
            return None
        archive = f"/lib/{self._archives[name]}.zip"
        if not os.path.exists(archive):  # noqa: PTH110 - pathlib would add to every start
            raise NotDownloaded(self._archives[name])
        packages = name.split(".")[:-1]
        return zipimporter("/".join([archive, *packages])).find_spec(name)


def watch_imports() -> None:
    index = zipimporter("/lib/core-start.zip").get_data(INDEX)
    sys.meta_path.append(ArchiveFinder(json.loads(index)))
    import_module("amtiet.bridge")


def run(*call: Any) -> Iterator[str]:
    """`amtiet.bridge.run`, whose `needs` may now name an archive as well as a wheel."""
    try:
        yield from import_module("amtiet.bridge").run(*call)
    except NotDownloaded as absent:
        yield json.dumps({"needs": str(absent)})
