"""The forms that one written number takes: `25.000đ`, `10h30`, `2/9/1945`, `1m75`, `3/4`."""

import re
from collections.abc import Callable

from amtiet.text.numbers.numerals import after_pause, code, numeral, said, unit
from amtiet.text.numbers.units import ABBREVIATIONS, POWERS, SHORT_SCALES
from amtiet.text.numbers.words import SCALES
from amtiet.text.tokens import Token

END = r"(?![^\W_])"
_NO_MORE = rf"{END}(?![.,:/][0-9])"
DAY, MONTH, _YEAR = "(0?[1-9]|[12][0-9]|3[01])", "(0?[1-9]|1[0-2])", "([12][0-9]{3})"
_DIGITS = "[0-9]+(?:[.,][0-9]+)*"
# Only a group that starts with 0 shows that the spaces of `1 500 000` are not those of a list.
_SPACED = "[1-9][0-9]{0,2}(?: [1-9][0-9]{2}){0,3} 0[0-9]{2}(?: [0-9]{3}){0,3}(?:,[0-9]+)?(?![0-9])"
SCALE = f"(?:{'|'.join([*SCALES, *SHORT_SCALES])}){END}"
SHORT = "|".join(map(re.escape, sorted(ABBREVIATIONS, key=len, reverse=True)))
# `5 v.v.` and `5 l'an` have no unit.
_UNIT = rf"(?:{SHORT})(?:(?<=[%‰°])|{END}(?![.'’-][^\W\d]))"
# The slash of a rate, and the unit after it.
PER = rf"(/)(?:({_UNIT})|(?=[^\W\d]))"
# Any slash between two numbers may be read so.
_SLASH_NAMES = ("phần", "trên", "chia", "xuyệt", "sẹc", "xẹt")
_NEXT_DIGIT = r"(?:(?:[. -]|\) ?| - )?[0-9])"

_PHONE = (
    rf"(?:0[1-9]{_NEXT_DIGIT}{{8,9}}|(?<=\+)84\)?{_NEXT_DIGIT}{{9,10}}"
    # A hotline, which neither the years `1900-1945` nor the amount `19000000` is.
    rf"|1[89]00(?![ -]{{1,3}}(?:1[89]|20)[0-9][0-9]\b|[0-9]*000\b)(?:{_NEXT_DIGIT}{{2}}){{2,3}})"
    + _NO_MORE
)
_DATE = rf"{DAY}(?:/{MONTH}/([0-9]{{4}}|[0-9]{{2}})|-{MONTH}-{_YEAR}|\.{MONTH}\.{_YEAR}){_NO_MORE}"
_ISO_DATE = f"{_YEAR}[-/]{MONTH}[-/]{DAY}{_NO_MORE}"
_TIME = f"([01]?[0-9]|2[0-4])[:hg]([0-5][0-9])(?::([0-5][0-9])|(ph?|phút)|h)?{_NO_MORE}"
_DOTTED_TIME = rf"(?<=lúc |hồi )([01]?[0-9]|2[0-4])\.([0-5][0-9])()(){_NO_MORE}"
_RATIO = f"([1-9][0-9]{{0,5}}):([1-9][0-9]{{0,6}}){_NO_MORE}"
_PLATE = rf"(?:(?<=[0-9][a-z][- ])|(?<=[a-z][0-9][- ]))[0-9]{{3}}\.[0-9]{{2}}{_NO_MORE}"
_SPLIT_AMOUNT = f"([0-9]{{1,3}})({'|'.join([*SCALES, *SHORT_SCALES])})([0-9]{{1,3}}){_NO_MORE}"
# `1m75` is a height, and `50m2` an area.
_SPLIT_MEASURE = (
    f"(?![0-9]{{2}}m[23]{END}|[2-9]m[23]{END})([0-9]{{1,2}})(m|kg)([0-9]{{1,3}}){_NO_MORE}"
)
_QUANTITY = (
    rf"((?:{_SPACED}|{_DIGITS})(?:/{_DIGITS})*)((?:[ _]?{SCALE}){{0,2}})"
    rf"(?:[ _]?({_UNIT}(?:(?<=[°º]) ?[cf]{END})?|o[cf]{END}))?"
    rf"(?:(?<=[^0-9]){PER})?"
)
_DECADE = re.compile("(?:19|20)?[0-9]0")


def _digit_by_digit(found: re.Match[str], cue: str) -> list[Token]:
    return code(re.sub("[^0-9]", "", found[0]))


