"""Text whose Vietnamese letters were lost, or belong to a font from before Unicode."""

import re

from amtiet.errors import InputError
from amtiet.readers.transcript import Transcript

_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 50, 500
# `Vi?t` was saved in a code page that lacks the letter, and `Viá»‡t` was opened in one.
_LOST = "[A-Za-z][?\ufffd]+[a-z]|á[º»]|Ã[¡-¿]|Ä[‘ƒ]|Æ[°¡]"
# These fonts drew Vietnamese over Western characters: `Việt` is `Vieät` in VNI, `ViÖt` in TCVN3.
_FONTS = {
    "VNI": r"(?i)(?:[aeouyôơöư][øûïåäë]|[aeoyö]ù|[ae][áàéèâ]|oâ|aê|ö[ôơùõa])"
    r"(?:[ctpmniuoya]|ch|n[gh])?\b|\bñ[aeiouôơö]",
    "TCVN3": "[A-Za-z][µ¸¶·¹¨¾¼½©ª¬®×÷\xad]|[A-Za-z]«[a-z]|[®§¨©][^\\W\\d]|[a-z][Æ-ÖØÜ-ßĐƠƯ]",
}
_SUSPECT = re.compile("[?\ufffd¡-¿ÆÇËÎÏÑÖ×ØÜÞßäåëïñö÷øûü]|[a-z][È-ÝĐƠƯ]|[aeoy][ùâáàéè]")
# Letters of those fonts that Vietnamese and English lack. Nearly every sentence has one.
_TELLTALES = "ñöøïûäëÑÖØÏÛ®¸µ¶¹"
_ROWS_AT_ONCE = 1000


def check(side: Transcript) -> None:
    _check_opening(side)
    # A few rows may have been pasted from an older document.
    for first in range(0, len(side.texts), _ROWS_AT_ONCE):
        texts = side.texts[first : first + _ROWS_AT_ONCE]
        together = "".join(texts)
        if found := [letter for letter in _TELLTALES if letter in together]:
            for text in filter(re.compile("|".join(found)).search, texts):
                _check_row(side.file, text[:_SAMPLE_CHARACTERS].split())


def _check_row(file: str, words: list[str]) -> None:
    for font, pattern in _FONTS.items():
        damaged = [word for word in words if re.search(pattern, word)]
        if len(set(damaged)) > 2 and 2 * len(damaged) >= len(words):
            raise InputError("old_font", file=file, word=damaged[0], font=font)


def _check_opening(side: Transcript) -> None:
    sample = " ".join(text[:_SAMPLE_CHARACTERS] for text in side.texts[:_SAMPLE_ROWS])
    words = [word for word in sample.split() if "=" not in word]  # Addresses have `?a=b`.
    suspects = list(filter(_SUSPECT.search, words))
    if 10 * len(suspects) <= len(words):
        return
    for font, pattern in {"": _LOST, **_FONTS}.items():
        damaged = [word for word in words if re.search(pattern, word)]
        few = 2 if not font else 1 if len(words) > 2 else 0
        if 10 * len(damaged) > len(words) and len(damaged) > few:
            code = "old_font" if font else "damaged_accents"
            raise InputError(code, file=side.file, word=damaged[0], font=font)
