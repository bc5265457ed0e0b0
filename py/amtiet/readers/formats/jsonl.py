"""JSON Lines (NeMo manifests too), and JSON: rows, columns, or one recording's transcript."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from amtiet.errors import InputError
from amtiet.limits import MAX_ROWS
from amtiet.readers.file import File, Format
from amtiet.readers.source import check_rows
from amtiet.readers.tables.table import Table
from amtiet.readers.transcript import Transcript

# All compiled when first needed.
_OPENING = r'[\s\[]*\{\s*"[^"]*"\s*:|\s*\[\s*\n\s*["\[]'
_STRUCTURE = r'"[^"\\]*(?:\\.[^"\\]*)*"|([,\[\]{}])'
_LINE_OF_JSON = r"\s*\{.*\}[,\s]*\n"


def recognises(file: File) -> bool:
    opening = "\n".join(line[:200] for line in file.opening[:3])
    return opening.lstrip()[:1] in "[{" and bool(re.match(_OPENING, opening))


def read(file: File) -> Transcript | list[Table]:
    from amtiet.readers.json_recordings import recording
    from amtiet.readers.tables.json_records import chosen_paths, steps, table_of_records, value_at
    from amtiet.readers.tables.json_tables import tables_within

    text = file.text.lstrip("\ufeff")
    _check_sizes(file.name, text)
    values = _values(file.name, text)
    first = list(islice(values, 2))
    if len(first) != 1 or not isinstance(whole := first[0][1], dict):
        return [table_of_records(file, chain(first, values))]
    # A choice of columns may be meant for another file.
    paths = [path for path in chosen_paths(file) if any(f'"{s}"' in text for s in steps(path))]
    response = recording(file.name, whole)
    if response and not paths:
        return response
    if paths and all(isinstance(value_at(whole, path), str) for path in paths):
        tables = [table_of_records(file, first)]
    else:
        tables = tables_within(file, whole)
    return [table._replace(continuous=bool(response)) for table in tables]


def _check_sizes(name: str, text: str) -> None:
    """Counts each list's items before any is built, since parsing could use up the memory."""
    if re.match(_LINE_OF_JSON, text[:100_000]) and text.count("\n") > 1:
        check_rows(name, text.count("\n") - 1)
    elif text.count(",") >= MAX_ROWS:
        items = [0]
        for token in re.finditer(_STRUCTURE, text):
            if token[1] == ",":
                items[-1] += 1
                if items[-1] >= MAX_ROWS:
                    check_rows(name, items[-1] + 1)
            elif token[1] in ("[", "{"):
                items.append(0)
            elif token[1] and len(items) > 1:
                items.pop()


def _values(name: str, text: str) -> Iterator[tuple[int, object]]:
    """Each value after its line, one at a time: those of the file, or of the list that it is."""
    import json

    # Numbers stay as they were written, and NaN is how pandas writes an empty cell.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
    )
    # Lines that are each a list of tokens are not one list.
    listed = not re.match(r'\s*\[(?:".*)?\][ \r]*\n\s*\[', text[:100_000])
    opening = re.match(r"\s*\[" if listed else "", text)
    between = re.compile(
        r"[\s,\ufeff]*(?:\]\s*(?:\[\s*)?)?" if listed and opening else r"[\s,\ufeff]*"
    )
    line, counted_to, end = 1, 0, opening.end() if opening else 0
    while (gap := between.match(text, end)) and (start := gap.end()) < len(text):
        line += text.count("\n", counted_to, start)
        counted_to = start
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            # Within one long value, the parser knows best where the fault is.
            spans_lines = not text[start : text.find("\n", start)].strip("{[ \r")
            line = getattr(error, "lineno", line) if spans_lines else line
            raise InputError("bad_json", file=name, line=line) from None
        yield line, value


FORMAT = Format("jsonl", ("jsonl", "ndjson", "json"), recognises, read)
