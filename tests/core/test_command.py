"""The command, run in this process."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from amtiet.cli import main
from amtiet.corpus.options import Options
from amtiet.readers import Reading
from amtiet.reports.command import command

ROOT = Path(__file__).parents[2]
REFERENCES = [
    "",
    ".bom-crlf",
    ".utf16",
    ".cp1258",
    ".nfd",
    ".trailing-blank-lines",
    ".line-separator",
]
TABLES = ["csv", "semicolon-title.csv", "excel-unicode.txt", "xlsx", "jsonl"]


@pytest.fixture
def run(cases, tmp_path, monkeypatch, capsys):
    shutil.copytree(cases / "files", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return err if status else out

    return run


@pytest.mark.parametrize(
    "files",
    [
        *(f"ref{form}.txt hyp.txt" for form in REFERENCES),
        *(f"calls.{form}" for form in TABLES),
        *(f"calls.{form} calls.{form}" for form in TABLES),
        "ref.kaldi.txt hyp.kaldi.txt",
        "ref.trn hyp.trn",
        "ref.srt hyp.vtt",
        "ref.srt hyp.txt",
        "ref.txt hyp.vtt",
        "ref.trn hyp.kaldi.txt",
        "calls.xlsx hyp.trn",
        "calls.jsonl hyp.txt",
    ],
)
def test_every_way_of_saving_the_calls_gives_one_result(run, files):
    unit = json.loads(run(f"wer {files} --json --unit syllable"))["systems"][0]["units"]["syllable"]
    counts = [unit[n] for n in ("substitutions", "deletions", "insertions", "reference_length")]
    assert (unit["score"], counts) == (pytest.approx(1100 / 35), [3, 7, 1, 35])
    assert "31.43" in run(f"wer {files} --unit syllable")


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        ("wer ref.txt hyp.one-line-short.txt", ["6 lines", "has 5", "line 3"]),
        ("wer ref.kaldi.txt hyp.missing-id.kaldi.txt", ["call07_004", "--missing-as-empty"]),
        ("wer empty.txt empty.txt", ["nothing to score"]),
        ("wer ref.txt", ["hypothesis file"]),
        ("wer ref.txt absent.txt", ["absent.txt", "No such file"]),
        ("wer ref.txt hyp.txt --words .", ["directory"]),
        ("wer - -", ["only one file"]),
        ("wer ref.txt hyp.txt --reference x", ["not read as a table"]),
        ("wer calls.csv --unit letter", ["--unit"]),
        ("wer calls.csv --like sacrebleu", ["jiwer"]),
        ("wer calls.csv --equivalent ko", ["ko=không"]),
        ("wer calls.csv --equivalents ref.txt", ["ref.txt", "Line 1"]),
        ("wer calls.csv --json --csv -", ["standard output"]),
        ("wer calls.csv --csv absent/rows.csv", ["folder"]),
        ("rouge", ["wer", "bleu"]),
        ("", ["command"]),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run, line, causes):
    (message,) = run(line, status=2).splitlines()
    assert [cause for cause in causes if cause not in message] == []


def test_all_three_units_are_reported_unless_one_is_named(run):
    def units(flags):
        return list(json.loads(run(f"bleu ref.txt {flags} hyp.txt --json"))["systems"][0]["units"])

    assert (units(""), units("--unit char")) == (["syllable", "word", "char"], ["char"])


def test_the_verdict_and_a_change_of_ranking_are_put_in_words(run):
    Path("t.csv").write_text("ref,sys 1,sys 2\n" + "A B C D,a b c d,A B C x\n" * 30)
    out = run("wer t.csv --unit syllable")
    assert "sys 2 is worse than sys 1 by 25.00 points" in out
    assert "The ranking changes at case: sys 1 is now first" in out


def test_alignments_wrap_and_carry_timestamps(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "44")
    out = run("wer ref.srt hyp.vtt --worst 1").partition("row 1:")[2]
    assert max(map(len, out.splitlines())) <= 44
    assert re.search(r"ref .*phẩy năm.*\nhyp .*mươi lăm.*\n0:09 +S", out)


def test_users_text_is_neither_markup_nor_an_escape(run):
    name = "[bold]\x1b]0;x\x07[red]"
    Path(name).write_text("[link=x]a\x1b[2J\x9b\u202e\n" * 6)
    for line, status in [
        (f"wer ref.txt '{name}' --like jiwer --errors --worst 2", 0),
        (f"wer ref.txt '{name}' --like jiwer --errors --json", 0),
        (f"wer '{name}'", 2),
    ]:
        shown = run(line, status)
        assert "[bold]" in shown
        assert not set(shown) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    "line",
    [
        "wer calls.csv --csv ./calls.csv",
        "wer calls.csv --csv link.csv",
        "wer ref.txt hyp.txt --words calls.csv --csv calls.csv",
        "wer --markdown calls.csv ref.txt hyp.txt",
    ],
)
def test_an_export_never_replaces_an_input(run, line):
    Path("link.csv").symlink_to("calls.csv")
    before = Path("calls.csv").read_bytes()
    assert "another file" in run(line, status=2)
    assert Path("calls.csv").read_bytes() == before


def test_exports_are_saved_and_replace_earlier_ones(run):
    for _ in range(2):
        run("wer calls.csv --unit syllable --csv o.csv --markdown o.md --latex o.tex")
    assert Path("o.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    assert "31.43" in Path("o.tex").read_text()
    assert run("wer calls.csv --unit syllable --markdown -") == Path("o.md").read_text()
    assert not list(Path().glob("*.part"))


@pytest.mark.parametrize(
    "options",
    [
        Options.of("wer"),
        Options.of("wer", like="jiwer", units="char"),
        Options.of("bleu", like="sacrebleu", smoothing="none"),
        Options.of("bleu", units=["word", "char"], max_order=2, case=True, tones=False, seed=0),
        Options.of("chrf", word_order=2, resamples=0, segmenter="underscores"),
        Options.of(
            "wer",
            segmenter="dictionary",
            words=["đơn hàng", "-a 'b' $(c)"],
            equivalents=[("à", "ừ"), ("-ạ", "")],
        ),
    ],
)
def test_the_reproducing_command_gives_back_the_options(run, options):
    shutil.copy("calls.xlsx", "-my 'calls'.xlsx")
    reading = Reading(sheet="Sheet", reference_columns=("Máy nhận dạng",), id_column="Mã")
    line = command([options], ["-my 'calls'.xlsx", "calls.xlsx"], ["hyp.trn"], reading)
    report = json.loads(run(line.removeprefix("amtiet ") + " --json"))
    expected = options._asdict() | options.own | {"steps": options.steps._asdict()}
    del expected["own"]
    assert report["options"] == json.loads(json.dumps(expected))
    tables = [read for read in report["input"] if read["code"] == "read_table"]
    assert [table["references"] for table in tables] == [["Máy nhận dạng"]] * 2


def test_every_reading_choice_has_a_flag(run):
    reading = Reading("csv", "a", "b", ("2",), ("3",), "1", True, True, True)
    line = command([Options.of("wer", units="syllable")], ["calls.csv"], [], reading)
    assert json.loads(run(line.removeprefix("amtiet ") + " --json"))["segments"] == 1


def test_the_command_for_defaults_has_no_flag():
    assert command([Options.of("wer")], ["a b"], ["c"], Reading()) == "amtiet wer 'a b' c"


@pytest.mark.parametrize("page", ["command-line.md", "files.md"])
def test_the_examples_in_the_docs_print_what_they_show(run, page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
    examples = re.findall(r"^\$ amtiet (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.MULTILINE)
    assert len(examples) == blocks.count("$ ") > 0
    for line, shown in examples:
        printed = run(line, status=2 if shown.startswith("amtiet:") else 0)
        pattern = ".*".join(map(re.escape, shown.replace("...\n", "...").split("...")))
        assert re.fullmatch(pattern, printed, re.DOTALL), printed
