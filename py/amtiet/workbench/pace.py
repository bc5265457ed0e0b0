"""How often long work comes up for air."""

from collections.abc import Callable, Generator, Iterable
from functools import wraps
from time import monotonic
from typing import ParamSpec, TypeVar

from amtiet.corpus.progress import Progress, relay
from amtiet.views import View

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

# It yields the share done, or a part of its result that the page should have at once.
Work = Generator[float | Progress | View, None, Outcome]

# Each pause costs the worker a few milliseconds, and is its only chance to cancel.
_SECONDS_BETWEEN_PAUSES = 0.08


def paced(
    view: Callable[Arguments, Work[Outcome]],
) -> Callable[Arguments, Generator[View, None, Outcome]]:
    """Pass on every part of the result, and only some of the progress."""

    @wraps(view)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Generator[View, None, Outcome]:
        paused = monotonic()

        def when_due(step: float | Progress | View) -> View | None:
            nonlocal paused
            if isinstance(step, dict):
                return step
            if monotonic() - paused < _SECONDS_BETWEEN_PAUSES:
                return None
            paused = monotonic()
            return {"fraction": step.fraction if isinstance(step, Progress) else step}

        return relay(view(*args, **kwargs), when_due)

    return run


def part_of(work: Iterable[float], done: int, parts: int) -> Work[None]:
    """Run one of several equal parts, giving the share of them all that is done."""
    for share in work:
        yield (done + share) / parts
