"""What the rest of the package knows of a metric. Each one in `scorers/` fills in this record."""

from collections.abc import Callable, Iterable, Sequence
from operator import methodcaller
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from amtiet.corpus.peers import Peer
from amtiet.corpus.results import Result
from amtiet.corpus.tokens import Lines, Tokens
from amtiet.fast.alignment import Ties
from amtiet.messages import Message
from amtiet.segmentation.units import Unit
from amtiet.text.steps import BLEU_STEPS, Steps

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

Task = Literal["speech", "translation"]
# A row's counts as a flat run of integers. They add up over rows.
Fields = Sequence[int]


class Option(NamedTuple):
    """An option that belongs to a metric. The catalogue names it `option.NAME`."""

    name: str
    default: Any
    # It takes one of `choices`, or a number within `limits`, or else True and False.
    choices: tuple[str, ...] = ()
    limits: tuple[float, float] | None = None
    # The default under `like`, where that differs.
    peer_default: Any = None
    needs_peer: bool = False
    # The values that the workbench offers. With none, it is for the library and the command.
    offered: tuple[object, ...] = ()
    # Its name in the signature, if it stands there even at its default.
    signed_as: str | None = None

    def default_for(self, like: Peer | None) -> Any:
        return self.peer_default if like and self.peer_default is not None else self.default


class Metric:
    """The class is the record. An instance has its options and unit fixed, and counts.

    A metric needs `name`, `label`, `width`, `score`, and either `count_row` or `count`.
    """

    name: ClassVar[str]
    label: ClassVar[str]
    task: ClassVar[Task] = "translation"
    # Lower is better, and scores are shown with "%".
    is_error_rate: ClassVar[bool] = False
    steps: ClassVar[Steps] = BLEU_STEPS
    own_options: ClassVar[tuple[Option, ...]] = ()
    peer: ClassVar[Peer | None] = None
    result_type: ClassVar[type[Result[Any]]] = Result
    # The attributes of a row's counts that its CSV line has.
    row_details: ClassVar[tuple[str, ...]] = ()
    # Whether it only compares whole tokens, so that a line may come as bytes.
    takes_bytes: ClassVar[bool] = False

    width: int
    ties: Ties = "kaldi"

    def __init__(self, options: "Options", unit: Unit) -> None:
        self.options = options
        self.own = options.own
        self.unit = unit
        self.cut: Callable[[str], Tokens] = str if unit == "char" else methodcaller("split")

    @classmethod
    def higher_is_better(cls, score: float) -> float:
        """The score, with its sign changed if need be."""
        return -score if cls.is_error_rate else score

    @classmethod
    def option_names(cls) -> set[str]:
        return {option.name for option in cls.own_options}

    @classmethod
    def idle_option(cls, own: dict[str, Any]) -> tuple[str, str] | None:
        """An option that was given in vain, and the setting that leaves it no part."""
        return None

    @property
    def title(self) -> str:
        """Its label with these options, in this unit."""
        return self.label

    @property
    def counted_unit(self) -> Unit:
        """The unit whose tokens it counts, if another gives the same figures more cheaply."""
        return self.unit

    def peer_lines(self, texts: Sequence[str]) -> list[str]:
        """Under `like`, raw texts as lines that `cut` turns into the peer's tokens."""
        raise NotImplementedError

    def peer_lines_to_count(self, texts: Sequence[str]) -> Lines:
        """`peer_lines`, or bytes where those are quicker to make."""
        return self.peer_lines(texts)

    def count_row(self, references: Sequence[Tokens], hypothesis: Tokens) -> Fields:
        raise NotImplementedError

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        """The fields of each row in turn. Each item of `references` has one line for each row."""
        for hypothesis, *choices in zip(hypotheses, *references, strict=True):
            yield from self.count_row(list(map(self.cut, choices)), self.cut(hypothesis))

    def counts(self, fields: Fields) -> Any:
        """The fields as the metric's own record."""
        return tuple(fields)

    def score(self, fields: Fields) -> float | None:
        """In percent, or None where it is undefined."""
        raise NotImplementedError

    def row_score(self, fields: Fields) -> float | None:
        return self.score(fields)

    def row_fault(self, fields: Fields) -> float:
        """How badly a row does: above 0 if anything is wrong."""
        score = self.row_score(fields) or 0
        return score if self.is_error_rate or not any(fields) else 100 - score

    def signature(self) -> dict[str, object]:
        return {
            option.signed_as or option.name: self.own[option.name]
            for option in self.own_options
            if option.signed_as or self.own[option.name] != option.default_for(self.options.like)
        }

    def details(self, result: Result[Any]) -> dict[str, object]:
        """What the JSON report has beside the score."""
        return {}

    def detail_columns(self, result: Result[Any]) -> dict[str, str]:
        """What the command's table has beside the score, under short heads."""
        return {}

    def facts(self, result: Result[Any]) -> list[Message]:
        """The same in words, the most telling first."""
        return []
