"""Marks the Vietnamese that an English page quotes, so that a screen reader can change its voice.

A sentence may quote a user's text or a file's name anywhere, so the mark goes by the letters.
site/js/ui/quoting.js does the same for what scripts draw, with this pattern.
"""

import re
from html import escape
from html.parser import HTMLParser

_LETTER = "[À-ÃÈ-ÊÌÍÒ-ÕÙÚÝà-ãè-êìíò-õùúýĂăĐđĨĩŨũƠơƯưẠ-ỹ\u0300-\u0323]"
_PLAIN = "[A-Za-z0-9_]"
_WORD = f"(?<!{_PLAIN}){_PLAIN}*{_LETTER}(?:{_PLAIN}|{_LETTER})*"
# A whole quotation, or else a run of words, that has a letter which English lacks.
VIETNAMESE = f"“(?=[^“”]*{_LETTER})[^“”]*”|{_WORD}(?: {_WORD})*"

_VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
_HOLDS_NO_MARKUP = {"option", "script", "style", "textarea", "title"}


def mark_vietnamese(page: str) -> str:
    """Give `lang="vi"` to the Vietnamese in some HTML, where it has none."""
    marker = _Marker()
    marker.feed(page)
    marker.close()
    return "".join(marker.parts)


class _Marker(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        # Each open element's tag and language.
        self._open = [("", "en")]

    def handle_decl(self, decl: str) -> None:
        self.parts.append(f"<!{decl}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append(self.get_starttag_text() or "")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_startendtag(tag, attrs)
        if tag not in _VOID:
            self._open.append((tag, dict(attrs).get("lang") or self._open[-1][1]))

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(f"</{tag}>")
        if any(tag == name for name, _ in self._open):
            while self._open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        tag, language = self._open[-1]
        text = data if tag in self.CDATA_CONTENT_ELEMENTS else escape(data, quote=False)
        if language != "vi" and tag not in _HOLDS_NO_MARKUP:
            inline = "tspan" if tag in ("text", "tspan") else "span"
            text = re.sub(VIETNAMESE, rf'<{inline} lang="vi">\g<0></{inline}>', text)
        self.parts.append(text)
