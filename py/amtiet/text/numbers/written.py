"""Reads aloud the numbers of a text, with what stands before them and the dash between two."""

import re
from functools import lru_cache

from amtiet.text.numbers import Number
from amtiet.text.numbers.forms import DAY, END, MONTH, SCALE, SHORT, find_form, month
from amtiet.text.numbers.numerals import after_pause, numeral, said, unit
from amtiet.text.numbers.trailing import LONGEST_RATE, TICKS, read_trailing
from amtiet.text.numbers.units import ABBREVIATIONS, POWERS
from amtiet.text.tokens import Token

# What stands before the digits: a word that says how to read them, a sign and a currency.
_CUES = {
    "date": "ngày|hôm|mùng|mồng|sáng|trưa|chiều|tối|đêm|lễ|khánh|nay|qua",
    "month": "tháng|thứ",
    "score": "tỉ số|tỷ số|thắng|thua|hòa|hoà",
    "code": "(?:mã|mã số|otp|pin|tài khoản|điện thoại|cccd|cmnd|xác nhận|xác thực)(?: là)?:?",
}
_CUE = "|".join(f"(?P<{name}>{words})" for name, words in _CUES.items())
_LEAD = re.compile(
    rf"(?:\b(?:{_CUE})[ _]|)(?![^\Wu])"  # The look ahead spares letters the search for signs.
    r"(?P<signs>(?P<minus>(?<![\w%.)/-])[-−–])?"
    r"(?:(?P<currency>(?:\bus)?\$|[€£¥]) ?)?(?P<point>(?<![\w%.,)-])[.,])?"
    r"(?P<slash>(?:(?<=\bi)|(?<=\bi[iv])|(?<=\biii))/)?)\Z",
    re.IGNORECASE,
)
_LAST_WORDS_OF_CUES = frozenset(
    re.findall(r"(\w+)(?:[|)]|$)", "|".join([*_CUES.values(), "lúc|hồi"]))
)
_ONE_WORD_CUES = frozenset(f"{_CUES['date']}|{_CUES['month']}".split("|"))
_LONGEST_LEAD, _LONGEST_SIGNS = 20, 6
# The look ahead only spares most words a comparison with every abbreviation.
_UNIT = rf"(?=[a-zđ]{{0,4}}(?![^\W\d²³]))(?:{SHORT}|o?c|f){END}"
_NEXT_CHUNK = rf" (?:[0-9−–—~%‰°º-]|(?i:{SCALE}|{_UNIT}))"
# All that a number could take, and a little more: the key under which its reading is remembered.
# The group is a whole number that stands alone, and is too short for a phone's.
_REACH = re.compile(
    rf"([0-9]{{1,7}})[,.;)]{{0,9}}(?![^ \n]|{_NEXT_CHUNK})"
    rf"|[0-9]+[^ \n]{{0,60}}(?:{_NEXT_CHUNK}[^ \n]{{0,60}}){{0,24}}"
)
# A tokeniser leaves `2 , 5` for a list and for a decimal alike. `meanings` offers both.
_SPACED_POINT = re.compile("[0-9] ([.,]) ([0-9]+)")
# These end in a digit, and may follow a number in words: `hàng nghìn km2`.
_POWER = re.compile(rf"(?<=\b[kcd]m)[23]{END}|(?<=\bm)[23]{END}", re.IGNORECASE)
_DASH = re.compile(" ?[-−–—~] ?(?=[0-9])")


def read_numbers(text: str, shape: bytes) -> list[Number]:
    numbers = []
    done = 0
    while (digit := shape.find(b"9", done)) >= 0:
        reach = _REACH.match(text, digit)
        assert reach
        before = _lead(text[digit - _LONGEST_LEAD if digit > _LONGEST_LEAD else 0 : digit])
        if reach[1] and not before:
            done = reach.end(1)
            numbers.append((digit, done, _read_alone(reach[1])))
        else:
            lead, length, reading = _read(before, min(len(before), digit - done), reach[0])
            done = digit + length
            numbers.append((digit - lead, done, reading))
        if "/" in text[done : done + LONGEST_RATE] or text[done : done + 1] in TICKS:
            numbers += read_trailing(text, done)
            done = numbers[-1][1]
    return numbers


def _lead(before: str) -> str:
    """No more of the text before a number than can bear on it, so that readings are met again."""
    if "\n" in before:
        before = before.rpartition("\n")[2]
    if before[-1:] != " ":
        return "" if before[-1:] == "(" else before if "_" in before else before[-_LONGEST_SIGNS:]
    word = before[:-1].rpartition(" ")[2].lower()
    if word in _ONE_WORD_CUES:
        return word + " "
    is_idle = word.isalpha() or word.isdecimal() or (len(word) > 1 and word[-1] in ",.;)")
    return "" if is_idle and word not in _LAST_WORDS_OF_CUES else before


@lru_cache(maxsize=20_000)
def _read_alone(digits: str) -> tuple[Token, ...]:
    return tuple(numeral(digits))


@lru_cache(maxsize=20_000)
def _read(before: str, free: int, reach: str) -> tuple[int, int, tuple[Token, ...]]:
    """How much of `before` and of `reach` the number takes, and its reading."""
    text, digit = before + reach, len(before)
    lead = _LEAD.search(text, digit - free, digit)
    assert lead  # Every part of it is optional.
    cue = next(filter(lead.group, ("currency", *_CUES)), "") if lead[0] else ""
    first, read = find_form(text, digit)
    tokens = read(first, cue)
    end = first.end()
    if lead["point"] and first[0].isdecimal():
        tokens = numeral("0," + first[0])
    if digit >= 4 and (spaced := _SPACED_POINT.match(text, digit - 4)):
        tokens[0] = tokens[0]._replace(also=(*tokens[0].also, spaced[1] + spaced[2]))
    if _POWER.match(text, digit):
        tokens[0] = tokens[0]._replace(also=(POWERS[text[digit]],))
    if dash := _DASH.match(text, end):
        second, read = find_form(text, dash.end())
        tokens = _range(first[0], tokens, second[0], read(second, cue), cue)
        end = second.end()
    if lead["minus"]:
        tokens = said(["âm"], "−", "trừ") + tokens
    if lead["slash"]:  # `quý III/2023`
        tokens = said(["năm"], "/", "") + tokens
    if lead["currency"]:
        tokens += unit(lead["currency"])
    return len(lead["signs"]), end - digit, tuple(tokens)


def _range(first: str, low: list[Token], second: str, high: list[Token], cue: str) -> list[Token]:
    """`5-7` is read with `đến`, the score `3-1` with nothing, and `30-4` as a date."""
    plain = (first + second).isdecimal() and len(first + second) <= 8
    if plain and re.fullmatch(f"{DAY}-{MONTH}", f"{first}-{second}"):
        if cue == "date" and int(first) < int(second):
            return [*low, *said(["tháng"], "-", "", "đến", "tới"), *high]
        if cue == "date" or (cue != "score" and (int(first) > 12 or second[0] == "0" != second)):
            return [*low, *month(second)]
    if cue == "score" or (plain and int(first) >= int(second) and len(first) <= len(second)):
        return [*low, *after_pause(high)]
    # In `5%-7%` the unit need be said only once.
    units = [[token.written for token in side if token.written][-1] for side in (low, high)]
    if units[0] == units[1] and units[0] in ABBREVIATIONS:
        low = [t._replace(also=(*t.also, "")) if t.written == units[0] else t for t in low]
    return [*low, *said(["đến"], "-", "", "tới"), *high]
