"""The one way in which numbers are written."""

from amtiet.messages import Language


def fixed(value: float, places: int = 2) -> str:
    """A half goes up, as at school and in JavaScript. Python's own format sends 3.125 down."""
    numerator, denominator = abs(value).as_integer_ratio()
    scaled = (2 * numerator * 10**places + denominator) // (2 * denominator)
    digits = str(scaled).zfill(places + 1)
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return f"-{text}" if value < 0 and scaled else text


def signed(value: float) -> str:
    text = fixed(value)
    return text if text.startswith("-") else f"+{text}"


def whole(value: int, language: Language) -> str:
    """In Vietnamese a space parts the thousands, since the point is our decimal mark."""
    return f"{value:,}".replace(",", "\N{NO-BREAK SPACE}") if language == "vi" else f"{value:,}"


def bounds(interval: tuple[float, float] | None) -> str:
    return f"[{fixed(interval[0])}, {fixed(interval[1])}]" if interval else ""


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {fixed(p, 3)}"


def clock(milliseconds: int) -> str:
    """`1:02:03`, or `2:03` within the first hour."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def timestamp(milliseconds: int) -> str:
    """`00:02:03.500`, which no spreadsheet takes for hours and minutes."""
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{rest // 1000:02}.{rest % 1000:03}"
