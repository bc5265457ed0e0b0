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


def check(side: Transcript) -> None:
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
