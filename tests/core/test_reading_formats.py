"""What speech and translation tools save, each written here from the tool's documented layout."""

import json

import pytest

from amtiet.errors import InputError
from amtiet.readers import Folder, Reading, Source, formats, read
from amtiet.readers.file import Format
from amtiet.readers.transcript import Transcript

SAID = ["mẹ đi chợ", "bố nấu cơm"]
HEARD = ["mẹ đi chơi", "bố nấu cám"]


def pair(*files, **choices):
    """Names and contents in turn. The first file is the reference."""
    first, *others = map(Source, files[::2], files[1::2])
    return read([first], others, Reading(**choices))


def texts(paired):
    return [
        [" ".join(t.split()) for t in side.texts] for side in paired.references + paired.systems
    ]


def refusal(*files, **choices):
    with pytest.raises(InputError) as caught:
        pair(*files, **choices)
    return caught.value


def left_out(paired):
    return [text for note in paired.notes for text in note.details.get("texts", ())]


STM = """;; đợt một
goi 1 an 0.00 2.00 <o,f0,female> mẹ đi chợ
goi 1 gap 2.00 3.00 IGNORE_TIME_SEGMENT_IN_SCORING
goi 1 binh 3.50 6.00 <unk> nấu cơm
"""
CTM = """goi A 4.0 0.4 nấu 0.9
goi A 0.1 0.4 mẹ 0.9
goi A 1.7 0.4 chơi 0.8
goi A 2.2 0.3 ờ 0.2
goi A 3.1 0.2 bố 0.9
goi A 7.0 0.2 nhé 0.5
"""


@pytest.mark.parametrize("names", [("r.stm", "h.ctm"), ("r.txt", "h.txt")])
def test_timed_words_go_to_the_segment_that_holds_their_middle(names):
    paired = pair(names[0], STM, names[1], CTM)
    assert texts(paired) == [["mẹ đi chợ", "<unk> nấu cơm"], ["mẹ chơi", "bố nấu nhé"]]
    assert paired.columns["speaker"] == ["an", "binh"]
    assert {";; đợt một", "ờ"} <= set(left_out(paired))


def test_two_channels_are_kept_apart():
    paired = pair("r.stm", "g A a 0 2 alo\ng B b 0 2 dạ\n", "h.ctm", "g B 0.1 1 da\ng A 0.2 1 lô\n")
    assert texts(paired) == [["alo", "dạ"], ["lô", "da"]]


@pytest.mark.parametrize(
    ("hypothesis", "rows"),
    [
        ("goi mẹ đi chơi bố\n", [["mẹ đi chợ <unk> nấu cơm"], ["mẹ đi chơi bố"]]),
        ("mẹ đi chơi\nbố\n", [["mẹ đi chợ", "<unk> nấu cơm"], ["mẹ đi chơi", "bố"]]),
    ],
)
def test_segments_meet_other_files_by_recording_or_line_by_line(hypothesis, rows):
    assert texts(pair("r.stm", STM, "h.txt", hypothesis)) == rows


def test_a_recording_that_the_timed_words_lack_is_named():
    error = refusal("r.stm", STM + "hai 1 an 0.0 1.0 vâng\n", "h.ctm", CTM)
    assert (error.code, error.details["count"]) == ("missing_ids", 1)


def test_alternatives_become_references():
    paired = pair(
        "r.trn", "{ ừm / @ } đi { huế / { cố / kinh } đô } (a_1)\n", "h.trn", "đi (a_1)\n"
    )
    ways = {f"{a}đi {b}" for a in ("ừm ", "") for b in ("huế", "cố đô", "kinh đô")}
    assert {side.texts[0] for side in paired.references} == ways
    many = "{ a / b } " * 30 + "(a_1)"
    assert refusal("r.trn", many, "h.trn", "a (a_1)").code == "too_many_alternatives"


