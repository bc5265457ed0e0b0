"""Metrics come from their records: a new one, several at once, and their stored options."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from sacrebleu import BLEU, CHRF

from browser.forks import build_fork, copy_project
from browser.hosting import Host
from browser.workbench import (
    exported,
    finished,
    open_workbench,
    pick,
    scores,
    text_file,
    unfold,
    upload,
)
from sitebuild.paths import ROOT

REFERENCE = ["Hôm nay tôi đi học sớm.", "Trời mưa to quá, anh ơi!"] * 4
OUTPUT = ["hôm nay tôi đi học sớm.", "Trời mưa to quá, anh ơi!"] * 4
FILES = {"ref.txt": REFERENCE, "a.txt": OUTPUT, "b.txt": REFERENCE}


def files(*names):
    return [text_file(name, "\n".join(FILES[name])) for name in names]


def test_a_metric_added_in_one_file_and_one_line_appears_everywhere(page, site_files, tmp_path):
    environment = copy_project(tmp_path)
    guide = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    name, source = re.search(r"`(py/\S+)`\n\n```python\n(.*?)```", guide, re.DOTALL).groups()
    (tmp_path / name).write_text(source, "utf-8")
    listing = tmp_path / "py/amtiet/corpus/metric_list.py"
    line = re.search("add the line `(.+?)`", guide)[1]
    listing.write_text(listing.read_text().replace("\n]\n", f"\n    {line}\n]\n", 1))
    for name, rows in FILES.items():
        (tmp_path / name).write_text("\n".join(rows), "utf-8")

    def python(*words):
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=environment)

    call = "amtiet.exact(references=['a', 'b'], hypotheses=['a', 'c'])"
    assert float(python("-c", f"import amtiet; print({call}.score)")) == 50
    report = json.loads(python("-m", "amtiet", "exact", "ref.txt", "a.txt", "--json"))
    assert report["systems"][0]["units"]["syllable"]["score"] == 50
    with Host(build_fork(tmp_path, environment)) as host:
        open_workbench(page, host.url)
        page.get_by_test_id("metric").select_option("exact")
        upload(page, *files("ref.txt", "a.txt"))
        assert scores(page) == ["50.00"]


def test_several_metrics_stand_in_one_table_under_the_peers_settings(page, site):
    open_workbench(page, site)
    page.get_by_test_id("metric").select_option("bleu")
    page.get_by_label("Thêm chrF").check()
    unfold(page)
    page.get_by_label("Chấm đúng như sacreBLEU").check()
    page.locator("#tokenize").select_option("none")
    upload(page, *files("ref.txt", "a.txt", "b.txt"))
    expected = [
        f"{metric.corpus_score(OUTPUT, [REFERENCE]).score:.2f}"
        for metric in (BLEU(tokenize="none"), CHRF())
    ]
    table = page.get_by_test_id("metrics-table")
    expect(table.locator("tr").nth(1).locator("td")).to_contain_text(expected)
    expect(table.locator("strong")).to_have_text(["100.00", "100.00"])
    assert "| System |" not in (markdown := exported(page, "markdown"))
    assert [score for score in expected if score not in markdown] == []
    expect(page.locator("#command")).to_contain_text("--like sacrebleu --also chrf --tokenize none")
    page.get_by_label("Không phân biệt hoa thường").check()
    finished(page)
    assert scores(page) == ["100.00", "100.00"]


def test_a_step_that_would_change_the_winner_is_named_in_the_answer(page, site):
    open_workbench(page, site)
    texts = {"ref.txt": "tôi đi học", "a.txt": "ờ tôi ừm đi học", "b.txt": "tôi đi chợ"}
    upload(page, *(text_file(name, f"{text}\n" * 9) for name, text in texts.items()))
    expect(page.get_by_test_id("turns")).to_contain_text("“bỏ tiếng ậm ừ” đang tắt")
    page.get_by_label("Bỏ tiếng ậm ừ").check()
    finished(page)
    expect(page.get_by_test_id("turns")).to_be_empty()


VERSION_1 = {
    "metric": "bleu",
    "like_peer": False,
    "segmenter": "dictionary",
    "max_order": 2,
    "smoothing": "add-one",
    "word_order": 2,
    "words": "hôm nay",
    "equivalents": "ko = không",
    "speech_steps": ["tones", "case", "punctuation"],
    "translation_steps": ["case"],
}


@pytest.mark.parametrize("like_peer", [False, True])
def test_version_1_settings_open_whole(page, site, like_peer):
    stored = json.dumps({"version": 1, "data": VERSION_1 | {"like_peer": like_peer}})
    page.add_init_script(f"localStorage['amtiet:workbench'] ??= {json.dumps(stored)}")
    open_workbench(page, site)
    upload(page, *files("ref.txt", "a.txt"))
    own = "--segmenter dictionary --max-order 2 --smoothing add-one --word 'hôm nay'"
    commands = {
        "bleu": f"--no-tones --case {own} --equivalent 'ko=không'",
        "chrf": "--word-order 2 --word",
        "wer": "--no-iy --no-numbers",
    }
    if like_peer:
        commands = {"bleu": r"sacrebleu$", "chrf": r"sacrebleu --word-order 2$", "wer": r"jiwer$"}
    for metric, flags in commands.items():
        page.get_by_test_id("metric").select_option(metric)
        expect(page.locator("#command code")).to_have_text(re.compile(f"amtiet {metric} .*{flags}"))
    page.reload()
    expect(page.locator("#equivalents")).to_have_value("ko = không")


def test_two_translations_go_head_to_head(page, site):
    open_workbench(page, site)
    upload(page, *files("ref.txt", "a.txt", "b.txt"))
    expect(page.locator("#doi-dau")).to_be_hidden()
    page.get_by_test_id("metric").select_option("bleu")
    section = page.locator("#head-to-head")
    expect(section).to_contain_text("a.txt thắng 0, hoà 4 và thua 4")
    expect(section.locator(".leads li").first).to_have_text("Hôm +4")


def test_spare_workers_share_a_large_input_and_then_end(page, site):
    page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })")
    open_workbench(page, site)
    references = [f"tôi đi học lớp {'abcde'[at % 5]}" for at in range(12_000)]
    outputs = [text.replace("học", "họp") if at % 4 else text for at, text in enumerate(references)]
    with page.expect_worker() as spare:
        pick(
            page, text_file("r.txt", "\n".join(references)), text_file("h.txt", "\n".join(outputs))
        )
    finished(page)
    assert scores(page) == ["15.00%"]  # One syllable in five, on three rows in four.
    # A browser gives a busy worker a while to stop.
    if spare.value in page.workers:
        with spare.value.expect_event("close"):
            pass
    assert len(page.workers) == 1
