"""Short or odd files on which a guess would be easy, with what each answer must give."""

from unicodedata import normalize

import pytest

from amtiet.errors import InputError
from amtiet.readers import Folder, Question, Reading, Source, read

SAID = ["mẹ đi chợ về", "bố nấu cơm tối", "em học bài xong", "chị rửa bát rồi"]
HEARD = ["mẹ đi chơi về", "bố nấu cơm", "em học bài xong", "chị rửa bát"]


def listed(openings, texts):
    return "".join(f"{a} {b}".strip() + "\n" for a, b in zip(openings, texts, strict=False))


def paired(files, **choices):
    first, *others = (
        Folder(name, [Source(*file) for file in content.items()])
        if isinstance(content, dict)
        else Source(name, content)
        for name, content in files.items()
    )
    return read([first], others, Reading.of(choices))


def answered(files):
    """What is read after yes, and after no."""
    with pytest.raises(Question) as caught:
        paired(files)
    return [paired(files, **choices) for _, choices in caught.value.answers]


@pytest.mark.parametrize(
    "openings",
    ["1. 2.", "1) 2) 3)", "5. 6.", "3. 17. 40.", "a) b)", "1. 2. 1. 2.", "1. 1. 1.", "01 02 03"],
)
@pytest.mark.parametrize("both", [True, False])
def test_a_short_numbered_list_is_asked_about(openings, both):
    marks = openings.split()
    written = listed(marks, SAID)
    heard = listed(marks if both else [""] * len(marks), HEARD)
    yes, no = answered({"r.txt": written, "h.txt": heard})
    assert yes.texts == ([SAID[: len(marks)]], {"h.txt": HEARD[: len(marks)]})
    assert no.texts == ([written.splitlines()], {"h.txt": heard.splitlines()})


def test_a_list_in_a_folder_is_asked_about():
    yes, no = answered({"r": {"a.txt": "1. mẹ về\n2. bố đi\n"}, "h": {"a.txt": "mẹ về bố đi"}})
    assert yes.references[0].texts[0].split() == ["mẹ", "về", "bố", "đi"]
    assert no.references[0].texts[0].split() == ["1.", "mẹ", "về", "2.", "bố", "đi"]


def test_recognised_days_are_not_surely_a_tables_row_numbers():
    table = "STT,ref\n1,mùng một tháng năm\n2,mùng hai tháng chín\n"
    _, no = answered({"r.csv": table, "h.txt": "01 tháng năm\n02 tháng chín\n"})
    assert no.systems[0].texts == ["01 tháng năm", "02 tháng chín"]


@pytest.mark.parametrize("key", ["{}", "wav/{}.wav"])
def test_two_digits_are_ids_where_a_table_has_them(key):
    table = f"id,ref\n{key.format('01')},mẹ về\n{key.format('02')},bố đi\n"
    assert paired({"r.csv": table, "h.txt": "02 bố\n01 mẹ\n"}).systems[0].texts == ["mẹ", "bố"]


@pytest.mark.parametrize(("width", "rows"), [(2, 20), (3, 120)])
def test_zeros_that_excel_dropped_do_not_matter_where_other_ids_match(width, rows):
    numbers = range(1, rows + 1)
    table = "STT,ref\n" + "".join(f"{n},câu {n}\n" for n in numbers)
    heard = "".join(f"{n:0{width}} cau {n}\n" for n in reversed(numbers))
    assert paired({"r.csv": table, "h.txt": heard}).systems[0].texts == [
        f"cau {n}" for n in numbers
    ]


def test_a_system_that_wrote_only_the_ids_heard_nothing():
    yes, _ = answered({"r.txt": listed([13, 30, 200], SAID), "h.txt": "30\n13\n200\n"})
    assert yes.texts == ([SAID[:3]], {"h.txt": [""] * 3})


def subrip(cues):
    return "".join(f"0:{n:02},000 --> 0:{n + 1:02},000\n{cue}\n\n" for n, cue in enumerate(cues))


def test_verses_that_pick_up_the_line_before_are_asked_about():
    files = {"r.srt": subrip(["mẹ ơi\ncon về", "con về\nbên mẹ", "bên mẹ\nmãi"]), "h.txt": "mẹ"}
    assert [each.references[0].texts for each in answered(files)] == [
        ["mẹ ơi con về bên mẹ mãi"],
        ["mẹ ơi con về con về bên mẹ bên mẹ mãi"],
    ]


def test_a_long_roll_needs_no_question():
    cues = [f"dòng {n}\ndòng {n + 1}" for n in range(9)]
    [text] = paired({"r.srt": subrip(cues), "h.txt": "dòng"}).references[0].texts
    assert text == " ".join(f"dòng {n}" for n in range(10))


@pytest.mark.parametrize(
    ("header", "said", "outputs"),
    [
        ("Sao Mai", ["không chín một hai", "hai mươi lăm", "ba trăm"], ["0912", "25", "300"]),
        ("Kết quả", ["Đúng.", "Sai.", "đúng rồi"], ["sai", "đúng", "sai"]),
        ("Sao Mai", ["Có", "Không", *SAID[:2]], ["không", "có", "có", "không"]),
        ("model", SAID, ["ờ", "à", "ừ", "ạ"]),
    ],
)
def test_a_poor_system_that_looks_like_metadata_is_asked_about(header, said, outputs):
    rows = "".join(f"{a},{a},{b}\n" for a, b in zip(said, outputs, strict=True))
    yes, no = answered({"t.csv": f"ref,hyp,{header}\n{rows}"})
    assert (yes.texts[1], no.texts[1]) == ({"hyp": said, header: outputs}, {"hyp": said})


def test_measures_beside_spoken_numbers_need_no_question():
    table = "ref,hyp,rtf\nhai mươi,20,0.31\nba trăm,300,0.28\n"
    assert list(paired({"t.csv": table}).texts[1]) == ["hyp"]


@pytest.mark.parametrize(
    ("row", "font"),
    [
        ("xin chaøo anh em", "VNI"),
        ("Daï vaâng", "VNI"),
        ("CAÛM ÔN", "VNI"),
        ("baïn hoïc laïi", "VNI"),
        ("xin chµo anh", "TCVN3"),
        ("V©ng.", "TCVN3"),
        ("anh ®i nhÐ", "TCVN3"),
    ],
)
@pytest.mark.parametrize("before", [0, 3, 400])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_few_words_in_an_old_font_are_refused(row, font, before, encoding):
    text = "alo anh\n" * before + row
    with pytest.raises(InputError) as caught:
        paired({"r.txt": text.encode(encoding), "h.txt": text.encode(encoding)})
    assert (caught.value.code, caught.value.details["font"]) == ("old_font", font)


PROPER = (
    "bon goût|Où ?|en août|le coût|un laïc|Loïc|thaï|Zoë|Citroën|ça gît là|il mangeât|« Non »|"
    "Hi Seán|an m×n|5 N·m|3 µm|£m|T½|so¹|Große Straße|hoá|hoà|thuỷ|huơ|cÓ|đồng 25 øre|m²"
)


@pytest.mark.parametrize("row", PROPER.split("|"))
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_proper_text_is_no_old_font_however_short(row, form):
    text = normalize(form, row)
    assert paired({"r.txt": text, "h.txt": text}).references[0].texts == [text]
