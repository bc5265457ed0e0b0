"""The tokens that one numeral, sign or unit is read as."""

import re
from collections.abc import Sequence
from functools import cache

from amtiet.text.numbers.aloud import LONGEST_AMOUNT, is_code, read_digits, read_value, value_of
from amtiet.text.numbers.units import ABBREVIATIONS, LETTER_NAMES, SHORT_SCALES
from amtiet.text.numbers.words import VARIANTS
from amtiet.text.tokens import BOND, PAUSE, SPACE, Token

# A whole part and its decimals. `1.500` is a whole number and `1,500` is not, unless it is English.
_VIETNAMESE = re.compile(r"([1-9][0-9]{0,2}(?:[. ][0-9]{3})+)(?:,([0-9]+))?")
_UNGROUPED = re.compile(r"(0?[0-9]|[1-9][0-9]+|)(?:[.,]([0-9]+))?")
_ENGLISH = re.compile(r"([1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]+))?")


def said(syllables: Sequence[str], written: str, *also: str) -> list[Token]:
    return [Token(syllables[0], SPACE, written, also), *map(_bonded, syllables[1:])]


@cache
def _bonded(syllable: str) -> Token:
    return Token(syllable, BOND)


def after_pause(tokens: list[Token]) -> list[Token]:
    return [tokens[0]._replace(gap=PAUSE), *tokens[1:]]


def code(digits: str) -> list[Token]:
    return said(read_digits(digits), digits)


def numeral(written: str, *, english: bool = False) -> list[Token]:
    """`english` says that a comma before three digits marks thousands, as in `$1,500`."""
    if written.isdecimal() and len(written) > 2 and is_code(written):
        return code(written)
    if written.isdecimal() and not is_code(written):
        return said(read_value(written), written)
    thousands = _ENGLISH.fullmatch(written)
    english = english or written.endswith(",000")
    parts = (english and thousands) or _VIETNAMESE.fullmatch(written)
    parts = parts or _UNGROUPED.fullmatch(written) or thousands
    if not parts or len(written) > 2 * LONGEST_AMOUNT:
        return _series(written)
    whole, decimals = int(re.sub("[., ]", "", parts[1]) or 0), parts[2] or ""
    reading = read_value(f"{whole},{decimals}" if decimals else str(whole))
    value = value_of(whole, decimals)
    if thousands and thousands is not parts:  # Only a spoken reading can settle `1,500`.
        return said(reading, written, value, written.replace(",", ""))
    return (
        said(reading, value, written)
        if is_code(written[:2]) and not decimals
        else said(reading, value)
    )


def _series(written: str) -> list[Token]:
    """`1.2.3` is a version or an address, and `1,2,3` a list."""
    tokens: list[Token] = []
    for mark, digits in re.findall("([^0-9]?)([0-9]+)", written):
        if mark == ".":
            tokens += said(["chấm"], ".")
        tokens += after_pause(numeral(digits)) if mark == "," else numeral(digits)
    return tokens


def unit(written: str, *also: str) -> list[Token]:
    """A unit or a scale that follows a number. A letter alone may instead be part of a code."""
    short = written.lower()
    if written == "G":  # A network, where `g` is a gram.
        return said(["g"], short)
    name = ABBREVIATIONS.get(short) or SHORT_SCALES.get(short)
    if not name:  # A word, which stays as it was said.
        return [Token(VARIANTS["tỷ"] if short == "tỷ" else short)]
    letter = (short, *LETTER_NAMES[short]) if short in LETTER_NAMES else ()
    return said(name.split(), short, *letter, *also)
