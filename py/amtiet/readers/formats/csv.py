"""CSV and TSV, with whichever delimiter the spreadsheet's locale gave them."""

import re
from collections.abc import Callable

from amtiet.readers import ids
from amtiet.readers.file import File, Format
from amtiet.readers.tables import delimited
from amtiet.readers.tables.table import Table

_SCORE = r"-\d+\.\d+|0\.\d+|1\.0+"


def recognises(file: File) -> bool:
    """By a header, or by the same cells on every line. Prose has commas too."""
    lines = file.opening
    if delimited.has_header(lines) or _keyed_by(file):
        return True
    # A file that comes alone has to be a table, so its columns are offered if it has any.
    return file.alone and any(all(mark in line for line in lines) for mark in ",;")


def _keyed_by(file: File) -> str | None:
    """The delimiter that follows an id on every line."""
    for mark in "|;,":
        if all(mark in line for line in file.opening):
            keys = [line.partition(mark)[0].strip() for line in file.opening]
            numbered = mark == "|" and not file.verbatim and _cells_in_each(file.opening, mark)
            if ids.are_never_words(keys) or (numbered and all(map(ids.could_be_id, keys))):
                return mark
    return "|" if _ends_in_field(file, "|") else None


def _recognises_tabs(file: File) -> bool:
    lines = file.opening
    if file.alone:
        return any("\t" in line.strip() for line in lines)
    if _ends_in_field(file, "\t"):
        return True
    cells = _cells_in_each(lines, "\t")
    keys = [line.partition("\t")[0].strip() for line in lines] if cells else []
    if cells > 2 or any(" " in key for key in keys):
        if ids.are_never_words(keys) or (not file.verbatim and all(map(ids.could_be_id, keys))):
            return True
        # A sentence beside a sentence is a source with its translation, or two references.
        paired = sum(sum(" " in cell.strip() for cell in line.split("\t")) > 1 for line in lines)
        return not file.verbatim and (cells > 2 or paired > len(lines) / 2) and len(lines) > 1
    return False


def _ends_in_field(file: File, mark: str) -> bool:
    """Whether each line is a text beside an id or a score, in either order."""
    if file.verbatim or len(file.opening) < 2 or _cells_in_each(file.opening, mark) != 2:
        return False
    firsts, lasts = zip(*(map(str.strip, line.split(mark)) for line in file.opening), strict=True)
    if all(ids.could_be_id(text) and not re.fullmatch(_SCORE, text) for text in firsts):
        return False  # After an id, figures are what was heard.
    return ids.are_never_words(lasts) or any(
        all(re.fullmatch(_SCORE, text) for text in cells) for cells in (firsts, lasts)
    )


def _cells_in_each(lines: list[str], mark: str) -> int:
    """How many cells every line has, or 0 if the lines are no grid."""
    counts = {line.count(mark) + 1 for line in lines}
    is_grid = len(counts) == 1 and counts != {1} and not lines[0].startswith(mark)
    return counts.pop() if is_grid else 0


def _reader(usual: str) -> Callable[[File], list[Table]]:
    return lambda file: [delimited.read(file.name, file.lines, _keyed_by(file) or usual)]


FORMAT = Format("csv", ("csv",), recognises, _reader(","))
TAB_FORMAT = Format("tsv", ("tsv",), _recognises_tabs, _reader("\t"))
