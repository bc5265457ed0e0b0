"""Files as tools write them and offices lay them out give the rows that clean files give."""

import io
import json

import openpyxl
import pytest

from amtiet.errors import InputError
from amtiet.readers import Reading, Source, read

REFERENCES = ["dạ em chào anh", "tôi muốn hủy đơn", "hôm nay trời đẹp", "cảm ơn quý khách"]
HYPOTHESES = ["dạ chào anh", "tôi muốn hủy", "hôm nay trời xấu", "cảm ơn khách"]
ROWS = list(zip(REFERENCES, HYPOTHESES, strict=True))
NUMBERED = [(n, *row) for n, row in enumerate(ROWS, 1)]


def lines(form, texts):
    return "".join(form.format(n=n, text=text) + "\n" for n, text in enumerate(texts, 1))


def pair(reference, hypothesis, ending="txt", **choices):
    sides = [Source(f"ref.{ending}", reference)], [Source(f"hyp.{ending}", hypothesis)]
    return read(*sides, Reading(**choices))


def sheet(rows, *merged, **choices):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for area in merged:
        book.active.merge_cells(area)
    book.save(data := io.BytesIO())
    return read([Source("t.xlsx", data.getvalue())], [], Reading(**choices))


def texts(paired):
    return [side.texts for side in paired.references + paired.systems]


def refusal(action, *arguments, **choices):
    with pytest.raises(InputError) as caught:
        action(*arguments, **choices)
    return caught.value


@pytest.mark.parametrize("title", ["", "Detected language: Vietnamese\n"])
@pytest.mark.parametrize(
    "form",
    [
        "[00:0{n}.000 --> 00:0{n}.900]  {text}",
        "[00:00:0{n}.000 --> 00:00:0{n}.900]   {text}",
        "[{n}.00s -> {n}.90s] {text}",
        "0:00:0{n}.000,0:00:0{n}.900\n{text}\n",
        "[{n}.00 - {n}.90] {text}",
        "[00:0{n}.000\xa0-->\xa000:0{n}.900] {text}",
        "0:0{n}\n{text}",
        "[00:00:0{n}] {text}",
        "(0:0{n}) Speaker 1: {text}",
        "00:00:0{n}\t{text}",
        "Trần Thị Bình  0:0{n}\n{text}\n",
        "Người nói 2 (00:0{n}): {text}",
        "00:0{n} - 00:0{n}: {text}",
    ],
)
def test_times_in_a_transcript_are_kept_but_not_scored(title, form):
    system = pair(lines("{text}", REFERENCES), title + lines(form, HYPOTHESES)).systems[0]
    assert system.texts == [" ".join(HYPOTHESES)]
    assert [cue.start for cue in system.cues] == [1000, 2000, 3000, 4000]


@pytest.mark.parametrize(
    "form",
    [
        "00:0{n}.000 --> 00:0{n}.900 {text}",
        "{n}\n00:00:0{n},000 --> 00:00:0{n},900 X1:40 X2:600\n{text}\n",
        "00:0{n}.000 --> 00:0{n}.900\nTrần Thị Bình: {text}\n",
        "00:0{n}.000 --> 00:0{n}.900\n&gt;&gt; {text}\n",
    ],
)
def test_a_cue_gives_its_speech_and_nothing_else(form):
    system = pair("dạ", lines(form, HYPOTHESES)).systems[0]
    assert [cue.text for cue in system.cues] == HYPOTHESES
    assert system.texts == [" ".join(HYPOTHESES)]


@pytest.mark.parametrize("keys", [["c_8", "c_9", "c_10", "c_11"], ["b_1", "a_2", "b_3", "a_4"]])
def test_a_document_is_joined_in_the_order_of_its_ids(keys):
    reference = "\n".join(map(" ".join, zip(keys, REFERENCES, strict=True)))
    hypothesis = "\n".join(map(" ".join, zip(keys[::-1], HYPOTHESES[::-1], strict=True)))
    joined = [[" ".join(REFERENCES)], [" ".join(HYPOTHESES)]]
    assert texts(pair(reference, hypothesis, document=True)) == joined


def test_numbered_rows_run_in_order_against_subtitles():
    keyed = [f"call_{n} {text}" for n, text in enumerate(HYPOTHESES, 8)]
    paired = pair(
        lines("00:0{n}.000 --> 00:0{n}.900\n{text}\n", REFERENCES), "\n".join(keyed[::-1])
    )
    assert paired.systems[0].texts == [" ".join(HYPOTHESES)]


def test_a_source_beside_its_translation_is_not_one_text():
    sides = lines("good day to you\t{text}", REFERENCES), lines("{text}", HYPOTHESES)
    assert refusal(pair, *sides).code == "choose_columns"
    assert texts(pair(*sides, reference_columns=("2",))) == [REFERENCES, HYPOTHESES]


