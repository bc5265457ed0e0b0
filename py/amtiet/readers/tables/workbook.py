"""Excel workbooks: each sheet's cells as Excel shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES
from amtiet.readers.source import check_rows
from amtiet.readers.tables.cell_format import displayed
from amtiet.readers.tables.table import BLANK_ROW, Table

_SHEET_DATA = re.compile(rb"<(\w{1,20}:)?sheetData>")
# Only rows that state their number can go without moving the others.
_EMPTY_ROWS = re.compile(
    rb"(?:<(?:\w{1,20}:)?row(?=[^<>]*\sr=)[^<>]*"
    rb"(?:(?<=/)>|>\s*(?:<(?:\w{1,20}:)?c\s[^<>]*(?<=/)>\s*)*</(?:\w{1,20}:)?row>)\s*){1,1000}"
)
# Strict Open XML differs from the usual kind in the names of its namespaces.
_STRICT_NAMES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
# More than 50 MB of cells can hold: only gaps, which cost time all the same, get this far.
_MAX_CELLS = 5_000_000


def read_sheets(name: str, data: bytes) -> list[Table]:
    """The sheets that hold data; hidden ones only if no other does."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sheets(name, _unpacked(name, data))
    except InputError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl share no error type.
        raise InputError("bad_workbook", file=name) from error


def _unpacked(name: str, data: bytes) -> io.BytesIO:
    """An uncompressed copy, within the size limit, without empty rows."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if "[Content_Types].xml" not in source.namelist():
            raise InputError("not_text", "archive", file=name)
        if sum(part.file_size for part in source.infolist()) > MAX_FILE_BYTES:
            limits = {"limit": MAX_FILE_BYTES, "megabytes": MAX_FILE_BYTES // 10**6}
            raise InputError("workbook_too_large", file=name, **limits)
        for part in source.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("a compression that workbooks never use")
            with source.open(part) as stream:
                # Asking for the stated size bounds the work even when the statement is false.
                content = stream.read(part.file_size)
            if b"<!ENTITY" in content:
                raise zipfile.BadZipFile("XML entities, which can expand without bound")
            for strict, usual in _STRICT_NAMES.items():
                content = content.replace(strict, usual)
            target.writestr(part.filename, _without_empty_rows(name, content))
    return copy


def _without_empty_rows(name: str, xml: bytes) -> bytes:
    """Formatting a whole sheet saves a million rows, each of which openpyxl would keep."""
    data = _SHEET_DATA.search(xml)
    if not data:
        return xml
    xml = _EMPTY_ROWS.sub(b"", xml)
    check_rows(name, xml.count(b"<%brow" % (data[1] or b"")) - 1)
    return xml


def _sheets(name: str, package: io.BytesIO) -> list[Table]:
    reader = ExcelReader(package, read_only=True, keep_links=False)
    reader.read()
    book = reader.wb
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    results = None
    visible: list[Table] = []
    hidden: list[Table] = []
    for index, sheet in enumerate(book.worksheets):
        rows: list[list[str]] = []
        faults: dict[tuple[int, int], InputError] = {}
        formulas: dict[int, list[int]] = {}
        for row, cells in enumerate(_rows(name, sheet)):
            rows.append([_text(cell) for cell in cells] if cells else BLANK_ROW)
            for column, cell in enumerate(cells):
                if cell.data_type == "f":
                    formulas.setdefault(row, []).append(column)
                elif cell.data_type == "e":
                    faults[row, column] = _no_value(name, sheet.title, row, column, cell.value)
        if formulas:
            # openpyxl gives either formulas or their saved results, and only both together
            # tell an empty cell from a formula that was never calculated.
            results = results or openpyxl.load_workbook(
                package, read_only=True, keep_links=False, data_only=True
            )
            for row, cells in enumerate(_rows(name, results.worksheets[index])):
                for column in formulas.get(row, ()):
                    cell = cells[column]
                    if cell.data_type == "e" or (cell.value is None and cell.data_type == "n"):
                        shown = cell.value or rows[row][column]
                        faults[row, column] = _no_value(name, sheet.title, row, column, shown)
                    else:
                        rows[row][column] = _text(cell)
        if any(map(any, rows)):
            lines, merged = range(1, len(rows) + 1), _merged(package, parts[sheet.title])
            table = Table(name, rows, lines, sheet.title, faults=faults, merged=merged)
            (visible if sheet.sheet_state == "visible" else hidden).append(table)
    return visible or hidden or [Table(name, [], [])]


def _merged(package: io.BytesIO, part: str) -> list[tuple[range, range]]:
    """From the top down. openpyxl reads merged cells only when it holds every cell in memory."""
    xml = zipfile.ZipFile(package).read(part)
    areas: list[Any] = [range_boundaries(area.decode()) for area in _MERGED.findall(xml)]
    return [
        (range(top - 1, bottom), range(left - 1, right))
        for left, top, right, bottom in sorted(areas, key=lambda area: area[1])
    ]


def _rows(name: str, sheet: Any) -> Iterator[tuple[Any, ...]]:
    # The size that a sheet states is often wrong, and openpyxl would pad or cut rows to match it.
    sheet.reset_dimensions()
    spanned = 0
    for number, cells in enumerate(sheet.iter_rows()):
        check_rows(name, number)
        spanned += len(cells)
        if spanned > _MAX_CELLS:
            raise InputError("too_many_cells", file=name, limit=_MAX_CELLS)
        yield cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        # Excel writes a carriage return inside a cell as _x000D_.
        return unescape(value).encode(errors="replace").decode() if "_x" in value else value
    return "=" if cell.data_type == "f" else displayed(value, cell.number_format)


def _no_value(name: str, sheet: str, row: int, column: int, shown: object) -> InputError:
    place = f"{get_column_letter(column + 1)}{row + 1}"
    return InputError(
        "cell_without_value",
        file=name,
        sheet=sheet,
        line=row + 1,
        cell=place,
        value=str(shown),
    )
