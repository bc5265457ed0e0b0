"""Reads aloud what is written in digits: `25.000đ`, `10h30`, `5-7 ngày`, `2/9/1945`, `1m75`."""

import re
from collections.abc import Callable
from functools import lru_cache

from amtiet.text.numbers.numerals import after_pause, code, numeral, said, unit
from amtiet.text.numbers.units import ABBREVIATIONS, SHORT_SCALES
from amtiet.text.numbers.words import SCALES
from amtiet.text.tokens import Token

_END = r"(?![^\W_])"
_NO_MORE = rf"{_END}(?![.,:/][0-9])"
_DAY, _MONTH, _YEAR = "(0?[1-9]|[12][0-9]|3[01])", "(0?[1-9]|1[0-2])", "([12][0-9]{3})"
_DIGITS = "[0-9]+(?:[.,][0-9]+)*"
# Only a group that starts with 0 shows that the spaces of `1 500 000` are not those of a list.
_SPACED = "[1-9][0-9]{0,2}(?: [1-9][0-9]{2}){0,3} 0[0-9]{2}(?: [0-9]{3}){0,3}(?:,[0-9]+)?(?![0-9])"
_SCALE = f"(?:{'|'.join([*SCALES, *SHORT_SCALES])}){_END}"
_SHORT = "|".join(map(re.escape, sorted(ABBREVIATIONS, key=len, reverse=True)))
# `5 v.v.` and `5 l'an` have no unit.
_UNIT = rf"(?:{_SHORT})(?:(?<=[%‰°])|{_END}(?![.'’-][^\W\d]))"
_NEXT_DIGIT = r"(?:(?:[. -]|\) ?| - )?[0-9])"

_PHONE = (
    rf"(?:0[1-9]{_NEXT_DIGIT}{{8,9}}|(?<=\+)84\)?{_NEXT_DIGIT}{{9,10}}"
    # A hotline, which neither the years `1900-1945` nor the amount `19000000` is.
    rf"|1[89]00(?![ -]{{1,3}}(?:1[89]|20)[0-9][0-9]\b|[0-9]*000\b)(?:{_NEXT_DIGIT}{{2}}){{2,3}})"
    + _NO_MORE
)
_DATE = (
    rf"{_DAY}(?:/{_MONTH}/([0-9]{{4}}|[0-9]{{2}})|-{_MONTH}-{_YEAR}|\.{_MONTH}\.{_YEAR}){_NO_MORE}"
)
_ISO_DATE = f"{_YEAR}[-/]{_MONTH}[-/]{_DAY}{_NO_MORE}"
_TIME = f"([01]?[0-9]|2[0-4])[:hg]([0-5][0-9])(?::([0-5][0-9])|(ph?|phút)|h)?{_NO_MORE}"
_SPLIT_AMOUNT = f"([0-9]{{1,3}})({'|'.join([*SCALES, *SHORT_SCALES])})([0-9]{{1,3}}){_NO_MORE}"
# `1m75` is a height, and `50m2` an area.
_SPLIT_MEASURE = (
    f"(?![0-9]{{2}}m[23]{_END}|[2-9]m[23]{_END})([0-9]{{1,2}})(m|kg)([0-9]{{1,3}}){_NO_MORE}"
)
_QUANTITY = (
    rf"((?:{_SPACED}|{_DIGITS})(?:/{_DIGITS})*)((?:[ _]?{_SCALE}){{0,2}})"
    rf"(?:[ _]?({_UNIT}(?:(?<=[°º]) ?[cf]{_END})?))?"
    rf"(?:(?<=[^0-9])(/)(?:({_UNIT})|(?=[^\W\d])))?"
)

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
_LAST_WORDS_OF_CUES = frozenset(re.findall(r"(\w+)(?:[|)]|$)", "|".join(_CUES.values())))
_LONGEST_LEAD = 20
# All that a number could take, and a little more: the key under which its reading is remembered.
_NEXT_CHUNK = rf" (?:[0-9−–—~%‰°º-]|{_SCALE}|(?:{_SHORT}|[cf]){_END})[^ ]{{0,60}}"
_REACH = re.compile(rf"[0-9]+[^ ]{{0,60}}(?:{_NEXT_CHUNK}){{0,24}}", re.IGNORECASE)


def _phone(found: re.Match[str], cue: str) -> list[Token]:
    return code(re.sub("[^0-9]", "", found[0]))


def _date(found: re.Match[str], cue: str) -> list[Token]:
    day, month, year = filter(None, found.groups())
    if len(day) == 4:
        day, year = year, day
    return [*numeral(day), *_month(month), *said(["năm"], "/", ""), *numeral(year)]


def _month(number: str) -> list[Token]:
    return [*said(["tháng"], "/", "", "phần", "trên"), *_ordinal(number)]


def _ordinal(number: str) -> list[Token]:
    return said(["tư"], "4") if number in ("4", "04") else numeral(number)


def _time(found: re.Match[str], cue: str) -> list[Token]:
    hours, minutes, seconds, minutes_named = found.groups()
    tokens = [*numeral(hours), *said(["giờ"], ":", "phút")]
    if seconds and int(seconds):
        return [*tokens, *numeral(minutes), *unit("p"), *numeral(seconds), *unit("s", "")]
    if int(minutes):
        tokens += numeral(minutes)
    return tokens + unit("p") if minutes_named and int(minutes) else tokens


def _split_amount(found: re.Match[str], cue: str) -> list[Token]:
    """`1tr5` is `1,5 triệu`."""
    return [*numeral(f"{found[1]},{found[3].rstrip('0') or 0}".removesuffix(",0")), *unit(found[2])]


