"""The usual reading of a number.

A number's *value* is a string, so that `007` can differ from `7`: digits, with a decimal comma.
"""

from amtiet.text.numbers.words import DIGIT_NAMES

_SCALES = (("tỉ", 10**9), ("triệu", 10**6), ("nghìn", 10**3))
# A longer run of digits is no amount.
LONGEST_AMOUNT = 15


def value_of(whole: int, decimals: str = "", scale: int = 1) -> str:
    """`1,50` is `1,5`, and `1,5` times a thousand is `1500`."""
    whole, rest = divmod(int(f"{whole}{decimals}") * scale, 10 ** len(decimals))
    return f"{whole},{rest:0{len(decimals)}}".rstrip("0") if rest else str(whole)


def is_code(digits: str) -> bool:
    return len(digits) > LONGEST_AMOUNT or (digits.startswith("0") and digits != "0")


def read_value(value: str) -> list[str]:
    whole, _, decimals = value.partition(",")
    syllables = read_digits(whole) if is_code(whole) else read_whole(int(whole))
    if decimals:  # `ba phẩy mười bốn`, but `ba phẩy một bốn một sáu`.
        as_number = len(decimals) <= 2 and not is_code(decimals)
        syllables += ["phẩy", *(read_whole(int(decimals)) if as_number else read_digits(decimals))]
    return syllables


def read_digits(digits: str) -> list[str]:
    return [DIGIT_NAMES[int(digit)] for digit in digits]


def read_whole(number: int, *, after_scale: bool = False) -> list[str]:
    """As school teaches it: 2005 is `hai nghìn không trăm linh năm`."""
    for name, scale in _SCALES if number >= 1000 else ():
        if number >= scale:
            high, low = divmod(number, scale)
            rest = read_whole(low, after_scale=True) if low else []
            return [*read_whole(high, after_scale=after_scale), name, *rest]
    hundreds, tens, last = number // 100, number // 10 % 10, number % 10
    syllables = [DIGIT_NAMES[hundreds], "trăm"] if hundreds or after_scale else []
    name = DIGIT_NAMES[last]
    if tens == 1:
        syllables.append("mười")
        name = "lăm" if last == 5 else name
    elif tens:
        syllables += DIGIT_NAMES[tens], "mươi"
        name = {1: "mốt", 4: "tư", 5: "lăm"}.get(last, name)
    elif syllables and last:
        syllables.append("linh")
    return [*syllables, name] if last or not syllables else syllables
