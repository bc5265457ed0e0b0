"""Where a hypothesis is cut into words, once its punctuation has been removed."""

from bisect import bisect_right
from itertools import accumulate


def shared_pauses(reference: list[int], hypothesis: list[int], alignment: str) -> list[int]:
    """The hypothesis takes its reference's pauses, and keeps its own only beside an error.

    A pause is given as the index of the syllable after it.
    """
    rows, columns = places(alignment)
    shared = set()
    for pause in hypothesis:
        step = bisect_right(columns, pause) - 1
        if alignment[step - 1 : step + 1] != "HH":
            shared.add(pause)
    for pause in reference:
        step = bisect_right(rows, pause) - 1
        if not alignment[step - 1 : step + 1].strip("HS"):
            shared.add(columns[step])
    return sorted(shared)


def places(alignment: str) -> tuple[list[int], list[int]]:
    """Where each step starts in the reference and in the hypothesis, and where the last ends."""
    rows = accumulate(map("I".__ne__, alignment), initial=0)
    columns = accumulate(map("D".__ne__, alignment), initial=0)
    return list(rows), list(columns)


def distance(alignment: str) -> tuple[bool, int, int]:
    """Lowest for the closest reference: one not blank, with the fewest edits, then the longest."""
    length = len(alignment) - alignment.count("I")
    return not length, len(alignment) - alignment.count("H"), -length
