"""What the scores mean, in sentences."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from amtiet.corpus.bootstrap import FEWEST_ROWS_FOR_A_VERDICT
from amtiet.corpus.comparison import Comparison
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.results import Result
from amtiet.messages import Message
from amtiet.messages.numbers import bounds, fixed, p_value
from amtiet.reports.report import Text

if TYPE_CHECKING:
    from amtiet.corpus.ladder import Ladder
    from amtiet.corpus.sensitivity import Turn

_SMALLEST_GAP = 0.005


def score_text(score: float | None, percent: bool = False) -> Text:
    return Message("undefined") if score is None else fixed(score) + "%" * percent


def measure_name(result: Result[Any]) -> Message:
    return Message("measure", metric=result.scorer.title, unit=result.unit)


def headline(unit: UnitResult) -> Message:
    """Which system is best, by how much, and whether that could be noise."""
    ranking, lead, _ = unit.standing
    measure = measure_name(unit.systems[0])
    if not ranking:
        return Message("headline.undefined", measure=measure)
    best, percent = ranking[0], ranking[0].scorer.is_error_rate
    score = score_text(best.score, percent)
    if lead is None:
        if best.interval:
            low, high = (score_text(end, percent) for end in best.interval)
            facts = {"score": score, "low": low, "high": high}
            return Message("headline.interval", name=best.name, measure=measure, **facts)
        key = "headline.single_row" if best.no_interval == "single_row" else "headline.alone"
        return Message(key, name=best.name, measure=measure, score=score)
    names = {"best": best.name, "second": lead.baseline}
    if not lead.difference:
        kind = "shared" if len(ranking) > 2 else "same" if lead.verdict == "identical" else "level"
        return Message(f"headline.{kind}", measure=measure, score=score, **names)
    rivalry = "first" if len(ranking) > 2 else "better" if lead.is_significant else "ahead"
    test = "" if lead.p is None else p_value(lead.p).replace(" ", "\N{NO-BREAK SPACE}")
    return Message(
        "headline.lead",
        rivalry=Message(f"rivalry.{rivalry}", **names),
        measure=measure,
        direction="lower" if percent else "higher",
        gap=_gap(lead),
        score=score,
        other=score_text(ranking[1].score, percent),
        chance=Message(f"chance.{lead.verdict}", test=test, fewest=FEWEST_ROWS_FOR_A_VERDICT),
    )


def verdict(test: Comparison) -> Message:
    """One system against its baseline."""
    said = Message(
        f"verdict.{test.verdict}",
        system=test.system,
        baseline=test.baseline,
        gap=_gap(test),
        fewest=FEWEST_ROWS_FOR_A_VERDICT,
    )
    evidence: list[Text] = []
    if test.interval:
        evidence.append(Message("difference", points=test.difference, ends=bounds(test.interval)))
    if test.p is not None:
        evidence.append(p_value(test.p))
    return Message("with_evidence", claim=said, evidence=evidence) if evidence else said


def _gap(test: Comparison) -> Text:
    gap = abs(test.difference or 0)
    return Message("tiny_gap") if 0 < gap < _SMALLEST_GAP else fixed(gap)


def groups(unit: UnitResult) -> Message | None:
    """With three systems or more, those that the test cannot tell apart."""
    ranking, lead, found = unit.standing
    if len(ranking) < 3 or lead is None or lead.p is None or ranking[0].no_interval:
        return None
    if ranking[0].rows < FEWEST_ROWS_FOR_A_VERDICT:
        return None
    listed = []
    for result in ranking:
        first, *later = (at for at, group in enumerate(found, 1) if result.name in group)
        listed.append(
            f"{result.name} ({first}–{later[-1]})" if later else f"{result.name} ({first})"
        )
    pairs = len(ranking) * (len(ranking) - 1) // 2
    key = "groups" if len(found) < len(ranking) else "groups.none"
    return Message(key, measure=measure_name(ranking[0]), systems=listed, pairs=pairs)


def other_winners(measures: Sequence[UnitResult]) -> Message | None:
    """Where another unit or metric would name another winner than the first does."""
    first, *others = measures
    changes = []
    for other in others:
        ours, theirs = first.standing.leaders, other.standing.leaders
        if ours and theirs and set(ours).isdisjoint(theirs):
            best = other.standing.ranking[0]
            key = "winner.unit" if best.options == first.systems[0].options else "winner.metric"
            changes.append(Message(key, unit=best.unit, measure=measure_name(best), name=best.name))
    return Message("winner_changes", changes=changes) if changes else None


def turn(found: "Turn") -> Message:
    changes = [_leading(found.leaders)] if found.leaders else []
    return Message("turn", step=found.step, changes=changes + list(map(verdict, found.comparisons)))


def ladder_statement(ladder: "Ladder") -> Message | None:
    """Whether the ranking depends on the steps that are on."""
    rungs = [rung for rung in ladder.rungs if rung.ranking]
    if len(rungs) < 2 or len(rungs[0].scores) < 2:
        return None
    if not ladder.changes:
        return Message("ladder.steady")
    turns = [
        Message("ladder.tie" if first[1:] else "ladder.turn", step=rung.name, names=first)
        for below, rung in pairwise(rungs)
        if (first := rung.ranking[0]) != below.ranking[0]
    ]
    start = _leading(rungs[0].ranking[0])
    if turns:
        return Message("ladder.turns", start=start, turns=turns)
    steps = [Message("quoted_step", step=step) for step in ladder.changes]
    return Message("ladder.behind", start=start, steps=steps)


def _leading(names: Sequence[str]) -> Message:
    return Message("leads" if len(names) == 1 else "lead_together", names=names)
