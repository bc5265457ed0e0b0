"""Marks that are spoken only after a number: the ticks of `3'20"`, the slash of `2 lần/ngày`."""

import re
from collections.abc import Iterator

from amtiet.text.numbers import Number
from amtiet.text.numbers.forms import PER, per
from amtiet.text.numbers.numerals import unit

TICKS = frozenset("'’′\"”″")
# From the end of a number to a rate's slash.
LONGEST_RATE = 27

_MINUTES = re.compile(r"(?<=[0-9])(?<![0-9]{4})['’′](?![^\W\d]|['’′])")
_SECONDS = re.compile(r"(?:(?<=[0-9]['’′][0-9])|(?<=[0-9]['’′][0-9]{2}))(?:[\"”″]|['’′]{2})")
_OPEN_QUOTATION = re.compile(r"(?<![\w'’])['‘’][^'’\n]*\Z")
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
        return place, seconds.end(), tuple(unit("s", ""))
    if (minutes := _MINUTES.match(text, place)) and not _is_quoted(text, place):
        return place, minutes.end(), tuple(unit("ph", ""))
    return None


def _is_quoted(text: str, place: int) -> bool:
    return bool(_OPEN_QUOTATION.search(text, max(0, place - _LONGEST_QUOTATION), place))


def _is_choice(before: str, after: str) -> bool:
    words = before.lower().replace("_", " ").split()
    return any(after.lower() in kind and not kind.isdisjoint(words) for kind in _KINDS)
