"""The functions that `import amtiet` offers."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack, cast

from amtiet.corpus import arguments, evaluation, mistakes, texts
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.ladder import Ladder, score_ladder
from amtiet.corpus.options import Equivalents, Options, SegmenterKind, phrase_pairs, phrases
from amtiet.corpus.peers import Peer
from amtiet.corpus.progress import finish
from amtiet.corpus.results import Result
from amtiet.corpus.scorers.ter import TerResult
from amtiet.corpus.scorers.wer import WerResult
from amtiet.corpus.tokens import Tokeniser
from amtiet.errors import InputError
from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.metrics.bleu import BleuCounts, Smoothing
from amtiet.metrics.chrf import ChrfCounts
from amtiet.segmentation.units import Unit
from amtiet.text import Steps

if TYPE_CHECKING:
    from amtiet.analysis.head_to_head import HeadToHead

# A single string is one row.
Hypotheses = str | Iterable[str]
# A row may be a list of several references.
References = str | Iterable[str | Iterable[str]]


class StepSettings(TypedDict, total=False):
    """A step left out or None has the metric's default."""

    markup: bool | None
    tags: bool | None
    tones: bool | None
    case: bool | None
    punctuation: bool | None
    iy: bool | None
    numbers: bool | None
    fillers: bool | None
    equivalents: Equivalents


class Settings(StepSettings, total=False):
    """The keywords that every metric takes."""

    like: Peer | None
    segmenter: SegmenterKind
    words: Iterable[str]
    resamples: int
    seed: int


class BleuSettings(Settings, total=False):
    max_order: int
    smoothing: Smoothing | None
    smoothing_value: float | None
    tokenize: Literal["13a", "none", "intl", "char"]
    lowercase: bool
    effective_order: bool


class ChrfSettings(Settings, total=False):
    char_order: int
    word_order: int
    beta: float
    lowercase: bool
    eps_smoothing: bool


class TerSettings(Settings, total=False):
    lowercase: bool


class AnySettings(BleuSettings, ChrfSettings, total=False):
    pass


def segment(
    text: str, *, segmenter: SegmenterKind = "trained", words: Iterable[str] = ()
) -> list[str]:
    """The words of `text`, the syllables of each joined by "_", with punctuation split off.

    Case and tone placement stay as written. `words` are your own words for the trained segmenter,
    or the entries of the "dictionary" one.
    """
    arguments.check_text("text", text)
    texts.check_row(text, "text", 1)
    tokeniser = _spelling_tokeniser(segmenter, phrases("words", words))
    return tokeniser.segment(text)


def normalise(text: str, *, metric: str = "wer", **steps: Unpack[StepSettings]) -> str:
    """`text` as the metric reads a reference: its tokens, with one space between them."""
    arguments.check_text("text", text)
    texts.check_row(text, "text", 1)
    if unknown := steps.keys() - Steps._fields:
        raise InputError("unknown_option", option=min(unknown), steps=list(Steps._fields))
    return " ".join(bulk_normaliser(Options.of(metric, **steps).steps).syllables(text))


def wer(
    *,
    references: References,
    hypotheses: Hypotheses,
    unit: Unit = "syllable",
    **settings: Unpack[Settings],
) -> WerResult:
    """The error rate, pooled over the rows. With `unit="char"` it is CER.

    By default it counts what was misheard, not how it was written. `.score` is None without a
    reference token.
    """
    return cast(WerResult, _score("wer", references, hypotheses, unit, settings))


def bleu(
    *,
    references: References,
    hypotheses: Hypotheses,
    unit: Unit = "syllable",
    **settings: Unpack[BleuSettings],
) -> Result[BleuCounts]:
    """Corpus BLEU. By default case and punctuation count, and nothing is smoothed."""
    return _score("bleu", references, hypotheses, unit, settings)


def chrf(
    *,
    references: References,
    hypotheses: Hypotheses,
    unit: Unit = "syllable",
    **settings: Unpack[ChrfSettings],
) -> Result[ChrfCounts]:
    """Corpus chrF, or chrF++ with `word_order=2`."""
    return _score("chrf", references, hypotheses, unit, settings)


