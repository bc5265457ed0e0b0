"""The workbench's lined-up rows, times, corrections and recordings, without a browser."""

import csv
import io
import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.analysis.lineup import line_up
from amtiet.bridge import encode
from amtiet.cli import main
from amtiet.corpus.progress import finish
from amtiet.corpus.results import AlignedRow
from amtiet.fast.alignment import align
from amtiet.workbench import errors, exports, reading, recordings, review, rows, scores, slices


def plain(work):
    return json.loads(encode(finish(work), "en"))


def load(reference, *systems, name="ref.txt", metric="wer", **settings):
    hypotheses = [{"name": f"s{at}", "text": text} for at, text in enumerate(systems)]
    reading.read([{"name": name, "text": reference}], hypotheses)
    return plain(scores.score(metric, **settings))


def exported(kind, *arguments):
    return "".join(step.get("piece", "") for step in getattr(exports, kind)(*arguments))


def srt(*cues):
    return "".join(
        f"{n}\n00:{at},000 --> 00:{at},900\n{text}\n\n" for n, (at, text) in enumerate(cues, 1)
    )


def found_text(view):
    """All that is drawn as found by the search."""
    if isinstance(view, dict):
        view = list(view.values())
    if not isinstance(view, list):
        return []
    if len(view) == 3 and isinstance(view[0], str) and view[2] is True:
        return [view[0]]
    return [text for part in view for text in found_text(part)]


TOKENS = st.lists(st.sampled_from("ab "), max_size=15)


@given(TOKENS, st.lists(TOKENS, min_size=1, max_size=4), st.sampled_from([list, "".join]))
def test_a_lineup_gives_back_every_system_s_text(reference, systems, cut):
    aligned = [AlignedRow(cut(reference), cut(each), align(reference, each)) for each in systems]
    spots = line_up(aligned)
    for at, hypothesis in enumerate(systems):
        rebuilt = list(reference)
        for start, end, stretches in reversed(spots):
            if own := stretches.get(at):
                rebuilt[start:end] = hypothesis[own.hypothesis_start : own.hypothesis_end]
        assert rebuilt == hypothesis


def test_the_reference_is_drawn_once_and_systems_that_agree_share_a_line():
    load("bà bán dưa ngon\nừ", "bà bàn dưa ngon\nừ", "bà bán dưa\nừ", "bà bàn dưa ngon\nừ")
    [lineup] = plain(rows.view([0, 1, 2]))["entries"][0]["lineups"]
    segments = lineup["segments"]
    assert [run[0] for each in segments for run in each["runs"]] == ["bà", "bán", "dưa", "ngon"]
    assert [
        (each["systems"], each["runs"]) for part in segments for each in part.get("variants", ())
    ] == [
        ([0, 2], [["bàn", "S", False]]),
        ([1], []),
    ]


def test_every_finding_leads_to_its_rows():
    load("xin chào\ncon trâu Viettel\ntôi không đi", "xin chào\ncon châu\ntôi đi", terms="Viettel")
    for listed, ids in ("terms", ["2"]), ("negations", ["3"]), ("confusions", ["2"]):
        sought = plain(errors.detail(0, listed))["items"][0]["sought"]
        [entry] = plain(rows.view([0], sought=sought))["entries"]
        assert [entry["id"]] == ids
        assert any(each.get("marked") for each in entry["lineups"][0]["segments"])


REFERENCE = srt(("00:05", "xin chào các"), ("00:09", "bạn thân mến"), ("04:00", "hẹn gặp lại"))
HEARD = srt(
    ("00:05", "xin chào các"),
    ("00:09", "bạn thân mến ạ"),
    ("02:30", "ơ kìa"),
    ("04:00", "hẹn gặp lại"),
)


