"""The `punctuation` step: marks are split off or removed, but a number keeps its own."""

import re

from amtiet.text.characters import kinds
from amtiet.text.tokens import HYPHEN, PAUSE, Edit, Gap

# These can stand inside a word.
INNER_MARKS = ("-", "'", "’")

# These patterns read the kinds of the characters (see `kinds`), not the characters.
_TOKEN = re.compile(
    r"""
    (?P<word>
        (?: (?<![a9M%.-]) - [.,]? (?=9)                    # -5, but not COVID-19 or 5-7
          | (?<![a9M%.,-]) [.,] (?=9) )?                   # .5
        [a9] [a9M]* (?: (?<=9) [.,:/] 9 [a9M]* )*          # 2,5  25.000đ  10:30  3/4
    )
    | (?P<symbol> (?<![a9M%.,-]) -\$ | (?: FF | [SF$%M] ) (?: M | \u200dS )* )
    | \.\.\. | .
    """,
    re.VERBOSE,
)
_GROUPED_THOUSANDS = re.compile(r"(?<![9,])9{1,3}(?:,999)+(?![9,])")


def split_punctuation(chunk: str) -> list[str]:
    """The words, numbers, symbols and marks of some text that has no space in it."""
    if chunk.isalnum():
        return [chunk]
    pieces = []
    for match in _TOKEN.finditer(kinds(chunk)):
        shape, piece = match[0], chunk[match.start() : match.end()]
        if match.lastgroup and shape[0] == "-":
            piece = "-" + piece[1:]  # Whichever dash wrote the minus.
        pieces += piece.replace(",", " , ").split() if _is_list(shape) else [piece]
    return pieces


def _is_list(shape: str) -> bool:
    """`1,2,3` is three numbers, where `1,2` and `1,200,300` are one."""
    return shape.count(",") > 1 and "," in _GROUPED_THOUSANDS.sub("", shape, count=1)


def is_mark(piece: str) -> bool:
    return not kinds(piece).strip(".,:/-!\u200d")


def mark_gap(pieces: list[str], index: int) -> Gap:
    """What the removal of a chunk's mark leaves: `wi-fi` is still one word, and `học.Sinh` not."""
    inside = 0 < index < len(pieces) - 1
    return HYPHEN if inside and pieces[index] in INNER_MARKS else PAUSE


def attach_percent_signs(syllables: list[str]) -> list[Edit]:
    """`50 %` is `50%`."""
    return [
        (index - 1, index + 1, [syllables[index - 1] + "%"])
        for index, syllable in enumerate(syllables)
        if syllable == "%" and index and syllables[index - 1][-1].isdecimal()
    ]
