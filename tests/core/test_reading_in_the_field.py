"""Files as tools and people save them, each with the texts that were put into it."""

import json

import pytest

from amtiet.errors import InputError
from amtiet.readers import Folder, Question, Reading, Source, read

SAID = ["Dạ em chào chị ạ", "Tôi muốn đổi vé đi Vinh", "Chiều nay có nắng không", "Cảm ơn anh"]
HEARD = ["dạ em chào chị", "tôi muốn đổi xe đi vinh", "chiều nay có nắng không", "cảm ơn ạ"]
OTHER = ["dạ em chào", "tôi muốn đổi vé", "chiều có nắng", "cám ơn anh"]
WHOLE = " ".join(HEARD)


def lines(rows):
    return "".join(f"{row}\n" for row in rows)


def csv(header, *columns, after=""):
    return lines([header, *map(",".join, zip(*columns, strict=True))]) + after


def paired(files, verbatim=False, **choices):
    first, *others = (Source(*file) for file in files.items())
    return read([first], others, Reading.of(choices), verbatim=verbatim)


def systems(files, **choices):
    return [side.texts for side in paired(files, **choices).systems]


def refusal(files):
    with pytest.raises(InputError) as caught:
        paired(files)
    return caught.value


BOOK = csv("Bản gốc,Google", SAID, HEARD)


def test_a_tables_own_system_is_not_left_out_unasked():
    files = {"book.csv": BOOK, "other.txt": lines(OTHER)}
    question = refusal(files)
    assert question.details["excerpt"][0][0] == "Google"
    outcomes = [systems(files, **choices) for _, choices in question.answers]
    assert outcomes == [[HEARD, OTHER], [OTHER]]


def test_no_question_where_the_other_file_is_a_table_or_that_very_column():
    assert systems({"a.csv": BOOK, "b.csv": csv("Bản gốc,Zalo", SAID, OTHER)}) == [OTHER]
    assert systems({"a.csv": BOOK, "b.txt": lines(HEARD)}) == [HEARD]
    assert systems({"a.csv": BOOK, "b.txt": lines(OTHER)}, reference_columns="1") == [OTHER]


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        (SAID, ["ờ", "hả", "ờ", "a lô"]),
        (["có", "không", "có", "không"], ["cò", "khung", "cò", "khung"]),
        (["0912345678", "0987654321"], ["091234567", "098765432"]),
    ],
)
def test_a_poor_system_under_an_unknown_header_is_asked_about(said, heard):
    files = {"t.csv": csv("Bản gốc,Google,Hãng B", said, said, heard)}
    assert refusal(files).code == "ambiguous_columns"
    assert systems(files, more_systems=True) == [said, heard]


@pytest.mark.parametrize(
    "after",
    [
        "\nHệ thống,WER\nGoogle,0.14\n",
        "\nNgười lập,Người duyệt\nHoa,Minh\n",
        "* Số tạm,\n",
        "Tỉ lệ lỗi,14%\n",
    ],
)
def test_what_closes_a_report_is_asked_about(after):
    assert refusal({"t.csv": BOOK + after}).code == "ambiguous_rows"
    assert systems({"t.csv": BOOK + after}, skip_asides=True) == [HEARD]


def test_references_that_start_over_are_a_second_table():
    assert refusal({"t.csv": BOOK + csv("Bản gốc,Google", SAID, OTHER)}).code == "second_table"
    assert systems({"t.csv": BOOK + csv("Bản gốc,Google", OTHER, OTHER)}) == [HEARD + OTHER]


def test_a_column_is_offered_only_where_choosing_it_is_right():
    beside = csv("Bản gốc,Google,Bản gốc,Zalo", SAID, HEARD, SAID[::-1], OTHER[::-1])
    assert refusal({"t.csv": beside}).answers == []
    files = {"t.csv": csv("", ["a_1", "a_2", "a_3", "a_4"], SAID, HEARD).lstrip()}
    assert systems(files, **refusal(files).answers[0][1]) == [HEARD]


