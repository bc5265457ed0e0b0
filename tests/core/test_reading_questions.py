"""Where files allow two readings there is a question, and what a system wrote never settles it."""

import csv
import io
import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import amtiet
from amtiet.cli import main
from amtiet.errors import InputError
from amtiet.messages import LANGUAGES
from amtiet.messages.catalogue import ENTRIES
from amtiet.readers import Question, Reading, Source, read
from amtiet.readers.flags import flag_words
from amtiet.readers.formats import FORMAT_NAMES

SAID = ["dạ em chào anh", "tôi muốn hủy đơn", "hôm nay trời đẹp", "cảm ơn quý khách"]


def listed(openings, texts=SAID):
    return "".join(f"{first} {text}\n" for first, text in zip(openings, texts * 9, strict=False))


def pair(reference, hypothesis, verbatim=False, **choices):
    sides = [Source("r.txt", reference)], [Source("h.txt", hypothesis)]
    return read(*sides, Reading(**choices), verbatim=verbatim)


def table(text, **choices):
    return read([Source("t.csv", text)], [], Reading(**choices))


def question(action, *arguments):
    with pytest.raises(Question) as caught:
        action(*arguments)
    error = caught.value
    json.dumps(error.details)
    assert all(error.in_full(str, language) for language in LANGUAGES)
    return error


@pytest.mark.parametrize(
    ("openings", "choice"),
    [
        (["1660", "1721", "1503", "1988"], "line_ids"),
        (["VN123", "VJ45", "QH202", "VN77"], "line_ids"),
        (["A1", "A2", "A3", "A4"], "line_ids"),
        (["a)", "b)", "c)", "d)"], "line_ids"),
        (["0912345678", "0987654321", "0903111222", "0938000111"], "line_ids"),
        (["0912-345-678", "0987-654-321", "0903-111-222", "0938-000-111"], "line_ids"),
        (["covid19", "covid21"], "line_ids"),
        (["00:30", "02:15", "06:00", "09:45"], "line_times"),
        (["12:01", "12:04", "12:09"], "line_times"),
        (["Lan:", "Nam:", "Lan:", "Nam:"], "speaker_labels"),
        (["Bác sĩ:", "Bệnh nhân:", "Bác sĩ:", "Bệnh nhân:"], "speaker_labels"),
    ],
)
@pytest.mark.parametrize("both", [True, False])
def test_each_answer_gives_its_reading(openings, choice, both):
    written, spoken = listed(openings), SAID[: len(openings)]
    files = written, written if both else "\n".join(spoken)
    asked = question(pair, *files)
    assert [choices for _, choices in asked.answers] == [{choice: True}, {choice: False}]
    assert asked.details["excerpt"][0] == [1, written.splitlines()[0]]
    assert " ".join(pair(*files, **{choice: True}).references[0].texts) == " ".join(spoken)
    assert pair(*files, **{choice: False}).references[0].texts == written.splitlines()


@pytest.mark.parametrize(
    "openings",
    [
        ["1.", "2.", "3.", "4."],
        range(1, 31),
        ["001", "002"],
        ["KH:", "NV:"],
        ["0:01", "0:02"],
        ["1\t", "2\t"],
    ],
)
def test_for_another_tools_figures_nothing_is_stripped(openings):
    written = listed(openings)
    assert pair(written, written, verbatim=True).references[0].texts == written.splitlines()


@pytest.mark.parametrize(
    "openings",
    [
        range(1, 31),
        ["001", "002", "003"],
        ["01.", "02.", "03."],
        [f"{n:02}" for n in range(1, 9)],
        [f"S{n:02}" for n in range(1, 31)],
        [f"c{n}de{n * 7}fa{n}b" for n in range(9)],
    ],
)
def test_what_nobody_would_say_is_an_id_with_no_question(openings):
    written = listed(openings)
    assert pair(written, written).references[0].texts[0] == SAID[0]


def test_an_answer_leaves_the_ids_that_are_sure():
    paired = pair(listed(["a_1", "a_2", "a_3", "a_4"]), listed("1234"), line_ids=False)
    assert [side.texts[0] for side in paired.references + paired.systems] == [
        SAID[0],
        f"1 {SAID[0]}",
    ]


def test_an_unknown_column_is_a_question_unless_it_is_plain_metadata():
    rows = zip(
        SAID, ["bắc", "nam"] * 2, ["nghe lại đoạn này", "", "ồn quá không rõ", ""], strict=True
    )
    text = "ref,hyp,Xuất xứ,Sao Mai\n" + "".join(f"{a},{a},{b},{c}\n" for a, b, c in rows)
    assert [name for name, _ in question(table, text).details["excerpt"]] == ["Sao Mai"]
    assert list(table(text, more_systems=True).texts[1]) == ["hyp", "Sao Mai"]
    assert table(text, more_systems=False).columns["Xuất xứ"] == ["bắc", "nam"] * 2


@pytest.mark.parametrize("header", ["FPT.AI", "vais_transcript"])
@pytest.mark.parametrize("outputs", [["12", "7"], ["", ""], ["ờ", "ờ"], ["x1", "x9"]])
def test_a_system_that_wrote_no_words_is_never_dropped(header, outputs):
    rows = "".join(f"{said},{said},{out}\n" for said, out in zip(SAID, outputs, strict=False))
    assert list(table(f"ref,Google,{header}\n{rows}", more_systems=True).texts[1]) == [
        "Google",
        header,
    ]


