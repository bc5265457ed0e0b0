"""chrF, and chrF++ with word orders."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import add
from typing import TYPE_CHECKING, Any

from amtiet.corpus.metric import Fields, Metric, Option
from amtiet.corpus.peers import chrf_words
from amtiet.corpus.results import Result
from amtiet.corpus.scorers.bleu import LOWERCASE
from amtiet.corpus.tokens import Lines
from amtiet.fast.ngram_lanes import match_rows
from amtiet.metrics import chrf
from amtiet.metrics.chrf import ChrfCounts, Text
from amtiet.segmentation.units import Unit

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

_EPSILON = 1e-16


class Chrf(Metric):
    name = "chrf"
    label = "chrF"
    peer = "sacrebleu"
    own_options = (
        Option("char_order", chrf.CHARACTER_ORDER, limits=(1, 9), signed_as="nc"),
        Option("word_order", 0, limits=(0, 9), offered=(0, 2), signed_as="nw"),
        Option("beta", chrf.BETA, limits=(0.0, 100.0), offered=(1, 2, 3), signed_as="beta"),
        LOWERCASE,
        Option("eps_smoothing", False, needs_peer=True),
    )

    def __init__(self, options: "Options", unit: Unit) -> None:
        super().__init__(options, unit)
        self.char_order: int = self.own["char_order"]
        self.word_order: int = self.own["word_order"]
        self.width = 3 * (self.char_order + self.word_order)

    @property
    def title(self) -> str:
        return "chrF" + "+" * self.word_order

    @property
    def counted_unit(self) -> Unit:
        """Plain chrF never sees where words end."""
        return "syllable" if self.unit == "word" and not self.word_order else self.unit

    def peer_lines(self, texts: Sequence[str]) -> list[str]:
        cased = map(str.lower, texts) if self.own["lowercase"] else texts
        return list(map(" ".join, map(chrf_words, cased)))

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        given = list(map(self._text, hypotheses))
        choices = [self._count_against(list(map(self._text, lines)), given) for lines in references]
        rows = choices[0]
        if len(choices) > 1:
            rows = [max(row, key=self._score_counts) for row in zip(*choices, strict=True)]
        return chain.from_iterable(
            row.matches + row.hypothesis_totals + row.reference_totals for row in rows
        )

    def _text(self, line: str) -> Text:
        words = line.split() if self.word_order else ()
        if self.counted_unit == "word":
            # A lone "_" is punctuation; any other joins syllables.
            line = "".join([word if word == "_" else word.replace("_", "") for word in words])
        return Text(line if self.unit == "char" else line.replace(" ", ""), words)

    def _count_against(self, wanted: list[Text], given: list[Text]) -> list[ChrfCounts]:
        letters = [[text.characters for text in side] for side in (wanted, given)]
        matches = match_rows(letters[:1], letters[1], self.char_order)
        if self.word_order:
            words = [[text.words for text in side] for side in (wanted, given)]
            matches = list(map(add, matches, match_rows(words[:1], words[1], self.word_order)))
        return [
            chrf.with_totals(*row, self.word_order)
            for row in zip(matches, wanted, given, strict=True)
        ]

    def counts(self, fields: Fields) -> ChrfCounts:
        orders = self.width // 3
        return ChrfCounts(
            tuple(fields[:orders]), tuple(fields[orders:-orders]), tuple(fields[-orders:])
        )

    def score(self, fields: Fields) -> float:
        return self._score_counts(self.counts(fields))

    def _score_counts(self, counts: ChrfCounts) -> float:
        beta = self.own["beta"]
        if not self.own["eps_smoothing"]:
            return chrf.score(counts, beta)
        # The first chrF++ script takes the mean of each order's F-score, and leaves no order out.
        by_order = [
            chrf.f_score(hit / given if given else _EPSILON, hit / of if of else _EPSILON, beta)
            for hit, given, of in zip(*counts, strict=True)
        ]
        return 100 * math.fsum(by_order) / len(by_order)

    def details(self, result: Result[Any]) -> dict[str, object]:
        return dict(result.counts._asdict())
