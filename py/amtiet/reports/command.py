"""The `amtiet` command that gives a result again."""

import shlex
from collections.abc import Sequence

from amtiet.corpus.options import SWITCHES, Options
from amtiet.readers.flags import as_path, flag_words, written
from amtiet.readers.source import Reading

_PLAIN_OPTIONS = ("segmenter", "resamples", "seed")


def command(
    metrics: Sequence[Options],
    references: Sequence[str],
    hypotheses: Sequence[str],
    reading: Reading,
    source: str | None = None,
    terms: Sequence[str] = (),
    grouping: tuple[str, bool] | None = None,
) -> str:
    """Quoted for a POSIX shell, with no flag that only repeats a default. Files go by name.

    `grouping` is a column, and whether its numbers fall into bands.
    """
    options = metrics[0]
    first, *others = map(as_path, references)
    words = ["amtiet", options.metric, first, *map(as_path, hypotheses)]
    files = [("extra-reference", name) for name in others]
    files += [("source", as_path(source))] if source else []
    words += [*written(files), *flag_words(reading._asdict()), *written(_scoring_flags(metrics))]
    asked = [("term", term) for term in terms]
    asked += [("by" if grouping[1] else "by-each", grouping[0])] if grouping else []
    return shlex.join([*words, *written(asked)])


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
