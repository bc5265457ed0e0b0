"""Places where most systems agree against the reference."""

from collections.abc import Mapping
from heapq import merge
from itertools import groupby, repeat
from typing import NamedTuple

from amtiet.analysis.errors import Errors

FEWEST_AGREEING = 3


class Suspect(NamedTuple):
    row: int
    # The reference syllable at which it starts.
    start: int
    # Either may be "".
    reference: str
    heard: str
    systems: list[str]


def find_suspects(errors: Mapping[str, Errors]) -> list[Suspect]:
    """Two thirds of the systems, and three at least, have the same run of errors.

    The places with the most agreeing come first.
    """
    needed = max(FEWEST_AGREEING, -(-2 * len(errors) // 3))
    if len(errors) < needed:
        return []
    votes = (zip(each.phrases, repeat(name)) for name, each in errors.items())
    found = []
    for row, in_row in groupby(merge(*votes, key=_row), _row):
        voters: dict[tuple[int, str, str], list[str]] = {}
        for (_, start, (wanted, given, _)), name in in_row:
            voters.setdefault((start, wanted or "", given or ""), []).append(name)
        found += [Suspect(row, *at, names) for at, names in voters.items() if len(names) >= needed]
    return sorted(found, key=lambda suspect: (-len(suspect.systems), suspect.row, suspect.start))


def _row(vote: tuple[tuple[int, int, object], str]) -> int:
    return vote[0][0]
