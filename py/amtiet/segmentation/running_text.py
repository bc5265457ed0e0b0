"""The words of running text, spelt as it was written. This is `amtiet.segment`."""

import re

from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.segmentation.units import Segmenter
from amtiet.text.cleanup import clean
from amtiet.text.joins import is_foreign
from amtiet.text.steps import Steps

AS_WRITTEN = Steps(tones=False)

_MAY_BE_WHOLE = re.compile(r"[-.@/](?=[\w/])")
_WHOLE = re.compile(
    r"""
    (?<![\w@.+/-])
    (?: (?: [a-z]{2,8}:// | www\. ) [^\s<>"“”]+                                 # A URL
      | [\w.+-]{1,64} @ [\w-]+ (?: \.[\w-]+ )+                                  # An e-mail address
      | (?: [a-z0-9-]+ \. )+ (?: com|net|org|edu|gov|info|io|vn ) \b (?: /[^\s<>"“”]* )?
      | (?P<code> [^\W_]+ (?: (?: [-/] | (?<=\d)\.(?=\d) ) [^\W_]+ )+ )
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CLOSING = ".,;:!?'’…"


def segment(text: str, segmenter: Segmenter) -> list[str]:
    syllables = bulk_normaliser(AS_WRITTEN).syllables
    has_mark = "." in text[:-1] or "-" in text or "/" in text or "@" in text  # Quicker to rule out.
    if not has_mark or not _MAY_BE_WHOLE.search(text):
        return segmenter.words(syllables(text))
    tokens: list[str] = []
    text, done = clean(text), 0
    for found in _WHOLE.finditer(text):
        if not found["code"] or _is_code(found["code"]):
            whole = _without_closing_marks(found[0])
            tokens += *syllables(text[done : found.start()]), whole
            done = found.start() + len(whole)
    return segmenter.words(tokens + syllables(text[done:]))


def _is_code(text: str) -> bool:
    """`MiG-21`, `15/2020/NĐ-CP` and `wi-fi` are. `5-7ha`, `70km/h` and `Bắc-Nam` are not."""
    parts = re.split("[-/]", text)
    if len(parts) < 2:
        return False
    if not re.search(r"\d", text):
        return "/" not in text and text.isascii() and any(map(is_foreign, parts))
    words = [part for part in parts if part.isalpha()]
    if any(not word.isascii() and not word.isupper() for word in words):
        return False
    return text != text.lower() or (text[0].isalpha() and "/" not in text)


def _without_closing_marks(address: str) -> str:
    """The sentence's own punctuation, which a URL could have swallowed."""
    address = address.rstrip(_CLOSING)
    for opening, closing in ("()", "[]"):
        if address.count(closing) > address.count(opening):
            address = address.rstrip(_CLOSING + closing)
    return address
