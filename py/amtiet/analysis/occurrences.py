"""Where things were found, kept compactly."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import compress
from typing import Generic, TypeVar

Thing = TypeVar("Thing", bound=Hashable)


class Occurrences(Generic[Thing]):
    """Each distinct thing once, and three integers for each time. Rows come in order."""

    def __init__(self) -> None:
        self._numbers: dict[Thing, int] = {}
        self._found = array("I")
        self._rows = array("I")
        self._places = array("I")

    def add(self, thing: Thing, row: int, place: int) -> None:
        self._found.append(self._numbers.setdefault(thing, len(self._numbers)))
        self._rows.append(row)
        self._places.append(place)

    @property
    def total(self) -> int:
        return len(self._found)

    def counts(self) -> list[tuple[Thing, int]]:
        """The commonest first; on a tie, the first seen."""
        things = list(self._numbers)
        return [(things[number], count) for number, count in Counter(self._found).most_common()]

    def __iter__(self) -> Iterator[tuple[int, int, Thing]]:
        things = list(self._numbers)
        return zip(self._rows, self._places, map(things.__getitem__, self._found), strict=True)

    def rows_with(self, wanted: Callable[[Thing], bool]) -> set[int]:
        covered = list(map(wanted, self._numbers))
        return set(compress(self._rows, map(covered.__getitem__, self._found)))

    def places_in(self, row: int, wanted: Callable[[Thing], bool]) -> list[int]:
        things = list(self._numbers)
        within = range(bisect_left(self._rows, row), bisect_right(self._rows, row))
        return [self._places[at] for at in within if wanted(things[self._found[at]])]
