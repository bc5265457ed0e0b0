"""What the workbench's lists have in common: a query, an order, and pages."""

from collections.abc import Sequence
from operator import sub
from typing import Literal, NamedTuple, TypeVar

from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench.findings import Sought

Entry = TypeVar("Entry")
# "gap" puts first what the systems differ most on.
Order = Literal["worst", "gap", "file"]


class Query(NamedTuple):
    systems: tuple[int, ...]
    unit: Unit
    order: Order
    search: str
    # Errors are found by syllable, so this goes with that unit alone.
    sought: Sought | None


def ordered(faults: Sequence[Sequence[float]], order: Order) -> list[int]:
    """`faults` says how badly each system does on each entry. Ties stay in the file's order."""
    entries = range(len(faults[0]))
    if order == "file":
        return list(entries)
    if order == "gap" and len(faults) > 1:
        keys = list(map(sub, map(max, *faults), map(min, *faults)))
    else:
        keys = list(map(sum, zip(*faults, strict=True)))
    return sorted(entries, key=keys.__getitem__, reverse=True)


def turn_to(page: int, entries: Sequence[Entry], size: int = 10) -> tuple[Sequence[Entry], View]:
    """The entries on a page, counted from 1, or on the nearest that there is."""
    pages = max(1, -(-len(entries) // size))
    page = min(max(page, 1), pages)
    shown = entries[(page - 1) * size : page * size]
    return shown, {"page": page, "pages": pages, "found": len(entries)}
