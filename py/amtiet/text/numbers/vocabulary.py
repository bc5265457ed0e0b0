"""The words that have another reading or writing, and the part that each can play."""

from functools import lru_cache

from amtiet.text.joins import is_foreign
from amtiet.text.numbers.units import LETTER_NAMES, SHORT_SCALES, UNITS
from amtiet.text.numbers.words import HALF, NUMBER_WORDS, VARIANTS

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
        ("@", "a còng"),
        ("phần trăm", "%"),
        *((usual, variant) for variant, usual in VARIANTS.items() if usual != "linh"),
    )
    for phrase in phrases
}
HALVES = ("nửa", "một nửa", "phân nửa")
AFTERNOON = ("chiều", "tối", "đêm")

ORDINARY = "."
NUMBER = "9"  # With a neighbour from this vocabulary, it may have another reading.
SIGN = "!"  # It has another reading even alone.
COMPANION = "c"  # It has one only beside a number.
FOREIGN = "f"

_SIGNS = frozenset((*ROMAN, *VARIANTS, *HALF, "nửa", "vân", "vv", *"½¼¾⁄+=×&@%"))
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
            "ngày mùng kém vuông khối đến tới âm trừ mỗi chia xuyệt sẹc xẹt mấy vài",
        )
    ).split()
)


# Words that are common far from any number. Alone, they make no phrase with two readings.
_EVERYDAY = (
    "không một hai ba bốn năm sáu bảy tám chín số việt nam anh mỹ mĩ nhật và bằng nhân cộng "
    "trước sau công nguyên ngày tháng thứ phần hạng giải lần quý quận đến tới trên mỗi mấy vài "
    "chiều tối đêm đi em ca ép hát độ"
)
# But one reading may have one of these that another leaves out: `(một) trăm rưỡi`, `đô la (Mỹ)`.
OMISSIBLE = "một không mỹ mĩ anh nhật việt số"


def is_hinge(token: str) -> bool:
    """Where neither side wrote a digit, two readings of one thing have such a word between them."""
    return role(token) not in (ORDINARY, FOREIGN) and token.lower() not in _EVERYDAY.split()


@lru_cache(maxsize=20_000)
def role(token: str) -> str:
    word = token.lower()
    if word in _SIGNS:
        return SIGN
    if word in NUMBER_WORDS or word in ORDINALS:
        return NUMBER
    if word in _COMPANIONS:
        return COMPANION
    return FOREIGN if is_foreign(word) else ORDINARY
