"""What the list of rows and the list of one row's passages have in common."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import sub
from typing import Literal, NamedTuple

from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench.errors import Sought
from amtiet.workbench.passages import Piece

# "gap" puts first what the systems differ most on.
Order = Literal["worst", "gap", "file"]

PAGE_SIZE = 10


class Query(NamedTuple):
    systems: tuple[int, ...]
    unit: Unit
    order: Order
    search: str
    # Errors are classed by syllable, so this goes with that unit alone.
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


def turn_to(page: int, entries: Sequence[int]) -> tuple[Sequence[int], View]:
    """The entries on a page, counted from 1, or on the nearest that there is."""
    pages = max(1, -(-len(entries) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    shown = entries[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return shown, {"page": page, "pages": pages, "found": len(entries)}


def marks_in(piece: Piece, positions: Sequence[int]) -> list[int]:
    """Those of a row's positions that fall in the piece, counted from its start."""
    ends = piece.start, piece.start + len(piece.aligned.alignment)
    first, last = (bisect_left(positions, end) for end in ends)
    return [position - piece.start for position in positions[first:last]]


def drawn(piece: Piece, positions: Sequence[int]) -> View:
    reference, hypothesis, path = piece.aligned
    return {
        "reference": list(reference),
        "hypothesis": list(hypothesis),
        "path": path,
        "marks": marks_in(piece, positions),
        "texts": [as_text(reference), as_text(hypothesis)],
    }


def as_text(tokens: Sequence[str]) -> str:
    if isinstance(tokens, str):
        return tokens.strip()
    return " ".join(token if token == "_" else token.replace("_", " ") for token in tokens)


def errors_in(path: str) -> int:
    return len(path) - path.count("H")
