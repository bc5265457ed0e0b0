"""The error mix and the commonest confusions, and the rows that each is found in."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from amtiet.analysis.classes import ERROR_CLASSES, ErrorClass
from amtiet.analysis.errors import Analysis, ErrorIndex, Mistake, row_errors
from amtiet.corpus.results import AlignedRow, Result
from amtiet.errors import InputError
from amtiet.messages import Message
from amtiet.views import View
from amtiet.workbench.pace import Work, paced, part_of
from amtiet.workbench.session import Run, held, session

_LISTED = 10


class Sought(NamedTuple):
    """A class of errors, or one confusion of that class."""

    error_class: ErrorClass
    confusion: list[str | None] | None = None

    def covers(self, mistake: Mistake) -> bool:
        return mistake[2] == self.error_class and self.confusion in (None, [*mistake[:2]])

    def positions(self, aligned: AlignedRow) -> list[int]:
        return [
            error.position
            for error in row_errors(*aligned)
            if self.covers((error.reference, error.hypothesis, error.error_class))
        ]


class SystemErrors:
    """One system's syllable errors, gathered over as many calls as it takes."""

    def __init__(self, result: Result[Any]) -> None:
        self._unread = result.aligned_rows()
        self._total = result.rows
        self._index = ErrorIndex()

    def complete(self) -> Iterator[float]:
        """Read on from wherever another call, perhaps a cancelled one, has got to."""
        for aligned in self._unread:
            self._index.add(aligned)
            yield len(self._index) / self._total
        if len(self._index) < self._total:  # An earlier call ran out of memory part-way.
            raise InputError("session_lost")

    def rows_with(self, sought: Sought) -> set[int]:
        return self._index.rows_with(sought.covers)

    @cached_property
    def analysis(self) -> Analysis:
        return self._index.analysis(_LISTED)


def indexes(run: Run, systems: list[int]) -> Work[list[SystemErrors]]:
    found = [run.keep(("errors", at), SystemErrors, run.result(at)) for at in systems]
    for done, index in enumerate(found):
        yield from part_of(index.complete(), done, len(found))
    return found


@paced
def view(systems: list[int]) -> Work[View]:
    found = yield from indexes(held(session.run), systems)
    return {
        "classes": {name: Message(f"class.{name}") for name in ERROR_CLASSES},
        "systems": [
            {
                "system": system,
                "mix": index.analysis.mix,
                "confusions": [confusion._asdict() for confusion in index.analysis.confusions],
            }
            for system, index in zip(systems, found, strict=True)
        ],
    }
