"""The `amtiet` command that gives a result again."""

import shlex
from collections.abc import Sequence

from amtiet.corpus.options import SWITCHES, Options
from amtiet.readers.source import Reading

_PLAIN_OPTIONS = ("segmenter", "resamples", "seed")


def command(
    metrics: Sequence[Options],
    references: Sequence[str],
    hypotheses: Sequence[str],
    reading: Reading,
) -> str:
    """Quoted for a POSIX shell, with no flag that only repeats a default. Files go by name."""
    options = metrics[0]
    first, *others = map(_path, references)
    words = ["amtiet", options.metric, first, *map(_path, hypotheses)]
    flags = [("extra-reference", name) for name in others]
    for name, value in [*flags, *_reading_flags(reading), *_scoring_flags(metrics)]:
        if value is None:
            words.append(f"--{name}")
        else:
            words += [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
    return shlex.join(words)


def _path(name: str) -> str:
    return f"./{name}" if name.startswith("-") else name


def _reading_flags(reading: Reading) -> list[tuple[str, str | None]]:
    flags: list[tuple[str, str | None]] = []
    for field, value in reading._asdict().items():
        name = field.removesuffix("_columns").removesuffix("_column").replace("_", "-")
        if isinstance(value, tuple | list):
            flags += [(name, column) for column in value]
        elif value:
            flags.append((name, None if value is True else value))
    return flags


def _scoring_flags(metrics: Sequence[Options]) -> list[tuple[str, str | None]]:
    options, *others = metrics
    usual = Options.of(options.metric, like=options.like)
    flags: list[tuple[str, str | None]] = [("like", options.like)] if options.like else []
    flags += [("also", other.metric) for other in others]
    if options.units != usual.units:
        flags += [("unit", unit) for unit in options.units]
    for step in SWITCHES:
        if (on := getattr(options.steps, step)) != getattr(usual.steps, step):
            flags.append((step if on else f"no-{step}", None))
    for name in _PLAIN_OPTIONS:
        if (value := getattr(options, name)) != getattr(usual, name):
            flags.append((name.replace("_", "-"), str(value)))
    own = {
        option.name.replace("_", "-"): each.own[option.name]
        for each in metrics
        for option in each.record.own_options
        if each.own[option.name] != option.default_for(each.like)
    }
    for name, value in own.items():
        switch = name if value else f"no-{name}"
        flags.append((switch, None) if isinstance(value, bool) else (name, str(value)))
    flags += [("word", word) for word in options.words]
    flags += [("equivalent", "=".join(pair)) for pair in options.steps.equivalents]
    return flags