ROWS = list(zip(SAID, HEARD, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        lines(["| ref | hyp |", "|---|:---|", *(f"| {a} | {b} |" for a, b in ROWS)]),
        lines(f"ref={a.split()}\nhyp={b.split()}" for a, b in ROWS),
        lines(json.dumps({"ref": a, "hyp": list(b)}) for a, b in ROWS),
        lines(json.dumps({"ref": a, "nbest": [b, a]}) for a, b in ROWS),
        lines(json.dumps({"ref": a, "hyp": [{"word": w} for w in b.split()]}) for a, b in ROWS),
        lines(
            json.dumps(
                {
                    "ref": a,
                    "result": {"hypotheses": [{"transcript": b}, {"transcript": a}], "final": True},
                }
            )
            for a, b in ROWS
        ),
        csv("ref,hyp", SAID, [str({"text": text}) for text in HEARD]),
    ],
)
def test_one_file_with_both_sides(text):
    assert systems({"saved.txt": text}) == [HEARD]


@pytest.mark.parametrize(
    ("response", "path", "expected"),
    [
        (
            {"RecognitionStatus": "Success", "NBest": [{"Display": WHOLE}, {"Display": "a"}]},
            None,
            WHOLE,
        ),
        ({"RecognitionStatus": "InitialSilenceTimeout", "Offset": 5}, None, ""),
        ({"metadata": {"totalBilledDuration": "3s"}}, None, ""),
        ({"alternatives": [{"text": WHOLE}, {"text": "a"}]}, None, WHOLE),
        ({"status": 0, "hypotheses": [{"utterance": WHOLE}, {"utterance": "a"}]}, None, WHOLE),
        ({"x": [{"y": "a"}, {"y": WHOLE}]}, "x[1].y", WHOLE),
        ({"x": [{"y": WHOLE}, {"y": "a"}]}, "x.0.y", WHOLE),
        (
            {"results": [{"alternatives": [{"transcript": text}]} for text in HEARD]},
            "results.alternatives.transcript",
            WHOLE,
        ),
    ],
)
def test_a_response_is_one_recording(response, path, expected):
    files = {"r.txt": " ".join(SAID), "h.json": json.dumps(response)}
    assert systems(files, hypothesis_columns=path) == [[expected]]


def subtitles(cues):
    return lines(
        f"00:00:{at:02},000 --> 00:00:{at + 1:02},000\n{cue}\n" for at, cue in enumerate(cues)
    )


def highlighted(form):
    return [
        form.format(" ".join(words[:at]), word, " ".join(words[at + 1 :]))
        for words in map(str.split, HEARD)
        for at, word in enumerate(words)
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{} <i>{}</i> {}",
        "<u>{} {}</u> {}",
        '<font color="white">{} <font color="red">{}</font> {}</font>',
        "{{\\an5}}{} {{\\c&HFF&}}{}{{\\r}} {}",
    ],
)
def test_any_markup_may_be_the_highlight(form):
    [[text]] = systems({"r.txt": WHOLE, "h.srt": subtitles(highlighted(form))})
    assert text.split() == WHOLE.split()


def test_a_line_that_scrolls_sideways_is_asked_about():
    words = WHOLE.split()
    files = {
        "r.txt": WHOLE,
        "h.srt": subtitles(" ".join(words[at : at + 6]) for at in range(0, 15, 3)),
    }
    assert isinstance(refusal(files), Question)
    assert systems(files, scrolling=True) == [[WHOLE]]


def test_a_line_whose_words_are_timed_again_was_sung_again():
    cues = ["về<00:00:00.500><c> đi</c>"] * 2
    assert systems({"r.txt": "về", "h.srt": subtitles(cues)}) == [["về đi về đi"]]


def test_names_that_hardly_recur_are_not_surely_speakers():
    cues = ["Hà Nội: nắng", "Đà Nẵng: mưa", "Cần Thơ: gió", "Hà Nội: mây"]
    assert refusal({"r.srt": subtitles(cues), "h.txt": "hà lội nắng"}).code == "ambiguous_labels"


