"""Whether one system is really better than another on the same rows."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, Literal, NamedTuple

from amtiet.corpus.bootstrap import ALPHA, FEWEST_ROWS_FOR_A_VERDICT, Interval, paired_test
from amtiet.corpus.progress import finish
from amtiet.corpus.results import NoInterval, Result
from amtiet.segmentation.units import Unit

# "better" and "worse" speak of the system against the baseline. "noise": the gap may be chance.
# "identical": every row has the same counts. The rest say why there is no verdict.
Verdict = Literal["better", "worse", "noise", "identical", "too_few_rows"] | NoInterval
Pair = tuple[Result[Any], Result[Any]]


class Comparison(NamedTuple):
    baseline: str
    system: str
    unit: Unit
    # The system's score less the baseline's, in points.
    difference: float | None
    interval: Interval | None
    # Corrected for the other comparisons that were made with this one.
    p: float | None
    verdict: Verdict

    @property
    def is_significant(self) -> bool:
        return self.verdict in ("better", "worse")


class Standing(NamedTuple):
    """All the systems against each other."""

    # Those that have a score, best first.
    ranking: tuple[Result[Any], ...]
    # The best against the runner-up, which is its baseline.
    lead: Comparison | None
    # Runs of the ranking within which no two can be told apart. They may overlap.
    groups: tuple[tuple[str, ...], ...]

    @property
    def leaders(self) -> list[str]:
        return [result.name for result in self.ranking if result.score == self.ranking[0].score]


def compare_together(pairs: Sequence[Pair]) -> tuple[Comparison, ...]:
    """Test each (baseline, system), so that a false alarm among them all is as rare as in one."""
    tests = [_compare(*pair, family=len(pairs)) for pair in pairs]
    corrected = holm([1.0 if test.p is None else test.p for test in tests])
    for at, (test, p) in enumerate(zip(tests, corrected, strict=True)):
        if test.p is not None:
            overturned = test.is_significant and p > ALPHA
            tests[at] = test._replace(p=p, verdict="noise" if overturned else test.verdict)
    return tuple(tests)


def holm(p_values: Sequence[float]) -> list[float]:
    """The smallest of m is multiplied by m, the next by m - 1, and none falls below the last."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for place, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - place) * p_values[at])
        corrected[at] = min(highest, 1.0)
    return corrected


def standing(results: Sequence[Result[Any]]) -> Standing:
    """The scores chose which two lead, so their test is corrected for every pair."""
    scored = [result for result in results if result.score is not None]
    ranking = sorted(scored, key=lambda result: -result.scorer.higher_is_better(result.score or 0))
    places = list(combinations(range(len(ranking)), 2))
    tests = compare_together([(ranking[lower], ranking[higher]) for higher, lower in places])
    apart = {pair for pair, test in zip(places, tests, strict=True) if test.is_significant}
    groups, end = [], 0
    for start in range(len(ranking)):
        reached = end
        while end < len(ranking) and not any((at, end) in apart for at in range(start, end)):
            end += 1
        if end > reached:
            groups.append(tuple(result.name for result in ranking[start:end]))
    return Standing(tuple(ranking), tests[0] if tests else None, tuple(groups))


def _compare(baseline: Result[Any], system: Result[Any], family: int) -> Comparison:
    names = baseline.name, system.name, system.unit
    if baseline.score is None or system.score is None:
        return Comparison(*names, None, None, None, "undefined")
    difference = system.score - baseline.score
    if baseline.table.fields == system.table.fields:
        interval = None if system.no_interval else Interval(0.0, 0.0)
        return Comparison(*names, difference, interval, 1.0, "identical")
    if system.no_interval:
        return Comparison(*names, difference, None, None, system.no_interval)
    resampled = finish(baseline.resample()), finish(system.resample())
    interval, p = paired_test(*resampled, difference, system.rows, family)
    verdict: Verdict
    if system.rows < FEWEST_ROWS_FOR_A_VERDICT:
        verdict = "too_few_rows"
    elif p > ALPHA:
        verdict = "noise"
    else:
        verdict = "better" if system.scorer.higher_is_better(difference) > 0 else "worse"
    return Comparison(*names, difference, interval, p, verdict)