def ter(
    *,
    references: References,
    hypotheses: Hypotheses,
    unit: Unit = "syllable",
    **settings: Unpack[TerSettings],
) -> TerResult:
    """The translation edit rate, in which moving a phrase is one edit.

    Case and punctuation count by default. With `like="sacrebleu"` case is ignored, as it is there,
    unless `lowercase=False`.
    """
    return cast(TerResult, _score("ter", references, hypotheses, unit, settings))


def score(
    metric: str,
    *,
    references: References,
    hypotheses: Hypotheses,
    unit: Unit = "syllable",
    **settings: Unpack[AnySettings],
) -> Result[Any]:
    """Any metric, by its name."""
    return _score(metric, references, hypotheses, unit, settings)


def compare(
    metric: str,
    *,
    references: References,
    systems: Mapping[str, Hypotheses],
    unit: Unit = "syllable",
    **settings: Unpack[AnySettings],
) -> UnitResult:
    """Score each named system, and test each against the first."""
    options = _options(metric, unit, settings)
    work = evaluation.evaluate(
        *_corpus(references, systems, options.like), options, keep_lines=True
    )
    return finish(work).units[unit]


def ladder(
    metric: str,
    *,
    references: References,
    systems: Mapping[str, Hypotheses],
    unit: Unit = "syllable",
    **settings: Unpack[AnySettings],
) -> Ladder:
    """Each named system's score after each normalisation step in turn."""
    options = _options(metric, unit, settings)
    return finish(score_ladder(*_corpus(references, systems, options.like), options))


def head_to_head(first: Result[Any], second: Result[Any]) -> "HeadToHead":
    """Two results on the same references: wins by row, scores by length, and n-grams."""
    from amtiet.analysis.head_to_head import set_side_by_side

    return finish(set_side_by_side(first, second))


@lru_cache(maxsize=4)
def _spelling_tokeniser(segmenter: SegmenterKind, words: tuple[str, ...]) -> Tokeniser:
    """Kept between calls, since callers segment a line at a time and a normaliser learns."""
    return Tokeniser(
        Options.of("bleu", segmenter=segmenter, words=words, markup=False, tones=False)
    )


def _options(metric: str, unit: Unit, settings: Mapping[str, Any]) -> Options:
    if "units" in settings:
        raise InputError("unknown_option", "units", option="units")
    return Options.of(metric, units=[unit], **settings)


def _score(
    metric: str, references: object, hypotheses: object, unit: Unit, settings: Any
) -> Result[Any]:
    if "words" in settings:
        settings["words"] = phrases("words", settings["words"])
    if "equivalents" in settings:
        settings["equivalents"] = phrase_pairs(settings["equivalents"])
    try:
        scoring = _scoring(metric, unit, **settings)
    except TypeError:  # A value that cannot be a key is a wrong one, and this says how.
        _options(metric, unit, settings)
        raise
    if isinstance(references, str) and isinstance(hypotheses, str):
        if " " not in references or "." in references[-6:-1] or "." in hypotheses[-6:-1]:
            mistakes.check_not_paths([references], {"hypotheses": [hypotheses]})
        return scoring.pair(references, hypotheses)
    columns, systems = _corpus(references, {"hypotheses": hypotheses}, settings.get("like"))
    if len(columns) == len(columns[0]) == len(systems["hypotheses"]) == 1:
        return scoring.pair(columns[0][0], systems["hypotheses"][0])
    return scoring.rows(columns, systems["hypotheses"])


@lru_cache(maxsize=8, typed=True)
def _scoring(metric: str, unit: Unit, /, **settings: Any) -> evaluation.Scoring:
    """Kept between calls, since checking options takes longer than scoring a pair."""
    return evaluation.Scoring(_options(metric, unit, settings))


def _corpus(
    references: object, systems: object, like: Peer | None
) -> tuple[list[list[str]], dict[str, list[str]]]:
    columns, named = arguments.reference_columns(references), arguments.named_rows(systems)
    mistakes.check_not_paths(columns[0], named)
    mistakes.check_not_tokens(columns, named, fewest=4 if like == "sacrebleu" else 2)
    arguments.check_not_transposed(columns, named)
    return columns, named
