"""The site's own words: site/text/ for every page, and `*.text.toml` in a page's folder.

An entry is a table with a sentence for each language. Tables nest, and a key is their dotted path.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from amtiet.messages import LANGUAGES, Language, Message
from amtiet.messages.catalogue import ENTRIES
from amtiet.messages.quoting import VIETNAMESE
from amtiet.messages.wording import FIELD
from sitebuild.paths import SITE

# The names from the scorer's catalogue that every page may use.
SCORER_LABELS = ("undefined", "unit.", "step.")


def page_text(folder: Path, language: Language) -> dict[str, str]:
    labels = {key: Message(key).text(language) for key in ENTRIES if key.startswith(SCORER_LABELS)}
    paths = [*(SITE / "text").glob("*.toml"), *folder.rglob("*text.toml")]
    if language != "vi":
        labels["vietnamese_pattern"] = VIETNAMESE
    return labels | read_text(sorted(paths), language)


def read_text(paths: Iterable[Path], language: Language) -> dict[str, str]:
    text: dict[str, str] = {}
    for path in paths:
        add_text(text, tomllib.loads(path.read_text(encoding="utf-8")), language, path)
    return text


def add_text(
    text: dict[str, str], table: Mapping[str, Any], language: Language, path: Path
) -> None:
    for key, entry in _entries(table):
        if key in text or language not in entry:
            fault = "is defined twice" if key in text else f"has no {language} text"
            raise ValueError(f"{path.relative_to(SITE)}: {key} {fault}.")
        text[key] = entry[language]


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, str]]]:
    for name, value in table.items():
        if any(language in value for language in LANGUAGES):
            yield prefix + name, value
        else:
            yield from _entries(value, f"{prefix}{name}.")


def say(text: Mapping[str, str], key: str, /, **details: object) -> Markup:
    """For templates, what `sayHtml` in js/ui/say.js is for scripts."""

    def write(name: str, forms: str | None) -> str:
        value = Markup.escape(details[name])
        return f"{value} {forms.split('|')[value != '1']}" if forms else value

    return Markup(FIELD.sub(lambda field: write(*field.groups()), text[key]))
