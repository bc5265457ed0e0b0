"""A progress bar for long work, on a terminal only."""

import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from typing import TypeVar

from amtiet.corpus.progress import Progress

Item = TypeVar("Item")

_PATIENCE_SECONDS = 0.5


class Bar(ExitStack):
    """Appears once the work has proved slow, and leaves nothing behind."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self._label = label
        self._due = time.monotonic() + _PATIENCE_SECONDS if sys.stderr.isatty() else float("inf")
        self._fraction = 0.0

    def show(self, fraction: float) -> None:
        self._fraction = fraction
        if time.monotonic() >= self._due:
            self._due = float("inf")
            self._open()

    def _open(self) -> None:
        from rich.console import Console, RenderableType
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        def draw() -> RenderableType:
            line = Table.grid(padding=(0, 1))
            line.add_row(self._label, ProgressBar(1, self._fraction, 30), f"{self._fraction:.0%}")
            return line

        console = Console(stderr=True)
        self.enter_context(
            Live(get_renderable=draw, console=console, transient=True, redirect_stdout=False)
        )


def watch(work: Generator[object, None, Item], label: str) -> Item:
    """Runs the work to its end, and gives what it returns."""
    outcome: list[Item] = []

    def steps() -> Iterator[object]:
        outcome.append((yield from work))

    with Bar(label) as bar:
        for step in steps():
            if isinstance(step, Progress | float):
                bar.show(step.fraction if isinstance(step, Progress) else step)
    return outcome[0]
