"""Every check that `build.py test` runs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from sitebuild.paths import NODE_MODULES

PYTHON_MODULE = [sys.executable, "-m"]
STATIC_CHECKS = [
    [*PYTHON_MODULE, "ruff", "check"],
    [*PYTHON_MODULE, "ruff", "format", "--check"],
    [*PYTHON_MODULE, "mypy"],
    ["node", str(NODE_MODULES / "@biomejs/biome/bin/biome"), "ci"],
    ["node", str(NODE_MODULES / "typescript/bin/tsc"), "--project", "tsconfig.json"],
    ["node", str(NODE_MODULES / "typescript/bin/tsc"), "--project", "tsconfig.workers.json"],
]


def system_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def ensure_chromium() -> None:
    """Use the Chromium on PATH, or else Playwright's, or else the system's package."""
    from playwright.sync_api import sync_playwright

    if system_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Installing Chromium ...", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"])
    if not system_chromium() and subprocess.call(
        [*PYTHON_MODULE, "playwright", "install", "chromium"]
    ):
        sys.exit("Chromium is needed and could not be installed. Put one on PATH.")


def commands_for(pytest_arguments: list[str]) -> list[list[str]]:
    # The tests of one file share its pages, so they stay in one process.
    tests = [
        *PYTHON_MODULE,
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=8",
        "--dist=loadfile",
        *pytest_arguments,
    ]
    if pytest_arguments:
        return [tests]
    return [*STATIC_CHECKS, *([["actionlint"]] if shutil.which("actionlint") else []), tests]


def run_checks(pytest_arguments: list[str]) -> int:
    """Run them all, even after one fails, so that one run shows every fault."""
    ensure_chromium()
    commands = commands_for(pytest_arguments)
    failed = [command for command in commands if subprocess.call(command)]
    for command in failed:
        print("Failed:", *command, file=sys.stderr)
    return 1 if failed else 0