def _split_measure(found: re.Match[str], cue: str) -> list[Token]:
    whole, name, rest = found.groups()
    tail = code(rest) if rest.startswith("0") else numeral(rest)
    if rest in ("2", "3") and name.lower() == "m":
        tail = [tail[0]._replace(also=("vuông" if rest == "2" else "khối",))]
    return [*numeral(whole), *unit(name), *tail]


def _quantity(found: re.Match[str], cue: str) -> list[Token]:
    digits, scales, name, slash, per = found.groups("")
    name = name.replace(" ", "")
    if "/" in digits:
        tokens = _slashed(digits.split("/"), cue)
    elif cue == "code" and digits.isdecimal() and len(digits) > 3 and not (scales or name):
        tokens = code(digits)
    elif cue == "month":
        tokens = _ordinal(digits)
    else:  # Money has no thousandths, so the comma of `150,000đ` is the English one.
        money = cue == "currency" or ABBREVIATIONS.get(name.lower()) in ("đồng", "đô la")
        tokens = numeral(digits, english=money and not scales)
    for scale in scales.replace("_", " ").split():
        tokens += unit(scale)
    if name[:1] in ("°", "º") and name[1:]:
        tokens += unit("°") + said([name[1].lower()], "°", *([""] if name[1] in "cC" else []))
    elif name:
        tokens += unit(name)
    if slash:
        tokens += said(["trên"], "/", "", "một", "mỗi") + (unit(per) if per else [])
    return tokens


def _slashed(parts: list[str], cue: str) -> list[Token]:
    """A date, a fraction, or a mark such as `8,5/10`."""
    first, second = parts[:2]
    between, rest = "trên", parts[1:]
    if len(parts) == 2 and (first + second).isdecimal() and len(first + second) <= 6:
        if re.fullmatch(f"{_MONTH}/{_YEAR}", f"{first}/{second}") and second != "1000":
            return [*_ordinal(first), *said(["năm"], "/", "", "trên"), *numeral(second)]
        # A fraction is seldom above one, as in `30/4`, and never padded, as in `02/09`.
        likely = cue == "date" or "0" in (first[0], second[0]) or int(first) > int(second)
        if likely and re.fullmatch(f"{_DAY}/{_MONTH}", f"{first}/{second}"):
            return [*numeral(first), *_month(second)]
        between = "phần"
    tokens = numeral(first)
    for part in rest:
        tokens += said([between], "/", "tháng", "phần", "trên", "chia", "xuyệt", "sẹc", "xẹt")
        tokens += _ordinal(part) if between == "phần" else numeral(part)
    return tokens


_FORMS: dict[str, Callable[[re.Match[str], str], list[Token]]] = {
    _DATE: _date,
    _ISO_DATE: _date,
    _PHONE: _phone,
    _TIME: _time,
    _SPLIT_AMOUNT: _split_amount,
    _SPLIT_MEASURE: _split_measure,
    _QUANTITY: _quantity,
}
_PATTERNS = [(re.compile(form, re.IGNORECASE), read) for form, read in _FORMS.items()]
_DASH = re.compile(" ?[-−–—~] ?(?=[0-9])")


def _item(
    text: str, start: int
) -> tuple[re.Match[str], Callable[[re.Match[str], str], list[Token]]]:
    return next((found, read) for form, read in _PATTERNS if (found := form.match(text, start)))


def read_number(text: str, digit: int, earliest: int) -> tuple[int, int, tuple[Token, ...]]:
    """The start, end and reading of the number whose first digit is at `digit`."""
    before = text[max(0, digit - _LONGEST_LEAD) : digit]
    word = before[:-1].rpartition(" ")[2]
    if before[-1:] == " " and word.isalpha() and word.lower() not in _LAST_WORDS_OF_CUES:
        before = ""
    reach = _REACH.match(text, digit)
    assert reach  # It takes any digit.
    lead, length, tokens = _read(before, min(len(before), digit - earliest), reach[0])
    return digit - lead, digit + length, tokens


@lru_cache(maxsize=20_000)
def _read(before: str, free: int, reach: str) -> tuple[int, int, tuple[Token, ...]]:
    """How much of `before` and of `reach` the number takes, and its reading."""
    text, digit = before + reach, len(before)
    lead = _LEAD.search(text, digit - free, digit)
    assert lead  # Every part of it is optional.
    cue = next(filter(lead.group, ("currency", *_CUES)), "") if lead[0] else ""
    first, read = _item(text, digit)
    tokens = read(first, cue)
    end = first.end()
    if lead["point"] and first[0].isdecimal():
        tokens = numeral("0," + first[0])
    if dash := _DASH.match(text, end):
        second, read = _item(text, dash.end())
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
    if plain and re.fullmatch(f"{_DAY}-{_MONTH}", f"{first}-{second}"):
        if cue == "date" and int(first) < int(second):
            return [*low, *said(["tháng"], "-", "", "đến", "tới"), *high]
        if cue == "date" or (cue != "score" and (int(first) > 12 or second[0] == "0" != second)):
            return [*low, *_month(second)]
    if cue == "score" or (plain and int(first) >= int(second) and len(first) <= len(second)):
        return [*low, *after_pause(high)]
    # In `5%-7%` the unit need be said only once.
    units = [[token.written for token in side if token.written][-1] for side in (low, high)]
    if units[0] == units[1] and units[0] in ABBREVIATIONS:
        low = [t._replace(also=(*t.also, "")) if t.written == units[0] else t for t in low]
    return [*low, *said(["đến"], "-", "", "tới"), *high]
