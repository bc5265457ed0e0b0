"""How templates write numbers and tokens. js/ui/format.js does the same for figures."""

from collections.abc import Iterable

from markupsafe import Markup

from amtiet.messages import numbers


def fixed(value: float, places: int = 2) -> str:
    return numbers.fixed(value, places).replace("-", "−")


def percent(value: float) -> str:
    return fixed(value) + "%"


def ratio(value: float) -> str:
    return fixed(value, 4)


def cuts(tokens: Iterable[str]) -> Markup:
    # A no-break space keeps each bar off the start of a line.
    return Markup('<span class="cuts" lang="vi">{}</span>').format(
        "\N{NO-BREAK SPACE}| ".join(tokens)
    )


def claim(holds: bool) -> str:
    """Stop the build if what the prose says of a figure has ceased to be true."""
    if not holds:
        raise ValueError("The prose makes a claim that its figure does not bear out.")
    return ""
