"""The one input and the one result that the worker holds for the page."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeVar

from amtiet.analysis.corrections import Correction
from amtiet.analysis.head_to_head import HeadToHead
from amtiet.corpus.evaluation import Evaluation
from amtiet.corpus.ladder import Ladder
from amtiet.corpus.options import Options
from amtiet.corpus.results import Result
from amtiet.corpus.sensitivity import Turn
from amtiet.corpus.shared_rows import SharedRows
from amtiet.errors import InputError
from amtiet.readers import Paired, Reading, Source
from amtiet.segmentation.units import Unit

Kept = TypeVar("Kept")


class Input(NamedTuple):
    paired: Paired
    references: list[str]
    hypotheses: list[str]
    reading: Reading
    source: str | None = None
    # The first reference, if it is one file, for writing corrections into.
    reference_source: Source | None = None


@dataclass
class Run:
    """A result, and what has been worked out from it since."""

    paired: Paired
    # One for each metric. All that follows is about the first.
    evaluations: list[Evaluation]
    terms: Sequence[str] = ()
    # Those that `paired` has in it.
    corrections: Sequence[Correction] = ()
    turns: list[Turn] | None = None
    head_to_head: HeadToHead | None = None
    ladders: dict[Unit, Ladder] = field(default_factory=dict)
    # The latest query of the rows, and the rows that it found.
    selection: tuple[object, Sequence[int]] = (None, ())
    _kept: dict[Hashable, tuple[object, Any]] = field(default_factory=dict)

    @property
    def evaluation(self) -> Evaluation:
        return self.evaluations[0]

    def result(self, system: int, unit: Unit = "syllable") -> Result[Any]:
        return self.evaluation.units[unit].systems[system]

    def keep(self, slot: Hashable, make: Callable[..., Kept], *arguments: object) -> Kept:
        """`make(*arguments)`, made once. A slot holds only what its latest arguments made."""
        if slot not in self._kept or self._kept[slot][0] != arguments:
            self._kept[slot] = arguments, make(*arguments)
        kept: Kept = self._kept[slot][1]
        return kept


class Sharing:
    """The scoring in progress, for the spare workers that help with it."""

    _numbers = count()

    def __init__(self, paired: Paired, settings: dict[str, Any], metrics: list[Options]) -> None:
        # Counts that come back late must not join a later scoring.
        self.number = next(self._numbers)
        self.paired = paired
        self.settings = settings
        self.rows = [
            {
                unit: SharedRows(len(paired.ids))
                for unit in options.units
                if options.scorer(unit).counted_unit == unit
            }
            for options in metrics
        ]


@dataclass
class Session:
    input: Input | None = None
    run: Run | None = None
    sharing: Sharing | None = None


session = Session()


def held(part: Kept | None) -> Kept:
    """A new worker holds nothing. The page then sends its files again."""
    if part is None:
        raise InputError("session_lost")
    return part
