"""The edit table again, with one more kind of step: a jump over a stretch of each side."""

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
    wanted, given = texts(reference), texts(hypothesis)

    def is_hit(row: int, column: int) -> bool:
        return wanted[row] == given[column] and not dispute(reference, row, hypothesis, column)

    # The table leaves out the hits before the first jump and after the last.
    first, rows, columns = 0, len(wanted), len(given)
    before = min([rows, columns, *[min(jump.start) for jump in jumps]])
    while first < before and is_hit(first, first):
        first += 1
    top = max([first, *[jump.end[0] for jump in jumps]])
    left = max([first, *[jump.end[1] for jump in jumps]])
    while rows > top and columns > left and is_hit(rows - 1, columns - 1):
        rows, columns = rows - 1, columns - 1

    arriving: dict[int, dict[int, list[Jump]]] = {}
    for jump in jumps:
        arriving.setdefault(jump.end[0], {}).setdefault(jump.end[1], []).append(jump)
    # The cells before `first`, and the row above the first, are ones that no path comes from.
    above = [_UNREACHABLE] * (columns + 1)
    costs = [above] * first
    # The cells that are best reached by a jump.
    taken: dict[tuple[int, int], Jump] = {}
    for row in range(first, rows + 1):
        line = [_UNREACHABLE] * first
        costs.append(line)
        landings, word = arriving.get(row, ()), row and wanted[row - 1]
        cost, diagonal = _UNREACHABLE if row > first else -_ERROR, _UNREACHABLE
        for column in range(first, columns + 1):
            up = above[column]
            if up < cost:
                cost = up
            if diagonal < cost:
                cost = diagonal
            cost += _ERROR
            if diagonal < cost and given[column - 1] == word and is_hit(row - 1, column - 1):
                cost = diagonal
            if column in landings:
                for jump in arriving[row][column]:
                    by_jump = costs[jump.start[0]][jump.start[1]] + jump.errors * _ERROR + _JUMP
                    if by_jump < cost:
                        cost, taken[row, column] = by_jump, jump
            line.append(cost)
            diagonal = up
        above = line
    middle = _walk_back(reference, hypothesis, costs, taken, first)
    return cost // _ERROR, [*hypothesis[:first], *middle, *hypothesis[columns:]]


def _walk_back(
    reference: Tokens,
    hypothesis: Tokens,
    costs: list[list[int]],
    jumps: dict[tuple[int, int], Jump],
    first: int,
) -> list[Token]:
    written: list[Token] = []  # From the last token to the first.
    row, column = len(costs) - 1, len(costs[-1]) - 1
    while row > first or column > first:
        if jump := jumps.get((row, column)):
            written += reversed(jump.tokens)
            if jump.tokens:
                gap = hypothesis[jump.start[1]].gap if jump.start[1] < column else SPACE
                written[-1] = Token(written[-1].text, gap, *written[-1][2:])
            row, column = jump.start
            continue
        if row > first and column > first:
            same = reference[row - 1].text == hypothesis[column - 1].text
            mark = dispute(reference, row - 1, hypothesis, column - 1) if same else ""
            if costs[row][column] == costs[row - 1][column - 1] + _ERROR * bool(mark or not same):
                row, column = row - 1, column - 1
                written += [hypothesis[column], Token(mark)] if mark else [hypothesis[column]]
                continue
        if row > first and costs[row][column] == costs[row - 1][column] + _ERROR:
            row -= 1
        else:
            column -= 1
            written.append(hypothesis[column])
    return written[::-1]