def test_blank_rows_are_reported_and_blank_references_can_be_skipped():
    text = "id,ref,hyp,giọng\nc1,dạ,,bắc\nc2,,ờ thì,nam\nc3,vâng,vâng,nam\n"
    notes = {note.code: note.details.get("ids") for note in table(text).notes}
    assert (notes["blank_references"], notes["blank_hypotheses"]) == (["c2"], ["c1"])
    skipped = table(text, ignore_extra=True)
    assert (skipped.ids, skipped.columns) == (["c1", "c3"], {"giọng": ["bắc", "nam"]})
    assert "ờ thì" in " ".join(str(note.message) for note in skipped.notes)


WORDS = "dạ vâng chuẩn máy tổng cộng trung bình kết quả Google id 12 0,5 đạt ghi chú: hết"
REFERENCES = [*SAID, "Trung bình", "Tổng cộng 250.000", "Chuẩn", "Hết", "Ghi chú: gọi lại", "25"]
HEADERS = ["hyp", "Google", "FPT.AI", "Kết quả", "vais_transcript", "Whisper large"]
_OUTPUT = st.lists(st.sampled_from([*WORDS.split(), *SAID]), max_size=4).map(" ".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(REFERENCES), min_size=1, max_size=6),
    st.sampled_from([[], ["STT"], ["id"]]),
    st.sampled_from(["reference", "Bản gốc"]),
    st.lists(st.sampled_from(HEADERS), min_size=1, max_size=2, unique=True),
    st.data(),
)
def test_what_a_system_wrote_never_changes_the_rows_and_columns(said, key, head, systems, data):
    def scored(outputs):
        rows = [[*key, head, *systems]]
        rows += [[*[n] * len(key), text, *outputs(text)] for n, text in enumerate(said, 1)]
        csv.writer(saved := io.StringIO()).writerows(rows)
        try:
            paired = table(saved.getvalue())
        except Question:
            return None
        return paired.ids, paired.references[0].texts, list(paired.texts[1])

    perfect = scored(lambda text: [text] * len(systems))
    changed = scored(lambda _: [data.draw(_OUTPUT) for _ in systems])
    for outcome in filter(None, (perfect, changed)):
        assert outcome[1] == said
        assert len(outcome[2]) == len(systems)
    assert None in (perfect, changed) or perfect == changed


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(REFERENCES), _OUTPUT), min_size=1, max_size=6), st.booleans()
)
def test_what_a_system_wrote_never_takes_a_line_away(rows, keyed):
    said, heard = map(list, zip(*rows, strict=True))
    files = [
        "".join(f"{f'a_{n} ' * keyed}{t}\n" for n, t in enumerate(side)) for side in (said, heard)
    ]
    try:
        paired = pair(*files)
    except Question:
        return
    assert [side.texts for side in paired.references + paired.systems] == [said, heard]


def test_every_format_has_a_name():
    assert {f"format.{name}" for name in FORMAT_NAMES} <= ENTRIES.keys()


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "ref.txt": "mẹ đi chợ\nbố nấu cơm\n",
        "hyp.txt": "mẹ đi chơi\nbố nấu cơm\n",
        "en.txt": "mum shops\ndad cooks\n",
        "b.csv": "một,hai\nmẹ,mẹ đi chợ\nbố,bố nấu cơm\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_choices_for_one_file_and_names_come_back_from_their_flags(saved, capsys):
    reading = Reading(names=("cũ", "-mới"), per_file={"b.csv": {"hypothesis_columns": ["hai"]}})
    line = "wer ref.txt hyp.txt b.csv --source en.txt --unit syllable --json"
    assert main([*shlex.split(line), *flag_words(reading._asdict())]) == 0
    report = json.loads(capsys.readouterr().out)
    errors = {
        each["name"]: each["units"]["syllable"]["substitutions"] for each in report["systems"]
    }
    assert errors == {"cũ": 1, "-mới": 0}


def test_one_call_scores_files(saved):
    scored = amtiet.score_files(
        "wer", references=saved / "ref.txt", hypotheses={"A": "hyp.txt"}, source="en.txt"
    )
    assert (scored.score, scored.systems[0].name) == (pytest.approx(100 / 6), "A")
    assert scored.paired.source == ["mum shops", "dad cooks"]
    choices = {"reference_columns": "hai", "hypothesis_columns": "một"}
    assert amtiet.score_files("wer", references="b.csv", **choices).score == pytest.approx(400 / 6)


@pytest.mark.parametrize(
    ("references", "hypotheses", "advice"),
    [
        ("ref.txt", "hyp.txt", "score_files"),
        (["absent/ref.vi"], ["dạ"], "score_files"),
        ("mẹ đi chợ", "out.json", "score_files"),
        ([["mẹ", "đi", "chợ"], ["dạ"]], ["mẹ đi chơi", "dạ"], "join"),
        ([["xin", "chào"]], ["xin chào"], "join"),
        ([["sinh viên", "đi", "học"]], ["sinh viên đi học"], "join"),
    ],
)
def test_paths_and_tokens_are_not_scored_as_text(saved, references, hypotheses, advice):
    with pytest.raises(InputError, match=advice):
        amtiet.wer(references=references, hypotheses=hypotheses)


def test_short_references_and_addresses_are_still_text(saved):
    assert amtiet.wer(references=[["dạ", "vâng"]], hypotheses=["vâng"]).score == 0
    assert amtiet.wer(references="vnexpress.net", hypotheses="vnexpress.net").score == 0
