"""BLEU."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from amtiet.corpus.metric import Fields, Metric, Option
from amtiet.corpus.peers import BLEU_TOKENISERS, mteval_tokens
from amtiet.corpus.results import Result
from amtiet.corpus.tokens import Lines
from amtiet.fast.ngram_lanes import match_rows
from amtiet.fast.peer_bytes import mteval_rows
from amtiet.messages import Message
from amtiet.messages.numbers import fixed
from amtiet.metrics import bleu, ngrams
from amtiet.metrics.bleu import BleuCounts, Smoothing
from amtiet.segmentation.units import Unit

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

LOWERCASE = Option("lowercase", False, needs_peer=True, offered=(False, True))


class Bleu(Metric):
    name = "bleu"
    label = "BLEU"
    peer = "sacrebleu"
    takes_bytes = True
    own_options = (
        Option("max_order", 4, limits=(1, 9), offered=(1, 2, 3, 4, 5, 6), signed_as="order"),
        Option(
            "smoothing",
            "none",
            choices=bleu.SMOOTHINGS,
            peer_default="exp",
            offered=("none", "add-one", "exp"),
            signed_as="smooth",
        ),
        Option("smoothing_value", None, limits=(0.0, 100.0)),
        Option(
            "tokenize",
            "13a",
            choices=tuple(BLEU_TOKENISERS),
            needs_peer=True,
            offered=tuple(BLEU_TOKENISERS),
        ),
        LOWERCASE,
        Option("effective_order", False, needs_peer=True),
    )

    def __init__(self, options: "Options", unit: Unit) -> None:
        super().__init__(options, unit)
        self.orders: int = self.own["max_order"]
        self.width = 2 * self.orders + 2

    @classmethod
    def idle_option(cls, own: dict[str, Any]) -> tuple[str, str] | None:
        idle = own["smoothing_value"] is not None and own["smoothing"] not in ("floor", "add-k")
        return ("smoothing_value", f"smoothing {own['smoothing']}") if idle else None

    def peer_lines(self, texts: Sequence[str]) -> list[str]:
        cased = map(str.lower, texts) if self.own["lowercase"] else texts
        return list(map(" ".join, map(BLEU_TOKENISERS[self.own["tokenize"]], cased)))

    def peer_lines_to_count(self, texts: Sequence[str]) -> Lines:
        if self.own["tokenize"] != "13a":
            return self.peer_lines(texts)
        cased = list(map(str.lower, texts)) if self.own["lowercase"] else texts
        return mteval_rows(cased, mteval_tokens)

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        given, *wanted = (list(map(self.cut, lines)) for lines in (hypotheses, *references))
        lengths = list(map(len, given))
        closest = list(map(len, wanted[0]))
        if len(wanted) > 1:
            choices = zip(*(map(len, rows) for rows in wanted), strict=True)
            closest = list(map(bleu.closest_length, lengths, choices))
        totals = {length: ngrams.totals(length, self.orders) for length in set(lengths)}
        parts = (
            match_rows(wanted, given, self.orders),
            map(totals.__getitem__, lengths),
            zip(lengths, closest, strict=True),
        )
        return chain.from_iterable(chain.from_iterable(zip(*parts, strict=True)))

    def counts(self, fields: Fields) -> BleuCounts:
        matches, totals = fields[: self.orders], fields[self.orders : -2]
        return BleuCounts(tuple(matches), tuple(totals), *fields[-2:])

    def score(self, fields: Fields) -> float:
        every_order = bool(self.options.like) and not self.own["effective_order"]
        return self._score(fields, self.own["smoothing"], every_order)

    def row_score(self, fields: Fields) -> float:
        """Sentence BLEU. Without smoothing, any row that lacks a 4-gram match would tie at 0."""
        smoothing = self.own["smoothing"]
        if smoothing == "none" and not self.options.like:
            smoothing = "exp"
        return self._score(fields, smoothing, every_order=False)

    def _score(self, fields: Fields, smoothing: Smoothing, every_order: bool) -> float:
        counts, value = self.counts(fields), self.own["smoothing_value"]
        score = bleu.score(counts, smoothing, value)
        if not (self.options.like and score and 0 in counts.totals):
            return score
        # sacreBLEU keeps an order with no n-gram in the mean: as 1 once k is added, else as 0.
        if smoothing in ("add-one", "add-k") and value != 0:
            share = 1 - counts.totals.count(0) / len(counts.totals)
            mean: float = bleu.geometric_mean(counts, smoothing, value) ** share
            return 100 * bleu.brevity_penalty(counts) * mean
        return 0.0 if every_order else score

    def details(self, result: Result[Any]) -> dict[str, Any]:
        return {"brevity_penalty": bleu.brevity_penalty(result.counts), **result.counts._asdict()}

    def detail_columns(self, result: Result[Any]) -> dict[str, str]:
        counts = result.counts
        orders = zip(counts.matches, counts.totals, strict=True)
        return {
            "precisions": "/".join(fixed(100 * hit / of, 1) if of else "-" for hit, of in orders),
            "BP": fixed(bleu.brevity_penalty(counts), 3),
            "length": f"{counts.hypothesis_length}/{counts.reference_length}",
        }

    def facts(self, result: Result[Any]) -> list[Message]:
        penalty = fixed(bleu.brevity_penalty(result.counts), 4)
        return [Message("fact.brevity", penalty=penalty, **result.counts._asdict())]
