"""What the files do not settle. Each answer is a label and the choices that it stands for."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from amtiet.errors import InputError
from amtiet.messages import Language, Message
from amtiet.readers.notes import shortened

Choices = Mapping[str, Any]

_SHOWN_LINES = 8


class Question(InputError):
    """An error that a choice can answer: `details` has `answers`, and may have an `excerpt`."""

    details: dict[str, Any]

    @property
    def answers(self) -> list[tuple[Message, Choices]]:
        return [
            (Message(f"answer.{each['label']}", name=each.get("name")), each["choices"])
            for each in self.details["answers"]
        ]

    def in_full(self, written: Callable[[Choices], str], language: Language = "en") -> str:
        """The question, its lines and its answers. `written` spells out choices."""
        lines = [self.message.text(language)]
        lines += [f"  {line}: {text}" for line, text in self.details.get("excerpt", ())]
        if self.details.get("more"):
            lines.append(f"  {Message('excerpt.more', **self.details).text(language)}")
        for sheet in self.details["sheets"] if self.code == "choose_columns" else ():
            lines += [
                f"  {column['number']}. {column['name']}: {' | '.join(column['samples'])}"
                for column in sheet["columns"]
                if sheet["name"] == self.details["sheet"]
            ]
        lines += [f"{label.text(language)}: {written(choices)}" for label, choices in self.answers]
        is_one_remedy = len(lines) == 2 and self.answers
        return (" " if is_one_remedy else "\n").join(lines)

    def __str__(self) -> str:
        return self.in_full(lambda choices: ", ".join(f"{k}={v!r}" for k, v in choices.items()))


def answer(label: str, name: str | None = None, /, **choices: object) -> dict[str, object]:
    return {"label": label, "name": name, "choices": choices}


def settled(
    choice: str, given: bool | None, code: str, file: str, lines: Iterable[tuple[object, str]]
) -> bool:
    """The user's answer to a doubt about these lines. If there is none yet, the question."""
    if given is not None:
        return given
    rest = iter(lines)
    excerpt = [[at, shortened(" ".join(text.split()))] for at, text in islice(rest, _SHOWN_LINES)]
    more = sum(1 for _ in rest)
    answers = [answer(f"{choice}.yes", **{choice: True}), answer(f"{choice}.no", **{choice: False})]
    raise Question(code, file=file, excerpt=excerpt, more=more, answers=answers)
