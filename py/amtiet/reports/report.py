"""All that one run found, for any of the writers."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from amtiet.corpus.evaluation import Evaluation, UnitResult
from amtiet.corpus.results import Result
from amtiet.messages import Language, Message
from amtiet.readers import Paired
from amtiet.readers.notes import Note
from amtiet.reports.undone import Undone, find_undone

if TYPE_CHECKING:
    from amtiet.analysis.findings import Findings
    from amtiet.analysis.head_to_head import HeadToHead
    from amtiet.analysis.slices import Slice
    from amtiet.corpus.ladder import Ladder
    from amtiet.corpus.sensitivity import Turn

Text = str | Message


class Report(NamedTuple):
    paired: Paired
    # One for each metric. What follows them is about the first.
    evaluations: Sequence[Evaluation]
    ladder: "Ladder | None" = None
    turns: "Sequence[Turn]" = ()
    head_to_head: "HeadToHead | None" = None
    findings: "Findings | None" = None
    slices: "Sequence[Slice]" = ()
    # Whether lists are given whole, or only their first few.
    in_full: bool = False

    @property
    def corrections(self) -> list[Note]:
        """The note that the user has corrected the reference, if there is one."""
        return [note for note in self.paired.notes if note.code == "corrected_reference"]

    @property
    def main(self) -> UnitResult:
        """The first metric in its first unit."""
        return next(iter(self.evaluations[0].units.values()))

    @property
    def undone(self) -> list[Undone]:
        return list(find_undone(self.paired, [each.options.steps for each in self.evaluations]))

    @property
    def measures(self) -> list[UnitResult]:
        """Every metric in every unit."""
        return [unit for evaluation in self.evaluations for unit in evaluation.units.values()]


class Table(NamedTuple):
    head: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    # The columns that hold words, and so are set to the left.
    left: Container[int] = (0,)


class Section(NamedTuple):
    """A part of a report, for the terminal or the HTML page."""

    title: Message
    parts: Sequence[Message | Table]
    # What follows the title's colon, or stands under a heading.
    gist: Message | None = None


def heads(*names: str) -> list[Text]:
    return [Message(f"head.{name}") for name in names]


def worded(text: Text, language: Language) -> str:
    return text if isinstance(text, str) else text.text(language)


def by_system(measures: Sequence[UnitResult]) -> list[tuple[Result[Any], ...]]:
    """For each system, its result in each measure."""
    return list(zip(*(measure.systems for measure in measures), strict=True))
