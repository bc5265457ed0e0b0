"""The files that the command writes, and what they may replace."""

# Importing pathlib would add to every start-up.
# ruff: noqa: PTH101, PTH105, PTH107, PTH116, PTH120, PTH123

import os
import re
import stat
import sys
from collections.abc import Iterable, Sequence

from amtiet.cli.files import STANDARD
from amtiet.errors import InputError
from amtiet.messages import Language
from amtiet.reports.report import Report

# How a file that we wrote begins, or for a table all that it holds.
EXPORTS = {
    "csv": r"\ufeffid,system,reference[^\r\n]*,hypothesis,(syllable|word|char) \w+[,\r]",
    "markdown": r"(\|.*\|\n)+\n(.+\n\n)?(- `metric:.*\|amtiet:.*`\n)+\Z",
    "latex": r"(%.*\n)?\\begin\{table\}\n([^\n]+\n)*?.*amtiet:.*\n\\end\{table\}\n\Z",
    "html": r'<!doctype html>\n(.*\n){3}<meta name="generator" content="amtiet">',
}
_CHARACTERS_READ = 1_000_000


def check(exports: dict[str, str], inputs: Sequence[str], force: bool) -> None:
    """Refuses, before any work, an export that would destroy something or cannot be saved."""
    paths = [os.path.realpath(path) for path in exports.values()]
    if len(set(paths)) < len(paths):
        raise InputError("usage", "same_destination")
    for kind, path in exports.items():
        if path == STANDARD:
            continue
        found = _status(path)
        if found is None:
            if not _status(os.path.dirname(path) or "."):
                raise InputError("unwritable", "no_folder", path=path)
        elif stat.S_ISREG(found.st_mode):
            others = (_status(0 if name == STANDARD else name) for name in inputs)
            if any(other and os.path.samestat(found, other) for other in others):
                raise InputError("would_overwrite", "input", path=path)
            # `--csv ref.csv a.csv b.csv` has left out the export's name, and would erase ref.csv.
            if found.st_size and not force and not _is_ours(kind, path):
                raise InputError("would_overwrite", flag=kind, path=path)


def _is_ours(kind: str, path: str) -> bool:
    try:
        with open(path, encoding="utf-8", errors="replace", newline="") as file:
            return bool(re.match(EXPORTS[kind], file.read(_CHARACTERS_READ)))
    except OSError:
        return False


def pieces_of(kind: str, report: Report, language: Language) -> Iterable[str]:
    from amtiet.reports import html, paper_tables, rows_csv

    if kind == "csv":
        return rows_csv.rows_csv(report)
    if kind == "html":
        return [html.html_report(report, language)]
    write = paper_tables.markdown_table if kind == "markdown" else paper_tables.latex_table
    return [write(report.measures, language)]


def save(path: str, pieces: Iterable[str]) -> None:
    """An earlier export is replaced only once the new one is whole."""
    if path == STANDARD:
        sys.stdout.writelines(pieces)
        return
    found = _status(path)
    try:
        if found and not stat.S_ISREG(found.st_mode):
            _write(path, pieces, None)
            return
        target = os.path.realpath(path)
        draft = f"{target}.{os.getpid()}.part"
        try:
            _write(draft, pieces, found and stat.S_IMODE(found.st_mode))
            os.replace(draft, target)
        finally:
            if _status(draft):
                os.remove(draft)
    except OSError as error:
        raise InputError("unwritable", path=path, reason=error.strerror) from None


def _write(path: str, pieces: Iterable[str], mode: int | None) -> None:
    with open(path, "w", encoding="utf-8", errors="replace", newline="") as file:
        if mode is not None:
            os.chmod(path, mode)
        file.writelines(pieces)


def _status(path: str | int) -> os.stat_result | None:
    try:
        return os.stat(path)
    except OSError:
        return None
