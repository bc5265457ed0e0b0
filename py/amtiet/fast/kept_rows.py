"""Normalised rows, kept so that other units and the analyses need not read them again."""

from collections.abc import Hashable, Iterator, Sequence

from amtiet.fast.bulk_pairs import read_columns
from amtiet.text.steps import Steps

Columns = Sequence[Sequence[str]]

# About 90 MB of sentences. Later rows are read each time.
_MOST_ROWS = 300_000


class KeptRows:
    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        # A reference goes by its text, and a hypothesis by its text and its references'.
        self._packed: dict[Hashable, bytes] = {}

    def packed(
        self, references: Columns, systems: Columns, to_count: bool
    ) -> Iterator[list[bytes]]:
        """What `read_columns` packs."""
        keys = [*references, *(list(zip(rows, *references, strict=True)) for rows in systems)]
        try:
            kept = [list(map(self._packed.__getitem__, column)) for column in keys]
        except KeyError:
            kept = []
        if kept:
            yield from kept
            return
        columns = read_columns(references, systems, self._steps, to_count)
        for names, column in zip(keys, columns, strict=True):
            if len(self._packed) < _MOST_ROWS:
                self._packed.update(zip(names, column.packed, strict=True))
            yield column.packed