def test_times_of_day_are_text():
    said = ["8:30 tàu chạy", "9:15 tàu đến", "10:30 họp"]
    assert texts(pair("\n".join(said), "\n".join(said))) == [said, said]


def test_subtitles_under_a_title_are_never_read_as_lines():
    cues = lines("{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n", HYPOTHESES)
    assert refusal(pair, "dạ", f"Cuộc gọi 7\n{cues}").code == "bad_subtitle"


@pytest.mark.parametrize(
    "form",
    [
        "call_{n}|{text}",
        "{n}|{text}",
        "call_{n},{text}",
        "call_{n}.wav: {text}",
        "Cuộc gọi {n}.wav\t{text}",
        "KH: {text}",
        "Nhân viên {n} : {text}",
        "[SPEAKER_0{n}]: {text}",
        "SPEAKER_00: {text}",
        ">> {text}",
    ],
)
@pytest.mark.parametrize("both", [True, False])
def test_what_labels_every_line_is_not_scored(form, both):
    paired = pair(lines(form, REFERENCES), lines(form if both else "{text}", HYPOTHESES))
    assert texts(paired) == [REFERENCES, HYPOTHESES]


@pytest.mark.parametrize("form", ["{n}. {text}", "{n}.\t{text}", "{n}) {text}", "Câu {n}: {text}"])
@pytest.mark.parametrize("both", [True, False])
def test_the_numbers_of_a_short_list_are_asked_about(form, both):
    sides = lines(form, REFERENCES), lines(form if both else "{text}", HYPOTHESES)
    assert texts(pair(*sides, line_ids=True)) == [REFERENCES, HYPOTHESES]
    if not (both and "Câu" in form):
        assert refusal(pair, *sides).code == "ambiguous_ids"
        assert texts(pair(*sides, line_ids=False)) == [side.splitlines() for side in sides]


def test_plain_lines_keep_their_labels_when_asked():
    written = lines("KH: {text}", REFERENCES)
    assert texts(pair(written, written, format="lines"))[0] == written.splitlines()


def test_a_rare_label_is_text():
    said = ["Khách hàng: Nguyễn Văn An", *REFERENCES]
    assert texts(pair("\n".join(said), "\n".join(said))) == [said, said]


def test_turns_within_one_cell_lose_their_labels():
    paired = sheet([("Bản gốc", "FPT"), ("NV: Chào anh.\nKH: Ừ. NV: Dạ", "chào anh ừ dạ")])
    assert paired.references[0].texts[0].split() == ["Chào", "anh.", "Ừ.", "Dạ"]


def test_a_gap_in_a_numbered_list_is_named():
    short = lines("{n}. {text}", [*HYPOTHESES, "vâng"]).replace("2. tôi muốn hủy\n", "")
    error = refusal(pair, lines("{n}. {text}", [*REFERENCES, "vâng"]), short, line_ids=True)
    assert (error.code, error.details["ids"]) == ("missing_ids", ["2"])


@pytest.mark.parametrize(
    "damaged",
    [
        "\n".join(REFERENCES * 2).encode("cp1252", "replace").decode("cp1252"),
        "\n".join(REFERENCES * 2).encode().decode("cp1252", "replace"),
    ],
)
def test_text_that_lost_its_letters_is_refused_unless_its_format_is_named(damaged):
    clean = "\n".join(HYPOTHESES * 2)
    assert refusal(pair, damaged, clean).code == "damaged_accents"
    assert len(pair(damaged, clean, format="lines").ids) == 8


@pytest.mark.parametrize(
    ("ending", "content"),
    [("docx", b"PK\x03\x04"), ("rtf", r"{\rtf1\ansi da}"), ("xml", '<?xml version="1.0"?><tt/>')],
)
def test_markup_is_never_scored_as_words(ending, content):
    assert refusal(pair, content, content, ending).code == "formatted_document"


@pytest.mark.parametrize(
    "whole",
    [
        {"references": REFERENCES, "predictions": HYPOTHESES, "wer": 0.2},
        {"reference": dict(enumerate(REFERENCES)), "hypothesis": dict(enumerate(HYPOTHESES))},
        {f"call_{n}": {"ref": ref, "hyp": hyp} for n, ref, hyp in NUMBERED},
    ],
)
def test_one_json_object_may_hold_every_row(whole):
    assert texts(read([Source("t.json", json.dumps(whole))])) == [REFERENCES, HYPOTHESES]


def test_json_columns_of_unequal_length_are_refused():
    whole = json.dumps({"references": REFERENCES, "predictions": HYPOTHESES[1:]})
    assert refusal(read, [Source("t.json", whole)]).code == "missing_key"


