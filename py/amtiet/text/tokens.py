"""A token, and what the text said about it that its letters do not show."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Gap = Literal[" ", "_", "-", ".", "+"]

SPACE: Gap = " "
UNDERSCORE: Gap = "_"  # The text joined two syllables into a word.
HYPHEN: Gap = "-"  # A hyphen or an apostrophe was removed from inside a word.
PAUSE: Gap = "."  # Any other punctuation was removed. No word and no amount runs across it.
BOND: Gap = "+"  # Both syllables belong to the reading of one written number or sign.


class Token(NamedTuple):
    text: str
    # What stands between this token and the one before.
    gap: Gap = SPACE
    # On the first syllable of a number's or a sign's reading: what was written, as in "25" or "/".
    written: str = ""
    # There too: other ways to read it. "" means that it may go unsaid.
    also: tuple[str, ...] = ()


Tokens = Sequence[Token]
# The tokens from a start up to an end, and the syllables that stand in their place.
Edit = tuple[int, int, list[str]]


def texts(tokens: Iterable[Token]) -> list[str]:
    return [token.text for token in tokens]


def lowered(tokens: Iterable[Token]) -> list[str]:
    return [token.text.lower() for token in tokens]


def is_bonded(tokens: Sequence[Token], index: int) -> bool:
    """Whether a cut just before `index` would fall inside a written number."""
    return index < len(tokens) and tokens[index].gap == BOND


def apply_edits(tokens: list[Token], edits: Iterable[Edit]) -> list[Token]:
    """The edits come in order and do not overlap. None may cut into a written number."""
    result: list[Token] = []
    done = 0
    tokens = tokens.copy()
    for start, end, syllables in edits:
        if is_bonded(tokens, start) or is_bonded(tokens, end):
            continue
        result += tokens[done:start]
        done = end
        gap = tokens[start].gap
        if syllables:
            was_one_word = {token.gap for token in tokens[start + 1 : end]} == {UNDERSCORE}
            result.append(Token(syllables[0], gap))
            result += [Token(text, UNDERSCORE if was_one_word else SPACE) for text in syllables[1:]]
        elif end < len(tokens) and (gap != UNDERSCORE or tokens[end].gap == UNDERSCORE):
            tokens[end] = tokens[end]._replace(gap=gap)
    return result + tokens[done:]


def joined_words(tokens: Iterable[Token]) -> list[str]:
    """The tokens, with those that the text joined by "_" joined again."""
    return "".join(("_" if gap == UNDERSCORE else " ") + text for text, gap, *_ in tokens).split()
