"""Text whose Vietnamese letters were lost, or belong to a font from before Unicode."""

import re
from collections.abc import Iterator

from amtiet.errors import InputError
from amtiet.readers.transcript import Transcript

_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 50, 500
# `Vi?t` was saved in a code page that lacks the letter, and `Viá»‡t` was opened in one.
_LOST = re.compile("[A-Za-z][?\ufffd]+[a-z]|á[º»]|Ã[¡-¿]|Ä[‘ƒ]|Æ[°¡]")
_ESCAPED = re.compile(r"\\u(?:0[01]|1e)[\da-f]{2}|\\x[c-f][\da-f]")
# What the old fonts have, and Vietnamese and English lack. Nearly every sentence has a telltale.
_TELLTALES = "ñöøïûäåëÑÖØÏÛ®¸µ¶¹©ª"
_SUSPECT = re.compile(f"[{_TELLTALES}]|[a-z][§-ÞĐƠƯ]|(?i:[aeoyô][ùâ]|[ae][áàãõéèêú]|uù)|[A-Z]«")
_ROWS_AT_ONCE = 1000


def check(side: Transcript) -> None:
    sample = " ".join(text[:_SAMPLE_CHARACTERS] for text in side.texts[:_SAMPLE_ROWS])
    words = [word for word in sample.split() if "=" not in word]  # Addresses have `?a=b`.
    for variant, pattern in {"": _LOST, "escapes": _ESCAPED}.items():
        damaged = list(filter(pattern.search, words))
        if len(damaged) > 2 and 10 * len(damaged) > len(words):
            raise InputError("damaged_accents", variant, file=side.file, word=damaged[0])
    for text in _suspects(side.texts):
        from amtiet.readers import old_fonts

        if found := old_fonts.find(text[:_SAMPLE_CHARACTERS]):
            raise InputError("old_font", file=side.file, font=found[0], word=found[1])


def _suspects(texts: list[str]) -> Iterator[str]:
    yield from (text for text in texts[:_SAMPLE_ROWS] if _SUSPECT.search(text[:_SAMPLE_CHARACTERS]))
    # A few rows may have been pasted from an older document.
    for first in range(_SAMPLE_ROWS, len(texts), _ROWS_AT_ONCE):
        some = texts[first : first + _ROWS_AT_ONCE]
        together = "".join(some)
        if found := [letter for letter in _TELLTALES if letter in together]:
            yield from filter(re.compile("|".join(found)).search, some)