def test_words_added_between_cues_have_their_own_time_everywhere(tmp_path, capsys):
    load(REFERENCE, HEARD, HEARD.replace("02:30", "03:10"), name="ref.srt")
    entries = plain(rows.view([0, 1], order="file"))["entries"]
    assert [
        (each["time"], [system["errors"] for system in each["systems"]]) for each in entries
    ] == [
        ("0:05", [0, 0]),
        ("0:09", [1, 1]),
        ("2:30", [2, 0]),
        ("3:10", [0, 2]),
        ("4:00", [0, 0]),
    ]
    assert "<time>2:30</time> <ins>ơ</ins>" in exported("html")
    lines = list(csv.DictReader(io.StringIO(exported("csv"))))
    assert [(line["time"], line["syllable insertions"]) for line in lines[:4]] == [
        ("00:00:05.000", "0"),
        ("00:00:09.000", "1"),
        ("00:02:30.000", "2"),
        ("00:04:00.000", "0"),
    ]
    for name, text in ("ref.srt", REFERENCE), ("hyp.srt", HEARD):
        (tmp_path / name).write_text(text)
    main(["wer", str(tmp_path / "ref.srt"), str(tmp_path / "hyp.srt"), "--worst", "1"])
    assert [line[:4] for line in capsys.readouterr().out.splitlines() if line.endswith(" I")] == [
        "0:09",
        "2:30",
    ]


@pytest.mark.parametrize("unit", ["syllable", "word", "char"])
@pytest.mark.parametrize(
    ("search", "times"),
    [
        ("cac ban", ["0:05", "0:09"]),
        ("các bạn", ["0:05", "0:09"]),
        ("2:30", ["2:30"]),
        ("00:04:10", ["4:00"]),
        ("cạc", []),
    ],
)
def test_search_finds_a_time_or_a_phrase_across_cues(search, times, unit):
    load(REFERENCE, HEARD, name="ref.srt")
    entries = plain(rows.view([0], unit, "file", search))["entries"]
    assert sorted({each["time"] for each in entries}) == times


def test_a_long_row_s_excerpt_shows_the_match_and_its_id_opens_it():
    long = "lời nói dài " * 99 + "và thêm kim cương quý " + "lời nói dài " * 99
    text = f"id\treference\thypothesis\nngắn\tchào\tchào\ncuộc-gọi\t{long}\tsai {long}\n"
    load(text, name="calls.tsv")
    assert found_text(plain(rows.view([0], search="kim cuong"))["entries"]) == ["kim cương"]
    passages = plain(rows.view([0], search="cuộc-gọi", row=1))
    assert passages["found"] == passages["total"] > 10


def test_translation_rows_have_their_source_matches_and_shifts():
    table = "source\treference\thypothesis\n"
    table += "I leave today\thôm nay tôi đi xa\ttôi đi xa hôm nay\nHi\tchào\tchào\n"
    load(table, name="t.tsv", metric="ter")
    entry = plain(rows.view([0]))["entries"][0]
    assert entry["source"] == "I leave today"
    assert entry["systems"][0]["runs"] == [["tôi đi xa hôm nay", "2", False]]
    assert len(entry["systems"][0]["shifts"]) == 1
    assert plain(errors.view())["classes"] == []
    assert "I leave today" in exported("html")


def correct_all(**settings):
    """Accepts the suspects one at a time, as the page does."""
    edits = []
    while places := plain(review.view())["places"]:
        place = places[0]
        edits.append([place["row"], place["check"], *place["span"], place["heard"]])
        answer = plain(scores.score("wer", corrections=edits, **settings))
    return answer, edits


WRONG = ["Năm 1975, côn trung ở Băng-la-đét rất và nhiều.", "Chào bạn.", "Thì tôi đi, anh ở"]
RIGHT = ["Năm 1975, côn trùng ở Bangladesh rất nhiều.", "Chào bạn.", "tôi sẽ đi, anh ở lại"]


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("ref.txt", lambda texts: "\r\n".join(texts)),
        (
            "ref.csv",
            lambda texts: "id,text\n" + "".join(f'u{n},"{t}"\n' for n, t in enumerate(texts)),
        ),
        (
            "ref.srt",
            lambda texts: srt(
                *((f"00:0{n}", t.replace(" ", "\n", 1)) for n, t in enumerate(texts[:2]))
            ),
        ),
    ],
)
def test_corrections_change_only_their_places_in_the_reader_s_own_file(name, save):
    load(save(WRONG), *[save(RIGHT)] * 3, name=name)
    answer, edits = correct_all()
    assert answer["units"]["syllable"]["systems"][0]["score"] == 0
    assert review.reference_file()["text"] == save(RIGHT)
    said = f"in {len(edits)} places"
    assert said in answer["caveats"][0]
    assert said in exported("html", "en")
    assert "đã sửa" in answer["texts"]["markdown"]
    assert json.loads(exported("json"))["input"][-1]["code"] == "corrected_reference"
    assert plain(scores.score("wer"))["units"]["syllable"]["systems"][0]["score"] > 0


