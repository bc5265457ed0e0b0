"""The `punctuation` step: marks are split off or removed, but a number keeps its own."""

import re

from amtiet.text.characters import kinds
from amtiet.text.edits import Edit

# These patterns read the kinds of the characters (see `kinds`), not the characters.
_TOKEN = re.compile(
    r"""
    (?P<word>
        (?: (?<![a9M%.,-]) -? [.,]? (?=9) )?               # -5 and .5, but not COVID-19 or 5-7
        [a9] [a9M]* (?: (?<=9) [.,:/] 9 [a9M]* )*          # 2,5  25.000đ  10:30  3/4
    )
    | (?P<symbol> (?<![a9M%.,-]) -\$ | (?: FF | [SF$%M] ) (?: M | \u200dS )* )
    | \.\.\. | .
    """,
    re.VERBOSE,
)
_GROUPED_THOUSANDS = re.compile(r"(?<![9,])9{1,3}(?:,999)+(?![9,])")


def split_punctuation(chunk: str, *, remove: bool) -> list[str]:
    """The tokens of some text that has no space in it."""
    if chunk.isalnum():
        return [chunk]
    tokens = []
    for match in _TOKEN.finditer(kinds(chunk)):
        shape, token = match[0], chunk[match.start() : match.end()]
        if not match.lastgroup:
            if not remove:
                tokens.append(token)
            continue
        if shape[0] == "-":
            token = "-" + token[1:]  # Whichever dash wrote the minus.
        if "," in shape and _is_list(shape):
            tokens += token.replace(",", " " if remove else " , ").split()
        else:
            tokens.append(token)
    return tokens


def _is_list(shape: str) -> bool:
    """`1,2,3` is three numbers, where `1,2` and `1,200,300` are one."""
    return shape.count(",") > 1 and "," in _GROUPED_THOUSANDS.sub("", shape, count=1)


def attach_percent_signs(tokens: list[str]) -> list[Edit]:
    """`50 %` is `50%`."""
    return [
        (index - 1, index + 1, [tokens[index - 1] + "%"])
        for index, token in enumerate(tokens)
        if token == "%" and index and tokens[index - 1][-1].isdecimal()
    ]
