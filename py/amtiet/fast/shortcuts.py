"""What can be said of a pair's alignment without its table. Most rows have few errors."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from amtiet.metrics.edit_table import Ties

_MOST_SUBSTITUTIONS = 16  # Proving them takes time that grows with their square.


def mark_substitutions(
    reference: Sequence[Any], hypothesis: Sequence[Any]
) -> tuple[str, list[Any]] | None:
    """For rows of one length: an H or S for each token, and both sides' wrong tokens.

    With `k` of them, a path that is as cheap strays from the diagonal by at most `k / 2` tokens. If
    no wrong token has its like that near, each costs such a path an edit, and straying a deletion
    more. So the diagonal is the one cheapest path. Otherwise this gives None.
    """
    wrong: list[Any] = []
    if reference == hypothesis:
        return "H" * len(reference), wrong
    places = list(compress(count(), map(ne, reference, hypothesis)))
    if len(places) > _MOST_SUBSTITUTIONS:
        return None
    marks, reach = "", len(places) // 2
    for place in places:
        token = hypothesis[place]
        if reach and token in reference[place - reach if place > reach else 0 : place + reach + 1]:
            return None
        marks = marks.ljust(place, "H") + "S"
        wrong += reference[place], token
    return marks.ljust(len(reference), "H"), wrong


def middle(reference: Sequence[Any], hypothesis: Sequence[Any], ties: Ties) -> slice:
    """The part of both rows that has to be aligned. Before and after it are only hits.

    What they share at the start is all hits, and jiwer takes what they share at the end as hits
    too. With Kaldi's ties a gap can move into that end, but not past a token that the middle lacks.
    """
    if reference == hypothesis:
        return slice(len(reference), None)
    start, end = 0, -1
    shorter = len(reference) if len(reference) < len(hypothesis) else len(hypothesis)
    while start < shorter and reference[start] == hypothesis[start]:
        start += 1
    last = start - shorter
    while end >= last and reference[end] == hypothesis[end]:
        end -= 1
    end += 1
    if end and ties == "kaldi":
        token = reference[end]
        if token in reference[start:end] or token in hypothesis[start:end]:
            end = 0
    return slice(start, end or None)


def with_ends(marks: str, part: slice, size: int) -> str:
    """The marks of a whole hypothesis of `size` tokens, from those of its `middle`."""
    return marks.rjust(part.start + len(marks), "H").ljust(size, "H")
