"""A page is a folder under site/ with a page.toml. docs/authoring.md describes the keys."""

import json
import tomllib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from amtiet.bridge import encode, find_view
from amtiet.messages import Language
from sitebuild.paths import SITE
from sitebuild.text import read_text

State = dict[str, Any]

# Where each edition lives.
PREFIXES: dict[Language, str] = {"vi": "", "en": "en/"}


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
    language: Language
    # The input that counts through an example's steps.
    stepper: str | None = None
    # The values that some of its keys are limited to.
    choices: dict[str, list[Any]] = field(default_factory=dict)
    # The cases that a link or a preset shows, noted as the page is rendered.
    offered: list["Case"] = field(default_factory=list, repr=False, compare=False)

    @property
    def is_exercise(self) -> bool:
        return _is_exercise(self.id, self.view_name)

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

    @property
    def arguments(self) -> State:
        return {key: self.state[key] for key in self.figure.inputs}

    def offer(self) -> State:
        """The changes, for a link or a preset. The page will carry this case's view."""
        self.figure.offered.append(self)
        return self.changes

    @cached_property
    def view(self) -> Any:
        return view_as_sent(self.figure.view_name, self.figure.language, **self.arguments)


def view_as_sent(name: str, language: Language, /, **arguments: Any) -> Any:
    """Through JSON, so that templates see just what the browser does."""
    return json.loads(encode(find_view(name)(**arguments), language))


@dataclass
class Page:
    folder: Path
    language: Language
    # Within its edition.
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
    def address(self) -> str:
        return PREFIXES[self.language] + self.path

    @property
    def output(self) -> str:
        return self.address + "index.html"

    def template(self, name: str) -> str:
        """`prose.en.html` in English. A `page.html` whose words are in catalogues serves both."""
        own = f"{name}.{self.language}.html"
        is_shared = self.language == "vi" or (name == "page" and not (self.folder / own).exists())
        return self.source + (f"{name}.html" if is_shared else own)


def load_pages(language: Language = "vi") -> list[Page]:
    """Every page of one edition, the lessons first and in their order."""
    pages = filter(None, (_load_page(path, language) for path in sorted(SITE.rglob("page.toml"))))
    return sorted(pages, key=lambda page: (page.lesson is None, page.lesson))


def _load_page(path: Path, language: Language) -> Page | None:
    settings = tomllib.loads(path.read_text(encoding="utf-8"))
    if language != "vi" and not _is_translated(path.parent, settings, language):
        return None
    shared = settings.pop("shared", {})
    figures = {
        name: _load_figure(name, figure, shared, settings.get("choices", {}), language)
        for name, figure in settings.pop("figures", {}).items()
    }
    settings.setdefault("path", path.parent.name + "/")
    text = read_text(path.parent.glob("text.toml"), language)
    for key in ("title", "description"):
        if f"page.{key}" in text:
            settings[key] = text[f"page.{key}"]
        elif language != "vi" or key not in settings:
            raise ValueError(f"{path.parent.relative_to(SITE)}/text.toml lacks page.{key}.")
    return Page(folder=path.parent, language=language, figures=figures, **settings)


def _is_translated(folder: Path, settings: State, language: Language) -> bool:
    if "lesson" in settings:
        return any(folder.glob(f"*.{language}.html"))
    # A title in page.toml is in Vietnamese alone.
    return "title" not in settings


def _load_figure(
    name: str, settings: State, shared: State, choices: State, language: Language
) -> Figure:
    shares = settings.get("shares", [])
    inputs = {key: shared[key] for key in shares} | settings.get("inputs", {})
    defaults = inputs | settings.get("display", {})
    return Figure(
        id=name,
        view_name=settings["view"],
        defaults=defaults,
        inputs=list(inputs),
        # An exercise starts from the shared defaults, and no other figure can change it.
        shares=[] if _is_exercise(name, settings["view"]) else shares,
        on_demand=settings.get("on_demand", False),
        language=language,
        stepper=settings.get("stepper"),
        choices={key: choices[key] for key in defaults if key in choices},
    )


def _is_exercise(name: str, view_name: str) -> bool:
    return name == "exercise" or view_name.startswith("exercises.")