def test_a_file_that_escapes_its_text_comes_back_as_a_table():
    def save(texts):
        return "".join(json.dumps({"id": f"u{n}", "text": t}) + "\n" for n, t in enumerate(texts))

    load(save(WRONG), *[save(RIGHT)] * 3, name="ref.jsonl")
    correct_all()
    table = csv.DictReader(io.StringIO(review.reference_file()["text"].lstrip("\ufeff")))
    assert [(line["id"], line["reference"]) for line in table] == [
        (f"u{n}", t) for n, t in enumerate(RIGHT)
    ]


def test_a_correction_fits_no_other_reference():
    load("\n".join(WRONG), *["\n".join(RIGHT)] * 3)
    _, edits = correct_all()
    answer = load("một câu khác hẳn\nhai\nba", "một câu khác hẳn\nhai\nba", corrections=edits)
    assert answer["caveats"] == []
    assert answer["units"]["syllable"]["systems"][0]["score"] == 0


def test_a_suspect_s_rule_makes_the_two_spellings_equivalent():
    load("ở Băng-la-đét\nchào", *["ở Bangladesh\nchào"] * 3)
    [place] = plain(review.view())["places"]
    answer = plain(scores.score("wer", equivalents=place["rule"]))
    assert answer["units"]["syllable"]["systems"][0]["score"] == 0


TABLE = "id,reference,hypothesis,giọng,audio\n" + "".join(
    f"u{n},xin chào,xin {'chào,Huế' if n % 2 else 'cháo,Vinh'},/d/{n % 2}/{n // 2}.wav\n"
    for n in range(4)
)


def test_only_columns_that_part_the_rows_are_offered():
    load(TABLE, name="t.csv")
    view = plain(slices.view())
    assert view["columns"] == ["giọng"]
    assert [(each["name"], each["systems"][0]["score"]) for each in view["groups"]] == [
        ("Vinh", 50),
        ("Huế", 0),
    ]


def test_a_recording_goes_by_id_or_by_its_column_and_never_by_a_guess():
    load(TABLE, name="t.csv")
    assert recordings.match(["x/U2.MP3", "other.wav"])["paths"] == {2: "x/U2.MP3"}
    assert recordings.match(["a/0/0.wav", "a/1/0.wav"])["paths"] == {0: "a/0/0.wav", 1: "a/1/0.wav"}
    assert recordings.match(["a/u1.wav", "b/u1.wav"])["paths"] == {}
    assert recordings.match(["a/0/0.wav"])["paths"] == {0: "a/0/0.wav"}


def test_a_number_is_corrected_as_a_whole():
    load("Sinh năm 1975.\nchào", *["sinh năm 1976\nchào"] * 3)
    [place] = plain(review.view())["places"]
    assert (place["before"], place["reference"], place["heard"]) == ("Sinh năm ", "1975", "1976")


def test_the_reference_reads_as_it_was_written():
    load("Ở Mỹ, ông nói: “Có 25 vé”.\nchào", "ở mĩ ông nói cá hai mươi lăm vé\nchào")
    segments = plain(rows.view([0]))["entries"][0]["lineups"][0]["segments"]
    assert [run[0] for each in segments for run in each["runs"]] == [
        "Ở Mỹ, ông nói:",
        "“Có",
        "25 vé”.",
    ]


