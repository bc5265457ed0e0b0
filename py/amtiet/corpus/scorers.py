"""The three metrics behind one interface, with a row's counts as a flat run of integers."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Protocol, TypeVar

from amtiet.corpus.options import Options
from amtiet.corpus.tokens import Lines, cutter
from amtiet.fast.alignment import Ties
from amtiet.metrics import bleu, chrf, wer
from amtiet.segmentation.units import Unit

Counts_co = TypeVar("Counts_co", covariant=True)


class Scorer(Protocol[Counts_co]):
    """A metric with its options fixed. `fields` are `width` integers, and add up across rows."""

    width: int

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        """The fields of each row in turn. Each item of `references` has one line for each row."""

    def counts(self, fields: Sequence[int]) -> Counts_co:
        """The metric's own record of these fields."""

    def score(self, fields: Sequence[int]) -> float | None:
        """The score in percent, or None where it is undefined."""


def scorer_for(options: Options, unit: Unit) -> Scorer[Any]:
    if options.metric == "wer":
        return WerScorer(options, unit)
    return (BleuScorer if options.metric == "bleu" else ChrfScorer)(options, unit)


def counted_unit(options: Options, unit: Unit) -> Unit:
    """The unit whose tokens are counted: plain chrF never sees where words end."""
    if unit == "word" and options.metric == "chrf" and not options.word_order:
        return "syllable"
    return unit


def merit(options: Options, score: float) -> float:
    """The score, signed so that higher is better."""
    return -score if options.metric == "wer" else score


def tie_rule(options: Options) -> Ties:
    return "jiwer" if options.like == "jiwer" else "kaldi"


class WerScorer:
    width = len(wer.EditCounts._fields)

    def __init__(self, options: Options, unit: Unit) -> None:
        self.cut = cutter(options, unit)
        self.ties = tie_rule(options)

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        by_reference = [self._columns(lines, hypotheses) for lines in references]
        if len(by_reference) == 1:
            return chain.from_iterable(zip(*by_reference[0], strict=True))
        rows = zip(*(map(wer.EditCounts, *columns) for columns in by_reference), strict=True)
        return chain.from_iterable(min(choices, key=edit_cost) for choices in rows)

    def _columns(self, references: Lines, hypotheses: Lines) -> list[list[int]]:
        cut = self.cut
        pairs = (
            (tokens := cut(reference), tokens if hypothesis == reference else cut(hypothesis))
            for reference, hypothesis in zip(references, hypotheses, strict=True)
        )
        return wer.count_columns(pairs, self.ties)

    def counts(self, fields: Sequence[int]) -> wer.EditCounts:
        return wer.EditCounts(*fields)

    def score(self, fields: Sequence[int]) -> float | None:
        return wer.score(self.counts(fields))


def edit_cost(counts: wer.EditCounts) -> tuple[int, int]:
    """Of several references a row takes the one with the fewest edits, the longer on a tie."""
    return counts.errors, -counts.reference_length


class BleuScorer:
    def __init__(self, options: Options, unit: Unit) -> None:
        self.cut = cutter(options, unit)
        self.options = options
        self.width = 2 * options.max_order + 2

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        given, *wanted = (list(map(self.cut, lines)) for lines in (hypotheses, *references))
        return chain.from_iterable(
            (*row.matches, *row.totals, row.hypothesis_length, row.reference_length)
            for row in bleu.count_rows(wanted, given, self.options.max_order)
        )

    def counts(self, fields: Sequence[int]) -> bleu.BleuCounts:
        orders = self.options.max_order
        return bleu.BleuCounts(tuple(fields[:orders]), tuple(fields[orders:-2]), *fields[-2:])

    def score(self, fields: Sequence[int]) -> float:
        counts, smoothing = self.counts(fields), self.options.smoothing
        score = bleu.score(counts, smoothing)
        if self.options.like and score and 0 in counts.totals:
            # sacreBLEU keeps an order with no n-gram in the mean: as 1 under add-one, else as 0.
            if smoothing != "add-one":
                return 0.0
            share = 1 - counts.totals.count(0) / len(counts.totals)
            mean: float = bleu.geometric_mean(counts, smoothing) ** share
            return 100 * bleu.brevity_penalty(counts) * mean
        return score


class ChrfScorer:
    def __init__(self, options: Options, unit: Unit) -> None:
        self.unit = unit
        self.word_order = options.word_order
        self.width = 3 * (chrf.CHARACTER_ORDER + options.word_order)

    def count(self, references: Sequence[Lines], hypotheses: Lines) -> Iterable[int]:
        rows = chrf.count_rows(
            [list(map(self._text, reference)) for reference in references],
            list(map(self._text, hypotheses)),
            self.word_order,
        )
        return chain.from_iterable(
            row.matches + row.hypothesis_totals + row.reference_totals for row in rows
        )

    def _text(self, line: str) -> chrf.Text:
        words = line.split() if self.word_order else ()
        if self.unit == "word":
            # A lone "_" is punctuation; any other joins syllables.
            line = "".join([word if word == "_" else word.replace("_", "") for word in words])
        return chrf.Text(line if self.unit == "char" else line.replace(" ", ""), words)

    def counts(self, fields: Sequence[int]) -> chrf.ChrfCounts:
        orders = self.width // 3
        return chrf.ChrfCounts(
            tuple(fields[:orders]), tuple(fields[orders:-orders]), tuple(fields[-orders:])
        )

    def score(self, fields: Sequence[int]) -> float:
        return chrf.score(self.counts(fields))
