"""Respells a hypothesis wherever it says what its reference says, in other words or signs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from amtiet.text.doubts import JOINS, NUMBERS
from amtiet.text.joins import joined_forms
from amtiet.text.numbers.jumps import Jump, cheapest
from amtiet.text.numbers.meanings import Span, meanings
from amtiet.text.numbers.words import is_numeric
from amtiet.text.numbers.wrong_numbers import wrong_numbers
from amtiet.text.tokens import BOND, Token, Tokens, is_bonded, lowered


def respell(reference: Tokens, hypothesis: Tokens, doubts: int) -> list[Token]:
    """The reading of a short hypothesis that has the fewest errors."""
    jumps: list[Jump] = []
    if doubts & NUMBERS:
        wanted, given = meanings(tuple(reference)), meanings(tuple(hypothesis))
        for find in _same_meanings, _unsaid_signs, wrong_numbers:
            jumps += find(reference, wanted, hypothesis, given)
    if doubts & JOINS:
        for (top, bottom), (left, right) in joined_forms(reference, hypothesis):
            jumps.append(Jump((top, left), (bottom, right), reference[top:bottom]))
    if not jumps and not any(token.gap == BOND for token in (*reference, *hypothesis)):
        return list(hypothesis)
    return cheapest(reference, hypothesis, jumps)[1]


def _same_meanings(
    reference: Tokens, wanted: list[Span], hypothesis: Tokens, given: list[Span]
) -> Iterator[Jump]:
    by_meaning = defaultdict(list)
    for span in given:
        by_meaning[span.meaning].append(span)
    for one in wanted:
        for other in by_meaning.get(one.meaning, ()) if one.meaning else ():
            tokens = reference[one.start : one.end]
            if one.written == other.written and (one.doubtful or other.doubtful):
                continue
            said = hypothesis[other.start : other.end]
            if said[0].text == tokens[0].text and said[1:] == tokens[1:]:
                continue
            # Between words, a difference of case alone is for the `case` step to forgive.
            if one.written or other.written or lowered(tokens) != lowered(said):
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
    """The gaps of `other` that have the sign's neighbours, or one of them and another number."""
    words = ["", *lowered(own), ""]
    before, after = words[sign.start], words[sign.end + 1]
    for place, (left, right) in enumerate(pairwise([*lowered(other), ""]), 1):
        alike = left == before or (right == after != "")
        lacks = any(
            is_numeric(a) and not is_numeric(b) for a, b in ((before, left), (after, right))
        )
        if alike and not lacks and not is_bonded(other, place):
            yield place