def test_respelt_numbers_move_no_later_time():
    cues = [(f"00:{second:02}", "có sáu hai người") for second in range(0, 40, 2)]
    load("có 62 người " * 20 + "trời mưa", srt(*cues, ("00:50", "trời"), ("00:55", "mua")))
    entries = plain(rows.view([0], order="file", search="co sau"))["entries"]
    assert [each["time"] for each in entries] == [f"0:{second:02}" for second in range(0, 20, 2)]
    assert plain(rows.view([0]))["entries"][0]["time"] == "0:55"


def spots(entry):
    """Each spot's reference, and then each line beneath it."""
    [lineup] = entry["lineups"]
    return [
        [" ".join(run[0] for run in line["runs"]) for line in (each, *each["variants"])]
        for each in lineup["segments"]
        if "variants" in each
    ]


def test_a_spot_has_both_sides_as_they_were_written():
    load(
        "Anh ký 15 tờ vào năm 1975 ở Mỹ",
        "Anh Kỹ 16 tờ vào năm 1976 ở Mỹ",
        "anh kỹ mười sáu tờ vào năm 1975 ở mĩ",
    )
    [entry] = plain(rows.view([0, 1]))["entries"]
    assert spots(entry) == [["ký", "Kỹ"], ["15", "16", "mười sáu"], ["1975", "1976"]]
    load("có mười lăm tờ", "có 16 tờ")
    assert spots(plain(rows.view([0]))["entries"][0]) == [["mười lăm", "16"]]


def test_of_several_references_the_closest_is_drawn_as_it_was_written():
    references = [{"name": "a", "text": "Họ đi Pháp"}, {"name": "b", "text": "Anh ký ở Mỹ"}]
    reading.read(references, [{"name": "s", "text": "anh kí ở Ý"}])
    plain(scores.score("wer"))
    assert spots(plain(rows.view([0]))["entries"][0]) == [["Mỹ", "Ý"]]
    assert not plain(review.view())["voted"]


WRITTEN = st.lists(
    st.sampled_from(["ký", "Kỹ,", "15", "16", "mười", "lăm", "2005", "lẻ", "50 %", "a-b", "<unk>"]),
    min_size=1,
    max_size=7,
).map(lambda words: " ".join(["có", *words]))


@given(WRITTEN, st.lists(WRITTEN, min_size=1, max_size=3))
def test_every_error_is_in_a_spot_whatever_was_written_as_one(reference, systems):
    scored = load(reference, *systems)["units"]["syllable"]["systems"]
    [entry] = plain(rows.view(list(range(len(systems)))))["entries"]
    drawn = {
        system
        for segment in entry["lineups"][0]["segments"]
        for variant in segment.get("variants", ())
        for system in variant["systems"]
    }
    assert drawn == {at for at, system in enumerate(scored) if system["score"]}


def test_the_command_has_the_groups_on_show(tmp_path, monkeypatch, capsys):
    table = "id,reference,hypothesis,người nói\n" + "".join(
        f"u{n},bà bán dưa,bà {'bán' if n % 3 else 'bàn'} dưa,{n % 12}\n" for n in range(24)
    )
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(table)
    load(table, name="t.csv")
    for bands in True, False:
        view = plain(slices.view("người nói", bands))
        assert main([*shlex.split(view["command"])[1:], "--json"]) == 0
        given = json.loads(capsys.readouterr().out)["slices"]
        assert [each["value"] for each in given] == [each["value"] for each in view["groups"]]
    assert len(given) == 12


def test_the_csv_of_subtitles_has_each_cue_as_it_was_written():
    cues = ("00:01", "Chào anh."), ("00:05", "Anh ký 15 tờ.")
    load(srt(*cues), "chào anh, anh kỹ 16 tờ", name="ref.srt")
    lines = list(csv.DictReader(io.StringIO(exported("csv"))))
    assert [(each["reference"], each["hypothesis"], each["syllable wer"]) for each in lines] == [
        ("Chào anh.", "chào anh,", "0.00"),
        ("Anh ký 15 tờ.", "anh kỹ 16 tờ", "40.00"),
    ]
