"""Follows docs/authoring.md in a copy of the project."""

import re

from playwright.sync_api import expect

from browser.coding import run_code, verdict
from browser.figures import expect_offline, follow, press
from browser.forks import build_fork, copy_project
from browser.hosting import Host
from sitebuild.paths import ROOT

FILE_AND_CONTENT = re.compile(r"^`([\w/.-]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_documented_lesson_builds_and_works_offline(page, site_files, tmp_path):
    environment = copy_project(tmp_path)
    files = FILE_AND_CONTENT.findall((ROOT / "docs" / "authoring.md").read_text(encoding="utf-8"))
    assert len(files) == 7
    for name, content in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")

    address = "https://lop.example/khoa-hoc"
    built = build_fork(tmp_path, environment | {"SITE_URL": address})
    assert (tmp_path / "dist" / ".nojekyll").exists()

    with Host(built) as host:
        page.goto(host.url)
        expect_offline(page)
    follow(page, "Tiếng lặp")
    expect(page.locator("[rel=canonical]")).to_have_attribute("href", f"{address}/tieng-lap/")
    expect(page.locator("#other-language")).to_have_attribute("href", "../en/")
    assert b"tieng-lap" not in (tmp_path / "dist/en/index.html").read_bytes()
    expect(page.locator("main")).to_contain_text("lặp tới 2 lần")
    press(page, "Câu này")
    expect(page.get_by_test_id("tried")).to_contain_text("Lặp 2 lần")
    expect(page.locator(".scene > .stage > .figure")).to_be_in_viewport(ratio=1)
    page.get_by_label("Hai").check()
    expect(page.locator("[data-progress]")).to_contain_text("Đúng 1/1")
    head = "def count_repeats(syllables):\n    return "
    expect(run_code(page, "count_repeats", head + "len(set(syllables))")).to_contain_text("số loại")
    solution = head + "sum(one in syllables[:at] for at, one in enumerate(syllables))"
    assert verdict(page, "count_repeats", solution) == "pass"