def _date(found: re.Match[str], cue: str) -> list[Token]:
    day, number, year = filter(None, found.groups())
    if len(day) == 4:
        day, year = year, day
    return [*numeral(day), *month(number), *said(["năm"], "/", ""), *numeral(year)]


def month(number: str) -> list[Token]:
    return [*said(["tháng"], "/", "", *_SLASH_NAMES), *_ordinal(number)]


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


def _ratio(found: re.Match[str], cue: str) -> list[Token]:
    first, second = map(numeral, found.groups())
    if cue == "score":
        return [*first, *after_pause(second)]
    return [*first, *said(["trên"], ":", "", "chia"), *second]


def _split_amount(found: re.Match[str], cue: str) -> list[Token]:
    """`1tr5` is `1,5 triệu`."""
    return [*numeral(f"{found[1]},{found[3].rstrip('0') or 0}".removesuffix(",0")), *unit(found[2])]


def _split_measure(found: re.Match[str], cue: str) -> list[Token]:
    whole, name, rest = found.groups()
    tail = code(rest) if rest.startswith("0") else numeral(rest)
    if rest in POWERS and name.lower() == "m":
        tail = [tail[0]._replace(also=(POWERS[rest],))]
    return [*numeral(whole), *unit(name), *tail]


def _quantity(found: re.Match[str], cue: str) -> list[Token]:
    digits, scales, name, slash, divisor = found.groups("")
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
    if name[:1] in ("°", "º", "o") and name[1:]:
        tokens += unit("°") + said([name[1].lower()], "°", *([""] if name[1] in "cC" else []))
    elif name:  # Nobody says the `s` of the `90s`.
        tokens += unit(name, "") if name == "s" and _DECADE.fullmatch(digits) else unit(name)
    return tokens + per(divisor) if slash else tokens


def per(divisor: str | None) -> list[Token]:
    return said(["trên"], "/", "", "một", "mỗi") + (unit(divisor) if divisor else [])


def _slashed(parts: list[str], cue: str) -> list[Token]:
    """A date, a fraction, or a mark such as `8,5/10`."""
    first, second = parts[:2]
    between, rest = "trên", parts[1:]
    if len(parts) == 2 and (first + second).isdecimal() and len(first + second) <= 6:
        if re.fullmatch(f"{MONTH}/{_YEAR}", f"{first}/{second}") and second != "1000":
            return [*_ordinal(first), *said(["năm"], "/", "", "trên"), *numeral(second)]
        # A fraction is seldom above one, as in `30/4`, and never padded, as in `02/09`.
        likely = cue == "date" or "0" in (first[0], second[0]) or int(first) > int(second)
        if likely and re.fullmatch(f"{DAY}/{MONTH}", f"{first}/{second}"):
            return [*numeral(first), *month(second)]
        between = "phần"
    tokens = numeral(first)
    for part in rest:
        # The slash of `50/50` or `100/2019` may go unsaid, but `2/3` is not `2 3`.
        is_year = re.fullmatch("(?:19|20)[0-9]{2}", part)
        names = ["năm", ""] if is_year else ["tháng", ""] if part == first else ["tháng"]
        tokens += said([between], "/", *names, *_SLASH_NAMES)
        tokens += _ordinal(part) if between == "phần" else numeral(part)
    return tokens


_FORMS: dict[str, Callable[[re.Match[str], str], list[Token]]] = {
    _DATE: _date,
    _ISO_DATE: _date,
    _PHONE: _digit_by_digit,
    _PLATE: _digit_by_digit,
    _TIME: _time,
    _DOTTED_TIME: _time,
    _RATIO: _ratio,
    _SPLIT_AMOUNT: _split_amount,
    _SPLIT_MEASURE: _split_measure,
    _QUANTITY: _quantity,
}
# Every form but the last is a phone number, or has digits on both sides of something.
_MAY_BE_MORE = re.compile("0|84|1[89]00|[0-9]+[^0-9 ]+[0-9]")
_PATTERNS = [(re.compile(form, re.IGNORECASE), read) for form, read in _FORMS.items()]


def find_form(
    text: str, start: int
) -> tuple[re.Match[str], Callable[[re.Match[str], str], list[Token]]]:
    for form, read in _PATTERNS if _MAY_BE_MORE.match(text, start) else _PATTERNS[-1:]:
        if found := form.match(text, start):
            return found, read
    raise AssertionError("Any digit starts a quantity.")
