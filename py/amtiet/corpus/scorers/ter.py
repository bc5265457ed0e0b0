"""TER."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from amtiet.corpus import texts
from amtiet.corpus.metric import Fields, Metric
from amtiet.corpus.results import Result
from amtiet.corpus.scorers.bleu import LOWERCASE
from amtiet.corpus.texts import StandIn
from amtiet.corpus.tokens import Lines, Tokens
from amtiet.errors import InputError
from amtiet.limits import MAX_TER_TOKENS
from amtiet.messages import Message

if TYPE_CHECKING:
    from amtiet.metrics.ter import Edits, Shift

# Fields are whole, so a mean length is kept as tokens and parts of one. Every number of references
# up to ten divides this, and the parts of a million rows still fit a field.
_PARTS = 2520
_HEADS = {"shifts": "shifts", "S": "substitutions", "D": "deletions", "I": "insertions"}


class TerCounts(NamedTuple):
    shifts: int
    substitutions: int
    deletions: int
    insertions: int
    # Rows whose search for shifts ended at its limit.
    rows_cut_short: int
    # With several references, each row gives their mean.
    reference_length: float

    def __add__(self, other: "TerCounts") -> "TerCounts":  # type: ignore[override]
        return TerCounts._make(map(add, self, other))

    @property
    def edits(self) -> int:
        return self.shifts + self.substitutions + self.deletions + self.insertions


class ShiftedRow(NamedTuple):
    """A row's tokens, its shifts, and the H, S, D and I that are left after them."""

    reference: Sequence[str]
    # As it was given.
    hypothesis: Sequence[str]
    # In the order made. Each counts places in the hypothesis as those before it left it.
    shifts: "tuple[Shift, ...]"
    # For each shift, the places in `hypothesis` of the tokens that it moved.
    moved: tuple[tuple[int, ...], ...]
    # The places in `hypothesis` of the tokens in their last order, which `alignment` follows.
    order: tuple[int, ...]
    alignment: str


class TerResult(Result[TerCounts]):
    """A translation edit rate. Its parts are in `counts`."""

    @property
    def edits(self) -> int:
        return self.counts.edits

    @property
    def shifts(self) -> int:
        return self.counts.shifts

    @property
    def reference_length(self) -> float:
        return self.counts.reference_length

    def shifted(self, row: int) -> ShiftedRow:
        """The row's shifts and alignment, worked out again, against its closest reference."""
        scorer = cast(Ter, self.scorer)
        sides = [[column[row]] for column in self.references], [[self.hypotheses[row]]]
        *wanted, given = self.tokeniser.lines(*sides, self.unit)
        choices = wanted if self.options.like else texts.without_blanks(wanted)
        hypothesis = scorer.cut(given[0])
        reference, edits = scorer.closest([scorer.cut(lines[0]) for lines in choices], hypothesis)
        moved, order = edits.moves(len(hypothesis))
        return ShiftedRow(reference, hypothesis, edits.shifts, moved, order, edits.alignment)


class Ter(Metric):
    name = "ter"
    label = "TER"
    is_error_rate = True
    peer = "sacrebleu"
    own_options = (LOWERCASE._replace(peer_default=True),)
    result_type = TerResult
    row_details = (*_HEADS.values(), "reference_length")
    width = len(TerCounts._fields) + 1

    def peer_lines(self, texts: Sequence[str]) -> list[str]:
        if not self.own["lowercase"]:
            return list(texts)
        return [StandIn(text.lower()) if type(text) is StandIn else text.lower() for text in texts]

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        for hypothesis, *lines in zip(hypotheses, *references, strict=True):
            # A reference that is repeated to fill a gap must not weigh on the mean length.
            if self.options.like:
                lines = [line for line in lines if type(line) is not StandIn] or lines
            else:
                lines = list(dict.fromkeys(lines))
            yield from self.count_row(list(map(self.cut, lines)), self.cut(hypothesis))

    def count_row(self, references: Sequence[Tokens], hypothesis: Tokens) -> Fields:
        _, (shifts, alignment, cut_short) = self.closest(references, hypothesis)
        length = round(_PARTS * sum(map(len, references)) / len(references))
        return (len(shifts), *map(alignment.count, "SDI"), cut_short, *divmod(length, _PARTS))

    def closest(self, references: Sequence[Tokens], hypothesis: Tokens) -> "tuple[Tokens, Edits]":
        """The first reference that needs the fewest edits, and those edits."""
        from amtiet.fast.shift_search import find_edits

        longest = max(hypothesis, *references, key=len)
        if len(longest) > MAX_TER_TOKENS:
            start = longest[:40] if isinstance(longest, str) else " ".join(longest[:8])[:40]
            sizes = {"tokens": len(longest), "limit": MAX_TER_TOKENS}
            raise InputError("row_too_long", "ter", start=start, unit=self.unit, **sizes)
        beam = bool(self.options.like)
        found = [(tokens, find_edits(tokens, hypothesis, beam)) for tokens in references]
        return min(found, key=lambda choice: choice[1].total)

    def counts(self, fields: Fields) -> TerCounts:
        tokens, parts = fields[-2:]
        length = tokens + parts / _PARTS if parts else tokens
        return TerCounts._make((*fields[:-2], length))

    def score(self, fields: Fields) -> float | None:
        counts = self.counts(fields)
        if counts.reference_length:
            return 100 * counts.edits / counts.reference_length
        return 100.0 * bool(counts.edits) if self.options.like else None

    def row_fault(self, fields: Fields) -> float:
        return self.counts(fields).edits

    def details(self, result: Result[Any]) -> dict[str, Any]:
        return {"edits": result.counts.edits, **result.counts._asdict()}

    def detail_columns(self, result: Result[Any]) -> dict[str, str]:
        found = {head: str(getattr(result.counts, name)) for head, name in _HEADS.items()}
        return found | {"N": str(round(result.counts.reference_length, 2))}

    def facts(self, result: Result[Any]) -> list[Message]:
        found = self.details(result)
        found["reference_length"] = round(found["reference_length"], 2)
        facts = [Message("fact.shifts", **found)]
        if found["rows_cut_short"]:
            facts.append(Message("fact.cut_short", rows=found["rows_cut_short"]))
        return facts
