"""Ordinary Vietnamese in one byte a character, so that whole texts can be worked on at once."""

import re
from codecs import charmap_build, charmap_decode, charmap_encode

TONED = "àáảãạèéẻẽẹìíỉĩịòóỏõọồốổỗộùúủũụỳýỷỹỵừứửữự"
# These have no tone, or take it in every rhyme.
OTHER_VOWELS = "ăâêôơưằắẳẵặầấẩẫậềếểễệờớởỡợ"
_LETTERS = TONED + OTHER_VOWELS + "đ"
_OTHERS = "\xa0“”‘’–—…" + _LETTERS + _LETTERS.upper()
# White space and printable ASCII keep their bytes, so that `bytes.split` works.
ALPHABET = "\0" + _OTHERS[:8] + "\t\n\v\f\r" + _OTHERS[8:26]
ALPHABET += bytes(range(32, 127)).decode() + _OTHERS[26:]

_PLACES = charmap_build(ALPHABET.ljust(256, "\ufffe"))
_ESCAPE = re.compile(r"&#(\d+);")


def encode(text: str, errors: str = "strict") -> bytes:
    """Each character's place in `ALPHABET`. `errors` is that of `str.encode`."""
    return charmap_encode(text, errors, _PLACES)[0]


def pack(normalised: str) -> bytes:
    """Other characters become `&#937;`, which no token can spell: `&` and `#` stand alone."""
    return encode(normalised, "xmlcharrefreplace")


def unpack(packed: bytes) -> str:
    text = charmap_decode(packed, "strict", ALPHABET)[0]
    return _ESCAPE.sub(lambda escape: chr(int(escape[1])), text) if "&" in text else text
