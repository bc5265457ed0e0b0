"""Limits, and damaged files: only `InputError` may come out."""

import io
import json
import random
import zipfile

import openpyxl
import pytest

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES, MAX_ROW_SYLLABLES, MAX_ROWS
from amtiet.readers import Reading, Source, read
from amtiet.readers.formats import FORMAT_NAMES

NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
TEXT_ROUNDS, WORKBOOK_ROUNDS = 1500, 60
SPLINTERS = [
    *'"\t,;|()[]{}<>:\\\n\r\0 _=#²٣\ufeff\u2028',
    *("-->", "\n\n", "WEBVTT", "sep=", "id", "ref", "hyp", "null", "9" * 5000, "\\ud800", "&#0;"),
]


def row(number, *cells):
    texts = "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells)
    return f'<row r="{number}">{texts}</row>'


def repacked(data, change):
    result = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            target.writestr(name, change(name, source.read(name)))
    return result.getvalue()


def workbook(rows, size="A1"):
    openpyxl.Workbook().save(empty := io.BytesIO())
    sheet = (
        f'<worksheet xmlns="{NAMESPACE}"><dimension ref="{size}"/>'
        f"<sheetData>{row(1, 'ref', 'hyp')}{rows}</sheetData></worksheet>"
    )
    return repacked(empty.getvalue(), lambda name, xml: sheet if "sheet1" in name else xml)


def code(name, content):
    with pytest.raises(InputError) as caught:
        read([Source(name, content)], [Source("h.txt", "a\n")])
    return caught.value.code


def test_each_limit_is_refused_by_name():
    assert code("r.txt", b"a" * (MAX_FILE_BYTES + 1)) == "file_too_large"
    assert code("r.txt", "a\n" * (MAX_ROWS + 1)) == "file_too_many_rows"
    assert code("r.json", "[" + '{"text":"a"},' * (MAX_ROWS + 1) + "]") == "file_too_many_rows"
    assert code("r.txt", "ừ " * (MAX_ROW_SYLLABLES + 1)) == "file_row_too_long"
    assert code("r.csv", "," * 1_000_000) == "too_many_columns"
    assert code("r.xlsx", workbook(" " * MAX_FILE_BYTES)) == "workbook_too_large"
    assert code("r.xlsx", workbook(row(10**12, "a", "b"))) == "file_too_many_rows"


def test_a_row_at_the_limit_fits_in_a_csv_cell():
    text = ("nghiêng " * MAX_ROW_SYLLABLES).strip()
    assert read([Source("t.csv", f"ref,hyp\n{text},a\n")]).references[0].texts == [text]


@pytest.mark.parametrize("size", ["A1", "A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_ignored(size):
    styled = "".join(f'<row r="{n}" ht="9"><c r="A{n}" s="0"/></row>' for n in range(3, 3000))
    rows = row(2, "a", "b") + styled + row(3000, "c", "d") + '<row r="1048576"/>'
    paired = read([Source("t.xlsx", workbook(rows, size))])
    assert (paired.ids, paired.systems[0].texts) == (["2", "3000"], ["b", "d"])


def test_a_formula_reads_as_its_saved_result():
    formula = '<row r="{}"><c><v>7</v></c><c t="str"><f>X()</f><v>{}</v></c></row>'
    paired = read([Source("t.xlsx", workbook(formula.format(2, "bảy") + formula.format(3, "")))])
    assert paired.systems[0].texts == ["bảy", ""]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("r.xls", b"\xd0\xcf\x11\xe0" + bytes(600), "bad_workbook"),
        ("r.xlsx", b"PK\x03\x04 cut short", "bad_workbook"),
        ("r.wav", bytes(range(256)) * 9, "not_text"),
        ("r.jsonl", '{"a":' * 100_000, "bad_json"),
        ("r.txt", b"", "empty_file"),
        ("r.vtt", "WEBVTT\n", "empty_file"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_file_that_holds_no_rows_says_why(name, content, expected):
    assert code(name, content) == expected


def damage(text, chance):
    for _ in range(chance.randint(1, 6)):
        at = chance.randint(0, len(text))
        cut = chance.choice([0, 0, 1, 3, 40, 4000])
        text = text[:at] + chance.choice(["", *SPLINTERS]) + text[at + cut :]
    return text


def outcome(references, hypotheses, reading):
    try:
        paired = read(references, hypotheses, reading)
    except InputError as error:
        json.dumps(error.details)
        assert error.message.text("vi") and str(error)
        return "refused"
    json.dumps(paired.notes)
    assert all(said.text("vi") and str(said) for note in paired.notes for said in note.in_private)
    assert {len(side.texts) for side in paired.references + paired.systems} == {len(paired.ids)}
    return "read"


def test_damaged_text_files_are_read_or_refused(cases):
    chance = random.Random(1)
    samples = [
        (path.name, path.read_bytes().decode(errors="ignore"))
        for path in sorted([*cases.glob("files/*"), *cases.glob("inputs/*/*.*")])
        if path.suffix != ".xlsx"
    ]
    readings = [
        *[Reading()] * 12,
        *(Reading(format=name) for name in FORMAT_NAMES),
        Reading(reference_columns=("2",), hypothesis_columns=("3",), id_column="1"),
        Reading(missing_as_empty=True, ignore_extra=True),
        Reading(line_ids=True, line_times=True, speaker_labels=True, scrolling=True),
        Reading(token_lists=False, skip_asides=True, more_systems=True, document=True),
    ]
    seen = set()
    for _ in range(TEXT_ROUNDS):
        first, *others = (
            Source(chance.choice([name, "pasted"]), damage(text, chance))
            for name, text in chance.choices(samples, k=chance.randint(1, 3))
        )
        seen.add(outcome([first], others, chance.choice(readings)))
    assert seen == {"read", "refused"}


def test_damaged_workbooks_are_read_or_refused(cases):
    chance = random.Random(1)
    data = (cases / "files" / "calls.xlsx").read_bytes()

    def sometimes(_, xml):
        return damage(xml.decode(), chance) if chance.random() < 0.15 else xml

    seen = {
        outcome([Source("t", repacked(data, sometimes))], [], Reading())
        for _ in range(WORKBOOK_ROUNDS)
    }
    assert seen == {"read", "refused"}


@pytest.mark.parametrize(
    "form",
    [
        '{{"references":[{}"a"],"predictions":["a"]}}',
        '{{"data":{{"rows":[{}"a"]}}}}',
        '[{}"a"]',
    ],
)
def test_json_past_the_row_limit_is_refused_before_it_is_parsed(form, monkeypatch):
    monkeypatch.delattr(json.JSONDecoder, "raw_decode")
    assert code("r.json", form.format("{}," * MAX_ROWS)) == "file_too_many_rows"
