"""The answer: every system in every unit, and the ladder that leads to it."""

from importlib import import_module
from typing import Any

from amtiet.corpus.evaluation import Evaluation, UnitResult, evaluate
from amtiet.corpus.ladder import Ladder, climb
from amtiet.corpus.options import PEER_OF, Metric, Options
from amtiet.corpus.progress import Progress
from amtiet.corpus.results import Result, WerResult
from amtiet.metrics import bleu
from amtiet.reports import vietnamese
from amtiet.reports.command import command
from amtiet.reports.figures import metric_name
from amtiet.reports.paper_tables import latex_table, markdown_table
from amtiet.segmentation.units import Unit
from amtiet.text.equivalents import parse_equivalents
from amtiet.views import View
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import Run, held, session

_WER_FIGURES = (
    *("substitutions", "deletions", "insertions", "reference_length"),
    *("mer", "wil", "sentence_error_rate"),
)


@paced
def score(metric: Metric, **settings: Any) -> Work[View]:
    """Yields the view so far as each unit finishes."""
    given = held(session.input)
    session.run = None
    options = _options(metric, **settings)
    if "word" in options.units and options.segmenter == "trained":
        import_module("amtiet_model")  # If it must be installed first, no work is done twice.
    finished: list[UnitResult] = []
    for step in evaluate(*given.paired.texts, options):
        if isinstance(step, Progress):
            yield step
        else:
            finished.append(step)
            yield {"partial": _answer(finished, options)}
    evaluation = Evaluation(options, len(given.paired.ids), {each.unit: each for each in finished})
    session.run = Run(given.paired, evaluation)
    return _answer(finished, options) | {
        "texts": {
            "command": command(options, given.references, given.hypotheses, given.reading),
            "markdown": markdown_table(evaluation),
            "latex": latex_table(evaluation),
        }
    }


def _options(
    metric: Metric, like_peer: bool = False, words: str = "", equivalents: str = "", **settings: Any
) -> Options:
    if like_peer:
        return Options.of(metric, like=PEER_OF[metric], **settings)
    own_words = filter(None, map(str.strip, words.splitlines()))
    rules = parse_equivalents(equivalents)
    return Options.of(metric, words=own_words, equivalents=rules, **settings)


def _answer(finished: list[UnitResult], options: Options) -> View:
    return {
        "metric": options.metric,
        "verdict": vietnamese.verdict(finished[0]),
        "caveat": vietnamese.other_units(finished),
        "names": {unit: metric_name(options, unit) for unit in options.units},
        "units": {each.unit: _unit(each) for each in finished},
    }


def _unit(unit: UnitResult) -> View:
    return {
        "signature": unit.systems[0].signature,
        "ranking": [unit.systems.index(result) for result in vietnamese.ranked(unit)],
        "systems": list(map(_system, unit.systems)),
        "comparisons": [comparison._asdict() for comparison in unit.comparisons],
    }


def _system(result: Result[Any]) -> View:
    figures: View = {}
    if isinstance(result, WerResult):
        figures = {name: getattr(result, name) for name in _WER_FIGURES}
    elif result.options.metric == "bleu":
        figures = {
            "brevity_penalty": bleu.brevity_penalty(result.counts),
            "hypothesis_length": result.counts.hypothesis_length,
            "reference_length": result.counts.reference_length,
        }
    return {
        "name": result.name,
        "score": result.score,
        "interval": result.interval,
        "figures": figures,
    }


@paced
def ladder(unit: Unit) -> Work[View]:
    run = held(session.run)
    climbed = yield from ladder_of(run, unit)
    names = [side.name for side in run.paired.systems]
    return {
        "statement": vietnamese.ladder_statement(climbed),
        "rungs": {
            rung.name: {
                "scores": list(rung.scores.values()),
                "leaders": [names.index(name) for group in rung.ranking[:1] for name in group],
                "changed": rung.ranking_changed,
            }
            for rung in climbed.rungs
        },
    }


def ladder_of(run: Run, unit: Unit) -> Work[Ladder]:
    if unit not in run.ladders:
        run.ladders[unit] = yield from climb(*run.paired.texts, run.evaluation.options, unit)
    return run.ladders[unit]
