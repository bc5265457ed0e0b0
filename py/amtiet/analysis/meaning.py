"""The syllables that change a sentence's meaning most: numbers and negations."""

from collections.abc import Sequence

from amtiet.text.numbers import words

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


def may_be_number(syllable: str) -> bool:
    return syllable in words.NUMBER_WORDS or any(map(str.isdecimal, syllable))


def may_negate(syllable: str) -> bool:
    return syllable in _NEGATIONS


def meaning_at(tokens: Sequence[str], index: int) -> str | None:
    """Whether a syllable is a "number" or a "negation" there, going by its neighbours."""
    before = tokens[index - 1].lower() if index else ""
    after = tokens[index + 1].lower() if index + 1 < len(tokens) else ""
    syllable = tokens[index].lower()
    if may_be_number(syllable) and _is_number(before, syllable, after):
        return "number"
    return "negation" if _negates(before, syllable, after) else None


def _is_number(before: str, syllable: str, after: str) -> bool:
    if (syllable, after) in words.COMPOUNDS:
        return False
    if syllable == "không":  # `không một ai` is "nobody".
        return after in ("trăm", "phẩy") or {before, after} <= words.NUMBER_WORDS
    return syllable not in _AMBIGUOUS or before in words.NUMBER_WORDS or after in words.NUMBER_WORDS


def _negates(before: str, syllable: str, after: str) -> bool:
    return syllable in _NEGATIONS and _NOT_NEGATIONS.isdisjoint(
        ((before, syllable), (syllable, after))
    )
