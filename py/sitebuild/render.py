"""Templates to HTML."""

import base64
import json
import subprocess
from functools import partial
from typing import Any

import jinja2
from markupsafe import Markup

from amtiet.messages import Language
from sitebuild import filters
from sitebuild.assets import module_graph
from sitebuild.built_views import built_views
from sitebuild.editions import check_quiz, finish, manifest
from sitebuild.meanings import Meanings
from sitebuild.output import Files, integrity
from sitebuild.pages import PREFIXES, Page, view_as_sent
from sitebuild.paths import SITE, SITEBUILD
from sitebuild.scenes import scenes
from sitebuild.tasks import add_homework, load_homework
from sitebuild.text import page_text, say

# The entries that only templates say, which a page's scripts need not download.
TEMPLATE_WORDS = ("layout.", "page.")

Editions = dict[Language, list[Page]]
Slots = dict[str, Markup]


def render_pages(editions: Editions, assets: Files, **common: Any) -> Files:
    """`common` reaches every template."""
    files: Files = {}
    for language in editions:
        files |= _render_edition(language, editions, assets, common)
    for page in editions["en"]:
        if page.lesson:
            check_quiz(page, files[page.output].decode(), files[page.path + "index.html"].decode())
    not_found = _environment().get_template("layout/not-found.html").render(common)
    return files | {"404.html": not_found.encode()}


def _render_edition(
    language: Language, editions: Editions, assets: Files, common: dict[str, Any]
) -> Files:
    pages = editions[language]
    files: Files = {}
    homework = load_homework(pages, language)
    add_homework(files, homework.values())
    templates = _environment()
    templates.globals.update(
        common,
        language=language,
        lessons=[page for page in pages if page.lesson],
        # A lesson that this edition lacks is linked in Vietnamese.
        lesson_addresses={page.lesson: page.address for page in (*editions["vi"], *pages)},
        homework=homework,
        view=lambda name: view_as_sent(name, language),
    )
    slots = _prerender(pages)
    for page in pages:
        modules = _modules(page)
        layout = "layout/lesson.html" if page.lesson else page.template("page")
        text = page_text(page.folder, language)
        meanings = Meanings(page)
        html = templates.get_template(layout).render(
            page=page,
            versions={each.language: each for each in _versions(page, editions)},
            prefixes=PREFIXES,
            text={key: text[key] for key in text if not key.startswith(TEMPLATE_WORDS)},
            say=partial(say, text),
            meanings=meanings,
            vi=meanings.word,
            figures=page.figures,
            slots=slots.get(page.path),
            root=_way_up(page.path),
            site_root=_way_up(page.address),
            script=modules[0],
            modules=module_graph(assets, *modules),
            styles=["site.css", *(name for name in assets if _is_own_style(page, name))],
            fonts=[name for name in assets if name.endswith(".woff2")],
            page_data=_page_data(page),
        )
        files[page.output] = finish(html, language).encode()
        if not page.path:
            files[page.address + "manifest.webmanifest"] = manifest(page)
    return files


def _versions(page: Page, editions: Editions) -> list[Page]:
    return [each for pages in editions.values() for each in pages if each.folder == page.folder]


def _way_up(path: str) -> str:
    return "../" * path.count("/") or "./"


def _environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.filters.update(
        fixed=filters.fixed,
        percent=filters.percent,
        ratio=filters.ratio,
        cuts=filters.cuts,
        scenes=scenes,
        integrity=lambda text: integrity(text.encode()),
    )
    templates.globals.update(
        claim=filters.claim,
        built_views=built_views,
        read_json=lambda name: json.loads((SITE / name).read_bytes()),
        read_base64=lambda name: base64.b64encode((SITE / name).read_bytes()).decode(),
    )
    return templates


def _is_own_style(page: Page, name: str) -> bool:
    return name.startswith(page.source) and name.endswith(".css")


def _modules(page: Page) -> list[str]:
    """The page's script, then what that loads by name."""
    script = page.source + page.script if page.script else "js/main.js"
    return [script, page.source + "figures.js"] if page.figures else [script]


def _page_data(page: Page) -> dict[str, Any]:
    """The figures' part of the `PageData` in js/page-data.js."""
    return {
        "lesson": page.folder.name if page.lesson else None,
        "module": page.source + "figures.js",
        "figures": [
            {
                "id": figure.id,
                "view": figure.view_name,
                "defaults": figure.defaults,
                "choices": figure.choices,
                "inputs": figure.inputs,
                "shares": figure.shares,
                "stepper": figure.stepper,
                "onDemand": figure.on_demand,
                "isExercise": figure.is_exercise,
            }
            for figure in page.figures.values()
        ],
    }


def _prerender(pages: list[Page]) -> dict[str, dict[str, Slots]]:
    figures = [(page, figure) for page in pages for figure in page.figures.values()]
    jobs = [
        {
            "module": (page.folder / "figures.js").as_uri(),
            "id": figure.id,
            "view": figure.default.view,
            "state": figure.defaults,
            "text": page_text(page.folder, page.language) | Meanings(page).default_glosses(),
        }
        for page, figure in figures
    ]
    output = subprocess.check_output(
        ["node", SITEBUILD / "prerender.js"], input=json.dumps(jobs).encode()
    )
    by_page: dict[str, dict[str, Slots]] = {}
    for (page, figure), slots in zip(figures, json.loads(output), strict=True):
        by_page.setdefault(page.path, {})[figure.id] = {name: Markup(slots[name]) for name in slots}
    return by_page
