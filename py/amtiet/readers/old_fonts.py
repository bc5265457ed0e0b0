"""Fonts from before Unicode drew Vietnamese over Western characters: `Vieät`, `ViÖt` for `Việt`.

A word gives one away if it is a syllable as that font would draw it, and none as it stands.
"""

import re
from collections.abc import Mapping
from string import punctuation
from typing import NamedTuple
from unicodedata import normalize

from amtiet.text.tones import has_syllable_shape


class _Font(NamedTuple):
    name: str
    draws: Mapping[int, str | int]
    # Words of this form may also be French, or a formula: `laïc`, `où`, `m×n`, `£m`.
    foreign: str


_TONES = "\u0301\u0300\u0309\u0303\u0323"
_VNI = {
    **dict(zip("ùøûõï", _TONES, strict=True)),
    **dict(zip("âáàåãä", ("\u0302" + tone for tone in ["", *_TONES]), strict=True)),
    **dict(zip("êéèúüë", ("\u0306" + tone for tone in ["", *_TONES]), strict=True)),
    **dict(zip("ôöñæóòî", "ơưđỉĩịỵ", strict=True)),
}
_FONTS = (
    _Font(
        "VNI",
        str.maketrans(_VNI | {code.upper(): drawn for code, drawn in _VNI.items()}),
        r"(?i)où|seán|[a-z]*[ïîöæôóò][a-z]*",
    ),
    _Font(
        "TCVN3",
        str.maketrans(
            "¸µ¶·¹¨¾»¼½Æ©ÊÇÈÉËÐÌÎÏÑªÕÒÓÔÖÝ×ØÜÞãßáâä«èåæçé¬íêëìîóïñòô\xadøõö÷ùúûüþ®¡¢£¤¥¦§",
            "áàảãạăắằẳẵặâấầẩẫậéèẻẽẹêếềểễệíìỉĩịóòỏõọôốồổỗộơớờởỡợúùủũụưứừửữựỳỷỹỵđĂÂÊÔƠƯĐ",
        ),
        r"[^®]?[A-Za-zß-öø-ÿ]*|[^\W\d][a-zß-öø-ÿ]*|(?!d¹|®).[^µ¸¶]|\w[×·]\w|\w+[aeiouy]¹",
    ),
)
# A tone sits on a vowel, `ă` and `â` end no syllable, and two tones alone go with a stop.
_MISSPELT = (
    f"(?:^|[b-dđghk-np-tvx])[{_TONES}]|a\u0323?[\u0302\u0306][{_TONES}]?$"
    "|^[^\u0301\u0323]*(?:[cpt]|ch)$"
)
# It takes this many words that could be foreign to make up for one that could not.
_WEAK_SIGNS = 3


def find(text: str) -> tuple[str, str] | None:
    """The font that the text was typed for, and a word that shows it."""
    words = [word.strip(punctuation + "“”‘’…") for word in text.split()]
    words = [word for word in words if any(map(str.isalpha, word)) or "®" in word]
    fits = [(font, [word for word in words if _fits(_codes(word), font)]) for font in _FONTS]
    for font, fitting in sorted(fits, key=lambda each: -len(each[1])):
        signs = list(dict.fromkeys(word for word in fitting if not has_syllable_shape(word)))
        strong = [word for word in signs if not re.fullmatch(font.foreign, _codes(word))]
        if strong and 2 * len(fitting) >= len(words):
            return font.name, strong[0]
        if len(signs) >= _WEAK_SIGNS and len(fitting) == len(words):
            return font.name, signs[0]
    return None


def _codes(word: str) -> str:
    """As Latin-1 has it. A file that was saved in such a font has been read as Windows-1258."""
    try:
        return word.encode("cp1258").decode("latin-1")
    except UnicodeEncodeError:
        return normalize("NFC", word)


def _fits(codes: str, font: _Font) -> bool:
    drawn = normalize("NFD", codes.translate(font.draws).lower())
    return max(codes) <= "ÿ" and has_syllable_shape(drawn) and not re.search(_MISSPELT, drawn)
