"""Each lesson's tasks.toml, joined with its tasks' Python. docs/authoring.md describes both."""

import inspect
import io
import json
import tomllib
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

from amtiet.messages import Language
from amtiet.tasks.showing import show
from amtiet.tasks.task import Task, find_task
from sitebuild.meanings import Meanings
from sitebuild.output import Files, add_versioned
from sitebuild.pages import Page
from sitebuild.paths import ROOT, SITE
from sitebuild.text import add_text, read_text, say

SHARED_WORDS = SITE / "js" / "tasks" / "words.toml"


@dataclass
class Homework:
    """One lesson's, in one language. But for `file`, this is `Homework` in js/tasks/start.js."""

    text: dict[str, str]
    tasks: list[dict[str, Any]]
    library: dict[str, str] | None
    file: str = ""

    def say(self, key: str, /, **details: object) -> Markup:
        return say(self.text, key, **details)


def load_homework(pages: list[Page], language: Language) -> dict[str, Homework]:
    """By the lesson's folder."""
    lessons = [page for page in pages if (page.folder / "tasks.toml").exists()]
    return {page.folder.name: _load(page, language) for page in lessons}


def add_homework(site: Files, homework: Iterable[Homework]) -> None:
    """Add the file that each lesson fetches, and note its address."""
    for work in homework:
        data = {"text": work.text, "tasks": work.tasks, "library": work.library}
        content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
        work.file = add_versioned(site, "assets", {"tasks.json": content}) + "tasks.json"


def _load(page: Page, language: Language) -> Homework:
    path = page.folder / "tasks.toml"
    words = tomllib.loads(path.read_text(encoding="utf-8"))
    functions = words.pop("functions")
    lines = {key: words["lines"].pop(key) for key in ("uses", "code") if "lines" in words}
    fields = {name: words[name].pop("own_text") for name in functions}
    text = read_text([SHARED_WORDS], language)
    add_text(text, words, language, path)
    # A function's name stands for its example.
    examples = [*functions, *(each for own in fields.values() for each in own.values())]
    text |= Meanings(page).for_scripts(examples)
    return Homework(
        text=text,
        tasks=[_describe(name, fields[name], text, path) for name in functions],
        library=_library_lines(page, **lines) if lines else None,
    )


def _describe(
    name: str, fields: dict[str, str], text: dict[str, str], path: Path
) -> dict[str, Any]:
    task = find_task(name)
    needed = [
        *("title", "statement", "starter", "hint.1", "moral"),
        *(f"field.{field}" for field in fields),
        *(f"mistake.{mistake.__name__}" for mistake in task.mistakes),
        *(["columns"] if task.working else []),
        *(["needs"] if task.accepts is not Task._field_defaults["accepts"] else []),
    ]
    if missing := [key for key in needed if f"{name}.{key}" not in text]:
        raise ValueError(f"{path.relative_to(SITE)}: {name} lacks {', '.join(missing)}.")
    example = task.written[0]
    return {
        "function": name,
        "starter": text.pop(f"{name}.starter"),
        "hints": sum(key.startswith(f"{name}.hint.") for key in text),
        "example": {
            "arguments": list(zip(task.parameters, map(show, example), strict=True)),
            "expected": show(task.solution(*example)),
        },
        "fields": fields,
        "definition": {
            "path": Path(inspect.getfile(task.shown[0])).relative_to(ROOT / "py").as_posix(),
            "source": "\n".join(map(inspect.getsource, task.shown)),
        },
    }


def _library_lines(page: Page, uses: list[str], code: str) -> dict[str, str]:
    """The code is run here on the figure's own data, so what it prints cannot go out of date."""
    inputs = (name.split(".") for name in uses)
    data = "\n".join(f"{key} = {page.figures[figure].defaults[key]!r}" for figure, key in inputs)
    with redirect_stdout(io.StringIO()) as output:
        exec(f"{data}\n{code}", {})
    return {"data": data, "code": code.strip(), "output": output.getvalue().strip()}
