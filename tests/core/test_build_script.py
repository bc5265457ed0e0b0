import subprocess
import sys

import pytest

from sitebuild.checks import commands_for
from sitebuild.filters import fixed
from sitebuild.paths import ROOT


def build(*arguments, path):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(command, env={"PATH": str(path)}, capture_output=True, text=True)


def test_a_missing_node_gets_one_line(tmp_path):
    done = build("serve", path=tmp_path)
    assert done.returncode == 1
    assert done.stderr == "Node.js 20 or newer, with npm, is needed: https://nodejs.org\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Node is a shell script")
def test_an_old_node_gets_one_line(tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.19.0\n")
        (tmp_path / name).chmod(0o755)
    assert (
        build("dist", path=tmp_path).stderr == "Node.js 20 or newer is needed; this is v18.19.0.\n"
    )


def test_an_unknown_task_lists_the_tasks(tmp_path):
    done = build("publish", path=tmp_path)
    assert done.returncode == 2
    assert "serve" in done.stdout


def test_the_prose_rounds_as_the_figures_do():
    values = [3.125, 0.005, 1.005, 78.6075, 100 / 3, 2.675, 300]
    script = f"console.log({values}.map((value) => value.toFixed(2)).join(' '))"
    in_javascript = subprocess.check_output(["node", "--eval", script], text=True).split()
    assert list(map(fixed, values)) == in_javascript


def test_pytest_arguments_run_those_tests_and_no_linter():
    (only,) = commands_for(["-k", "tones"])
    assert only[2] == "pytest"
    assert only[-2:] == ["-k", "tones"]
    assert {"ruff", "mypy", "pytest"} <= {word for line in commands_for([]) for word in line}
