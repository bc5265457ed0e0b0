"""A student's code, checked. It runs in a worker of its own: see js/tasks/runner.js."""

from amtiet.tasks import checking, running, showing
from amtiet.tasks.checking import Trial
from amtiet.tasks.running import Outcome, TooManySteps
from amtiet.tasks.task import Task, find_task
from amtiet.views import View

MAX_FIELD_CHARACTERS = 200


def check(function: str, code: str) -> View:
    task = find_task(function)
    loaded = _load(task, function, code)
    if not callable(loaded.value):
        return _unusable(loaded, code)
    trials = checking.try_all(task, loaded.value)
    failures = [trial for trial in trials if not trial.passed]
    counts = {"passed": len(trials) - len(failures), "cases": len(checking.cases(task))}
    if not failures:
        example = next(trial for trial in trials if trial.arguments == task.written[0])
        return counts | _report(task, code, loaded, example)
    shown = checking.smallest_failure(task, loaded.value, failures)
    mistake = checking.likely_mistake(task, shown, trials)
    return counts | _report(task, code, loaded, shown) | {"mistake": mistake}


def run(function: str, code: str, fields: dict[str, str]) -> View:
    """On the student's own text. There is no verdict if the task does not take such input."""
    task = find_task(function)
    too_long = max(map(len, fields.values())) > MAX_FIELD_CHARACTERS
    if too_long or not task.accepts(*(arguments := task.read_fields(**fields))):
        return {"verdict": None, "limit": MAX_FIELD_CHARACTERS if too_long else None}
    loaded = _load(task, function, code)
    if not callable(loaded.value):
        return _unusable(loaded, code)
    return _report(task, code, loaded, checking.try_case(task, loaded.value, arguments))


def _load(task: Task, function: str, code: str) -> Outcome:
    loaded = running.load(code, {given.__name__: given for given in task.given})
    return loaded if loaded.error else loaded._replace(value=loaded.value.get(function))


def _unusable(loaded: Outcome, code: str) -> View:
    """The code failed at its top level, or does not define the function."""
    stopped = _stopped(loaded.error, code) if loaded.error else {"verdict": "error"}
    return stopped | {"printed": showing.show_printed(loaded)}


def _stopped(error: BaseException, code: str) -> View:
    verdict = "timeout" if isinstance(error, TooManySteps) else "error"
    return {"verdict": verdict, "error": showing.show_error(error, code)}


def _report(task: Task, code: str, loaded: Outcome, trial: Trial) -> View:
    arguments, expected, outcome = trial
    report: View = {
        "arguments": list(zip(task.parameters, map(showing.show, arguments), strict=True)),
        "expected": showing.show(expected),
        "printed": showing.show_printed(loaded, outcome),
    }
    if outcome.error:
        return report | _stopped(outcome.error, code)
    if task.working:
        report["working"] = [list(map(showing.show, row)) for row in task.working(*arguments)]
    if task.table:
        report["tables"] = showing.show_tables(task.table(*arguments), outcome)
    return report | {
        "verdict": "pass" if trial.passed else "fail",
        "got": showing.show(outcome.value),
        "wrong_type": _wrong_type(expected, outcome.value),
    }


def _wrong_type(expected: object, got: object) -> View | None:
    def kind(value: object) -> str:
        if checking.is_number(value):
            return "number"
        if isinstance(value, list | tuple):
            return "list"
        return "dict" if isinstance(value, dict) else type(value).__name__

    return None if kind(expected) == kind(got) else {"wanted": kind(expected), "got": kind(got)}
