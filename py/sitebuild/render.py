"""Templates to HTML."""

import base64
import json
import subprocess
from functools import partial
from typing import Any

import jinja2
from markupsafe import Markup

from amtiet.bridge import encode, find_view
from sitebuild import filters
from sitebuild.assets import module_graph
from sitebuild.built_views import built_views
from sitebuild.output import Files, integrity
from sitebuild.pages import Page
from sitebuild.paths import SITE, SITEBUILD
from sitebuild.scenes import scenes
from sitebuild.tasks import add_homework, load_homework
from sitebuild.text import page_text, say

# The entries that only templates say, which a page's scripts need not download.
TEMPLATE_WORDS = ("layout.", "page.")

Slots = dict[str, Markup]


def render_pages(pages: list[Page], assets: Files, **common: Any) -> Files:
    """`common` reaches every template."""
    templates = _environment()
    templates.globals.update(common, lessons=[page for page in pages if page.lesson])
    files: Files = {}
    templates.globals["homework"] = homework = load_homework(pages, "vi")
    add_homework(files, homework.values())
    slots = _prerender(pages)
    rendered = {"404.html": templates.get_template("layout/not-found.html").render()}
    for page in pages:
        modules = _modules(page)
        styles = ["site.css", *(name for name in assets if _is_own_style(page, name))]
        layout = "layout/lesson.html" if page.lesson else page.source + "page.html"
        text = page_text(page.folder, "vi")
        rendered[page.output] = templates.get_template(layout).render(
            page=page,
            text={key: text[key] for key in text if not key.startswith(TEMPLATE_WORDS)},
            say=partial(say, text),
            figures=page.figures,
            slots=slots.get(page.path),
            root="../" * page.path.count("/") or "./",
            script=modules[0],
            modules=module_graph(assets, *modules),
            styles=styles,
            fonts=[name for name in assets if name.endswith(".woff2")],
            page_data=_page_data(page),
        )
    return files | {name: text.encode() for name, text in rendered.items()}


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
        view=lambda name: json.loads(encode(find_view(name)(), "vi")),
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
            "text": page_text(page.folder, "vi"),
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
