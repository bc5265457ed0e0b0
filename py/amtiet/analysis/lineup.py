"""Several systems' differences, lined up under one reference."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from amtiet.analysis.alignments import Stretch, differences
from amtiet.corpus.results import AlignedRow


class Spot(NamedTuple):
    """Reference tokens that some system got wrong, or a place between two where one added more."""

    start: int
    end: int
    # What each of those systems has for the whole spot, by its place among the rows.
    stretches: dict[int, Stretch]


def line_up(
    rows: Sequence[AlignedRow], reach: Callable[[int, Stretch], tuple[int, int]] | None = None
) -> list[Spot]:
    """Differences that overlap share a spot. The rows have the same reference.

    `reach` gives the reference tokens that must be shown with a row's difference.
    """
    reach = reach or (lambda _, difference: _reach(rows[0].reference, difference))
    found = sorted(
        (*reach(system, difference), system, difference)
        for system, row in enumerate(rows)
        for difference in differences(row.alignment)
    )
    groups: list[tuple[int, int, dict[int, list[Stretch]]]] = []
    for start, end, system, difference in found:
        if groups and (start < groups[-1][1] or (start, end) == groups[-1][:2]):
            first, last, members = groups.pop()
            groups.append((first, max(last, end), members))
        else:
            groups.append((start, end, {}))
        groups[-1][2].setdefault(system, []).append(difference)
    return [
        Spot(start, end, {at: _widened(rows[at], own[at], start, end) for at in sorted(own)})
        for start, end, own in groups
    ]


def _reach(reference: Sequence[str], difference: Stretch) -> tuple[int, int]:
    """Characters are shown in their whole syllables."""
    start, end = difference.reference_start, difference.reference_end
    if not isinstance(reference, str):
        return start, end
    space = reference.find(" ", end)
    return reference.rfind(" ", 0, start) + 1, space if space >= 0 else len(reference)


def _widened(row: AlignedRow, own: list[Stretch], start: int, end: int) -> Stretch:
    first, last = min(own), max(own)
    before, after = first.reference_start - start, end - last.reference_end
    position = first.position - before
    kinds = row.alignment[position : last.position + len(last.kinds) + after]
    given = first.hypothesis_start - before, last.hypothesis_end + after
    return Stretch(position, kinds, start, end, *given)
