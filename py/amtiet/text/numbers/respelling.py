"""Respells a hypothesis wherever it says what its reference says, in other words or signs.

This is the edit table again, with one more kind of step: a *jump* over a stretch of each side.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from amtiet.text.joins import joined_forms
from amtiet.text.numbers.aloud import is_code, read_digits, read_value, value_of
from amtiet.text.numbers.meanings import Span, is_numeric, meanings
from amtiet.text.numbers.vocabulary import ROMAN
from amtiet.text.numbers.words import DIGITS, LAST_DIGITS, SCALES, VARIANTS
from amtiet.text.tokens import BOND, PAUSE, SPACE, Token, is_bonded, texts

Tokens = Sequence[Token]

# A jump costs a little, so that the hypothesis is respelt only where that saves an error.
_ERROR, _JUMP = 1000, 1
_DIGIT_WORDS = frozenset((*DIGITS, *LAST_DIGITS))
_OMISSIBLE = ("mươi", "không", "trăm", "linh", "nghìn", "triệu")


class Jump(NamedTuple):
    """From a cell of the table to a later one, writing `tokens` into the hypothesis."""

    start: tuple[int, int]
    end: tuple[int, int]
    tokens: Tokens
    errors: int = 0


def respell(reference: Tokens, hypothesis: Tokens) -> list[Token]:
    """The reading of a short hypothesis that has the fewest errors."""
    wanted, given = meanings(tuple(reference)), meanings(tuple(hypothesis))
    jumps = [
        *_same_meanings(reference, wanted, hypothesis, given),
        *_unsaid_signs(reference, wanted, hypothesis, given),
        *_wrong_numbers(reference, wanted, hypothesis, given),
        *(
            Jump((top, left), (bottom, right), reference[top:bottom])
            for (top, bottom), (left, right) in joined_forms(reference, hypothesis)
        ),
    ]
    if not jumps and not any(token.gap == BOND for token in (*reference, *hypothesis)):
        return list(hypothesis)
    return _cheapest(reference, hypothesis, jumps)[1]


def _same_meanings(
    reference: Tokens, wanted: list[Span], hypothesis: Tokens, given: list[Span]
) -> Iterator[Jump]:
    by_meaning = defaultdict(list)
    for span in given:
        by_meaning[span.meaning].append(span)
    for one in wanted:
        tokens = reference[one.start : one.end]
        for other in by_meaning[one.meaning] if one.meaning else ():
            if one.written == other.written and (one.doubtful or other.doubtful):
                continue
            # Between words, a difference of case alone is for the `case` step to forgive.
            said = hypothesis[other.start : other.end]
            if len(said) == 1 and texts(said) == texts(tokens):
                continue
            if one.written or other.written or _lowered(tokens) != _lowered(said):
                yield Jump((one.start, other.start), (one.end, other.end), tokens)


def _unsaid_signs(
    reference: Tokens, wanted: list[Span], hypothesis: Tokens, given: list[Span]
) -> Iterator[Jump]:
    """The dash of `5-7` need not be read, if the numbers around it are there."""
    for span in wanted:
        if not span.meaning:
            for place in _like_places(reference, span, hypothesis):
                yield Jump((span.start, place), (span.end, place), reference[span.start : span.end])
    for span in given:
        if not span.meaning:
            for place in _like_places(hypothesis, span, reference):
                yield Jump((place, span.start), (place, span.end), ())


def _like_places(own: Tokens, sign: Span, other: Tokens) -> Iterator[int]:
    def is_number(tokens: Tokens, index: int) -> bool:
        return index < len(tokens) and is_numeric(tokens[index].text.lower())

    for place in range(1, len(other) + 1):
        before = is_number(other, place - 1) or not is_number(own, sign.start - 1)
        after = is_number(other, place) or not is_number(own, sign.end)
        near = is_number(other, place - 1) or any(map(is_numeric, _lowered(other[:place])))
        if before and after and near and not is_bonded(other, place):
            yield place


def _wrong_numbers(
    reference: Tokens, wanted: list[Span], hypothesis: Tokens, given: list[Span]
) -> Iterator[Jump]:
    """A wrong number is read in the manner of the right one, so it costs only what differs."""
    shared = {span.meaning for span in wanted} & {span.meaning for span in given}
    others = _longest_numbers(given, hypothesis)
    for one in _longest_numbers(wanted, reference):
        model = reference[one.start : one.end]
        for other in others:
            if (one.written or other.written) and not {one.meaning, other.meaning} <= shared:
                syllables = _read_like(other.meaning, _lowered(model), one.meaning)
                if syllables == texts(hypothesis[other.start : other.end]):
                    continue
                tokens = list(map(Token, syllables))
                if errors := _cheapest(model, tokens, [])[0] // _ERROR:
                    yield Jump((one.start, other.start), (one.end, other.end), tokens, errors)


def _longest_numbers(spans: list[Span], tokens: Tokens) -> list[Span]:
    numbers = [span for span in spans if span.meaning.replace(",", "").isdecimal()]
    longest: list[Span] = []
    for span in sorted(numbers, key=lambda span: (span.start, -span.end, span.doubtful)):
        # The first word may be the `năm` before a year.
        if not longest or span.end > longest[-1].end or _follows(span, longest[-1], tokens):
            longest.append(span)
    return longest


def _follows(span: Span, longer: Span, tokens: Tokens) -> bool:
    return span[:2] == (longer.start + 1, longer.end) and tokens[longer.start].text == "năm"


def _read_like(value: str, model: list[str], model_value: str) -> list[str]:
    """Read `value` as `model` reads `model_value`: after `ba lăm`, 36 is `ba sáu`."""
    if model[0] in ROMAN:
        return [value]
    usual = [VARIANTS.get(word, word) for word in model]
    in_digits = _DIGIT_WORDS.issuperset(usual)
    if in_digits and len(usual) == len(model_value) > 2 and value.isdecimal():
        syllables = read_digits(value)
    elif "phẩy" in usual and usual[-1] in SCALES and value.isdecimal() and not is_code(value):
        whole, rest = divmod(int(value), SCALES[usual[-1]])
        decimals = str(rest + SCALES[usual[-1]])[1:]
        syllables = [*read_value(value_of(whole, decimals)), usual[-1]]
    else:
        omitted = set(_OMISSIBLE).intersection(read_value(model_value)).difference(usual)
        syllables = [word for word in read_value(value) if word not in omitted] or ["không"]
    own = dict(zip(usual, model, strict=True))
    # The last digit has several names: `mốt` and `một`, `tư` and `bốn`, `lăm` and `năm`.
    same_place = in_digits or syllables[-2:-1] == usual[-2:-1]
    same_digit = value[-1] == model_value[-1] != "0"
    if same_place and same_digit and {syllables[-1], usual[-1]} <= _DIGIT_WORDS:
        syllables[-1] = model[-1]
    return [own.get(word, word) for word in syllables]


def _lowered(tokens: Tokens) -> list[str]:
    return [text.lower() for text in texts(tokens)]


def is_cut(tokens: Tokens, index: int) -> bool:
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
        return "," if is_cut(hypothesis, column) else ""
    return "+" if is_cut(reference, row) else ""


def _cheapest(reference: Tokens, hypothesis: Tokens, jumps: list[Jump]) -> tuple[int, list[Token]]:
    """The lowest cost, and the hypothesis as the way with that cost writes it."""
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
    return costs[-1][-1], _walk_back(reference, hypothesis, costs, taken)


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
