"""What ties the Vietnamese site to the English one under en/."""

import json
import re

from amtiet.messages import Language
from amtiet.messages.quoting import mark_vietnamese
from sitebuild.pages import PREFIXES, Page
from sitebuild.paths import SITE

_OPTION = re.compile(
    r'<input type="radio" name="([^"]+)" value="([^"]+)" autocomplete="off"( data-correct)?>'
)


def finish(html: str, language: Language) -> str:
    """In English, a bare `<q>` quotes Vietnamese, as does any text with its letters."""
    return html if language == "vi" else mark_vietnamese(html.replace("<q>", '<q lang="vi">'))


def check_quiz(page: Page, html: str, original: str) -> None:
    """Both editions read and write one record of progress."""
    if differences := set(_OPTION.findall(html)) ^ set(_OPTION.findall(original)):
        questions = sorted({question for question, _, _ in differences})
        raise ValueError(
            f"{page.template('quiz')} differs from quiz.html in the options or the right answer "
            f"of {', '.join(questions)}."
        )


def manifest(home: Page) -> bytes:
    """One app, which opens in the edition that it was installed from."""
    shared = json.loads((SITE / "layout" / "manifest.json").read_bytes())
    up = "../" * PREFIXES[home.language].count("/")
    own = {
        "name": home.title,
        "lang": home.language,
        "scope": up or "./",
        "icons": [icon | {"src": up + icon["src"]} for icon in shared["icons"]],
    }
    return json.dumps(shared | own, ensure_ascii=False, indent=2).encode()
