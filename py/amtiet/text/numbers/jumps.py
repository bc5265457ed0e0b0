"""The edit table again, with one more kind of step: a jump over a stretch of each side."""

from collections import defaultdict
from typing import NamedTuple

from amtiet.text.numbers.disputes import dispute
from amtiet.text.tokens import SPACE, Token, Tokens, texts

# A jump costs a little, so that the hypothesis is respelt only where that saves an error.
_ERROR, _JUMP = 1000, 1
_UNREACHABLE = 10**9


class Jump(NamedTuple):
    """From a cell of the table to a later one, writing `tokens` into the hypothesis."""

    start: tuple[int, int]
    end: tuple[int, int]
    tokens: Tokens
    errors: int = 0


def cheapest(reference: Tokens, hypothesis: Tokens, jumps: list[Jump]) -> tuple[int, list[Token]]:
    """The fewest errors, and the hypothesis as the way with so few writes it."""
    arriving: defaultdict[int, defaultdict[int, list[Jump]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for jump in jumps:
        arriving[jump.end[0]][jump.end[1]].append(jump)
    given = texts(hypothesis)
    costs: list[list[int]] = []
    # The cells that are best reached by a jump.
    taken: dict[tuple[int, int], Jump] = {}
    # Above the first row is one that no path comes from.
    above = [_UNREACHABLE] * (len(given) + 1)
    for row, word in enumerate(["", *texts(reference)]):
        line: list[int] = []
        costs.append(line)
        landings = arriving.get(row, ())
        cost, diagonal = _UNREACHABLE if row else -_ERROR, _UNREACHABLE
        for column, up in enumerate(above):
            if up < cost:
                cost = up
            if diagonal < cost:
                cost = diagonal
            cost += _ERROR
            if diagonal < cost and given[column - 1] == word:
                cost = cost if dispute(reference, row - 1, hypothesis, column - 1) else diagonal
            if column in landings:
                for jump in arriving[row][column]:
                    by_jump = costs[jump.start[0]][jump.start[1]] + jump.errors * _ERROR + _JUMP
                    if by_jump < cost:
                        cost, taken[row, column] = by_jump, jump
            line.append(cost)
            diagonal = up
        above = line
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