def test_ass_gives_only_its_dialogue():
    events = r"""[Script Info]
Title: Tập 1
[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:03.00,0:00:04.00,Default,Bố,0,0,0,,{\i1}bố,{\i0}\hnấu\Ncơm
Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,chưa soát
Dialogue: 0,0:00:01.50,0:00:02.00,Default,,0,0,0,,mẹ đi chợ
Dialogue: 1,0:00:01.50,0:00:02.00,Outline,,0,0,0,,{\bord3}mẹ đi chợ
Dialogue: 0,0:00:02.00,0:00:03.00,Sign,,0,0,0,,{\p1}m 0 0 l 10 0 10 10{\p0}
"""
    paired = pair("pasted", events, "h.txt", "mẹ")
    assert paired.references[0].cues == ((1500, "mẹ đi chợ"), (3000, "bố, nấu cơm"))
    assert "chưa soát" in left_out(paired)[0]


def subrip(*cues):
    return "".join(
        f"00:00:{n:02},000 --> 00:00:{n + 1:02},000\n{c}\n\n" for n, c in enumerate(cues)
    )


@pytest.mark.parametrize(
    ("cues", "spoken"),
    [
        (["a b", "a b\nc d", "c d\ne f", "e f\ng"], "a b c d e f g"),
        (["a", "a", "a\nb", "b", "b\nc", "c"], "a b c"),
        (["a\nb\nc", "b\nc\nd", "c\nd\ne"], "a b c d e"),
        (["<u>a</u> b", "a b", "a <u>b</u>", "<u>a</u> b", "a <u>b</u>"], "a b a b"),
        (["a b", '<font color="#0f0">a</font> b', 'a <font color="#0f0">b</font>'], "a b"),
        (["<i>cố lên</i>", "cố lên", "<b>cố lên</b>"], "cố lên cố lên cố lên"),
        (["vâng", "vâng ạ", "em chào anh"], "vâng vâng ạ em chào anh"),
    ],
)
def test_what_is_only_shown_again_is_read_once(cues, spoken):
    assert texts(pair("r.srt", subrip(*cues), "h.txt", "a"))[0] == [spoken]


def test_captions_that_grow_are_asked_about():
    files = "r.srt", subrip("xin", "xin chào", "xin chào anh"), "h.txt", "a"
    assert refusal(*files).code == "ambiguous_repeats"
    assert texts(pair(*files, scrolling=True))[0] == ["xin chào anh"]
    assert texts(pair(*files, scrolling=False))[0] == ["xin xin chào xin chào anh"]


@pytest.mark.parametrize("written", [lambda text: text.split(), str])
def test_icefall_gives_both_sides(written):
    log = "".join(
        f"u-{n}:\tref={written(ref)}\nu-{n}:\thyp={written(hyp)}\nu-{n}:\ttimestamp_hyp=[0.1]\n"
        for n, (ref, hyp) in enumerate([("mẹ's đi", ""), ("bố", "bố ơi")])
    )
    assert texts(pair("recogs.txt", log)) == [["mẹ's đi", "bố"], ["", "bố ơi"]]


def test_a_fairseq_log_gives_the_best_detokenised_hypothesis_in_order():
    log = (
        "2024-01-01 10:00:00 | INFO | loading\n"
        "S-1\tdad cooks\nT-1\tbố nấu cơm\nH-1\t-0.4\tbố n@@ ấu cám\nD-1\t-0.4\tbố nấu cám\n"
        "P-1\t-0.1 -0.2\nH-1\t-0.9\tba\nD-1\t-0.9\tba\n"
        "S-0\tmum shops\nT-0\tmẹ đi chợ\nH-0\t-0.1\tmẹ đi chơi\nD-0\t-0.1\tmẹ đi chơi\n"
        "Generate test with beam=5: BLEU4 = 1.00\n"
    )
    paired = pair("generate-test.txt", log)
    assert (texts(paired), paired.source) == ([SAID, HEARD], ["mum shops", "dad cooks"])
    assert texts(pair("r.txt", "\n".join(SAID), "generate.txt", log)) == [SAID, HEARD]


