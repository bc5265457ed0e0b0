"""Accessibility, privacy and the links between pages."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from browser.figures import (
    LESSONS,
    PAGES,
    SYLLABLES,
    WER,
    expect_engine,
    expect_offline,
    expect_started,
    figure,
    in_both,
    open_ready,
)
from browser.hosting import Host
from sitebuild.pages import load_pages
from sitebuild.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def violations(page):
    page.evaluate(AXE)
    found = page.evaluate("tags => axe.run({ runOnly: tags })", RULES)["violations"]
    return {rule["id"]: [node["html"][:150] for node in rule["nodes"][:3]] for rule in found}


@pytest.mark.parametrize("path", in_both([*PAGES, "khong-co/"]))
def test_no_axe_violation_and_no_sideways_scroll(shared_context, site, path):
    with shared_context.new_page() as page:
        page.route("**/runtime/**", lambda route: route.abort())
        page.goto(site + path)
        expect_started(page)
        # Its notice must not arrive in the middle of a scan.
        if page.locator("html").get_attribute("data-engine"):
            expect_engine(page, "failed")
        page.evaluate(
            """() => {
                for (const details of document.querySelectorAll(".figure details")) details.open = true;
                for (const question of document.querySelectorAll(".question")) {
                    question.querySelector("input").checked = true;
                }
                document.querySelector("[data-keys]")?.click();
                document.querySelector("[data-ambiguous]")?.click();
            }"""  # noqa: E501
        )
        for scheme, width in [("light", 360), ("dark", 1280)]:
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            assert violations(page) == {}
            assert page.evaluate("document.documentElement.scrollWidth") == width


def test_results_are_announced_once_typing_pauses(page, site):
    page.clock.install(time=0)
    open_ready(page, site + WER)
    # From here the page's time passes only when told to, so a busy machine makes no pause.
    page.clock.pause_at(3600)
    announcer = page.locator("#announcer")
    expect(announcer).to_be_empty()
    announcer.evaluate(
        "e => { window.said = 0; new MutationObserver(() => said++).observe(e, {childList: true}) }"
    )
    page.get_by_test_id("hypothesis").press("Control+End")
    for letter in " nhé bạn":
        page.keyboard.insert_text(letter)
        expect(figure(page, "wer")).to_have_attribute("data-state", "current")
        page.clock.run_for(200)
    page.clock.resume()
    expect(announcer).to_contain_text("Âm tiết 62.50%")
    assert page.evaluate("said") == 1


def test_a_try_phrase_works_from_the_keyboard(page, site):
    open_ready(page, site + WER)
    page.get_by_role("button", name="máy ghi ra cả câu").press("Space")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("300.00%")
    expect(page.get_by_role("button", name="máy ghi ra cả câu")).to_be_focused()


@pytest.mark.parametrize(("edition", "right"), [("", "Đúng."), ("en/", "Right.")])
def test_without_javascript_the_prose_figures_and_quiz_still_read(browser, site, edition, right):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site + edition + SYLLABLES)
        prose = " ".join(page.locator(".text > p, .text > ul").all_inner_texts())
        for number in ("78.61%", "75.98%", "80.52%", "4.54", "73.95%", "63.25%", "77.26%"):
            assert number in prose
        assert page.get_by_test_id("bleu-word").inner_text() == "75.98%"
        page.locator("[data-correct]").first.check()
        assert page.locator(".explanation:visible").inner_text().startswith(right)


@pytest.mark.parametrize("path", LESSONS)
def test_print_keeps_the_figures_in_ink_and_drops_the_controls(shared_context, site, path):
    with shared_context.new_page() as page:
        page.goto(site + path)
        page.emulate_media(media="print", color_scheme="dark")
        expect(page.locator(".figure-output").first).to_be_visible()
        expect(page.locator(":is(nav, [data-share], [data-preset]):visible")).to_have_count(0)
        expect(page.locator("h1")).to_have_css("color", "rgb(32, 36, 43)")


def test_every_link_within_the_site_has_a_target(site_files):
    for path in in_both(PAGES):
        for link in re.findall(r'(?:href|src)="([^"]*)"', site_files[path + "index.html"].decode()):
            host, target, _, anchor = urlsplit(urljoin(f"//site/{path}", link))[1:]
            if host == "site":
                name = target[1:] + ("index.html" if target.endswith("/") else "")
                assert name in site_files, (path, link)
                assert not anchor or f'id="{anchor}"'.encode() in site_files[name], (path, link)


def test_previous_and_next_lead_through_the_course_to_the_workbench(page, site):
    page.goto(site)
    page.get_by_role("link", name="Bắt đầu học").click()
    paths = [lesson.path for lesson in load_pages() if lesson.lesson]
    assert [path for path in paths if path in LESSONS] == LESSONS
    for path in paths:
        page.wait_for_url(site + path)
        assert page.title() == page.locator("h1").inner_text() + " · Âm tiết"
        page.locator("[rel=next]").click()
    expect(page).to_have_url(site + "cham-diem/")


@pytest.mark.parametrize("edition", in_both([""]))
def test_the_not_found_page_finds_its_way_home_from_any_depth(page, site, edition):
    assert page.goto(site + edition + "bai/da/xoa").status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", site + edition)
    expect(page.locator("html")).to_have_attribute("lang", "en" if edition else "vi")


@pytest.mark.parametrize("path", in_both(["thuat-ngu/"]))
def test_the_site_can_be_installed(page, context, site, path):
    page.goto(site + path)
    expect_offline(page)
    session = context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_the_policy_stops_the_page_and_its_worker_reaching_another_origin(page, site):
    open_ready(page, site + WER)
    with Host({"404.html": b""}) as elsewhere:
        attempt = "url => import(url).then(() => 'loaded', () => 'refused')"
        for script in (page, page.workers[0]):
            assert script.evaluate(attempt, elsewhere.url) == "refused"
        assert elsewhere.requests == []


def test_a_visit_asks_nothing_of_another_origin_and_sends_no_text(page, context, host):
    urls = []
    context.on("request", lambda request: urls.append(request.url))
    open_ready(page, host.url + WER)
    page.get_by_test_id("reference").fill("riengtu")
    figure(page, "wer").get_by_label("Từ điển").select_option("trained")
    expect(page.get_by_test_id("wer-syllable")).to_have_text("700.00%")
    expect_offline(page)
    assert [url for url in urls if not url.startswith((host.url, "blob:"))] == []
    assert [path for path in host.requests if "riengtu" in path] == []
