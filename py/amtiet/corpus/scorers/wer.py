"""WER, and CER in the unit of characters."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from amtiet.corpus.metric import Fields, Metric
from amtiet.corpus.peers import jiwer_words
from amtiet.corpus.results import Result
from amtiet.corpus.tokens import Lines
from amtiet.fast.edit_counts import MarkedLines, count_columns, count_like_jiwer, count_pair
from amtiet.fast.peer_bytes import jiwer_rows
from amtiet.messages import Message
from amtiet.messages.numbers import fixed
from amtiet.metrics import wer
from amtiet.metrics.wer import EditCounts
from amtiet.segmentation.units import Unit
from amtiet.text.steps import WER_STEPS

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

_COUNTS = {"S": "substitutions", "D": "deletions", "I": "insertions", "N": "reference_length"}
_RATES = {"MER": "mer", "WIL": "wil", "SER": "sentence_error_rate"}


class WerResult(Result[EditCounts]):
    """An error rate, with its parts and its relatives. Rates are None without a reference token."""

    @property
    def hits(self) -> int:
        return self.counts.hits

    @property
    def substitutions(self) -> int:
        return self.counts.substitutions

    @property
    def deletions(self) -> int:
        return self.counts.deletions

    @property
    def insertions(self) -> int:
        return self.counts.insertions

    @property
    def reference_length(self) -> int:
        return self.counts.reference_length

    @property
    def mer(self) -> float | None:
        return wer.match_error_rate(self.counts)

    @property
    def wil(self) -> float | None:
        return wer.word_information_lost(self.counts)

    @property
    def sentence_error_rate(self) -> float:
        """The share of rows with any error, in percent."""
        errors = zip(*map(self.table.column, range(1, self.table.width)), strict=True)
        return 100 * sum(map(any, errors)) / self.rows


class Wer(Metric):
    name = "wer"
    label = "WER"
    task = "speech"
    is_error_rate = True
    steps = WER_STEPS
    peer = "jiwer"
    result_type = WerResult
    row_details = tuple(_COUNTS.values())
    takes_bytes = True
    width = len(EditCounts._fields)

    def __init__(self, options: "Options", unit: Unit) -> None:
        super().__init__(options, unit)
        if options.like:
            self.ties = "jiwer"
            self.cut = str if unit == "char" else jiwer_words

    @property
    def title(self) -> str:
        return "CER" if self.unit == "char" else "WER"

    def peer_lines(self, texts: Sequence[str]) -> list[str]:
        return list(map(str.strip, texts))

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        if len(hypotheses) == 1 == len(references):
            if isinstance(hypotheses, MarkedLines):
                return hypotheses.first_counts()
            return count_pair(self.cut(references[0][0]), self.cut(hypotheses[0]), self.ties)
        by_reference = [self._count_against(lines, hypotheses) for lines in references]
        if len(by_reference) == 1:
            return chain.from_iterable(zip(*by_reference[0], strict=True))
        rows = zip(*(map(EditCounts, *columns) for columns in by_reference), strict=True)
        return chain.from_iterable(min(choices, key=wer.edit_cost) for choices in rows)

    def _count_against(self, references: Lines, hypotheses: Lines) -> list[list[int]]:
        if isinstance(hypotheses, MarkedLines) and hypotheses.references is references:
            return hypotheses.counts()
        if self.cut is jiwer_words and len(hypotheses) > 1:
            packed = (jiwer_rows(lines, jiwer_words) for lines in (references, hypotheses))
            return count_like_jiwer(*packed)
        cut = self.cut
        pairs = (
            (tokens := cut(reference), tokens if hypothesis == reference else cut(hypothesis))
            for reference, hypothesis in zip(references, hypotheses, strict=True)
        )
        return count_columns(pairs, self.ties)

    def counts(self, fields: Fields) -> EditCounts:
        return EditCounts(*fields)

    def score(self, fields: Fields) -> float | None:
        return wer.score(EditCounts._make(fields))

    def row_fault(self, fields: Fields) -> float:
        # By errors and not by rate: they are what the pooled rate is made of.
        return EditCounts(*fields).errors

    def details(self, result: Result[Any]) -> dict[str, Any]:
        names = ("hits", *_COUNTS.values(), *_RATES.values())
        return {name: getattr(result, name) for name in names}

    def detail_columns(self, result: Result[Any]) -> dict[str, str]:
        found = self.details(result)
        rates = {head: found[name] for head, name in _RATES.items()}
        return {head: str(found[name]) for head, name in _COUNTS.items()} | {
            head: "-" if rate is None else fixed(rate) for head, rate in rates.items()
        }

    def facts(self, result: Result[Any]) -> list[Message]:
        found = self.details(result)
        return [Message("fact.edits", **found), Message("fact.rates", **found)]
