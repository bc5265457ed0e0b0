"""NIST's `{ ừm / ờ / @ }`, which lets a reference be said in several ways. `@` is no word."""

import re

from amtiet.errors import InputError
from amtiet.readers.transcript import Transcript

MAX_WORDINGS = 64
_INNERMOST = re.compile(r"\{([^{}/]*/[^{}]*)\}")


def check_none(hypothesis: Transcript) -> None:
    for line, text in zip(hypothesis.lines, hypothesis.texts, strict=True):
        if _INNERMOST.search(text):
            raise InputError("alternatives_in_hypothesis", file=hypothesis.file, line=line)


def spelt_out(name: str, keys: list[str], texts: list[str]) -> list[list[str]]:
    """One reference for each way, since scoring takes whichever suits a row best."""
    ways = {row: _wordings(name, keys[row], text) for row, text in enumerate(texts) if "{" in text}
    references = [list(texts) for _ in range(max(map(len, ways.values()), default=1))]
    for row, wordings in ways.items():
        for at, reference in enumerate(references):
            reference[row] = wordings[at % len(wordings)]
    return references


def _wordings(name: str, key: str, text: str) -> list[str]:
    wordings = [text]
    while any(map(_INNERMOST.search, wordings)):
        wordings = list(dict.fromkeys(way for text in wordings for way in _first_chosen(text)))
        if len(wordings) > MAX_WORDINGS:
            raise InputError("too_many_alternatives", file=name, id=key, limit=MAX_WORDINGS)
    return wordings


def _first_chosen(text: str) -> list[str]:
    choice = _INNERMOST.search(text)
    if not choice:
        return [text]
    # `{ 5/9 / năm tháng chín }` has a slash that parts nothing.
    options = re.split(r"(?<!\S)/(?!\S)" if " / " in choice[1] else "/", choice[1])
    before, after = text[: choice.start()].split(), text[choice.end() :].split()
    return [
        " ".join(before + [word for word in option.split() if word != "@"] + after)
        for option in options[: MAX_WORDINGS + 1]
    ]
