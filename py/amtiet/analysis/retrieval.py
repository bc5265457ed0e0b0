"""Recall and precision, for anything that a system should have reproduced."""

from typing import NamedTuple


class Retrieval(NamedTuple):
    """How many the reference has, how many the system has, and how many of those are right."""

    expected: int
    given: int
    right: int

    @property
    def recall(self) -> float | None:
        return percent(self.right, self.expected)

    @property
    def precision(self) -> float | None:
        return percent(self.right, self.given)

    def to_dict(self) -> dict[str, float | None]:
        return {"recall": self.recall, "precision": self.precision, **self._asdict()}


def percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None
