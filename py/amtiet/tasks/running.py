"""Runs a student's code, with a limit on its steps and its output, and without `amtiet`.

The page stops whatever escapes these limits by ending the worker.
"""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from types import FrameType
from typing import Any, NamedTuple

from amtiet.tasks.task import Arguments, Function

FILENAME = "<student>"
# Lines run in one call. Unlike a clock, this gives one verdict on every device.
MOST_STEPS = 200_000
MOST_PRINTED = 2_000


class TooManySteps(BaseException):
    """Not an `Exception`, so that `except Exception` lets it through."""


class Outcome(NamedTuple):
    value: Any = None
    error: BaseException | None = None
    printed: str = ""
    # The local variables of the last of the student's functions to return.
    variables: tuple[Any, ...] = ()

    @property
    def exhausted(self) -> bool:
        """Whether another try would be slow."""
        return isinstance(self.error, TooManySteps | MemoryError | RecursionError)


class _Output(io.StringIO):
    """Keeps one character more than is shown, as the sign that there was more."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED + 1 - self.tell()])
        return len(text)


class _Tracer:
    def __init__(self) -> None:
        self.steps = 0
        self.returned: FrameType | None = None

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        return self.step if frame.f_code.co_filename == FILENAME else None

    def step(self, frame: FrameType, event: str, _: object) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooManySteps
        if event == "return":
            self.returned = frame
        return self.step


def load(code: str, given: dict[str, Function]) -> Outcome:
    """Run the code's top level. The value is all that it defines."""

    def define() -> dict[str, Any]:
        names = {"__name__": "__main__", **given}
        exec(compile(code, FILENAME, "exec", dont_inherit=True, optimize=0), names)
        return names

    return _attempt(define)


def call(function: Function, arguments: Arguments) -> Outcome:
    copies = deepcopy(arguments)

    def run() -> Any:
        value = function(*copies)
        return list(value) if isinstance(value, Iterator) else value

    return _attempt(run)


def _attempt(action: Callable[[], Any]) -> Outcome:
    output, tracer = _Output(), _Tracer()
    try:
        with _confined(output, tracer):
            value = action()
    except BaseException as error:  # `exit()` and `raise KeyboardInterrupt` too.
        return Outcome(error=error, printed=output.getvalue())
    variables = tuple(tracer.returned.f_locals.values()) if tracer.returned else ()
    return Outcome(value, None, output.getvalue(), variables)


@contextmanager
def _confined(output: _Output, tracer: _Tracer) -> Iterator[None]:
    ours = {name: module for name, module in sys.modules.items() if name.startswith("amtiet")}
    streams = sys.stdin, sys.stdout, sys.stderr
    earlier_tracer, depth = sys.gettrace(), sys.getrecursionlimit()
    # However it is written, an import of a module that is None here fails.
    sys.modules.update(dict.fromkeys(ours))  # type: ignore[arg-type]
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output
    sys.settrace(tracer.enter)
    try:
        yield
    finally:
        sys.settrace(earlier_tracer)
        sys.setrecursionlimit(depth)
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.modules.update(ours)
