"""Marks that are spoken only after a number: the ticks of `3'20"`, the slash of `2 lần/ngày`."""

import re
from collections.abc import Iterator

from amtiet.text.numbers import Number
from amtiet.text.numbers.forms import PER, per
from amtiet.text.numbers.numerals import said, unit
from amtiet.text.numbers.units import FEET, INCHES

TICKS = frozenset("'’′\"”″")
# From the end of a number to a rate's slash.
LONGEST_RATE = 27

_TICK = r"(?<=[0-9])(?<![0-9]{4})[%s](?![^\W\d]|['’′])"
_MINUTES, _INCHES = re.compile(_TICK % "'’′"), re.compile(_TICK % '"”″')
_SECONDS = re.compile(r"(?:(?<=[0-9]['’′][0-9])|(?<=[0-9]['’′][0-9]{2}))(?:[\"”″]|['’′]{2})")
# The group opens a quotation, and the rest closes one.
_SINGLE_QUOTES = re.compile(r"(‘|(?<![\w'’])['’])|['’]")
_DOUBLE_QUOTES = re.compile(r'(“|(?<![\w"”])")|["”]')
_LONGEST_QUOTATION = 300

_WORD = r"[^\W\d_]{1,12}"
_RATE = re.compile(rf"[ _]?({_WORD}(?:[ _]{_WORD})?)(?=/({_WORD})?){PER}", re.IGNORECASE)
# Between two of a kind a slash means "or", as in `63 tỉnh/thành`.
_KINDS = [
    frozenset(kind.split())
    for kind in (
        "và hoặc",
        "ông bà anh chị em",
        "cô chú bác",
        "cha bố mẹ",
        "vợ chồng",
        "nam nữ",
        "trai gái",
        "tỉnh thành tp",
        "quận huyện",
        "xã phường",
        "thôn xóm bản ấp làng",
    )
]


def read_trailing(text: str, place: int) -> Iterator[Number]:
    """A number ends at `place`."""
    if tick := _read_tick(text, place):
        yield tick
        place = tick[1]
    while (rate := _RATE.match(text, place)) and not _is_choice(rate[1], rate[2] or ""):
        place = rate.end()
        yield rate.start(3), place, tuple(per(rate[4]))


def _read_tick(text: str, place: int) -> Number | None:
    if seconds := _SECONDS.match(text, place):
        return place, seconds.end(), tuple(unit("s", "", *INCHES))
    if _MINUTES.match(text, place) and not _is_quoted(text, place, _SINGLE_QUOTES):
        return place, place + 1, tuple(unit("ph", "", *FEET))
    if _INCHES.match(text, place) and not _is_quoted(text, place, _DOUBLE_QUOTES):
        return place, place + 1, tuple(said(["inch"], '"', "", "giây"))
    return None


def _is_quoted(text: str, place: int, quotes: re.Pattern[str]) -> bool:
    before = text[max(0, place - _LONGEST_QUOTATION) : place].rpartition("\n")[2]
    depth = 0
    for opening in quotes.findall(before):
        depth = depth + 1 if opening else max(depth - 1, 0)
    return depth > 0


def _is_choice(before: str, after: str) -> bool:
    words = before.lower().replace("_", " ").split()
    return any(after.lower() in kind and not kind.isdisjoint(words) for kind in _KINDS)
