"""A workbook that LibreOffice saved, and the same one in the other forms that its XML may take."""

import io
import re
import zipfile

import pytest

from amtiet.readers import Source, read

STRICT = {
    b"schemas.openxmlformats.org/spreadsheetml/2006/": b"purl.oclc.org/ooxml/spreadsheetml/",
    b"schemas.openxmlformats.org/officeDocument/2006/": b"purl.oclc.org/ooxml/officeDocument/",
}


def strict(xml):
    for usual, name in STRICT.items():
        xml = xml.replace(usual, name)
    return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')


def indented(xml):
    """With the styled, empty last row that formatting whole columns leaves."""
    last = b'<row ht="9" r="1048576"><c r="A1048576" s="0"/></row></sheetData>'
    xml = xml.replace(b"</sheetData>", last)
    return re.sub(rb"(?<=>)(?=</?(?:row|c|mergeCell)[ >])", b"\r\n  ", xml)


@pytest.mark.parametrize("form", [bytes, strict, indented])
def test_merged_cells_formulas_and_values_are_read(cases, form):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(cases / "workbooks" / "libreoffice.xlsx") as source,
        zipfile.ZipFile(saved, "w") as target,
    ):
        for name in source.namelist():
            target.writestr(name, form(source.read(name)))
    paired = read([Source("t.xlsx", saved.getvalue())])
    assert paired.texts == (
        [["dạ em chào anh", "25.000"]],
        {"FPT": ["dạ chào anh", "50%"], "Zalo": ["dạ em chào", "20/11/2024"]},
    )
    assert paired.notes[1].details["texts"] == ["Báo cáo tháng 3", "Tổng cộng"]
