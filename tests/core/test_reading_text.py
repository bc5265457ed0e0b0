"""Lines, Kaldi and trn files, and how their rows are paired."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.errors import InputError
from amtiet.readers import Reading, Source, read

SENTENCES = [
    "dạ em chào anh",
    "tôi muốn hủy đơn hàng này",
    "phí vận chuyển là hai triệu",
    "hôm nay trời rất đẹp",
    "cảm ơn quý khách đã gọi",
    "xin chờ một lát nhé",
    "số điện thoại bị sai rồi",
    "bao giờ thì giao tới nơi",
]


def lines(texts):
    return "".join(f"{text}\n" for text in texts)


def pair(reference, *hypotheses, **choices):
    systems = [Source(f"hyp{n}.txt", text) for n, text in enumerate(hypotheses)]
    return read([Source("ref.txt", reference)], systems, Reading(**choices))


def refusal(reference, *hypotheses, **choices):
    with pytest.raises(InputError) as caught:
        pair(reference, *hypotheses, **choices)
    return caught.value


@pytest.mark.parametrize(
    "texts",
    [
        ["COVID-19 đang lan nhanh"],
        ["COVID-19 đang lan nhanh", "COVID-19 đã giảm"],
        ["U23 Việt Nam thắng", "U19 Thái Lan thua"],
        ["5G rất nhanh", "H5N1 là cúm", "A320 hạ cánh"],
        ["2024 là năm nhuận", "100 người đã đến", "7 giờ sáng"],
        ["1. Mở hộp", "2. Lấy máy ra", "3. Cắm điện"],
        ["10:30 tàu chạy", "20/11 là ngày lễ", "2,5 triệu đồng"],
        ["0901234567 là số của tôi", "0912345678 là số của anh"],
        ["2024-01-05 là hạn chót", "2024-02-09 là ngày nghỉ"],
        ["sinh_viên học bài", "anh_em đi chơi", "ban_tin sáng"],
        ["anh_em đi chơi", "cha_con về quê"],
        ["anh ấy nói vậy (cười)", "thế à (ho)"],
        ["Truyện Kiều (1820)", "Số đỏ (1936)", "Chí Phèo (1941)"],
        ["tổ chức y tế (WHO)", "dịch bệnh (COVID-19)"],
        ["dạ, vâng, được ạ", "ừ, thôi, để mai"],
        ["máy, câu này khó", "mã, à không"],
        ["text", "id", "reference"],
        ["{tên} thân mến", "[nhạc]"],
        ['"Xin chào, anh ấy nói', 'rồi đi."'],
        ["xin\tchào các bạn", "tạm biệt"],
        ["ừ", "à", "ờ"],
    ],
)
def test_ordinary_lines_are_read_whole(texts):
    paired = pair(lines(texts), lines(texts).upper())
    assert paired.references[0].texts == texts
    assert pair(lines(texts), lines(texts)).systems[0].texts == texts


@pytest.mark.parametrize(
    "ids",
    [
        ["call07_001"],
        ["utt1", "utt2"],
        ["u1", "u2", "u3"],
        ["001", "002"],
        ["103-1240-0000", "103-1240-0007"],
        ["VIVOSDEV01_R002", "VIVOSDEV02_R106"],
        ["audio/mở.wav", "audio/kết.wav"],
        ["spk_a", "spk_b"],
        ["an-chao", "binh-hoi"],
        ["1", "2", "3"],
        ["1660", "1721", "1503"],
        ["a1f3c9", "77be02", "c0de15"],
        ["cuộc_gọi_1", "cuộc_gọi_2"],
    ],
)
@pytest.mark.parametrize("form", ["{0} {1}", "{0}\t{1}", "{1} ({0})"])
def test_rows_with_ids_pair_by_id(ids, form):
    rows = [form.format(key, text) for key, text in zip(ids, SENTENCES, strict=False)]
    paired = pair(lines(rows), lines(reversed(rows)))
    assert paired.ids == ids
    assert paired.systems[0].texts == paired.references[0].texts == SENTENCES[: len(ids)]


def test_a_few_numbered_lines_are_ambiguous_until_the_format_is_named():
    text = "1 con vịt\n2 con gà\n3 con bò\n"
    assert refusal(text, text).code == "ambiguous_ids"
    assert pair(text, text, format="kaldi").references[0].texts[0] == "con vịt"
    assert pair(text, text, format="lines").references[0].texts[0] == "1 con vịt"


def test_a_wrapped_line_in_a_kaldi_file_is_named():
    error = refusal("a_1 xin chào\na_2 tôi muốn\nhủy đơn\na_3 vâng\n", "a_1 x\na_2 y\na_3 z\n")
    assert (error.code, error.details["line"]) == ("line_without_id", 3)


def test_a_duplicate_id_is_refused_with_both_lines():
    error = refusal("a_1 x\na_2 y\n", "a_1 x\na_2 y\n\na_1 z\n")
    assert error.code == "duplicate_id"
    assert error.details == {"file": "hyp0.txt", "line": 4, "first_line": 1, "id": "a_1"}


def test_missing_and_extra_ids_are_refused_until_allowed():
    files = "a_1 x\na_2 y\n", "a_3 z\na_1 x\n"
    assert refusal(*files).details["ids"] == ["a_2"]
    assert refusal(*files, missing_as_empty=True).details["ids"] == ["a_3"]
    paired = pair(*files, missing_as_empty=True, ignore_extra=True)
    assert paired.systems[0].texts == ["x", ""]
    assert {"missing_scored_empty", "extra_ignored"} <= {note.code for note in paired.notes}


def test_files_with_no_id_in_common_are_never_scored_as_all_missing():
    error = refusal("a_1 x\n", "b_1 x\n", missing_as_empty=True, ignore_extra=True)
    assert error.code == "no_common_ids"


def test_an_audio_path_meets_its_bare_id():
    assert pair("a_1 x\na_2 y\n", "wav/a_2.wav y\nwav/a_1.wav x\n").systems[0].texts == ["x", "y"]


def test_rows_with_ids_pair_with_plain_lines_only_in_the_same_order():
    keyed = [f"a_{n} {text}" for n, text in enumerate(SENTENCES)]
    assert pair(lines(keyed), lines(SENTENCES)).systems[0].texts == SENTENCES
    assert refusal(lines(SENTENCES), lines(reversed(keyed))).code == "ids_on_one_side"


@pytest.mark.parametrize("lost", range(len(SENTENCES)))
@pytest.mark.parametrize("padding", ["", "\n"])
def test_a_lost_line_is_located_even_behind_a_blank_last_line(lost, padding):
    short = lines(SENTENCES[:lost] + SENTENCES[lost + 1 :]) + padding
    if padding and lost == len(SENTENCES) - 1:
        assert pair(lines(SENTENCES), short).systems[0].texts == [*SENTENCES[:-1], ""]
    else:
        error = refusal(lines(SENTENCES), short)
        assert (error.details["counts"], error.details["line"]) == ([8, 7], lost + 1)


def test_missing_as_empty_fills_the_end_but_hides_no_lost_line():
    assert pair(lines(SENTENCES), lines(SENTENCES[:6]), missing_as_empty=True).systems[0].texts == [
        *SENTENCES[:6],
        "",
        "",
    ]
    assert refusal(lines(SENTENCES), lines(SENTENCES[1:]), missing_as_empty=True).code == (
        "unequal_rows"
    )


def test_a_shift_between_files_of_equal_length_is_pointed_out():
    shifted = [*SENTENCES[:2], *SENTENCES[3:], "hết"]
    notes = {note.code: note.details for note in pair(lines(SENTENCES), lines(shifted)).notes}
    assert notes["possible_shift"]["line"] == 3


def test_stray_blank_lines_are_named():
    error = refusal(lines(SENTENCES), lines(["", *SENTENCES[:3], " ", *SENTENCES[3:]]))
    assert (error.code, error.details["lines"]) == ("stray_blank_lines", [1, 5])


def test_the_stray_blank_lines_of_ntrex_are_named(public_data):
    clean, stray = (
        (public_data / "ntrex" / name).read_bytes()
        for name in ("reference.txt", "reference-with-stray-blank-lines.txt")
    )
    blank = [n for n, line in enumerate(stray.splitlines(), 1) if not line.strip()]
    assert len(blank) == 45
    assert refusal(stray, clean).details["lines"] == refusal(clean, stray).details["lines"] == blank


def test_real_output_raises_no_false_alarm(public_data):
    for name in ("flores", "fleurs"):
        files = [Source(path.name, path.read_bytes()) for path in (public_data / name).iterdir()]
        paired = read([file for file in files if file.name == "reference.txt"], files)
        assert {note.code for note in paired.notes} == {"read_text", "paired_by_position"}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_line_ending_gives_the_same_rows(ending):
    assert pair(ending.join(SENTENCES), lines(SENTENCES)).references[0].texts == SENTENCES


def test_document_mode_joins_lines_that_break_elsewhere():
    paired = pair("xin chào\ncác bạn\n", "xin\n\nchào các\nbạn\n", document=True)
    assert paired.references[0].texts == paired.systems[0].texts == ["xin chào các bạn"]


def test_systems_with_one_file_name_are_told_apart():
    def names(*paths):
        paired = read([Source("r", "a")], [Source(path, "b") for path in paths])
        return [side.name for side in paired.systems]

    assert names("a/x.txt", "b/y.txt") == ["x.txt", "y.txt"]
    assert names("a/x.txt", "b/x.txt") == ["a/x.txt", "b/x.txt"]
    assert names("x.txt", "x.txt") == ["x.txt (1)", "x.txt (2)"]


@given(st.permutations(range(8)), st.permutations(range(8)))
def test_every_reference_and_system_follows_the_first_reference(first, second):
    def keyed(name, order):
        return Source(name, lines(f"u_{n} {name} {SENTENCES[n]}" for n in order))

    paired = read([keyed("r", range(8)), keyed("q", first)], [keyed("h", second)])
    for side in paired.references + paired.systems:
        assert side.texts == [f"{side.name} {text}" for text in SENTENCES]


@given(st.lists(st.sampled_from(["Tôi có nhà.", "Có", "Rồi", "ạ", "Vâng", "ê"]), min_size=1))
def test_valid_utf8_is_never_read_as_another_encoding(texts):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert pair(lines(texts).encode(encoding), lines(texts)).references[0].texts == texts