def test_two_logs_are_two_systems():
    log = "u-0:\tref=mẹ đi\nu-0:\thyp={}\n".format
    assert pair("a.txt", log("mẹ"), "b.txt", log("đi")).texts[1] == {
        "a.txt": ["mẹ"],
        "b.txt": ["đi"],
    }


def test_lists_of_letters_are_refused():
    log = f"u-0:\tref={list('mẹđichợ')}\nu-0:\thyp=[]\n"
    assert refusal("recogs.txt", log).code == "split_into_letters"


def best(text):
    return {"alternatives": [{"transcript": text, "confidence": 0.9}, {"transcript": "khác"}]}


WHOLE = " ".join(HEARD)
RESPONSES = {
    "whisper": {
        "text": WHOLE,
        "segments": [{"id": 0, "start": n, "text": t} for n, t in enumerate(HEARD)],
    },
    "transformers": {"text": WHOLE, "chunks": [{"timestamp": [0.0, None], "text": WHOLE}]},
    "google": {"results": [*map(best, HEARD), {"alternatives": [{}]}], "totalBilledTime": "3s"},
    "google operation": {"name": "7", "response": {"results": list(map(best, HEARD))}},
    "amazon": {"jobName": "a", "results": {"transcripts": [{"transcript": WHOLE}], "items": []}},
    "segments alone": [{"start": 0, "end": 2, "text": WHOLE}],
    "azure": {"RecognitionStatus": "Success", "DisplayText": WHOLE},
    "azure batch": {
        "source": "a.wav",
        "combinedRecognizedPhrases": [{"display": WHOLE, "lexical": "x"}],
    },
    "deepgram": {"metadata": {"models": ["n"]}, "results": {"channels": [best(WHOLE)]}},
    "elevenlabs": {"language_code": "vie", "text": WHOLE, "words": [{"text": "mẹ", "start": 0}]},
}


@pytest.mark.parametrize("vendor", RESPONSES)
def test_a_response_is_one_recording(vendor):
    paired = pair("r.txt", "\n".join(SAID), "h.json", json.dumps(RESPONSES[vendor], indent=1))
    assert texts(paired) == [[" ".join(SAID)], [WHOLE]]


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(HEARD),
        json.dumps(HEARD, indent=1),
        json.dumps([text.split() for text in HEARD]),
        "\n".join(json.dumps(text.split()) for text in HEARD),
        "\n".join(json.dumps(text) for text in HEARD),
        "\n".join(json.dumps({"results": [best(text)]}) for text in HEARD),
        "\n".join(json.dumps({"text": t, "segments": [{"text": "x"}]}) for t in HEARD),
        json.dumps({"model": "large", "wer": 3, "predictions": HEARD}),
        json.dumps({"model": "large", "data": {"items": [{"text": text} for text in HEARD]}}),
        json.dumps({"text": [text.split() for text in HEARD]}),
    ],
)
def test_json_of_many_shapes_gives_the_same_rows(saved):
    assert texts(pair("r.txt", "\n".join(SAID), "h.json", saved)) == [SAID, HEARD]


@pytest.mark.parametrize("path", ["data.items.asr.best", "data.items[].asr.best", "asr.best"])
def test_a_path_into_json_can_be_named(path):
    items = [{"asr": {"best": text, "second": "khác hẳn"}} for text in HEARD]
    files = "r.txt", "\n".join(SAID), "h.json", json.dumps({"data": {"items": items}})
    assert refusal(*files).code in ("choose_columns", "ambiguous_columns")
    assert texts(pair(*files, hypothesis_columns=(path,))) == [SAID, HEARD]


