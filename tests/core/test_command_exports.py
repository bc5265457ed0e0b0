"""What an export may replace, the table of several metrics, and the gate."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from sacrebleu import BLEU, CHRF

from amtiet.cli import main

REFERENCE = ["hôm nay tôi đi học sớm", "trời mưa to quá anh ơi"] * 5
WORSE = ["hôm nay tôi đi học muộn", "trời mưa to quá em ơi"] * 5
KINDS = {"csv": "out.csv", "markdown": "out.md", "latex": "out.tex", "html": "out.html"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, rows in {"ref": REFERENCE, "tốt": REFERENCE, "b": WORSE}.items():
        Path(f"{name}.txt").write_text("\n".join(rows), "utf-8")
        Path(f"{name}.csv").write_text("\n".join(["text", *rows]), "utf-8")


def run(line):
    return main([*shlex.split(line), "--unit", "syllable"])


def test_a_flag_that_swallows_the_reference_does_not_erase_it(capsys):
    before = Path("ref.csv").read_bytes()
    assert run("wer --csv ref.csv tốt.csv b.csv") == 2
    assert Path("ref.csv").read_bytes() == before
    assert "--force" in capsys.readouterr().err


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("files", ["b.txt", "b.txt tốt.txt"])
@pytest.mark.parametrize(("kind", "name"), KINDS.items())
def test_an_export_replaces_our_own_and_anything_else_only_by_force(kind, name, files, language):
    line = f"bleu ref.txt {files} --{kind} {name} --language {language}"
    assert (run(line), run(line)) == (0, 0)
    ours = Path(name).read_bytes()
    Path(name).write_bytes(b"my notes\n" + ours)
    assert run(line) == 2
    assert Path(name).read_bytes() == b"my notes\n" + ours
    assert run(f"{line} --force") == 0
    assert Path(name).read_bytes() == ours


@pytest.mark.parametrize("kind", ["markdown", "latex"])
def test_a_table_that_was_written_around_is_no_longer_ours(kind):
    line = f"wer ref.txt b.txt --{kind} out"
    run(line)
    Path("out").write_bytes(Path("out").read_bytes() + b"My chapter goes on.\n")
    assert run(line) == 2


def test_even_force_spares_an_input():
    assert run("wer ref.txt b.txt --csv b.txt --force") == 2


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a POSIX shell")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "line",
    [
        "AMTIET wer ref.txt b.txt --csv /dev/full",
        "AMTIET wer ref.txt b.txt >/dev/full",
        "AMTIET wer ref.txt b.txt >&-",
        "AMTIET --help >/dev/full",
        "ulimit -f 1; AMTIET wer ref.txt b.txt --json >cut.json",
        "ulimit -f 1; AMTIET wer ref.txt b.txt --html cut.html",
    ],
)
def test_a_failed_write_never_exits_0(line, unbuffered):
    done = subprocess.run(
        ["sh", "-c", line.replace("AMTIET", f"{shlex.quote(sys.executable)} -B -m amtiet")],
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr[:20]) == (2, "amtiet: Cannot write")
    assert not list(Path().glob("cut.html*"))


def test_one_run_gives_a_table_of_several_metrics(capsys):
    line = "bleu ref.txt b.txt tốt.txt --also chrf --word-order 2 --like sacrebleu"
    assert run(f"{line} --json --markdown t.md --latex t.tex") == 0
    bleu, chrf = (m.corpus_score(WORSE, [REFERENCE]).score for m in (BLEU(), CHRF(word_order=2)))
    (other,) = json.loads(capsys.readouterr().out)["other_metrics"]
    assert other["systems"][0]["units"]["syllable"]["score"] == pytest.approx(chrf)
    head, _, first, second = Path("t.md").read_text("utf-8").splitlines()[:4]
    assert head == "| System | BLEU (syllable) | chrF++ (syllable) |"
    assert f"| {bleu:.2f} [" in first and f"| {chrf:.2f} [" in first
    assert second.count("**100.00**†") == 2
    latex = Path("t.tex").read_text("utf-8")
    assert latex.count(r"\textbf{100.00}\rlap{$^\dagger$}") == 2
    assert r"\usepackage[T5]{fontenc}" in latex.splitlines()[0]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("wer ref.txt b.txt --fail-above 16.67", 0),  # One syllable in six is wrong.
        ("wer ref.txt b.txt --fail-above 16.66", 3),
        ("wer ref.txt tốt.txt --fail-above 0", 0),
        ("bleu ref.txt tốt.txt b.txt --fail-below 99", 3),
        ("wer ref.txt tốt.txt b.txt --fail-if-worse", 3),
        ("wer ref.txt b.txt tốt.txt --fail-if-worse", 0),
        ("wer ref.txt b.txt --fail-if-worse", 2),
        ("wer ref.txt b.txt --fail-above nan", 2),
    ],
)
def test_the_gate_has_an_exit_status_of_its_own(line, status, capsys):
    assert run(line) == status
    out, err = capsys.readouterr()
    assert ("Signatures" in out, bool(err)) == (status != 2, status != 0)


@pytest.mark.parametrize(("language", "title"), [("en", "Scoring report"), ("vi", "Báo cáo")])
def test_the_html_report_comes_in_either_language(language, title):
    assert run(f"wer ref.txt b.txt tốt.txt --html r.html --language {language}") == 0
    page = Path("r.html").read_text("utf-8")
    assert f'<html lang="{language}">' in page and f"<h1>{title}" in page
    assert "16.67%" in page and "<script" not in page


def test_one_error_in_32_is_rounded_one_way_everywhere(capsys):
    Path("ref.txt").write_text("a " * 32)
    Path("b.txt").write_text("a " * 31 + "b")
    run("wer ref.txt b.txt " + " ".join(f"--{kind} {name}" for kind, name in KINDS.items()))
    for text in (
        capsys.readouterr().out,
        *(Path(name).read_text("utf-8") for name in KINDS.values()),
    ):
        assert "3.13" in text and "3.12" not in text
