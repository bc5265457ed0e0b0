"""Excel workbooks."""

from amtiet.readers.file import File, Format
from amtiet.readers.tables.table import Table


def recognises(file: File) -> bool:
    """A zip archive, or the container of .xls files and of workbooks with a password."""
    return file.opens_with(b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read(file: File) -> list[Table]:
    from amtiet.readers.tables.workbook import read_sheets  # openpyxl is slow to import.

    assert isinstance(file.content, bytes)
    return read_sheets(file.name, file.content)


FORMAT = Format("xlsx", (), recognises, read)