def test_a_time_out_of_step_was_said():
    files = {"r.txt": "hẹn", "h.txt": "0:01\nhẹn lúc\n10:30\n0:05\nvâng\n"}
    assert systems(files) == [["hẹn lúc 10:30 vâng"]]


def test_another_tools_reading_keeps_times():
    rows = [f"[00:0{at}] {text}" for at, text in enumerate(HEARD)]
    assert systems({"r.txt": lines(rows), "h.txt": lines(rows)}, verbatim=True) == [rows]


@pytest.mark.parametrize("mark", ["[{}]", "#{}"])
def test_other_marks_of_a_list_are_asked_about(mark):
    text = lines(f"{mark.format(at)} {row}" for at, row in enumerate(HEARD, 1))
    assert refusal({"r.txt": text, "h.txt": text}).code == "ambiguous_ids"
    assert systems({"r.txt": text, "h.txt": text}, line_ids=True) == [HEARD]


def test_what_fairseq_leaves():
    files = {"r.txt": "T-1\tđi <<unk>>\nT-0\tvề\n", "h.txt": "D-0\t-0.1\tvề\nD-1\t-0.2\tđi\n"}
    assert paired(files).references[0].texts == ["về", "đi UNKNOWNTOKENINREF"]
    files = {"ref.word": "đi (None-3)\nvề (None-2)\n", "hypo.word": "vê (None-2)\nđi (None-3)\n"}
    assert systems(files) == [["đi", "vê"]]


def test_alternatives_in_ctm_belong_to_the_reference():
    marked = ["1 .5 mẹ", "* * <ALT_BEGIN>", "2 .5 ờ", "* * <ALT>", "* * <ALT_END>", "3 .5 về"]
    choice, plain = lines(f"g1 A {line}" for line in marked), "g1 A 1 .5 mẹ\n"
    references = paired({"r.ctm": choice, "h.ctm": plain}).references
    assert [side.texts for side in references] == [["mẹ ờ về"], ["mẹ về"]]
    assert refusal({"r.ctm": plain, "h.ctm": choice}).code == "alternatives_in_hypothesis"


def test_an_stm_label_may_have_spaces():
    files = {"r.stm": "g1 A an 0 2 <o, f0, male> mẹ về\n", "h.txt": "mẹ về"}
    assert paired(files).references[0].texts == ["mẹ về"]


def test_a_folders_readme_and_prefixes_are_no_part_of_its_rows():
    said = Folder("r", [Source("ref_a1.txt", "mẹ về"), Source("README.md", "# Dữ liệu")])
    found = read([said], [Folder("h", [Source("hyp_a1.txt", "mẹ vê")])])
    assert (found.ids, found.systems[0].texts) == (["a1"], ["mẹ vê"])


@pytest.mark.parametrize(
    ("row", "font"), [("T«i muèn ®æi vÐ ®i", "TCVN3"), ("Toâi muoán ñoåi veù", "VNI")]
)
def test_one_late_sentence_in_an_old_font_is_refused(row, font):
    text = lines([*SAID * 300, row])
    assert refusal({"r.txt": text, "h.txt": text}).details["font"] == font


def test_other_languages_are_no_old_font():
    rows = [*SAID, "Müller gặp señor Muñoz", "hyvää päivää", "où est le café naïf", "Søren Bjørn"]
    assert systems({"r.txt": lines(rows), "h.txt": lines(rows)}) == [rows]


@pytest.mark.parametrize("name", ["wav.scp", "data/segments"])
def test_kaldis_other_files_are_named(name):
    assert refusal({name: "a_1 g1 0.0 2.1\n", "h.txt": "a_1 mẹ\n"}).code == "unread_format"


def test_card_numbers_that_open_each_line_could_be_ids_or_speech():
    cards = ["9704198526191432198", "9704229200178889608", "9704366614626746016"]
    said = [f"{card} là số thẻ của tôi" for card in cards]
    files = {"ref.txt": lines(said), "hyp.txt": lines(said)}
    assert refusal(files).code == "ambiguous_ids"
    assert systems(files, line_ids=False) == [said]
