"""Input as it arrives, the user's choices about it, and its way from bytes to lines."""

from typing import Literal, NamedTuple

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES, MAX_ROWS

Format = Literal["lines", "kaldi", "trn", "csv", "tsv", "jsonl", "srt", "vtt", "timed"]
Wanted = Literal["reference", "hypothesis", "both"]

_ENCODINGS = ["utf_8", "utf_16", "cp1258"]


class Source(NamedTuple):
    """A file's name and bytes, or a label and pasted text."""

    name: str
    content: bytes | str


class Reading(NamedTuple):
    """Choices that override what would be recognised. A column is a header or a number from 1."""

    format: Format | None = None
    sheet: str | None = None
    hypothesis_sheet: str | None = None
    reference_columns: tuple[str, ...] = ()
    hypothesis_columns: tuple[str, ...] = ()
    id_column: str | None = None
    missing_as_empty: bool = False
    ignore_extra: bool = False
    document: bool = False
    source_column: str | None = None
    # One for each system, in order.
    names: tuple[str, ...] = ()


def check_size(source: Source) -> None:
    name = source.name
    if len(source.content) > MAX_FILE_BYTES:
        raise InputError(
            "file_too_large",
            f"{name} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB. Split it.",
            file=name,
            limit=MAX_FILE_BYTES,
        )


def check_rows(name: str, rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(
            "file_too_many_rows",
            f"{name} has more than the limit of {MAX_ROWS:,} rows. Split it.",
            file=name,
            limit=MAX_ROWS,
        )


def decode(source: Source) -> tuple[str, str | None]:
    """The text, and the encoding that it was in (none for pasted text)."""
    if isinstance(source.content, str):
        return source.content, None
    from charset_normalizer import from_bytes

    # Every encoding that fits, however odd its text: the library's own ranking misreads UTF-8.
    fitting = from_bytes(source.content, cp_isolation=_ENCODINGS, threshold=float("inf"))
    match = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(
            "not_text",
            f"{source.name} is not text in UTF-8, UTF-16 or Windows-1258. "
            "Save it as UTF-8 text, or as an .xlsx workbook.",
            file=source.name,
        )
    return str(match), match.encoding


def read_lines(source: Source) -> list[str]:
    """The lines of a file that is known to be plain text, such as a list of words."""
    check_size(source)
    return split_lines(source.name, decode(source)[0])


def split_lines(name: str, text: str) -> list[str]:
    """Lines as an editor shows them. `str.splitlines` would also cut at U+2028 and form feeds."""
    ending = "\n" if "\n" in text else "\r"
    # One more than the limit leaves room for a header; rows are counted again once they are known.
    check_rows(name, text.count(ending) - 1)
    # Files joined with `cat` have a byte-order mark at the start of each part.
    lines = [line.strip("\r\ufeff") for line in text.split(ending)]
    if not lines[-1]:
        lines.pop()
    return lines
