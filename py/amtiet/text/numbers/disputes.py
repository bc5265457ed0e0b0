"""The same syllables, which one side holds together as an amount and the other parts."""

from amtiet.text.numbers.words import is_numeric
from amtiet.text.tokens import BOND, PAUSE, Tokens


def _is_cut(tokens: Tokens, index: int) -> bool:
    """Whether the text shows that one number ends and another starts just before `index`."""
    if tokens[index].gap == PAUSE:
        return True
    start = index - 1
    while start > 0 and tokens[start].gap == BOND:
        start -= 1
    return tokens[index].written[:1].isdecimal() and tokens[start].written[:1].isdecimal()


def dispute(reference: Tokens, row: int, hypothesis: Tokens, column: int) -> str:
    """`23` and `20, 3` have the same syllables. A mark between them keeps the amounts apart."""
    one, other = reference[row], hypothesis[column]
    if (one.gap == BOND) == (other.gap == BOND) or not (row and column):
        return ""
    if reference[row - 1].text != hypothesis[column - 1].text or not is_numeric(one.text.lower()):
        return ""
    if one.gap == BOND:
        return "," if _is_cut(hypothesis, column) else ""
    return "+" if _is_cut(reference, row) else ""
