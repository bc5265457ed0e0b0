"""The command as a process: pipes, terminals, signals, and an installed copy."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and terminals")

ROOT = Path(__file__).parents[2]
AMTIET = [sys.executable, "-m", "amtiet"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py"), "TERM": "xterm"}


def shell(line, folder, **variables):
    script = f'amtiet() {{ "{sys.executable}" -m amtiet "$@"; }}; set -o pipefail; {line}'
    return subprocess.run(
        ["bash", "-c", script], cwd=folder, env=ENVIRONMENT | variables, capture_output=True
    )


@pytest.mark.parametrize(
    "line",
    [
        "cat hyp.kaldi.txt | amtiet wer ref.kaldi.txt -",
        "amtiet wer <(cat ref.srt) <(cat hyp.vtt)",
        "cat calls.xlsx | amtiet wer -",
    ],
)
def test_input_may_come_through_a_pipe(cases, line):
    done = shell(f"{line} --unit syllable", cases / "files")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"31.43" in done.stdout


def test_vietnamese_survives_an_ascii_locale(tmp_path):
    done = shell(
        "printf 'đơn hàng\\n\\nừ' | amtiet segment --segmenter dictionary --word 'đơn hàng'",
        tmp_path,
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONCOERCECLOCALE="0",
    )
    assert done.stdout.decode() == "đơn_hàng\n\nừ\n"


@pytest.mark.parametrize("line", ["segment t", "wer t u --worst 9000", "wer t u --csv -"])
def test_a_closed_pipe_ends_the_command_quietly(tmp_path, line):
    (tmp_path / "t").write_text("a b c d e f g h i j k l m n o p\n" * 9000)
    (tmp_path / "u").write_text("a b c d e f g h i j k l m n o q\n" * 9000)
    done = shell(f"amtiet {line} --segmenter underscores | head -n 1", tmp_path)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_export_spares_a_file_redirected_to_standard_input(cases, tmp_path):
    shutil.copy(cases / "files" / "calls.csv", tmp_path)
    assert b"is an input" in shell("amtiet wer - --csv calls.csv < calls.csv", tmp_path).stderr


def test_long_work_shows_progress_on_a_terminal_and_stops_at_ctrl_c(tmp_path):
    import pty

    (tmp_path / "t").write_text("xin chào các bạn\n" * 50_000, encoding="utf-8")
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*AMTIET, "bleu", "t", "t", "--resamples", "100000"],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while shown.count(b"Scoring") < 2:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == (b"", 130)
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)


def test_plain_scoring_imports_no_heavy_library(cases):
    line = "amtiet bleu --unit syllable ref.txt hyp.txt"
    imported = shell(line, cases / "files", PYTHONPROFILEIMPORTTIME="1").stderr.decode().split()
    assert "charset_normalizer" in imported
    assert not {"rich", "openpyxl", "amtiet.segmentation.trained"} & set(imported)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_outside_the_checkout(cases, tmp_path, origin):
    def pip(*arguments):
        offline = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
        subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)

    if origin == "wheel":
        pip("wheel", ROOT, "--wheel-dir", tmp_path)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists() and shutil.which("git"):
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    target = tmp_path / "installed"
    pip("install", package, "--target", target, "--no-compile")
    # Without `site`, no .pth file can lead back to the checkout. An empty PATH has no Node.
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    variables = {"PATH": "", "PYTHONPATH": os.pathsep.join([str(target), *libraries])}

    def amtiet(*arguments, text=""):
        command = [sys.executable, "-S", target / "bin" / "amtiet", *arguments]
        return subprocess.check_output(
            command, cwd=tmp_path, env=variables, input=text, encoding="utf-8"
        )

    def scores(metric, *files):
        units = json.loads(amtiet(metric, *files, "--json"))["systems"][0]["units"]
        return [unit["score"] for unit in units.values()]

    reference = cases / "files" / "ref.txt"
    assert scores("wer", cases / "files" / "calls.xlsx")[0] == pytest.approx(1100 / 35)
    for metric in ("bleu", "chrf"):
        assert scores(metric, reference, reference) == pytest.approx([100] * 3)
    assert amtiet("segment", text="Sinh viên học máy tính\n") == "Sinh_viên học máy_tính\n"
