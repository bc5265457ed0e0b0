"""Values and errors from a student's code, as data that the page can draw."""

import re
import reprlib
from itertools import islice
from typing import Any

from amtiet.tasks.running import FILENAME, MOST_PRINTED, Outcome
from amtiet.views import View

MOST_ITEMS = 200
MOST_CHARACTERS = 300
MOST_FRAMES = 4

_QUOTED_OR_COMMENT = re.compile(r"\".*?\"|'.*?'|#.*")
_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 40
_short.maxlevel = 3


def show(value: Any) -> View:
    """As chips if it is made of tokens, and otherwise as Python would write it."""
    if _are_tokens(value):
        return {"tokens": sorted(value) if isinstance(value, set) else list(value)}
    if _is_small(value, list) and all(map(_are_tokens, value)):
        return {"rows": [show(row) for row in value]}
    if value and _is_small(value, dict) and all(map(_are_tokens, value)):
        return {"counts": [[show(key), python_text(count)] for key, count in value.items()]}
    return {"text": python_text(value)}


def _is_small(value: Any, kinds: Any) -> bool:
    return isinstance(value, kinds) and len(value) <= MOST_ITEMS


def _are_tokens(value: Any) -> bool:
    return _is_small(value, list | tuple | set) and all(_is_small(item, str) for item in value)


def python_text(value: Any) -> str:
    try:
        return _short.repr(_rounded(value))[:MOST_CHARACTERS]
    except ValueError:  # An integer of thousands of digits.
        return "…"


def _rounded(value: Any) -> Any:
    if _is_small(value, list):
        return [round(item, 6) if isinstance(item, float) else item for item in value]
    if isinstance(value, dict):
        return dict(islice(value.items(), MOST_ITEMS))
    return round(value, 6) if isinstance(value, float) else value


def show_printed(*outcomes: Outcome) -> View:
    text = "".join(outcome.printed for outcome in outcomes)
    return {"text": text[:MOST_PRINTED], "cut": len(text) > MOST_PRINTED}


def show_error(error: BaseException, code: str) -> View:
    """The student's lines only, the innermost last."""
    places = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            places.append(entry.tb_lineno)
        entry = entry.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        places, message = [error.lineno or 1], error.msg
    lines = dict(enumerate(code.split("\n"), start=1))
    # A recursion passes through the same few lines again and again.
    distinct = list(dict.fromkeys(reversed(places)))[:MOST_FRAMES][::-1]
    frames = [(number, lines.get(number, "").strip()[:MOST_CHARACTERS]) for number in distinct]
    return {
        "type": type(error).__name__,
        "message": message[:MOST_CHARACTERS],
        "frames": frames,
        "cause": _cause(error, frames[-1][1] if frames else None),
    }


def _cause(error: BaseException, line: str | None) -> str:
    """Which explanation fits: the error's type, unless more is known."""
    if isinstance(error, ImportError) and (error.name or "").startswith("amtiet"):
        return "amtiet"
    if isinstance(error, TypeError) and line is None and "argument" in str(error):
        return "signature"
    unquoted = _QUOTED_OR_COMMENT.sub("", line or "")
    if isinstance(error, SyntaxError | NameError | AttributeError) and not unquoted.isascii():
        return "keyboard"
    return type(error).__name__


def show_tables(expected: list[list[int]], outcome: Outcome) -> View:
    """Our table, and the student's if one of their variables has its shape."""
    for value in outcome.variables:
        if _has_length(value, len(expected)) and all(
            _has_length(row, len(expected[0])) and not any(isinstance(cell, str) for cell in row)
            for row in value
        ):
            theirs = [[python_text(cell)[:6] for cell in row] for row in value]
            shared = len(set(map(id, value))) < len(value)
            return {"ours": expected, "theirs": theirs, "shared_rows": shared}
    return {"ours": expected}


def _has_length(value: Any, length: int) -> bool:
    return isinstance(value, list) and len(value) == length
