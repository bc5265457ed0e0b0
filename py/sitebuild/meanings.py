"""What the examples mean in English: site/glosses.toml, and each page's meanings.toml."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from sitebuild.pages import Page
from sitebuild.paths import SITE


class Meanings:
    """One page's. A Vietnamese page has none."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.wanted = page.language != "vi"
        self._glosses = _read(SITE / "glosses.toml") if self.wanted else {}
        self._sentences = _read(page.folder / "meanings.toml") if self.wanted else {}

    def word(self, word: str, gloss: str | None = None) -> Markup:
        """For the prose: a quoted word or example, with its meaning after it."""
        gloss = gloss or self._glosses.get(word.lower()) or self.of(word).removesuffix(".")
        if not gloss:
            raise ValueError(f"{self._page.source}: glosses.toml lacks {word!r}.")
        return Markup('<q lang="vi">{}</q> <span class="gloss">({})</span>').format(word, gloss)

    def of(self, text: str) -> str:
        """A text has an entry of its own, or one for each line."""
        return " / ".join(filter(None, (self._sentences.get(part) for part in self._parts(text))))

    def for_figures(self) -> dict[str, str]:
        """Call it once the templates have offered their cases."""
        return self.for_scripts(list(self._examples()))

    def for_scripts(self, examples: list[str]) -> dict[str, str]:
        """What js/ui/meanings.js reads."""
        if not self.wanted:
            return {}
        parts = dict.fromkeys(part for text in examples for part in self._parts(text))
        if missing := [part for part in parts if part not in self._sentences]:
            entries = "".join(f'\n"{part}" = ""' for part in missing)
            raise ValueError(f"{self._page.source}meanings.toml lacks:{entries}")
        return self._glosses_of(examples) | {f"meaning:{text}": self.of(text) for text in examples}

    def default_glosses(self) -> dict[str, str]:
        """For the first drawing, which comes before the templates."""
        return self._glosses_of(list(self._examples()))

    def _glosses_of(self, examples: list[str]) -> dict[str, str]:
        syllables = set(re.findall(r"\w+", " ".join(examples).lower()))
        return {
            f"gloss:{word}": gloss
            for word, gloss in self._glosses.items()
            if syllables.issuperset(word.split())
        }

    def _parts(self, text: str) -> list[str]:
        return [text] if text in self._sentences else list(filter(str.strip, text.splitlines()))

    def _examples(self) -> Iterator[str]:
        for figure in self._page.figures.values():
            for case in (figure.default, *figure.offered):
                for key, value in case.arguments.items():
                    if isinstance(value, str) and key not in figure.choices:
                        yield value


def _read(path: Path) -> dict[str, str]:
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
