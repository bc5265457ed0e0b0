"""The error rate and its relatives. Over words it is WER, and over characters CER."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from amtiet.metrics.edit_table import cheapest_paths, edit_distance


class EditCounts(NamedTuple):
    """The steps of an alignment, by kind. Adding two pools them."""

    hits: int = 0
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0

    def __add__(self, other: "EditCounts") -> "EditCounts":  # type: ignore[override]
        return total((self, other))

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def reference_length(self) -> int:
        return self.hits + self.substitutions + self.deletions

    @property
    def hypothesis_length(self) -> int:
        return self.hits + self.substitutions + self.insertions


def count_steps(alignment: str) -> EditCounts:
    """The counts of an alignment that is already known."""
    return EditCounts(*map(alignment.count, "HSDI"))


def count(reference: Sequence[str], hypothesis: Sequence[str]) -> EditCounts:
    """The counts of one row: those of the first cheapest path through its edit table."""
    return count_steps(next(cheapest_paths(reference, hypothesis)))


def edit_cost(counts: EditCounts) -> tuple[int, int]:
    """Of several references a row takes the one with the fewest edits, the longer on a tie."""
    return counts.errors, -counts.reference_length


def total(rows: Iterable[EditCounts]) -> EditCounts:
    """The counts of many rows, pooled."""
    return EditCounts(*map(sum, zip(*rows, strict=True)))


def score(counts: EditCounts) -> float | None:
    """Errors per hundred reference tokens. It can pass 100, and needs a reference token."""
    return 100 * counts.errors / counts.reference_length if counts.reference_length else None


def pooled_wer(
    references: Sequence[Sequence[str]], hypotheses: Sequence[Sequence[str]]
) -> float | None:
    """The rate of many rows: all their errors over all their reference tokens."""
    errors = sum(map(edit_distance, references, hypotheses))
    length = sum(map(len, references))
    return 100 * errors / length if length else None


def match_error_rate(counts: EditCounts) -> float | None:
    """MER: errors per hundred steps of the alignment, so never above 100."""
    return 100 * counts.errors / (counts.hits + counts.errors) if counts.reference_length else None


def word_information_lost(counts: EditCounts) -> float | None:
    """WIL, in percent: one minus the product of the shares of each side that are hits."""
    if not counts.reference_length:
        return None
    if not counts.hits:
        return 100.0
    return 100 * (1 - counts.hits**2 / (counts.reference_length * counts.hypothesis_length))
