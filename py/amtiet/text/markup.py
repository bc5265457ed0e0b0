"""The `markup` step: undoes what a program did to the text on its way to the file."""

import re
from collections.abc import Callable

# Moses escapes a few characters, and a tokeniser may then space the entity out: `& quot ;`.
_ENTITY = re.compile(
    r"&(?:amp ?; ?| amp ; )*"
    r"(?:(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});"
    r"| ?(amp|quot|apos|lt|gt|# ?(?:3[49]|9[13]|124)) ;)"
)
_SUBWORD_JOINT = re.compile(r"(?<=[^\s@])@@(?: |$)|(?<=\w) ##(?=\w)")
_MOSES_JOINT = re.compile(" @([-,./])@ ")
_WORD_START = "▁"
_SPACED_SIGNS = (" / ", " : ", " . 000")
_SPACED_SIGN = re.compile(
    r" (?<=[0-9] )(/(?= [0-9])|:(?= [0-5][0-9]\b)|\.(?=(?: [0-9]{3} \.){0,3} 000\b)) "
)


def undo_entities(text: str) -> str:
    """`&quot;` gives `"`."""
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    from html import entities, unescape  # A large table, which most texts never need.

    name = (entity[1] or entity[2]).replace(" ", "")
    known = name.startswith("#") or f"{name};" in entities.html5
    return unescape(f"&{name};") if known else entity[0].replace("&amp;", "&")


def join_subwords(text: str) -> str:
    """`kho@@ ai`, `kho ##ai` and `▁kho ai` give `khoai`."""
    if _WORD_START in text:
        pieces = text.split()
        starts = sum(piece.startswith(_WORD_START) for piece in pieces)
        # Where the mark is only a stray one, the spaces still part words.
        in_pieces = pieces[0].startswith(_WORD_START) or (starts > 1 and 3 * starts >= len(pieces))
        text = ("".join(pieces) if in_pieces else text).replace(_WORD_START, " ")
    if "@" in text or "##" in text:
        text = _MOSES_JOINT.sub(r"\1", _SUBWORD_JOINT.sub("", text))
    return text


def close_up_numbers(text: str) -> str:
    """`5 / 9 / 2023` gives `5/9/2023`, and likewise `10 : 30` and `25 . 000`."""
    return _SPACED_SIGN.sub(r"\1", text) if any(sign in text for sign in _SPACED_SIGNS) else text


# In this order, since an entity may itself have been cut into subwords.
KINDS: dict[str, Callable[[str], str]] = {
    "subwords": join_subwords,
    "entities": undo_entities,
    "spaced_numbers": close_up_numbers,
}


def undo_markup(text: str) -> str:
    for undo in KINDS.values():
        text = undo(text)
    return text
