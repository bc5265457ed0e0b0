"""Tells ids from words that merely look like them (`COVID-19`, `U23`, `2024`)."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from amtiet.readers.file import base_name

AUDIO = "(?:wav|mp3|flac|m4a|ogg|opus|webm|mp4|sph)"
_AUDIO = rf"\.{AUDIO}"
_AUDIO_ENDING = re.compile(_AUDIO + "$", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_ID_CHARACTERS = re.compile(rf"[\w./\\][\w.:/\\@#+=-]*(?<![.:])|[^\t|]+{_AUDIO}")
# Compiled when first needed. The second form is LibriSpeech's, and the last a long hash or code.
_MACHINE_MADE = (
    r"(?i)[a-z\d]_\d|\d_[a-z]|^[1-9]\d*-\d+-0\d{3}$|^(?:utt|seg|sent|id|none)[-_]?\d"
    r"|^(?=.*[a-z].*\d.*[a-z]|.*[a-z]{4}.*\d{3})[\w/-]{12,}$"
)
_MANY = 8


def clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip())


def could_be_id(token: str) -> bool:
    return (
        len(token) < 300
        and bool(_DIGITS.search(token) or _AUDIO_ENDING.search(token))
        and bool(_ID_CHARACTERS.fullmatch(token))
    )


def is_audio(name: str) -> bool:
    return bool(_AUDIO_ENDING.search(name))


def shape(token: str) -> str:
    return _DIGITS.sub("0", token)


def are_never_words(tokens: Sequence[str]) -> bool:
    """Whether candidates, one from each line, are ids whatever else the files hold.

    A few lines may lack one: reading then names them, where plain lines would score ids as words.
    """
    codes = list(filter(could_be_id, tokens))
    if not codes or 3 * len(codes) < 2 * len(tokens):
        return False
    if 10 * sum(map(_is_machine_made, codes)) >= 9 * len(codes):
        return True
    distinct = set(codes)
    forms = set(map(shape, distinct))
    if len(distinct) < 2 or 2 * len(distinct) <= len(codes):
        return False
    from_one = count_up(distinct) and min(last_number(code) or 0 for code in distinct) < 2
    if forms == {"0"}:  # 001, 002
        padded = len(set(map(len, distinct))) == 1 and min(distinct).startswith("0")
        return padded and (from_one or (min(distinct).startswith("00") and count_up(distinct)))
    # `u1` and `call07`, but not `VN123` or `covid19`, which people say.
    padded = any(re.search(r"\D0\d", code) for code in distinct)
    return is_one_series(distinct) and (from_one or padded or len(distinct) >= _MANY)


def is_one_series(codes: Collection[str]) -> bool:
    """Whether the codes differ only in their numbers, and have small letters, as files do."""
    form, *others = set(map(shape, codes))
    return not others and form.isascii() and form.islower() and form[0].isalpha()


def _is_machine_made(code: str) -> bool:
    """Segmented text has `tháng_5`, so a letter with an accent speaks for a word."""
    return is_audio(code) or (code.isascii() and bool(re.search(_MACHINE_MADE, code)))


def last_number(token: str) -> int | None:
    numbers = _DIGITS.findall(token)
    return int(numbers[-1][-18:]) if numbers else None


def count_up(tokens: Collection[str]) -> bool:
    """Whether the tokens number a list, from which a few rows may be missing."""
    numbers = {number for number in map(last_number, tokens) if number is not None}
    return len(numbers) == len(tokens) > 1 and 2 * (max(numbers) - min(numbers)) < 3 * len(numbers)


def stem(name: str) -> str:
    return _AUDIO_ENDING.sub("", base_name(name))


def bare(name: str) -> str:
    """Lets `audio/call07.wav` meet `call07`, and `007` Excel's `7`."""
    name = stem(name)
    return name.lstrip("0") or "0" if name.isdecimal() else name


def in_natural_order(names: Collection[str]) -> list[str]:
    """`a2` comes before `a10`."""
    return sorted(names, key=lambda name: _DIGITS.sub(lambda digits: digits[0].zfill(20), name))
