"""Turns a number, date or time that Excel made of typed text back into that text.

A workbook does not store its author's locale, so separators are the Vietnamese ones: `2,5`,
`25.000`, and the day before the month.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

# Colours, locales and padding. Of `[$₫-42A]`, the currency sign shows.
_DECORATION = re.compile(r"\[(?:\$([^\[\]-]*))?[^\[\]]*\]|[_*].")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_PLACES = re.compile(r"[#0?][#0?,]*(?:\.([#0?]*))?")
_DATE_PART = re.compile(r'"[^"]*"|\\.|y+|m+|d+|h+|s+|am/pm', re.IGNORECASE)
_VIETNAMESE_SEPARATORS = str.maketrans(",.", ".,")
# Excel's built-in formats that follow the reader's locale, as openpyxl spells them.
_LOCALE_DATES = {
    "mm-dd-yy": "dd/mm/yyyy",
    "m/d/yy h:mm": "dd/mm/yyyy h:mm",
    "d-mmm": "d/m",
    "d-mmm-yy": "d/m/yyyy",
    "mmm-yy": "m/yyyy",
}


def displayed(value: object, number_format: str) -> str:
    pattern = number_format[:255].split(";")[0]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, _DECORATION.sub(r"\1", pattern))
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in pattern)
    if isinstance(value, time):
        value = datetime.combine(date.min, value)
    if type(value) is date:
        value = datetime.combine(value, time.min)
    if isinstance(value, datetime):
        return _moment(value, _DECORATION.sub(r"\1", _LOCALE_DATES.get(pattern, pattern)))
    return str(value)


def _number(value: float, pattern: str) -> str:
    # Excel keeps 15 digits, which hides the error of 0.1 + 0.2.
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    # Quoted text may hold digits of its own.
    places = _PLACES.search(_LITERAL.sub(lambda text: " " * len(text[0]), pattern))
    if not places or "E+" in pattern or "/" in _LITERAL.sub("", pattern):
        return f"{number:f}".translate(_VIETNAMESE_SEPARATORS)
    before, after = (
        _LITERAL.sub(r"\1\2", part) for part in (pattern[: places.start()], pattern[places.end() :])
    )
    if "%" in _LITERAL.sub("", pattern):
        number *= 100
    whole_places, decimals = places[0].partition(".")[0], places[1] or ""
    rounded = number.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=999))
    whole, _, fraction = format(rounded, ",f" if "," in whole_places else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    digits = whole.zfill(whole_places.count("0")) + f".{fraction}" * bool(fraction)
    if _PLACES.search(_LITERAL.sub("", pattern[places.end() :])):
        return _grouped(whole, pattern)
    return (before + digits.translate(_VIETNAMESE_SEPARATORS) + after).strip()


def _grouped(digits: str, pattern: str) -> str:
    """Fills a pattern such as `0000 000 000`, for a phone number, from the right."""
    pattern = _LITERAL.sub(r"\1\2", pattern)
    left, shown = list(digits), []
    for mark in reversed(pattern):
        if mark in "0#?":
            shown.append(left.pop() if left else "0" * (mark == "0"))
        else:
            shown.append(mark)
    return "".join(left + shown[::-1]).strip()


def _moment(value: datetime, pattern: str) -> str:
    parts = [part.lower() for part in _DATE_PART.findall(pattern) if part[0] not in '"\\']
    position = iter(range(len(parts)))

    def fill(match: re.Match[str]) -> str:
        if match[0][0] in '"\\':
            return _LITERAL.sub(r"\1\2", match[0])
        at = next(position)
        part = parts[at]
        if part == "am/pm":
            return "AM" if value.hour < 12 else "PM"
        if part[0] == "y":
            return str(value.year) if len(part) > 2 else f"{value.year % 100:02}"
        # "m" is the minute beside an hour or a second, and the month elsewhere.
        is_minute = "".join(parts[at - 1 : at])[:1] == "h" or "".join(parts[at + 1 :])[:1] == "s"
        number = {
            "d": value.day,
            "m": value.minute if is_minute else value.month,
            "h": (value.hour - 1) % 12 + 1 if "am/pm" in parts else value.hour,
            "s": value.second,
        }[part[0]]
        return f"{number:02}" if len(part) == 2 else str(number)

    return _DATE_PART.sub(fill, pattern).strip() if parts else value.isoformat(" ")
