"""What kind of mistake one wrong, missing or extra syllable is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal
from unicodedata import combining, normalize

from amtiet.text.numbers import words
from amtiet.text.tones import remove_tone

ErrorClass = Literal["tone-only", "diacritic-only", "number", "negation", "other"]
ERROR_CLASSES: tuple[ErrorClass, ...] = (
    "tone-only",
    "diacritic-only",
    "number",
    "negation",
    "other",
)

_NUMBER_WORDS = frozenset(
    (*words.DIGITS, *words.LAST_DIGITS, *words.TENS, *words.SCALES, "trăm")
).union(words.TIMES_TEN, words.NO_TENS, words.HALF, words.DECIMAL_POINT)
# These are also "not", "year", "father", "ripe", "private" and so on: they count only in company.
_AMBIGUOUS = frozenset(("không", "năm", "ba", "chín", "tư", "mốt", "hăm", "băm", "bẩy")).union(
    words.NO_TENS, words.DECIMAL_POINT
)
_NEGATIONS = frozenset(("không", "chưa", "chẳng", "chả", "đừng", "chớ", "hông", "hổng", "ko"))
_NOT_NEGATIONS = frozenset(
    (
        *(("không", second) for second in ("gian", "khí", "quân", "phận", "lưu")),
        *((first, "không") for first in ("hàng", "phòng", "chân")),
        *(("chả", second) for second in ("cá", "giò", "lụa")),
        *((first, "chả") for first in ("bún", "giò")),
        ("lỗ", "hổng"),
        ("bên", "hông"),
    )
)

# A syllable between its neighbours, in lower case. "" stands for none.
Context = tuple[str, str, str]
NO_SYLLABLE: Context = ("", "", "")


def in_context(tokens: Sequence[str], index: int) -> Context:
    before = tokens[index - 1] if index else ""
    after = tokens[index + 1] if index + 1 < len(tokens) else ""
    return before.lower(), tokens[index].lower(), after.lower()


def classify(reference: Context, hypothesis: Context) -> ErrorClass:
    """The first class that fits, in the order of `ERROR_CLASSES`."""
    expected, found = reference[1], hypothesis[1]
    if expected == found:  # Only the case differs.
        return "other"
    toneless, bare, numeric = _features(expected)
    other_toneless, other_bare, other_numeric = _features(found)
    if bare and bare == other_bare:
        return "tone-only" if toneless == other_toneless else "diacritic-only"
    if numeric and other_numeric:
        return "number"
    if (numeric and _is_number(*reference)) or (other_numeric and _is_number(*hypothesis)):
        return "number"
    return "negation" if _negates(*reference) or _negates(*hypothesis) else "other"


@lru_cache(maxsize=20_000)
def _features(syllable: str) -> tuple[str, str, bool]:
    """The syllable without its tone, without any accent, and whether it can be a number."""
    letters = normalize("NFD", syllable).replace("đ", "d")
    bare = "".join(letter for letter in letters if not combining(letter))
    numeric = syllable in _NUMBER_WORDS or any(map(str.isdecimal, syllable))
    return remove_tone(syllable), bare, numeric


def _is_number(before: str, syllable: str, after: str) -> bool:
    if (syllable, after) in words.COMPOUNDS:
        return False
    if syllable == "không":  # `không một ai` is "nobody".
        return after in ("trăm", "phẩy") or {before, after} <= _NUMBER_WORDS
    return syllable not in _AMBIGUOUS or before in _NUMBER_WORDS or after in _NUMBER_WORDS


def _negates(before: str, syllable: str, after: str) -> bool:
    return syllable in _NEGATIONS and _NOT_NEGATIONS.isdisjoint(
        ((before, syllable), (syllable, after))
    )