def test_a_json_object_may_give_each_id_its_text():
    reference = json.dumps({f"call_{n}": ref for n, ref, _ in NUMBERED})
    hypothesis = json.dumps({f"call_{n}": hyp for n, _, hyp in reversed(NUMBERED)})
    assert texts(pair(reference, hypothesis, "json")) == [REFERENCES, HYPOTHESES]


@pytest.mark.parametrize(("header", "form"), [("0\n", "{text}"), (",0\n", "{n},{text}")])
def test_the_header_of_a_pandas_series_is_no_row(header, form):
    paired = pair(header + lines(form, REFERENCES), header + lines(form, HYPOTHESES), "csv")
    assert texts(paired) == [REFERENCES, HYPOTHESES]


def test_ids_meet_after_excel_has_dropped_their_zeros():
    reference = "id,text\n" + lines("{n},{text}", REFERENCES)
    hypothesis = "id,text\n" + lines("00{n},{text}", HYPOTHESES)
    assert texts(pair(reference, hypothesis, "csv")) == [REFERENCES, HYPOTHESES]


@pytest.mark.parametrize("header", ["Bản dịch", "Bản dịch chuẩn", "Người dịch"])
def test_the_original_of_a_translation_is_not_its_reference(header):
    paired = sheet([("Bản gốc", header, "Google"), *(("good day to you", *row) for row in ROWS)])
    assert texts(paired) == [REFERENCES, HYPOTHESES]


@pytest.mark.parametrize(
    ("above", "below", "merged"),
    [
        ([("(1)", "(2)", "(3)")], [], []),
        ([(None, "Cuộc gọi buổi sáng")], [], ["B2:C2"]),
        ([("Cuộc gọi buổi sáng",)], [], ["A2:C2"]),
        ([("I", "Cuộc gọi buổi sáng")], [], []),
        ([("No", "Reference", "Hypothesis")], [], []),
        ([], [("Trung bình", None, 0.25)], []),
    ],
)
def test_headings_totals_and_signatures_are_listed_and_not_scored(above, below, merged):
    paired = sheet([("STT", "Bản gốc", "FPT"), *above, *NUMBERED, *below], *merged)
    assert texts(paired) == [REFERENCES, HYPOTHESES]
    assert "not_data" in [note.code for note in paired.notes]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ([(None, "Tổng cộng")], []),
        ([], [(None, "Tổng cộng", None)]),
        ([], [(None, "tổng cộng", "tổng công")]),
        ([], [(None, None, "WER trung bình:")]),
        ([], [(), (None, None, "Huế, ngày 2 tháng 1 năm 2024"), (None, "Người lập", "Duyệt")]),
    ],
)
def test_text_with_no_id_in_a_scored_column_is_asked_about(above, below):
    rows = [("STT", "Bản gốc", "FPT"), *above, *NUMBERED, *below]
    assert refusal(sheet, rows).code == "ambiguous_rows"
    paired = sheet(rows, skip_asides=True)
    assert texts(paired) == [REFERENCES, HYPOTHESES]
    odd = [" | ".join(filter(None, row)) for row in above + below if row]
    assert paired.notes[1].details["texts"] == odd
    assert len(sheet(rows, skip_asides=False).ids) == len(ROWS) + len(odd)


def test_a_total_that_was_spoken_is_scored():
    paired = sheet([("STT", "Bản gốc", "FPT"), *NUMBERED, (5, "tổng cộng", None)])
    assert paired.references[0].texts == [*REFERENCES, "tổng cộng"]


LONG_HEADER = ("Mã", "Bản gốc", "Nhà cung cấp", "Kết quả")
LONG = [
    row
    for n, ref, hyp in NUMBERED
    for row in [(f"c_{n}", ref, "FPT", hyp), (f"c_{n}", ref, "Zalo", ref)]
]


@pytest.mark.parametrize(
    ("rows", "merged"),
    [
        ([LONG_HEADER, *LONG], []),
        ([LONG_HEADER, *LONG[::2], *LONG[::-2]], []),
        ([row[1:] for row in [LONG_HEADER, *LONG]], []),
        ([LONG_HEADER, *LONG], [f"{at}{n}:{at}{n + 1}" for at in "AB" for n in (2, 4, 6, 8)]),
    ],
)
def test_a_column_that_names_the_system_keeps_the_systems_apart(rows, merged):
    paired = sheet(rows, *merged)
    assert paired.texts == ([REFERENCES], {"FPT": HYPOTHESES, "Zalo": REFERENCES})


def test_a_row_that_one_system_lacks_is_named():
    error = refusal(sheet, [LONG_HEADER, *LONG[:-1]])
    assert (error.code, error.details["ids"]) == ("missing_ids", ["c_4"])


def test_a_reference_merged_over_rows_of_one_system_is_refused():
    error = refusal(sheet, [("Bản gốc", "FPT"), *ROWS], "A3:A4")
    assert (error.code, error.details["line"]) == ("merged_rows", 4)
