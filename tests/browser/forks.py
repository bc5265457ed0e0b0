"""A copy of the project, to change and build as someone with a fork would."""

import os
import shutil
import subprocess
import sys

from sitebuild.output import read_tree
from sitebuild.paths import ROOT


def copy_project(folder):
    """Gives the environment in which Python runs the copy."""
    # Other tests' processes make and rename files there meanwhile.
    bytecode = shutil.ignore_patterns("__pycache__")
    for part in ("py", "site", "requirements"):
        shutil.copytree(ROOT / part, folder / part, ignore=bytecode)
    shutil.copy(ROOT / "package.json", folder)
    for downloads in ("node_modules", ".cache"):
        (folder / downloads).symlink_to(ROOT / downloads)
    return os.environ | {"PYTHONPATH": str(folder / "py")}


def build_fork(folder, environment):
    subprocess.run([sys.executable, "-m", "sitebuild", "dist"], env=environment, check=True)
    return read_tree(folder / "dist")
