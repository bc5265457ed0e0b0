"""Choices about reading, as the command's flags."""

from collections.abc import Iterable
from typing import Any

from amtiet.readers.questions import Choices
from amtiet.readers.source import Reading

Flag = tuple[str, str | None]

_NOTHING_CHOSEN = Reading()._asdict()


def flag_name(field: str) -> str:
    short = field.removesuffix("_columns").removesuffix("_column")
    return "name" if field == "names" else short.replace("_", "-")


def flag_words(choices: Choices) -> list[str]:
    """The arguments that make these choices, unquoted."""
    words = written(_flags(choices))
    for file, own in choices.get("per_file", {}).items():
        for name, value in _flags(own):
            words += ["--for", as_path(file), name if value is None else f"{name}={value}"]
    return words


def written(flags: Iterable[Flag]) -> list[str]:
    words = []
    for name, value in flags:
        if value is None:
            words.append(f"--{name}")
        else:
            words += [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
    return words


def as_path(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def _flags(choices: Choices) -> list[Flag]:
    return [
        flag
        for field, value in choices.items()
        if field != "per_file" and value not in (_NOTHING_CHOSEN[field], None)
        for flag in _spelt(flag_name(field), value)
    ]


def _spelt(name: str, value: Any) -> list[Flag]:
    if isinstance(value, bool):
        return [(name if value else f"no-{name}", None)]
    return [(name, each) for each in ([value] if isinstance(value, str) else value)]
