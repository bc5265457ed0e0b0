"""Every amount that some words can mean. `một triệu hai trăm` is 1.200.000 or 1.000.200.

Nothing is guessed here: the other side of the comparison settles which was meant. Among the words,
a number that was written in digits is one word, its value, and "," stands for punctuation.
"""

from collections.abc import Iterator

from amtiet.text.numbers.aloud import LONGEST_AMOUNT, is_code, value_of
from amtiet.text.numbers.words import (
    DECIMAL_POINT,
    DIGITS,
    HALF,
    LAST_DIGITS,
    NO_TENS,
    NUMBER_WORDS,
    SCALES,
    TENS,
    TIMES_TEN,
    is_numeric,
)

# Each value, with the index of the first word after it.
Wholes = Iterator[tuple[int, int]]
Values = Iterator[tuple[str, int]]

_ANY_DIGIT = DIGITS | LAST_DIGITS
_NO_LIMIT = 10**LONGEST_AMOUNT
_LONGEST_CODE = 20
# No amount stops just before one of these.
_CONTINUATIONS = frozenset((*TIMES_TEN, "trăm"))
_PADDING = [""] * 6


class Amounts:
    """The grammar of numbers. Each method reads one part of it at the index `i`."""

    def __init__(self, words: list[str]) -> None:
        self._words = words + _PADDING  # Lets a method look past either end.

    def values(self, i: int) -> Values:
        """The amounts and codes that start at `i`."""
        words = self._words
        is_alone = words[i + 1] != "," and not is_numeric(words[i + 1])
        if is_alone and words[i] in DIGITS:
            yield str(DIGITS[words[i]]), i + 1
            return
        if words[i][:1].isdecimal():
            yield words[i], i + 1
            if not is_numeric(words[i + 1]) and words[i][0] != "0":
                return
            whole, _, decimals = words[i].partition(",")
            if decimals and words[i + 1] in SCALES:
                yield from self._decimal(int(whole), decimals, i + 1)
        for value, end in self._whole(i, _NO_LIMIT, first=True):
            if words[end] not in _CONTINUATIONS:
                yield str(value), end
            if words[end] in HALF and words[end - 1] not in (*SCALES, "trăm"):
                yield from self._decimal(value, "5", end + 1)
            if words[end] in DECIMAL_POINT:
                for decimals, after in self._decimals(end + 1):
                    yield from self._decimal(value, decimals, after)
        yield from self._codes(i)

    def _decimal(self, whole: int, decimals: str, i: int) -> Values:
        scale = 1
        yield value_of(whole, decimals), i
        while SCALES.get(self._words[i], 0) > scale:  # `1,2 nghìn tỉ`
            scale *= SCALES[self._words[i]]
            i += 1
            yield value_of(whole, decimals, scale), i

    def _decimals(self, i: int) -> Values:
        """`mười bốn` or `một bốn`, as in 3,14."""
        digits = ""
        while len(digits) < _LONGEST_CODE:
            if not digits.strip("0"):
                yield from ((f"{digits}{value}", end) for value, end in self._group(i))
                if self._words[i].isdecimal() and is_code(self._words[i]):
                    yield digits + self._words[i], i + 1
            if self._words[i] not in _ANY_DIGIT:
                return
            digits += str(_ANY_DIGIT[self._words[i]])
            i += 1
            yield digits, i

    def _whole(self, i: int, limit: int, *, first: bool = False) -> Wholes:
        """A whole number below `limit`."""
        words = self._words
        for value, end in self._group(i):
            if value < limit:
                yield from self._scaled(value, end, limit)
        if first and words[i] == "nửa" and words[i + 1] in SCALES:
            yield from self._scaled(SCALES[words[i + 1]] // 2, i + 2, limit)
        # `trăm rưỡi` and `triệu hai` leave out their `một`.
        before = words[i - 1]
        is_year = before == "năm" and SCALES.get(words[i]) == 1000
        if first and (is_year or not (before in NUMBER_WORDS or before[:1].isdecimal())):
            found = self._scaled(1, i, limit)
            if words[i] in ("trăm", "chục"):
                groups = self._hundreds(1, i + 1) if words[i] == "trăm" else [(10, i + 1)]
                found = (each for group in groups for each in self._scaled(*group, limit))
            yield from ((value, end) for value, end in found if end > i + 1)

    def _scaled(self, value: int, i: int, limit: int, last: int = 0) -> Wholes:
        """`value`, and whatever the scales after it make of it."""
        yield value, i
        scale = SCALES.get(self._words[i], 0)
        if scale > last and 0 < value * scale < limit:
            yield from self._scaled(value * scale, i + 1, limit, scale)
            for rest, end in self._after_scale(i + 1, scale):
                yield from self._scaled(value * scale + rest, end, limit, scale)

    def _after_scale(self, i: int, scale: int) -> Wholes:
        words = self._words
        if words[i] == "không" and words[i + 1] in SCALES:
            i += 2
        if words[i] == "không" and words[i + 1] == "trăm":
            for rest, end in self._after_hundreds(i + 2):
                yield from self._scaled(rest, end, scale)
        elif words[i] in NO_TENS:
            for rest, end in (*self._last_digit(i + 1), *self._tens(i + 1)):
                yield from self._scaled(rest, end, scale)
        for rest, end in self._whole(i, scale):
            if rest > 9:
                yield rest, end
        # Speech drops the last scale: `một triệu hai`, `một triệu hai lăm`, `một triệu hai trăm`.
        shortened = list(self._tenths(i, scale))
        if scale >= 10**6:
            for rest, end in self._group(i):
                if 100 <= rest < 1000:
                    shortened.append((rest * scale // 1000, end))
                elif 10 < rest < 100 and words[i + 1] not in TIMES_TEN and words[i] not in TENS:
                    shortened.append((rest * scale // 100, end))
        yield from (each for each in shortened if not 0 < SCALES.get(words[each[1]], 0) <= scale)

    def _tenths(self, i: int, scale: int) -> Wholes:
        """`hai trăm mốt`, `hai nghìn rưỡi`. `hai nghìn năm` is years, unless it is money."""
        word, following = self._words[i : i + 2]
        digit = 5 if word in HALF else _ANY_DIGIT.get(word, 0)
        if len(word) == 1 and word.isdecimal():
            digit = int(word)
        is_years = word == "năm" and scale < 10**6 and following not in ("đồng", *SCALES)
        if (
            digit
            and word != "một"
            and not is_years
            and following not in (*LAST_DIGITS, *_CONTINUATIONS)
        ):
            yield digit * scale // 10, i + 1

    def _group(self, i: int) -> Wholes:
        """A spoken number below a thousand, or a whole number in digits."""
        word = self._words[i]
        if word.isdecimal() and not is_code(word):
            digit = int(word)
        elif word in DIGITS:
            digit = DIGITS[word]
        else:
            yield from self._tens(i)
            return
        if self._words[i + 1] == "trăm" and 0 < digit < 10:
            yield from self._hundreds(digit, i + 2)
        elif self._words[i + 1] == "chục" and 0 < digit < 10:
            yield 10 * digit, i + 2
        else:
            yield digit, i + 1
            if word in DIGITS:
                yield from self._tens(i)

    def _hundreds(self, digit: int, i: int) -> Wholes:
        yield 100 * digit, i
        for rest, end in (*self._tenths(i, 100), *self._after_hundreds(i)):
            yield 100 * digit + rest, end

    def _after_hundreds(self, i: int) -> Wholes:
        return self._last_digit(i + 1) if self._words[i] in NO_TENS else self._tens(i)

    def _tens(self, i: int) -> Wholes:
        """From 10 to 99: `sáu mươi hai`, or `sáu hai` for short."""
        word, following = self._words[i : i + 2]
        digit = DIGITS.get(word, 0)
        if word.isdecimal() and len(word) == 2 and not is_code(word):
            yield int(word), i + 1
            return
        if digit and following in TIMES_TEN and (digit > 1 or following == "chục"):
            tens, i = 10 * digit, i + 2
            yield tens, i
        elif word in TENS or digit > 1:
            tens, i = TENS.get(word, 10 * digit), i + 1
            if word == "mười":
                yield tens, i
        else:
            return
        # `hai mươi năm` is twenty years, since 25 ends in `lăm`.
        if self._words[i] != "năm" or self._words[i + 1] in SCALES:
            yield from (
                (tens + last, end)
                for last, end in self._last_digit(i)
                if self._words[i] in _ANY_DIGIT
            )

    def _last_digit(self, i: int) -> Wholes:
        word = self._words[i]
        digit = int(word) if len(word) == 1 and word.isdecimal() else _ANY_DIGIT.get(word)
        if digit and self._words[i + 1] not in _CONTINUATIONS:
            yield digit, i + 1

    def _spoken_in_full(self, i: int) -> tuple[int, int] | None:
        """The end and value of the longest group that names its tens or hundreds."""
        if self._words[i] not in TENS and self._words[i + 1] not in _CONTINUATIONS:
            return None
        return max(((end, value) for value, end in self._group(i) if value > 9), default=None)

    def _codes(self, i: int) -> Values:
        """A code, a year or a phone number, said digit by digit or in pairs."""
        words = self._words
        digits, parts, shortest = "", 0, 3
        while len(digits) < _LONGEST_CODE:
            word = words[i]
            if word == "," and digits.startswith("0") and words[i + 1] in DIGITS:
                i += 1  # People pause inside a phone number.
                continue
            if word.isdecimal():
                # `1 2 3` and `100 200` are lists. `4 8 2 9` and `482 913` may be one code.
                if parts and len(word) not in (3, len(words[i - 1])) and digits[0] != "0":
                    return
                if word.endswith("00") or (parts and len(word) < len(words[i - 1]) > 3):
                    return
                part, i, shortest = word, i + 1, max(shortest, 4 if len(word) == 1 else 5)
            elif longer := self._spoken_in_full(i):
                i, value = longer
                part, shortest = str(value), max(shortest, 4 if value < 100 else 6)
            elif word in DIGITS or (digits and word in (*LAST_DIGITS, *NO_TENS)):
                part, i = str(_ANY_DIGIT.get(word, 0)), i + 1
            else:
                return
            digits, parts = digits + part, parts + 1
            if parts > 1 and (len(digits) >= shortest or digits.startswith("0")):
                yield digits, i
