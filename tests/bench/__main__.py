"""Runs the named groups, or all the usual ones."""

import argparse
import os
import platform
import sys
from importlib import import_module

from bench.report import Skipped

# A name, and the "module.function" that prints its tables.
USUAL = {
    "targets": "targets.run",
    "peers": "peers.small",
    "features": "features.run",
    "load": "load.run",
    "limits": "limits.run",
    "start-up": "start_up.run",
    "browser": "browser.run",
    "workbench": "workbench.run",
}
# These take many minutes, and the peers need about 10 GB.
ON_REQUEST = {
    "large": "peers.large",
    "workbench-large": "workbench.run_large",
}


def main():
    groups = USUAL | ON_REQUEST
    parser = argparse.ArgumentParser(
        prog="build.py bench",
        epilog=f"Usual groups: {', '.join(USUAL)}. Only when named: {', '.join(ON_REQUEST)}.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    names = parser.parse_args().names or USUAL
    if unknown := [name for name in names if name not in groups]:
        parser.error(f"there is no group {unknown[0]!r}; choose from {', '.join(groups)}")
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    for name in names:
        module, function = groups[name].split(".")
        try:
            getattr(import_module(f"bench.{module}"), function)()
        except Skipped as reason:
            print(f"\nSkipped in {name}: {reason}")


if __name__ == "__main__":
    sys.exit(main())
