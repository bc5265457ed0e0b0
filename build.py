#!/usr/bin/env python3
"""Set up what a task needs, then run it.

serve [--port N]     build the site and serve it on this machine
dist                 write the site to dist/
test                 run the linters, the type checks and every test
test PYTEST ARGS     run only the tests that these select
bench [NAME ...]     time Âm tiết beside its peers
data                 download the public test sets that some tests and benchmarks read
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = {
    "serve": ["build"],
    "dist": ["build"],
    "test": ["build", "core", "test"],
    "bench": ["build", "core", "test", "bench"],
}


def check_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python gets this far
        sys.exit(f"Python 3.11 or newer is needed; this is {sys.version.split()[0]}.")


def check_node() -> None:
    if not shutil.which("node") or not shutil.which("npm"):
        sys.exit("Node.js 20 or newer, with npm, is needed: https://nodejs.org")
    version = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout.strip()
    major = version.lstrip("v").split(".")[0]
    if not major.isdigit() or int(major) < 20:
        sys.exit(f"Node.js 20 or newer is needed; this is {version or 'not working'}.")


def run_quietly(command: "list[object]", failure: str) -> None:
    done = subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr.strip()}\n{failure}".strip())


def install(pins: Path, folder: Path, command: "list[object]") -> None:
    """Run an installer, unless it has already run for these very pins."""
    stamp = folder / f".installed-{pins.stem}"
    digest = hashlib.sha256(pins.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        name = pins.relative_to(ROOT)
        print(f"Installing {name} ...", flush=True)
        run_quietly(command, f"Could not install {name}. Is the network up?")
        stamp.write_text(digest)


def set_up(task: str) -> None:
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        run_quietly(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Python's venv module is needed (on Debian and Ubuntu: apt install python3-venv).",
        )
    for name in REQUIREMENTS[task]:
        pins = ROOT / "requirements" / f"{name}.txt"
        install(pins, VENV, [PYTHON, "-m", "pip", "install", "-r", pins])
    npm_ci: list[object] = [shutil.which("npm"), "ci", "--include=dev", "--ignore-scripts"]
    install(ROOT / "package-lock.json", ROOT / "node_modules", npm_ci)


def main() -> int:
    task = sys.argv[1] if len(sys.argv) > 1 else ""
    if task not in (*REQUIREMENTS, "data"):
        print(f"usage: python3 build.py TASK\n\n{__doc__}")
        return 0 if task in ("-h", "--help") else 2
    check_python()
    if task == "data":
        command = [sys.executable, "-m", "sitebuild.data", *sys.argv[2:]]
    else:
        check_node()
        set_up(task)
        command = [str(PYTHON), "-m", "sitebuild", *sys.argv[1:]]
    os.environ.update(PYTHONPATH=str(ROOT / "py"), PYTHONUTF8="1")
    os.chdir(ROOT)
    if os.name == "posix":
        # Replacing this process lets a signal sent to it stop the server.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
