"""What a coding task is made of. Its words are in the lesson's tasks.toml."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from amtiet.text import Normaliser, Steps

Arguments = tuple[Any, ...]
Function = Callable[..., Any]
Tokens = list[str]

# So few that tokens repeat, which is where most mistakes show.
_SYLLABLES = ("đi", "học", "mai", "nhé")


class Task(NamedTuple):
    # Its parameters are those of the student's function.
    solution: Function
    # The definitions behind it, whose source is shown to a student who has passed.
    shown: Sequence[Function]
    # The first is the task's example.
    written: Sequence[Arguments]
    generate: Callable[[Random], Arguments]
    # From the text of the task's fields, for a run on the student's own sentence.
    read_fields: Callable[..., Arguments]
    # Wrong solutions. When a student's behaves like one, its name picks the explanation.
    mistakes: Sequence[Function] = ()
    # What the task promises of its inputs. Shrinking stays within it.
    accepts: Callable[..., bool] = lambda *_: True
    # Functions from earlier tasks, which the student may call.
    given: Sequence[Function] = ()
    # Rows that show where the answer comes from.
    working: Function | None = None
    # The table that a solution is likely to fill, to compare with the student's.
    table: Function | None = None

    @property
    def parameters(self) -> tuple[str, ...]:
        code = self.solution.__code__
        return code.co_varnames[: code.co_argcount]


def find_task(name: str) -> Task:
    task: Task = import_module(f"amtiet.tasks.functions.{name}").TASK
    return task


def random_tokens(random: Random, fewest: int, most: int) -> Tokens:
    return random.choices(_SYLLABLES[: random.randint(2, 4)], k=random.randint(fewest, most))


def typed_tokens(text: str) -> Tokens:
    return Normaliser(Steps(case=True, punctuation=True)).syllables(text)


def typed_rows(text: str) -> list[Tokens]:
    return [typed_tokens(line) for line in text.rstrip().split("\n")]


def split(*sentences: str) -> tuple[Tokens, ...]:
    return tuple(sentence.split() for sentence in sentences)
