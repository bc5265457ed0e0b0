"""The answer: every system in every unit, and the ladder that leads to it."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any

from amtiet.corpus.evaluation import UnitResult, evaluate
from amtiet.corpus.ladder import Ladder, score_ladder
from amtiet.corpus.options import Options
from amtiet.corpus.progress import Progress, relay
from amtiet.corpus.results import Result
from amtiet.corpus.sensitivity import Turn, find_turns
from amtiet.messages import Language, Message
from amtiet.reports import paper_tables, verdicts
from amtiet.reports.command import command
from amtiet.reports.undone import find_undone
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench.corrected import with_corrections
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import Run, Sharing, held, session
from amtiet.workbench.settings import options_from


@paced
def score(
    metric: str,
    language: Language = "vi",
    terms: str = "",
    corrections: Sequence[Sequence[Any]] = (),
    **settings: Any,
) -> Work[View]:
    """Yields the view so far as each unit finishes."""
    given = held(session.input)
    session.run = session.sharing = None
    paired, applied = with_corrections(given.paired, corrections)
    notes = [paired.notes[-1].message] if applied else []
    listed = list(filter(None, map(str.strip, terms.splitlines())))
    metrics = options_from(metric, **settings)
    options = metrics[0]
    if "word" in options.units and options.segmenter == "trained":
        import_module("amtiet_model")  # If it must be installed first, no work is done twice.
    finished: list[UnitResult] = []
    evaluations = []
    session.sharing = sharing = Sharing(paired, {"metric": metric, **settings}, metrics)

    def tell(done: int, step: Progress | UnitResult) -> Progress | View:
        if isinstance(step, Progress):
            return step._replace(fraction=(done + step.fraction) / len(metrics))
        finished.append(step)
        return {"partial": _answer(finished, options, notes)}

    for done, each in enumerate(metrics):
        work = evaluate(*paired.texts, each, keep_lines=not done, shared=sharing.rows[done])
        evaluations.append((yield from relay(work, partial(tell, done))))
    session.sharing = None
    session.run = Run(paired, evaluations, listed, applied)
    answer = _answer(finished, options, notes)
    answer["notes"] += [
        undone.message for undone in find_undone(paired, [each.steps for each in metrics])
    ]
    return answer | {
        "table": _table(finished) if len(metrics) > 1 else None,
        "texts": {
            "command": command_of(session.run, language),
            "markdown": paper_tables.markdown_table(finished, language, notes),
            "latex": paper_tables.latex_table(finished, language, notes),
        },
    }


def command_of(run: Run, language: Language, grouping: tuple[str, bool] | None = None) -> str:
    given, metrics = held(session.input), [each.options for each in run.evaluations]
    files = given.references, given.hypotheses, given.reading, given.source
    line = command(metrics, *files, run.terms, grouping)
    return f"{line} {Message('corrected_command').text(language)}" if run.corrections else line


def _answer(finished: list[UnitResult], options: Options, notes: list[Message]) -> View:
    scorers = [options.scorer(unit) for unit in options.units]
    caveats = verdicts.groups(finished[0]), verdicts.other_winners(finished)
    return {
        "metric": options.metric,
        "verdict": verdicts.headline(finished[0]),
        "caveats": [*notes, *filter(None, caveats)],
        "notes": [
            Message("fact.same_tokens", metric=scorer.title)
            for scorer in scorers
            if scorer.counted_unit != scorer.unit
        ],
        "names": {scorer.unit: scorer.title for scorer in scorers},
        "units": {each.unit: _unit(each) for each in finished[: len(scorers)]},
    }


def _unit(unit: UnitResult) -> View:
    tests = [None, *map(verdicts.verdict, unit.comparisons)]
    return {
        "signature": unit.systems[0].signature,
        "ranking": list(map(unit.systems.index, unit.standing.ranking)),
        "systems": list(map(_system, unit.systems, tests)),
    }


def _system(result: Result[Any], verdict: Message | None) -> View:
    ends = result.interval and Message("fact.interval", **result.interval._asdict())
    facts = result.scorer.facts(result)
    return {
        "name": result.name,
        "score": result.score,
        "interval": result.interval,
        "counts": facts[0] if facts else None,
        "facts": list(filter(None, [ends, *facts, verdict])),
    }


def _table(measures: list[UnitResult]) -> View:
    """Several metrics side by side, in each unit."""
    units = {
        unit: {
            "titles": [column.systems[0].scorer.title for column in columns],
            "rows": [
                [cell._asdict() for cell in row] for _, row in paper_tables.cell_rows(columns)
            ],
        }
        for unit, columns in paper_tables.by_unit(measures).items()
    }
    return {"units": units, "legend": paper_tables.legend(measures)}


@paced
def ladder(unit: Unit) -> Work[View]:
    run = held(session.run)
    climbed = yield from ladder_of(run, unit)
    turns = yield from turns_of(run)
    names = [side.name for side in run.paired.systems]
    return {
        "statement": verdicts.ladder_statement(climbed),
        "turns": list(map(verdicts.turn, turns)),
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
        top = run.evaluation.units["syllable"].systems[0].tokeniser
        run.ladders[unit] = yield from score_ladder(*run.paired.texts, top.options, unit, top)
    return run.ladders[unit]


def turns_of(run: Run) -> Work[list[Turn]]:
    if run.turns is None:
        run.turns = yield from find_turns(run.evaluation.units["syllable"])
    return run.turns
