"""The edit table again, with one more kind of step: a jump over a stretch of each side."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from amtiet.text.numbers.meanings import is_numeric
from amtiet.text.tokens import BOND, PAUSE, SPACE, Token, texts

Tokens = Sequence[Token]

# A jump costs a little, so that the hypothesis is respelt only where that saves an error.
_ERROR, _JUMP = 1000, 1


class Jump(NamedTuple):
    """From a cell of the table to a later one, writing `tokens` into the hypothesis."""

    start: tuple[int, int]
    end: tuple[int, int]
    tokens: Tokens
    errors: int = 0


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


def cheapest(reference: Tokens, hypothesis: Tokens, jumps: list[Jump]) -> tuple[int, list[Token]]:
    """The fewest errors, and the hypothesis as the way with so few writes it."""
    arriving = defaultdict(list)
    for jump in jumps:
        arriving[jump.end].append(jump)
    wanted, given = texts(reference), texts(hypothesis)
    costs = [[0] * (len(given) + 1) for _ in range(len(wanted) + 1)]
    # The cells that are best reached by a jump.
    taken: dict[tuple[int, int], Jump] = {}
    for row, line in enumerate(costs):
        above = costs[row - 1]
        for column, cost in enumerate(line):
            if row and column:
                diagonal = above[column - 1] + _ERROR
                if wanted[row - 1] == given[column - 1] and not dispute(
                    reference, row - 1, hypothesis, column - 1
                ):
                    diagonal -= _ERROR
                cost = min(diagonal, above[column] + _ERROR, line[column - 1] + _ERROR)
            elif row or column:
                cost = (above[column] if row else line[column - 1]) + _ERROR
            for jump in arriving.get((row, column), ()):
                by_jump = costs[jump.start[0]][jump.start[1]] + jump.errors * _ERROR + _JUMP
                if by_jump < cost:
                    cost, taken[row, column] = by_jump, jump
            line[column] = cost
    return costs[-1][-1] // _ERROR, _walk_back(reference, hypothesis, costs, taken)


def _walk_back(
    reference: Tokens,
    hypothesis: Tokens,
    costs: list[list[int]],
    jumps: dict[tuple[int, int], Jump],
) -> list[Token]:
    written: list[Token] = []  # From the last token to the first.
    row, column = len(reference), len(hypothesis)
    while row or column:
        if jump := jumps.get((row, column)):
            written += reversed(jump.tokens)
            if jump.tokens:
                gap = hypothesis[jump.start[1]].gap if jump.start[1] < column else SPACE
                written[-1] = written[-1]._replace(gap=gap)
            row, column = jump.start
            continue
        if row and column:
            same = reference[row - 1].text == hypothesis[column - 1].text
            mark = dispute(reference, row - 1, hypothesis, column - 1) if same else ""
            if costs[row][column] == costs[row - 1][column - 1] + _ERROR * bool(mark or not same):
                row, column = row - 1, column - 1
                written += [hypothesis[column], Token(mark)] if mark else [hypothesis[column]]
                continue
        if row and costs[row][column] == costs[row - 1][column] + _ERROR:
            row -= 1
        else:
            column -= 1
            written.append(hypothesis[column])
    return written[::-1]
