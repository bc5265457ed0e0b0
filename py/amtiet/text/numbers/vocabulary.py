"""The words that have another reading or writing."""

from collections.abc import Iterable

from amtiet.text.numbers.units import LETTER_NAMES, SHORT_SCALES, UNITS
from amtiet.text.numbers.words import HALF, NUMBER_WORDS, VARIANTS
from amtiet.text.tokens import Token

_ROMAN_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx")
_ROMAN_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = {
    _ROMAN_TENS[value // 10] + _ROMAN_ONES[value % 10]: str(value)
    for value in range(1, 90)
    if value not in (50, 51)  # `l` and `li` are units.
}
# `vi phạm` and `xi măng` are words, so these count only after something that is numbered.
ROMAN_SYLLABLES = ("vi", "xi")
NUMBERED = (
    "kỉ kỷ chương khóa khoá thứ phần hội điều mục tập kì kỳ quyển cấp loại hạng nhóm lớp khu vùng "
    "quận đoàn bậc nghị ương lần số"
)
# The names that a number takes after certain words.
ORDINALS = {
    "tư": ("4", "tháng thứ phần hạng giải lần năm quý"),
    "giêng": ("1", "tháng"),
    "chạp": ("12", "tháng"),
    "nhất": ("1", "thứ hạng giải quận"),
    "nhì": ("2", "thứ hạng giải"),
}
SYNONYMS = {
    phrase: phrases[0]
    for phrases in (
        ("vân vân", "v v", "vv"),
        ("½", "1 phần 2", "một phần hai", "1 ⁄ 2"),
        ("¼", "1 phần 4", "một phần tư"),
        ("¾", "3 phần 4", "ba phần tư"),
        ("+", "cộng"),
        ("=", "bằng"),
        ("×", "x", "nhân"),
        ("&", "và"),
        ("#", "số"),
        ("@", "a còng"),
        ("phần trăm", "%"),
        *((usual, variant) for variant, usual in VARIANTS.items() if usual != "linh"),
    )
    for phrase in phrases
}
HALVES = ("nửa", "một nửa", "phân nửa")
AFTERNOON = ("chiều", "tối", "đêm")

# These have another reading even alone.
_SIGNS = frozenset((*ROMAN, *VARIANTS, *HALF, "nửa", "vân", "vv", *"½¼¾⁄+=×&#@%"))
# These have one only beside a number.
_COMPANIONS = frozenset(
    " ".join(
        (
            *UNITS,
            *SYNONYMS,
            *HALVES,
            *AFTERNOON,
            *SHORT_SCALES,
            *(f"{letter} {' '.join(names)}" for letter, names in LETTER_NAMES.items()),
            *(f"{name} {after}" for name, (_, after) in ORDINALS.items()),
            "ngày mùng kém vuông khối đến tới âm trừ mỗi tiếng chia xuyệt sẹc xẹt mấy vài",
        )
    ).split()
)
NUMERALS = _SIGNS.union(NUMBER_WORDS, ORDINALS)
VOCABULARY = NUMERALS | _COMPANIONS

# Words that are common far from any number. Alone, they make no phrase with two readings.
_EVERYDAY = (
    "không một hai ba bốn năm sáu bảy tám chín số việt nam anh mỹ mĩ nhật và bằng nhân cộng "
    "trước sau công nguyên ngày tháng thứ phần hạng giải lần quý quận đến tới trên mỗi mấy vài "
    "tiếng chiều tối đêm đi em ca ép hát độ quy ích bi đê ti tờ bờ cờ mờ đề ra ta la lô lo ga"
)
# Two readings of one thing differ in one of these, or in a sign,
HINGES = VOCABULARY.difference(_EVERYDAY.split())
# or in one of these, beside the rest of its phrase: `(một) trăm rưỡi`, `đô la (Mỹ)`.
_OMISSIBLE = "một không mỹ mĩ anh nhật việt nam số mỗi ta la lô ga"
VARIABLE = HINGES.union(_OMISSIBLE.split())
# One reading of a time, a day or a height may have these among its numbers, and another not.
CONNECTIVES = "giờ h phút kém mùng mét"


def families() -> list[list[str]]:
    """Each is the words that can say one thing: a number, a unit, a sign or a letter."""
    phrases = {"": [*NUMBER_WORDS, *ROMAN, *ORDINALS, *SHORT_SCALES, *HALVES, *"½¼¾"]}
    for phrase, usual in (*UNITS.items(), *SYNONYMS.items()):
        phrases.setdefault(usual, []).append(phrase)
    letters = [[letter, *names] for letter, names in LETTER_NAMES.items()]
    return [" ".join(family).split() for family in (*phrases.values(), *letters)]


def sign_words(tokens: Iterable[Token]) -> list[str]:
    """The first word of each written sign that has other readings. `2/9` may have a `ngày`."""
    words = [token.text for token in tokens if token.also]
    return [*words, "ngày"] if "tháng" in words else words
