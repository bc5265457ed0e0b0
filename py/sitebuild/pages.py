"""A page is a folder under site/ with a page.toml. docs/authoring.md describes the keys."""

import json
import tomllib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from amtiet.bridge import encode, find_view
from sitebuild.paths import SITE

State = dict[str, Any]


@dataclass
class Figure:
    id: str
    view_name: str
    defaults: State
    # The keys that the view takes. The others only change how its result is drawn.
    inputs: list[str]
    # The keys that this figure has in common with others on the page.
    shares: list[str]
    on_demand: bool

    def page_key(self, key: str) -> str:
        return key if key in self.shares else f"{self.id}.{key}"

    @cached_property
    def default(self) -> "Case":
        return self.case()

    def case(self, **changes: Any) -> "Case":
        if unknown := changes.keys() - self.defaults.keys():
            raise KeyError(f"The figure {self.id!r} has no {sorted(unknown)}.")
        return Case(self, changes)


@dataclass
class Case:
    """A figure in one state. The prose quotes its view, and a button shows it."""

    figure: Figure
    changes: State

    @property
    def state(self) -> State:
        return self.figure.defaults | self.changes

    @cached_property
    def view(self) -> Any:
        arguments = {key: self.state[key] for key in self.figure.inputs}
        # Through JSON, so that templates see just what the browser does.
        return json.loads(encode(find_view(self.figure.view_name)(**arguments), "vi"))


@dataclass
class Page:
    folder: Path
    path: str
    title: str
    description: str
    lesson: int | None = None
    script: str | None = None
    questions: list[str] = field(default_factory=list)
    choices: dict[str, list[Any]] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)

    @property
    def source(self) -> str:
        """The folder, as templates and assets name it."""
        return self.folder.relative_to(SITE).as_posix() + "/"

    @property
    def output(self) -> str:
        return self.path + "index.html"


def load_pages() -> list[Page]:
    """Every page, the lessons first and in their order."""
    pages = [_load_page(path) for path in sorted(SITE.rglob("page.toml"))]
    return sorted(pages, key=lambda page: (page.lesson is None, page.lesson))


def _load_page(path: Path) -> Page:
    settings = tomllib.loads(path.read_text(encoding="utf-8"))
    shared = settings.pop("shared", {})
    figures = {
        name: _load_figure(name, figure, shared)
        for name, figure in settings.pop("figures", {}).items()
    }
    settings.setdefault("path", path.parent.name + "/")
    return Page(folder=path.parent, figures=figures, **settings)


def _load_figure(name: str, settings: State, shared: State) -> Figure:
    shares = settings.get("shares", [])
    inputs = {key: shared[key] for key in shares} | settings.get("inputs", {})
    return Figure(
        id=name,
        view_name=settings["view"],
        defaults=inputs | settings.get("display", {}),
        inputs=list(inputs),
        shares=shares,
        on_demand=settings.get("on_demand", False),
    )
