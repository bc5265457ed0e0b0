"""icefall's `recogs` file: for each id, a line `id:<tab>ref=…` and a line `id:<tab>hyp=…`."""

import re

from amtiet.errors import InputError
from amtiet.readers.file import File, Format
from amtiet.readers.tables.table import Table

_LINE = r"(.+?):\s(ref|hyp|timestamp_\w+)=(.*)"


def recognises(file: File) -> bool:
    return "ref=" in file.opening[0] and bool(re.fullmatch(_LINE, file.opening[0]))


def read(file: File) -> list[Table]:
    rows, numbers = [["id", "ref", "hyp"]], [0]
    for number, line in file.filled_lines():
        key, kind, text = fields.groups() if (fields := re.fullmatch(_LINE, line)) else ("", "", "")
        awaited = len(rows[-1]) < 3
        if kind == "ref" and not awaited:
            rows.append([key, text])
            numbers.append(number)
        elif kind == "hyp" and awaited and key == rows[-1][0]:
            rows[-1].append(text)
        elif not kind.startswith("timestamp"):
            raise file.bad_line(number, f"{rows[-1][0]}: hyp=[…]" if awaited else "id: ref=[…]")
    if len(rows[-1]) < 3:
        raise InputError("missing_key", file=file.name, line=numbers[-1], key="hyp")
    return [Table(file.name, rows, numbers, keyed=True)]


FORMAT = Format("icefall", (), recognises, read)
