"""What a text costs in code points and UTF-8 bytes, with composed and decomposed accents."""

import unicodedata
from typing import Literal

from amtiet.errors import InputError
from amtiet.views import View
from amtiet.views.fields import check_length

MAX_CHARACTERS = 200


def view(sentence: str) -> View:
    """The text is counted as it was typed: no space is added, and none taken away."""
    check_length("sentence", sentence, MAX_CHARACTERS)
    if not sentence:
        raise InputError("field_empty", field="sentence")
    text = unicodedata.normalize("NFC", sentence)
    return {"forms": {"NFC": _cost(text, "NFC"), "NFD": _cost(text, "NFD")}}


def _cost(text: str, form: Literal["NFC", "NFD"]) -> View:
    points = [
        {
            "character": character,
            "combining": unicodedata.category(character).startswith("M"),
            "bytes": character.encode(errors="replace").hex(" ").upper().split(),
        }
        for character in unicodedata.normalize(form, text)
    ]
    size = len(unicodedata.normalize(form, text).encode(errors="replace"))
    return {"points": points, "bytes": size, "bytes_per_letter": size / len(text)}
