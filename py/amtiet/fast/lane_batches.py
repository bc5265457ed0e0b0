"""Which pairs share `lanes`, how wide their bands are, and which go alone to `columns`.

Nothing here changes an alignment, only how soon it is found. A pair first gets a band that suits
a guess at its edits. The path found in it either has few enough edits to prove the band wide
enough, or tells how wide the second and last try must be.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import sub
from typing import cast

from amtiet.fast.lanes import lane_size, mark_lanes, most_edits
from amtiet.fast.long_row import mark_pair
from amtiet.metrics.edit_table import Ties

# The rows of each shape: a lane's size, and the hypothesis's length rounded up.
_Shapes = defaultdict[tuple[int, int], list[int]]

# Past these, a pair is quicker alone.
_FEWEST_LANES = 3
_LARGEST_LANE = 56
# Real output has about this many edits for each token by which the two sides' lengths differ.
_EDITS_PER_DRIFT = 4
_HIGHEST_RATE = 0.4  # So that a few empty rows do not widen every lane.
_SPARE_EDITS = 3
# Python's own time for one column is about that of this many bytes of lanes.
_COLUMN_OVERHEAD = 150
_LARGEST_BATCH = 1 << 21  # Bytes of lanes, over all columns.


def mark_pairs(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]], ties: Ties
) -> list[str]:
    """For each pair, an H, S or I for each hypothesis token. Only strings can share lanes."""
    marks: list[str | None] = [None] * len(references)
    shapes: _Shapes = defaultdict(list)
    lengths = list(map(len, hypotheses))
    drifts = list(map(abs, map(sub, map(len, references), lengths)))
    rate = min(_EDITS_PER_DRIFT * sum(drifts) / (sum(lengths) or 1), _HIGHEST_RATE)
    for row, (reference, hypothesis) in enumerate(zip(references, hypotheses, strict=True)):
        columns = lengths[row]
        if reference == hypothesis:
            marks[row] = "H" * columns
        elif not reference or not hypothesis:
            marks[row] = "I" * columns
        elif columns == 1 and not drifts[row]:
            marks[row] = "S"
        elif type(reference) is str is type(hypothesis):
            edits = drifts[row] + int(columns * rate) + _SPARE_EDITS
            shapes[lane_size(edits), columns | 7].append(row)
    while shapes:
        tried, shapes = shapes, defaultdict(list)
        for size, batch in _batches(tried):
            wanted = cast(list[str], [references[row] for row in batch])
            given = cast(list[str], [hypotheses[row] for row in batch])
            if sum(map(len, given)) < _FEWEST_LANES * max(map(len, given)):
                continue
            proven = most_edits(size)
            for row, reference, path in zip(
                batch, wanted, mark_lanes(wanted, given, size, ties), strict=True
            ):
                edits = len(reference) - path.count("H") + path.count("I")
                if edits <= proven:
                    marks[row] = path
                else:
                    shapes[lane_size(edits), len(path) | 7].append(row)
    return [
        mark_pair(references[row], hypotheses[row], ties) if path is None else path
        for row, path in enumerate(marks)
    ]


def _batches(shapes: _Shapes) -> Iterator[tuple[int, list[int]]]:
    """A lane's size, and rows. A batch ends when its padding costs as much as another batch."""
    batch: list[int] = []
    widest = longest = needed = 0
    for (size, length), rows in sorted(shapes.items(), reverse=True):
        if size > _LARGEST_LANE:
            continue
        needed += size * length * len(rows)
        longest = max(longest, length)
        padded = (len(batch) + len(rows)) * widest * longest
        if batch and (padded - needed > _COLUMN_OVERHEAD * longest or padded > _LARGEST_BATCH):
            yield widest, batch
            batch, widest, longest, needed = [], 0, length, size * length * len(rows)
        batch += rows
        widest = widest or size
    if batch:
        yield widest, batch
