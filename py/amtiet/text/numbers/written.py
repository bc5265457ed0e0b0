"""Reads aloud the numbers of a text, with what stands before them and the dash between two."""

import re
from functools import lru_cache

from amtiet.text.numbers import Number
from amtiet.text.numbers.forms import DAY, END, MONTH, SCALE, SHORT, find_form, month
from amtiet.text.numbers.numerals import after_pause, numeral, said, unit
from amtiet.text.numbers.units import ABBREVIATIONS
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
    rf"(?:\b(?:{_CUE})[ _])?(?P<signs>(?P<minus>(?<![\w%.)/-])[-−–])?"
    r"(?:(?P<currency>(?:\bus)?\$|[€£¥]) ?)?(?P<point>(?<![\w%.,)-])[.,])?)\Z",
    re.IGNORECASE,
)
_LAST_WORDS_OF_CUES = frozenset(
    re.findall(r"(\w+)(?:[|)]|$)", "|".join([*_CUES.values(), "lúc|hồi"]))
)
_ONE_WORD_CUES = frozenset(f"{_CUES['date']}|{_CUES['month']}".split("|"))
_LONGEST_LEAD = 20
_SHORTEST_PHONE = 8
# All that a number could take, and a little more: the key under which its reading is remembered.
_NEXT_CHUNK = rf" (?:[0-9−–—~%‰°º-]|(?i:{SCALE}|(?:{SHORT}|[cf]){END}))[^ ]{{0,60}}"
_REACH = re.compile(rf"[0-9][0-9]*[^ ]{{0,60}}(?:{_NEXT_CHUNK}){{0,24}}")
# A tokeniser leaves `2 , 5` for a list and for a decimal alike. `meanings` offers both.
_SPACED_POINT = re.compile("[0-9] ([.,]) ([0-9]+)")
_DASH = re.compile(" ?[-−–—~] ?(?=[0-9])")


def read_numbers(text: str, first_digit: int) -> list[Number]:
    numbers = []
    done = 0
    while reach := _REACH.search(text, done or first_digit):
        digit = reach.start()
        before = _lead(text[max(0, digit - _LONGEST_LEAD) : digit])
        digits = reach[0].rstrip(",.;)")
        if not before and len(digits) < _SHORTEST_PHONE and not digits.strip("0123456789"):
            lead, length, reading = 0, len(digits), _read_alone(digits)
        else:
            lead, length, reading = _read(before, min(len(before), digit - done), reach[0])
        done = digit + length
        numbers.append((digit - lead, done, reading))
    return numbers


def _lead(before: str) -> str:
    """No more of the text before a number than can bear on it, so that readings are met again."""
    if before[-1:] != " ":
        return "" if before[-1:] == "(" else before
    word = before[:-1].rpartition(" ")[2].lower()
    if word in _ONE_WORD_CUES:
        return word + " "
    is_idle = word.isalpha() or (len(word) > 1 and word[-1] in ",.;)")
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
    if dash := _DASH.match(text, end):
        second, read = find_form(text, dash.end())
        tokens = _range(first[0], tokens, second[0], read(second, cue), cue)
        end = second.end()
    if lead["minus"]:
        tokens = said(["âm"], "−", "trừ") + tokens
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
