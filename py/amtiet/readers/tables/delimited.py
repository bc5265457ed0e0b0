"""Cuts delimited lines into cells."""

import csv
import re
from collections import Counter
from itertools import islice

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES
from amtiet.readers import ids
from amtiet.readers.tables import headers
from amtiet.readers.tables.table import BLANK_ROW, Table

_DELIMITERS = "\t,;|"
_DECLARED = re.compile(r'"?sep=([^"\r])"?\s*')
_MARKDOWN_RULE = r"\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)?\s*"
_MAX_COLUMNS = 16_384


def has_header(lines: list[str]) -> bool:
    """Whether the first lines of a file of no known kind hold a header with a table under it."""
    if (lines and _DECLARED.fullmatch(lines[0])) or _markdown_rule(lines) is not None:
        return True
    for delimiter in _DELIMITERS:
        # In a sentence a space or a digit follows each comma, as in "Chuẩn, kết quả tốt".
        if not any(_parts_cells(line, delimiter) for line in lines[:10]):
            continue
        rows = _preview(lines, delimiter)
        at = headers.find_header(rows[:10])
        if at is None or len(rows[at]) < 2 or not _parts_cells(lines[at], delimiter):
            continue
        exact = set(map(headers.exact_role, rows[at])) - {None}
        roles = set(map(headers.role, rows[at])) - {None}
        both = "reference" in roles and len(roles) > 1
        fitting = sum(len(row) == len(rows[at]) for row in rows[at + 1 :])
        if (both or len(exact) > 1 or delimiter == "\t") and 2 * fitting >= len(rows) - at - 1:
            return True
    return False


def _markdown_rule(lines: list[str]) -> int | None:
    """Where the dashes under a Markdown table's header are."""
    ruled = (at for at, line in enumerate(lines[:10]) if "---" in line[:20])
    return next((at for at in ruled if re.fullmatch(_MARKDOWN_RULE, lines[at][:2000])), None)


def _parts_cells(line: str, delimiter: str) -> bool:
    if delimiter in ",;" and not (line.isascii() and line.islower()):
        return bool(re.search(rf"{delimiter}[^ \d]", line))
    return delimiter in line


def read(name: str, lines: list[str], usual: str) -> Table:
    """`usual` is the delimiter to take when the content favours none."""
    if (rule := _markdown_rule(lines)) is not None:
        kept = [(number, line) for number, line in enumerate(lines, 1) if number != rule + 1]
        return Table(
            name, [_markdown_cells(line) for _, line in kept], [n for n, _ in kept], None, "|"
        )
    declared = _DECLARED.fullmatch(lines[0]) if lines else None
    delimiter = declared[1] if declared else _find_delimiter(lines, usual)
    if any(
        len(line) > _MAX_COLUMNS and line.count(delimiter) > 10 * _MAX_COLUMNS for line in lines
    ):
        raise InputError("too_many_columns", file=name, limit=_MAX_COLUMNS)
    skip = 1 if declared else 0
    try:
        rows, numbers = _quoted_rows(name, lines, skip, delimiter)
    except InputError:
        if delimiter == "\t":
            # Excel quotes the cells of a TSV, but most programs write quotation marks as they are.
            rows = [line.split("\t") if line else BLANK_ROW for line in lines[skip:]]
            numbers = list(range(skip + 1, len(lines) + 1))
        else:
            # People leave spaces between a closing quote and the delimiter.
            padding = re.compile(f'(?<!")" +(?={re.escape(delimiter)}|$)')
            tidied = [padding.sub('"', line) for line in lines]
            rows, numbers = _quoted_rows(name, tidied, skip, delimiter)
    return Table(name, rows, numbers, delimiter=delimiter)


def _markdown_cells(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    return (
        [text.replace("\\|", "|") for text in re.split(r"(?<!\\)\|", inner)] if inner else BLANK_ROW
    )


def _preview(lines: list[str], delimiter: str) -> list[list[str]]:
    opening = (line[:2000].replace("\r", " ") for line in lines[: headers.HEADER_SEARCH_ROWS])
    return [row for row in csv.reader(opening, delimiter=delimiter, skipinitialspace=True) if row]


def _find_delimiter(lines: list[str], usual: str) -> str:
    def fit(delimiter: str) -> tuple[int, bool, bool]:
        rows = _preview(lines, delimiter)
        at = headers.find_header(rows)
        named = 0 if at is None or len(rows[at]) < 2 else headers.kinds_named(rows[at])
        width, times = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
        return named, width > 1 and 5 * times >= 4 * len(rows), delimiter == usual

    return max(_DELIMITERS, key=fit)


def _quoted_rows(
    name: str, lines: list[str], skip: int, delimiter: str
) -> tuple[list[list[str]], list[int]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    reader = csv.reader(
        (line.replace("\r", " ") + "\n" for line in islice(lines, skip, None)),
        delimiter=delimiter,
        skipinitialspace=delimiter != " ",
        strict=True,
    )
    rows, numbers, start = [], [], skip + 1
    try:
        for row in reader:
            end = skip + reader.line_num
            if end > start and _swallows_rows(row, lines[start - 1 : end], delimiter):
                raise csv.Error
            rows.append(row if any(row) else BLANK_ROW)
            numbers.append(start)
            start = end + 1
    except csv.Error:
        raise InputError("unbalanced_quote", file=name, line=start) from None
    return rows, numbers


def _swallows_rows(row: list[str], lines: list[str], delimiter: str) -> bool:
    """Whether a cell of several lines is really several rows between two stray quotes."""
    if delimiter == "\t":
        return len(row) > 1 and all(line.count("\t") == len(row) - 1 for line in lines)
    if ids.could_be_id(row[0]):
        return any(
            ids.shape(line.partition(delimiter)[0]) == ids.shape(row[0]) for line in lines[1:]
        )
    # In prose a space follows each comma; between cells there is none.
    bare = re.compile(rf"{re.escape(delimiter)}[^\s\d]")
    return any(len(bare.findall(text)) >= max(len(row) - 1, 1) for text in row if "\n" in text)
