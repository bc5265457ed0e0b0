"""Input as it arrives, the user's choices about it, and its way from bytes to lines."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES, MAX_ROWS

Wanted = Literal["reference", "hypothesis", "both"]

_ENCODINGS = ["utf_8", "utf_16", "cp1258"]


class Source(NamedTuple):
    """A file's name and bytes, or a label and pasted text."""

    name: str
    content: bytes | str


class Folder(NamedTuple):
    """One file for each recording, each named by its path within the folder."""

    name: str
    files: Sequence[Source]


class Reading(NamedTuple):
    """Choices that override what would be recognised. A column is a header or a number from 1."""

    format: str | None = None
    sheet: str | None = None
    hypothesis_sheet: str | None = None
    reference_columns: tuple[str, ...] = ()
    hypothesis_columns: tuple[str, ...] = ()
    id_column: str | None = None
    missing_as_empty: bool = False
    ignore_extra: bool = False
    document: bool = False
    source_column: str | None = None
    # Which of a folder's files to read.
    ending: str | None = None
    # Answers, which count only where the files leave a doubt. With None, a doubt is a question.
    line_ids: bool | None = None
    line_times: bool | None = None
    speaker_labels: bool | None = None
    scrolling: bool | None = None
    token_lists: bool | None = None
    skip_asides: bool | None = None
    more_systems: bool | None = None
    own_systems: bool | None = None
    # One for each system, in order.
    names: tuple[str, ...] = ()
    # Choices for one file alone, by its name.
    per_file: Mapping[str, Mapping[str, Any]] = {}

    @classmethod
    def of(cls, choices: Mapping[str, Any]) -> "Reading":
        """From loose values: None chooses nothing, and a list or a lone column is a tuple."""
        fields = {name: value for name, value in choices.items() if value is not None}
        for name in fields.keys() & {"reference_columns", "hypothesis_columns", "names"}:
            several = isinstance(fields[name], list | tuple)
            fields[name] = tuple(map(str, fields[name] if several else [fields[name]]))
        return cls(**fields)

    def for_file(self, name: str) -> "Reading":
        return self._replace(**self.per_file[name]) if name in self.per_file else self


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 10**6
        raise InputError("file_too_large", file=name, limit=MAX_FILE_BYTES, megabytes=megabytes)


def check_rows(name: str, rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError("file_too_many_rows", file=name, limit=MAX_ROWS)


def decode(source: Source) -> tuple[str, str | None]:
    """The text, and the encoding that it was in (none for pasted text)."""
    if isinstance(source.content, str):
        return source.content, None
    from charset_normalizer import from_bytes

    # Every encoding that fits, however odd its text: the library's own ranking misreads UTF-8.
    fitting = from_bytes(source.content, cp_isolation=_ENCODINGS, threshold=float("inf"))
    match = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or 20 * str(match).count("\0") > len(str(match)):
        raise InputError("not_text", file=source.name)
    return str(match), match.encoding


def read_lines(source: Source) -> list[str]:
    """The lines of a file that is known to be plain text, such as a list of words."""
    check_size(source.name, len(source.content))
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