def test_lists_of_tokens_are_joined_in_lines_and_cells():
    lists = [str(text.split()) for text in HEARD]
    assert texts(pair("r.txt", "\n".join(SAID), "h.txt", "\n".join(lists))) == [SAID, HEARD]
    table = "ref;hyp\n" + "\n".join(map(";".join, zip(SAID, lists, strict=True)))
    assert texts(pair("t.csv", table)) == [SAID, HEARD]


def test_lists_of_words_with_spaces_are_asked_about():
    row = json.dumps({"ref": ["sinh viên", "đi", "học"], "hyp": "sinh viên đi"}) + "\n"
    assert refusal("t.jsonl", row * 2).code == "ambiguous_lists"
    assert texts(pair("t.jsonl", row * 2, token_lists=True))[0] == ["sinh viên đi học"] * 2


def folder(name, **files):
    return Folder(name, [Source(path.replace("__", "."), text) for path, text in files.items()])


def test_each_file_of_a_folder_is_a_row():
    paired = read(
        [folder("r", a10_ref__txt="bố\nnấu cơm\n", a2_ref__txt="mẹ đi chợ", a3_ref__txt="ừ")],
        [
            folder(
                "h",
                a2__srt=subrip("mẹ", "đi chơi"),
                a10__json=json.dumps({"results": [best(HEARD[1])]}),
                a3__txt="",
                a2__wav=b"RIFF",
                __DS_Store=b"\0",
            )
        ],
    )
    assert paired.ids == ["a2", "a3", "a10"]
    assert texts(paired) == [[SAID[0], "ừ", SAID[1]], [HEARD[0], "", HEARD[1]]]
    assert left_out(paired) == ["a2.wav"]


def test_several_files_for_one_recording_are_asked_about():
    sides = [Source("r.txt", "goi mẹ\n")], [folder("h", goi__txt="me", goi__srt=subrip("mè"))]
    with pytest.raises(InputError) as caught:
        read(*sides)
    answers = [Reading(**choices) for _, choices in caught.value.answers]
    assert sorted(texts(read(*sides, reading))[1] for reading in answers) == [["me"], ["mè"]]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.TextGrid", "x", "TextGrid"),
        ("a.txt", 'File type = "ooTextFile"\nObject class = "TextGrid"\n', "TextGrid"),
        ("a.txt", "SPEAKER goi 1 0.0 1.5 <NA> <NA> an <NA> <NA>\n", "RTTM"),
        ("a.sub", "{0}{25}xin chào\n", "MicroDVD"),
        ("a.txt", "# text = Dạ\n1\tDạ\tdạ\tX\t_\t_\t0\troot\t_\t_\n", "CoNLL-U"),
        ("a.mp3", b"ID3\3\0", "transcript"),
        ("a", b"\x89PNG\r\n", "transcript"),
        ("a.zip", b"PK\x03\x04", "transcript"),
        ("a.txt", "T«i muèn ®Æt vÐ ®i HuÕ".encode("cp1252"), "TCVN3"),
        ("a.txt", "Céng hßa x· héi chñ nghÜa ViÖt Nam", "TCVN3"),
        ("a.txt", "Coäng hoøa xaõ hoäi chuû nghóa Vieät Nam", "VNI"),
        ("a.csv", "id,text\n1,Xin chaøo caùc baïn\n", "VNI"),
    ],
)
def test_what_is_not_read_is_named_with_no_flag_to_force_it(name, content, cause):
    said = str(refusal(name, content, "h.txt", "a\n"))
    assert cause in said
    assert "format=" not in said


def test_a_format_is_added_with_one_record(monkeypatch):
    def backwards(file):
        return Transcript(file.name, [line[::-1] for line in file.lines], range(len(file.lines)))

    added = Format("lines", ("mirror",), lambda _: False, backwards)
    monkeypatch.setattr(formats, "FORMATS", (added, *formats.FORMATS))
    assert texts(pair("r.mirror", "im\n", "h.txt", "me\n")) == [["mi"], ["me"]]
