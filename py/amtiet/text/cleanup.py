"""The step that always runs: text that looks the same becomes the same."""

import re
from itertools import groupby
from unicodedata import category, combining, is_normalized, normalize

from amtiet.text.characters import LazyTable, kinds

_EMOJI_JOINER = "\u200d"
_LOOK_ALIKES = {"Ð": "Đ", "Ɖ": "Đ", "ð": "đ", "℃": "°C", "\u2010": "-", "\u2011": "-"}
# Unicode files these under letters, accents or symbols, but they leave no ink.
_INKLESS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Anything but ASCII and the letters of Vietnamese.
_UNUSUAL = re.compile("[^ -~À-ÏÑ-ïñ-ũơƠưƯẠ-ỹ]")
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_FULL_WIDTH_OFFSET = ord("Ａ") - ord("A")
# Accents are neither letters nor spaces.
_LONG_RUN = re.compile(r"[^\w\s]{32}")


def _plain(character: str) -> str:
    if character.isspace() or character == "\u2800":  # The blank Braille cell.
        return " "
    if category(character) in ("Cc", "Cf") or _INKLESS.match(character):
        return ""
    if "！" <= character <= "～":
        return chr(ord(character) - _FULL_WIDTH_OFFSET)
    return _LOOK_ALIKES.get(character, character)


_PLAIN = LazyTable(_plain)


def clean(text: str) -> str:
    """NFC, with plain spaces, no invisible characters, and look-alikes replaced."""
    if "\x1b" in text:
        text = TERMINAL_COLOUR.sub("", text)
    if _EMOJI_JOINER in text:
        return _rejoin_emoji(list(map(clean, text.split(_EMOJI_JOINER))))
    return compose(_UNUSUAL.sub(lambda found: _PLAIN[ord(found[0])], text))


def _rejoin_emoji(pieces: list[str]) -> str:
    """Put the joiner back between two symbols, where it shows: it makes one picture of them."""
    joined = []
    after_symbol = False
    for piece in filter(None, pieces):
        bases = kinds(piece).rstrip("M")
        if after_symbol and bases.startswith("S"):
            joined.append(_EMOJI_JOINER)
        joined.append(piece)
        if bases:
            after_symbol = bases.endswith("S")
    return compose("".join(joined))


def compose(text: str) -> str:
    """NFC, without the quadratic time that CPython takes to sort a long run of accents."""
    if is_normalized("NFC", text):
        return text
    if _LONG_RUN.search(text):
        decomposed = "".join(normalize("NFD", character) for character in text)
        runs = groupby(decomposed, key=lambda character: combining(character) > 0)
        text = "".join("".join(sorted(run, key=combining)) for _, run in runs)
    return normalize("NFC", text)
