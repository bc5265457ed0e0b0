"""What each stretch of a row can mean. Two stretches that share a meaning say the same."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from amtiet.text.joins import is_foreign
from amtiet.text.numbers.aloud import is_code, value_of
from amtiet.text.numbers.amounts import Amounts
from amtiet.text.numbers.numerals import numeral
from amtiet.text.numbers.units import LETTER_NAMES, SHORT_SCALES, UNITS
from amtiet.text.numbers.vocabulary import (
    AFTERNOON,
    HALVES,
    NUMBERED,
    ORDINALS,
    ROMAN,
    ROMAN_SYLLABLES,
    SYNONYMS,
    VOCABULARY,
)
from amtiet.text.numbers.words import DIGITS, HALF, NO_TENS, SCALES, TENS, is_numeric
from amtiet.text.tokens import BOND, PAUSE, Token

_OPENINGS = frozenset(
    phrase.rsplit(" ", cut)[0]
    for phrase in (*UNITS, *SYNONYMS, *HALVES)
    for cut in range(1, phrase.count(" ") + 1)
)
_WORDY = _OPENINGS.union(UNITS, SYNONYMS, HALVES, LETTER_NAMES)
_NUMBER_LIKE = frozenset((*ROMAN, *ORDINALS, "nửa", "mét", "trăm", "nghìn", "ngày", "mùng", "mồng"))
_OPENS_NUMBER = frozenset((*DIGITS, *TENS, *SCALES, "trăm", "chục", "nửa"))
# Without one of these a row has no day, and no whole measure with a part after it.
_DAY_WORDS = frozenset(("tháng", "mùng", "mồng"))
_DIVISIBLE = ("mét", "ki lô gam", "độ")
_PARTED = frozenset(
    (*HALF, "nửa", *(way.split()[0] for way in UNITS if UNITS[way] in _DIVISIBLE), *_DIVISIBLE)
)
_MULTIPLIERS = {"chục": 10, "mươi": 10, "trăm": 100} | SCALES
_COMMA = Token(",")
_MOST_GROUPS = 5
_PADDING = [""] * 4


class Span(NamedTuple):
    """The tokens from `start` up to `end`, and one thing that they can mean."""

    start: int
    end: int
    meaning: str
    # Whether any of it was written in digits or signs.
    written: bool
    # A doubtful meaning holds only between digits and words: `hai ba` is 23, but not `hai mươi ba`.
    doubtful: bool = False


_span = partial(tuple.__new__, Span)  # Three times as quick as its own constructor.

# A start and an end among the words, a meaning, and whether it is doubtful.
_Found = Iterator[tuple[int, int, str, bool]]


@lru_cache(maxsize=2000)
def meanings(tokens: tuple[Token, ...]) -> list[Span]:
    return _Row(tokens).spans()


class _Row:
    """The tokens as `Amounts` wants them: a written number is one word, and a pause is another."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        words: list[str] = []
        self.heads: list[Token] = []
        self.starts: list[int] = []
        for index, token in enumerate(tokens):
            text, gap, written, _ = token
            if gap == BOND and index:
                if not words[-1][0].isdecimal():
                    words[-1] += " " + text
                continue
            if gap == PAUSE and index:
                words.append(",")
                self.heads.append(_COMMA)
                self.starts.append(index)
            words.append(written if written and written[0].isdecimal() else text.lower())
            self.heads.append(token)
            self.starts.append(index)
        self.starts.append(len(tokens))
        self.words = words + _PADDING
        amounts = Amounts(list(map(SHORT_SCALES.get, words, words)))
        self.values: list[Sequence[tuple[str, int]]] = [()] * len(self.words)
        for i, word in enumerate(words):
            if word in _OPENS_NUMBER or word[0].isdecimal():
                self.values[i] = list(dict.fromkeys(amounts.values(i)))

    def spans(self) -> list[Span]:
        words, starts, spans = self.words, self.starts, []
        written = list(accumulate([bool(head.written) for head in self.heads], initial=0))
        has_days, has_parts = not _DAY_WORDS.isdisjoint(words), not _PARTED.isdisjoint(words)
        has_decimals = any("," in value for values in self.values for value, _ in values)
        for i, head in enumerate(self.heads):
            if not head.written and words[i] not in VOCABULARY:
                continue
            found = self._words(i)
            if (values := self.values[i]) or words[i] in _NUMBER_LIKE:
                found += self._numbers(i)
                if has_days:
                    found += self._days(i)
                if words[i + 1] in VOCABULARY or words[i + 1][:1].isdecimal():
                    found += self._times(i)
                if has_parts or (values and has_decimals):
                    found += self._measures(i)
            for start, end, meaning, doubtful in found:
                is_written = written[end] > written[start]
                spans.append(_span((starts[start], starts[end], meaning, is_written, doubtful)))
        return spans

    def _phrases(self, i: int) -> Iterator[tuple[str, int]]:
        """The word at `i`, and each longer phrase that it may start."""
        phrase = self.words[i]
        for end in range(i + 1, len(self.heads) + 1):
            if self.words[end - 1] != ",":
                yield phrase, end
            if phrase not in _OPENINGS:
                return
            if self.words[end] != ",":
                phrase += " " + self.words[end]

    def _words(self, i: int) -> list[tuple[int, int, str, bool]]:
        word, head = self.words[i], self.heads[i]
        found = []
        if not word[0].isdecimal():
            found.append((i, i + 1, word, False))
            if head.written:
                found.append((i, i + 1, f"sign {head.written}", False))
        if head.also:
            found += [(i, i + 1, other, True) for other in head.also]
        if word in _WORDY:
            found += self._names(i)
        return found

    def _names(self, i: int) -> _Found:
        word, before = self.words[i], self.words[i - 1]
        counted = is_numeric(before) or before in ("trên", "mỗi", "độ", "nửa", "mấy", "vài")
        if word in LETTER_NAMES and (counted or is_numeric(self.words[i + 1])):
            yield from ((i, i + 1, name, False) for name in LETTER_NAMES[word])
        for phrase, end in self._phrases(i):
            if counted and phrase in UNITS:
                yield i, end, f"unit {UNITS[phrase]}", False
            if phrase in SYNONYMS:
                yield i, end, SYNONYMS[phrase], False
            if phrase in HALVES:
                yield i, end, "½", True

    def _numbers(self, i: int) -> _Found:
        word = self.words[i]
        for value, end in self.values[i]:
            yield i, end, value, self._is_doubtful(i, end)
        if word.isdecimal():
            yield from self._spaced_out(i)
        elif word in DIGITS:
            yield from self._shortened(i)
        if word in ("trăm", "nghìn") and self.words[i + 1] == "phần":  # `trăm phần trăm`
            yield i, i + 1, str(SCALES.get(word, 100)), True
        if word in ROMAN and (word not in ROMAN_SYLLABLES or _is_numbered(self.words[i - 1])):
            yield i, i + 1, ROMAN[word], False
        if word in ORDINALS and self.words[i - 1] in ORDINALS[word][1].split():
            yield i, i + 1, ORDINALS[word][0], False

    def _shortened(self, i: int) -> _Found:
        """`hai ba trăm` starts at 200, `một mười lăm` is 115, and the year `hai lẻ năm` 2005."""
        words, digit = self.words, DIGITS[self.words[i]]
        high = i + 1 + (words[i + 1] in ("đến", "tới"))
        if 0 < digit < DIGITS.get(words[high], 0) and words[high + 1] in _MULTIPLIERS:
            yield i, i + 1, str(digit * _MULTIPLIERS[words[high + 1]]), True
        says_tens = words[i + 1] == "mười" or words[i + 2] == "mươi"
        if says_tens and digit and words[i] != "năm" and not is_numeric(words[i - 1]):
            for tens, end in self._wholes(i + 1, 100):
                if tens >= 10:
                    yield i, end, str(100 * digit + tens), True
        if words[i - 1] == "năm" and digit == 2 and words[i + 1] in NO_TENS:
            for last, end in self._wholes(i + 2, 10):
                yield i, end, str(2000 + last), True

    def _spaced_out(self, i: int) -> _Found:
        """`2 , 5` and `1 . 200 . 000`, as a tokeniser leaves them."""
        written = self.words[i]
        for last in range(i + 2, min(i + _MOST_GROUPS * 2, len(self.heads)), 2):
            rest = [part for part in self.heads[last].also if part.startswith((".", ","))]
            if self.words[last - 1] != "," or not rest:
                return
            written += rest[0]
            first, *others = numeral(written)
            if all(token.gap == BOND for token in others):
                yield i, last + 1, first.written, False

    def _is_doubtful(self, i: int, end: int) -> bool:
        """`hai ba ngày` is two or three days, and `năm` may be five or a year."""
        first, second = DIGITS.get(self.words[i], -1), DIGITS.get(self.words[i + 1], -1)
        if end == i + 2 and first > 0 and (second == first + 1 or (first == 5 and second > 0)):
            return True
        return self.words[i - 1] == "năm" and self.words[i] in SCALES

    def _days(self, i: int) -> _Found:
        """`mùng` adds nothing to a day, and `2/9` may be read with `ngày` before it."""
        words = self.words
        named = words[i] == "ngày"
        day = i + named + (words[i + named] in ("mùng", "mồng"))
        for value, end in self.values[day]:
            dated = words[end] == "tháng"
            if day > i and not named and (dated or words[i - 1] == "ngày"):
                yield i, end, value, False
            if dated and named != bool(self.heads[end].written):
                yield i, end + 1, f"day {value}", False

    def _times(self, i: int) -> _Found:
        for hours, after in self._wholes(i, 25):
            for minutes, end, doubtful in self._minutes(after):
                time = (60 * hours + minutes) % (24 * 60)
                # `tiếng` counts hours and never tells the time. A written `h` may do either.
                if self.words[after] != "tiếng":
                    yield i, end, f"time {time}", doubtful
                if self.words[after] == "tiếng" or self._is_written(after, "giờ"):
                    yield i, end, f"length {60 * hours + minutes}", doubtful
                if hours < 12 and self.words[end] in AFTERNOON:
                    yield i, end + 1, f"time {time + 12 * 60}", True

    def _is_written(self, i: int, word: str) -> bool:
        return self.words[i] == word and bool(self.heads[i].written)

    def _minutes(self, i: int) -> Iterator[tuple[int, int, bool]]:
        words = self.words
        named = words[i] in ("giờ", "h", "tiếng")
        i += named
        if named:
            yield 0, i, False
        if words[i] in HALF:
            yield 30, i + 1, not (named or words[i - 1].isdecimal())
        sign = -1 if words[i] == "kém" else 1
        i += words[i] in ("kém", *NO_TENS)
        for minutes, end in self._wholes(i, 60):
            if named or sign < 0 or (minutes >= 10 and not words[i].isdecimal()):
                yield sign * minutes, end, not named
                if words[end] == "phút":
                    yield sign * minutes, end + 1, not named

    def _wholes(self, i: int, limit: int) -> list[tuple[int, int]]:
        return [
            (int(value), end)
            for value, end in self.values[i]
            if len(value) <= 2 and int(value) < limit
        ]

    def _measures(self, i: int) -> _Found:
        """`hai cân rưỡi` is `2,5 cân`, `một mét hai` is `1,2 mét`, and `nửa lít` is `0,5 lít`."""
        values = self.values[i]
        if self.words[i] == "nửa":
            values = [("0,5", i + 1)]
        elif self.words[i] == "mét" and not is_numeric(self.words[i - 1]):  # `cao mét bảy`
            values = [("1", i)]
        for value, after in values:
            for phrase, end in self._phrases(after):
                if self.words[after] == "," or (end > after + 1 and phrase not in UNITS):
                    continue
                unit = UNITS.get(phrase, phrase)
                if "," in value:
                    yield i, end, f"{value} {unit}", False
                elif not is_code(value) and not is_numeric(phrase.replace("năm", "")):
                    parts = self.values[end] if unit in _DIVISIBLE else []
                    if self.words[end] in NO_TENS and unit == "mét":
                        parts = [(f"0{digit}", last) for digit, last in self._wholes(end + 1, 10)]
                    if self.words[end] in HALF:
                        parts = [("5", end + 1)]
                    for decimals, last in parts:
                        if decimals.isdecimal() and len(decimals) <= 3:
                            yield i, last, f"{value_of(int(value), decimals)} {unit}", False


def _is_numbered(word: str) -> bool:
    """A foreign name may be a king's."""
    return word in NUMBERED.split() or (is_foreign(word) and word not in VOCABULARY)
