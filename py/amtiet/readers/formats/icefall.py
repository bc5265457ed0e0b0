"""icefall's `recogs` file: for each id, a line `id:<tab>ref=…` and a line `id:<tab>hyp=…`.

People's own scripts print much the same, as `REF: …` and `HYP: …`.
"""

import re

from amtiet.errors import InputError
from amtiet.readers import token_lists
from amtiet.readers.file import File, Format
from amtiet.readers.tables.table import Table

# Early versions wrote no ids.
_LINE = r"(?i)(?:(.+?):\s)??(ref|hyp|timestamp_\w+)(?:=| ?: ?)(.*)"
_PAIR = r"(?i)ref ?:.*\nhyp ?:"
_SAMPLE_ROWS, _FEW_TOKENS = 50, 5


def recognises(file: File) -> bool:
    if file.opening[0][:3].lower() == "ref" and re.match(_PAIR, "\n".join(file.opening[:2])):
        return True
    return "ref=" in file.opening[0] and bool(re.fullmatch(_LINE, file.opening[0]))


def read(file: File) -> list[Table]:
    rows, numbers = [["id", "ref", "hyp"]], [0]
    line_of = re.compile(_LINE).fullmatch
    for number, line in file.filled_lines():
        key, kind, text = fields.groups("") if (fields := line_of(line)) else ("", "", "")
        kind = kind.lower()
        if text.startswith(("['", '["', "[]")) and not kind.startswith("timestamp"):
            if (tokens := token_lists.parse(text)) is None:
                raise file.bad_line(number, f"{key}: {kind}={token_lists.EXAMPLE}")
            text = " ".join(tokens)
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
    said = " ".join(row[1] for row in rows[1:_SAMPLE_ROWS]).split()
    if len(said) > _FEW_TOKENS and all(len(token) == 1 for token in said):
        raise InputError("split_into_letters", file=file.name)
    return [Table(file.name, rows, numbers, keyed=True)]


FORMAT = Format("icefall", (), recognises, read, is_log=True)
