"""The checks that fail a build: a score past a threshold, or a system worse than the baseline."""

import math
from argparse import Namespace

from amtiet.corpus.evaluation import UnitResult
from amtiet.errors import InputError
from amtiet.messages import Message
from amtiet.reports import verdicts


def check_flags(arguments: Namespace, systems: int, resamples: int) -> None:
    """A gate that could never close is a mistake, not a pass."""
    if arguments.fail_if_worse and (systems < 2 or not resamples):
        raise InputError("usage", "nothing_to_test")
    if not all(math.isfinite(limit or 0) for limit in (arguments.fail_above, arguments.fail_below)):
        raise InputError("usage", "threshold")


def failures(arguments: Namespace, unit: UnitResult) -> list[Message]:
    """An undefined score fails either threshold."""
    found = []
    for side, limit, sign in (
        ("above", arguments.fail_above, 1),
        ("below", arguments.fail_below, -1),
    ):
        found += [
            Message(
                f"gate.{side}",
                name=result.name,
                measure=verdicts.measure_name(result),
                score=result.score,
                limit=f"{limit:g}",
            )
            for result in unit.systems
            if limit is not None and (result.score is None or sign * (result.score - limit) > 0)
        ]
    if arguments.fail_if_worse:
        worse = (test for test in unit.comparisons if test.verdict == "worse")
        found += [Message("by_unit", unit=unit.unit, verdict=verdicts.verdict(t)) for t in worse]
    return found
