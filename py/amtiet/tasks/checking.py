"""Whether a student's function is right; if not, its smallest failure and its likely mistake."""

import math
from collections.abc import Sequence
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from amtiet.tasks.running import Outcome, call
from amtiet.tasks.shrinking import shrink, size
from amtiet.tasks.task import Arguments, Function, Task

GENERATED_CASES = 150
FAILURES_SHRUNK = 5
# A mistake is named only if it gives what the student's function gave on this share of failures.
LIKENESS = 0.8


class Trial(NamedTuple):
    arguments: Arguments
    expected: Any
    outcome: Outcome

    @property
    def passed(self) -> bool:
        return self.outcome.error is None and same(self.expected, self.outcome.value)


def cases(task: Task) -> list[Arguments]:
    """The smallest first, and the same at every run."""
    random = Random(0)
    generated = (task.generate(random) for _ in range(GENERATED_CASES))
    distinct = {repr(case): case for case in (*task.written, *generated) if task.accepts(*case)}
    return sorted(distinct.values(), key=size)


def try_case(task: Task, function: Function, arguments: Arguments) -> Trial:
    return Trial(arguments, task.solution(*arguments), call(function, arguments))


def try_all(task: Task, function: Function) -> list[Trial]:
    trials = []
    for arguments in cases(task):
        trials.append(try_case(task, function, arguments))
        if trials[-1].outcome.exhausted:
            break
    return trials


def smallest_failure(task: Task, function: Function, failures: Sequence[Trial]) -> Trial:
    """Shrinking can stop short of the smallest, so it starts from several."""
    shrunk = [_shrunk(task, function, failure) for failure in failures[:FAILURES_SHRUNK]]
    return min(shrunk, key=lambda trial: size(trial.arguments))


def _shrunk(task: Task, function: Function, failure: Trial) -> Trial:
    """One that fails in the same way: by a wrong value, or by the same kind of error."""
    smallest, slow = failure, failure.outcome.exhausted

    def fails(arguments: Arguments) -> bool:
        nonlocal smallest, slow
        if slow or not task.accepts(*arguments):
            return False
        trial = try_case(task, function, arguments)
        slow = trial.outcome.exhausted
        if trial.passed or type(trial.outcome.error) is not type(failure.outcome.error):
            return False
        smallest = trial
        return True

    shrink(failure.arguments, fails)
    return smallest


def likely_mistake(task: Task, shown: Trial, trials: Sequence[Trial]) -> str | None:
    """Of those that explain the failure on show and most others, the most like the student's."""
    failures = [trial for trial in trials if not trial.passed]

    def likeness(mistake: Function, among: Sequence[Trial]) -> float:
        return sum(_explains(mistake, trial) for trial in among) / len(among)

    likely = [
        mistake
        for mistake in task.mistakes
        if _explains(mistake, shown) and likeness(mistake, failures) >= LIKENESS
    ]
    return max(likely, key=lambda mistake: likeness(mistake, trials)).__name__ if likely else None


def _explains(mistake: Function, trial: Trial) -> bool:
    try:
        value = mistake(*trial.arguments)
    except (ArithmeticError, LookupError, ValueError) as error:
        return type(error) is type(trial.outcome.error)
    return trial.outcome.error is None and same(value, trial.outcome.value)


def same(expected: Any, got: Any) -> bool:
    """Equal, but for float noise and the kind of list or dictionary."""
    if isinstance(expected, int | float):
        return is_number(got) and abs(got) < 1e300 and math.isclose(expected, got, abs_tol=1e-6)
    if isinstance(expected, list):
        paired = isinstance(got, list | tuple) and len(got) == len(expected)
        return paired and all(map(same, expected, got))
    if isinstance(expected, dict):
        return isinstance(got, dict) and dict(expected) == dict(got)
    return bool(expected == got)


def is_number(value: Any) -> bool:
    return isinstance(value, Real)
