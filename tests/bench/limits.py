"""Each stated limit refuses, quickly, in a process that may take little more memory."""

import io
import sys
import zipfile
from functools import partial
from itertools import repeat
from pathlib import Path

import amtiet
from amtiet import InputError, limits
from amtiet.corpus.texts import MAX_ROW_CHARACTERS
from amtiet.readers import Source, read
from amtiet.views.fields import require_syllables
from bench.files import workbook
from bench.measure import measure
from bench.report import Skipped, Table, duration, megabytes

# Beyond what the process holds already, the input included.
SPARE_BYTES = 300_000_000

_CUE = f"1\n00:00:01,000 --> 00:00:02,000\n{'xin chào ' * 15}\n\n".encode()


def _file(name, content):
    table = [Source(name, content)]
    return partial(read, table, table if name.endswith((".txt", ".srt")) else ())


def _swollen_workbook():
    """About a megabyte, with a sheet that unzips to a gigabyte."""
    saved, sheet = io.BytesIO(), "xl/worksheets/sheet1.xml"
    with (
        zipfile.ZipFile(io.BytesIO(workbook([("reference", "hypothesis")]))) as small,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as large,
    ):
        for name in set(small.namelist()) - {sheet}:
            large.writestr(name, small.read(name))
        with large.open(sheet, "w") as part:
            part.writelines([small.read(sheet), *repeat(b" " * 10**6, 1000)])
    return _file("calls.xlsx", saved.getvalue())


def _rows(header, line):
    return (header + line * (limits.MAX_ROWS + 2)).encode()


def _library(references):
    return partial(amtiet.wer, references=references, hypotheses="ba")


# A limit, the code of its refusal, and what prepares a call that passes it.
CASES = [
    ("file size", "file_too_large", lambda: _file("a.txt", b"a" * (limits.MAX_FILE_BYTES + 1))),
    ("unzipped size", "workbook_too_large", _swollen_workbook),
    ("rows of text", "file_too_many_rows", lambda: _file("a.txt", _rows("", "xin chào\n"))),
    ("rows, all blank", "file_too_many_rows", lambda: _file("a.txt", b"\n" * 49_000_000)),
    ("rows of CSV", "file_too_many_rows", lambda: _file("a.csv", _rows("ref,hyp\n", "dạ,da\n"))),
    (
        "rows of JSON Lines",
        "file_too_many_rows",
        lambda: _file("a.jsonl", _rows("", '{"text": "dạ", "pred_text": "da"}\n')),
    ),
    ("rows without end", "too_many_rows", lambda: _library(repeat("ba"))),
    (
        "syllables in a line",
        "file_row_too_long",
        lambda: _file("a.txt", "dạ ".encode() * 9_000_000),
    ),
    ("syllables in subtitles", "file_row_too_long", lambda: _file("a.srt", _CUE * 100_000)),
    ("syllables in a string", "row_too_long", lambda: _library("dạ " * 9_000_000)),
    ("characters in a row", "row_too_wide", lambda: _library("a" * (MAX_ROW_CHARACTERS + 1))),
    (
        "tokens in a row of TER",
        "row_too_long",
        lambda: partial(amtiet.ter, references="dạ " * 90_000, hypotheses="ba"),
    ),
    ("columns", "too_many_columns", lambda: _file("a.csv", b"ref,hyp" + b"," * 40_000_000)),
    (
        "a lesson's field",
        "field_too_long",
        lambda: partial(require_syllables, "sentence", "dạ " * 9_000_000),
    ),
]


def run():
    if sys.platform != "linux":
        raise Skipped("all of it, since only Linux holds a process to a memory cap")
    title = f"Refusals, with {megabytes(SPARE_BYTES)} to spare"
    table = Table(title, {"limit": 22, "refusal": 18}, ["time", "peak"])
    for name, code, prepare in CASES:
        (found,) = measure(partial(_refusal, prepare()), seconds=0)
        table.row(name, found.answer, duration(found.seconds), megabytes(found.peak_bytes))
        if found.answer != code:
            sys.exit(f"{name}: expected the refusal {code}.")


def _refusal(call):
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (held + SPARE_BYTES, resource.RLIM_INFINITY))
    try:
        call()
    except InputError as refusal:
        return refusal.code
    return "none"
