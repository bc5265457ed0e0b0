"""The words that Vietnamese counts with."""

DIGIT_NAMES = ("không", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín")
DIGITS = {name: value for value, name in enumerate(DIGIT_NAMES)} | {"bẩy": 7}
# What 1, 4 and 5 are called after the tens: `hai mươi mốt`, `ba tư`, `mười lăm`.
LAST_DIGITS = {"mốt": 1, "tư": 4, "lăm": 5, "nhăm": 5}
TENS = {"mười": 10, "hăm": 20, "băm": 30}
TIMES_TEN = ("mươi", "chục")
NO_TENS = ("linh", "lẻ")
HALF = ("rưỡi", "rưởi")
DECIMAL_POINT = ("phẩy", "phảy", "chấm")
SCALES = {"nghìn": 10**3, "ngàn": 10**3, "vạn": 10**4, "triệu": 10**6, "tỉ": 10**9, "tỷ": 10**9}
NUMBER_WORDS = frozenset(
    (*DIGITS, *LAST_DIGITS, *TENS, *TIMES_TEN, *NO_TENS, *HALF, *DECIMAL_POINT, *SCALES, "trăm")
)

# Words that region or habit chooses between, each with the one that our readings use.
VARIANTS = {
    "ngàn": "nghìn",
    "tỷ": "tỉ",
    "lẻ": "linh",
    "bẩy": "bảy",
    "nhăm": "lăm",
    "rưởi": "rưỡi",
    "phảy": "phẩy",
    "mồng": "mùng",
}

# A number word followed by one of these is the start of an ordinary word: `ba triệu chứng` is
# three symptoms, and `hai mươi tư vấn viên` twenty advisers.
_SECOND_SYLLABLES = {
    "ba": "lô lan má mẹ",
    "tư": "cách duy liệu lệnh nhân pháp thế thục tưởng vấn bản",
    "triệu": "chứng hồi phú tập",
    "tỉ": "giá lệ mỉ phú số suất trọng",
    "tỷ": "giá lệ phú số suất trọng",
    "vạn": "vật",
}
COMPOUNDS = frozenset(
    (first, second) for first, seconds in _SECOND_SYLLABLES.items() for second in seconds.split()
)


def is_numeric(word: str) -> bool:
    return word in NUMBER_WORDS or word[:1].isdecimal()
