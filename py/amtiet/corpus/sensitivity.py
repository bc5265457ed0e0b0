"""Whether a step that is off would change the winner or a verdict."""

from collections.abc import Generator
from typing import NamedTuple

from amtiet.corpus.comparison import Comparison
from amtiet.corpus.evaluation import UnitResult, evaluate
from amtiet.corpus.options import SWITCHES
from amtiet.corpus.progress import Progress, relay

# A translation has no hesitations, and its numbers are not read aloud.
_FOR_SPEECH_ONLY = ("numbers", "fillers")


class Turn(NamedTuple):
    """What would be said otherwise with one more step on."""

    step: str
    # Those who would then lead, if they are others.
    leaders: list[str]
    # The comparisons whose verdict would change, as they would then be.
    comparisons: list[Comparison]


def find_turns(given: UnitResult) -> Generator[Progress, None, list[Turn]]:
    first = given.systems[0]
    options = first.options
    if len(given.systems) < 2 or options.like:
        return []
    skipped = () if options.record.task == "speech" else _FOR_SPEECH_ONLY
    off = [step for step in SWITCHES if not getattr(options.steps, step) and step not in skipped]
    systems = {result.name: result.hypotheses for result in given.systems}
    turns = []
    for done, step in enumerate(off):

        def progress(event: Progress | UnitResult, done: int = done) -> Progress | None:
            if isinstance(event, Progress):
                return event._replace(fraction=(done + event.fraction) / len(off))
            return None

        steps = options.steps._replace(**{step: True})  # type: ignore[arg-type]
        work = evaluate(
            first.references, systems, options._replace(steps=steps, units=(given.unit,))
        )
        then = (yield from relay(work, progress)).units[given.unit]
        leaders = then.standing.leaders
        turn = Turn(step, leaders * (leaders != given.standing.leaders), _changed(given, then))
        if turn.leaders or turn.comparisons:
            turns.append(turn)
    return turns


def _changed(now: UnitResult, then: UnitResult) -> list[Comparison]:
    """Of the tests against the first system, and that of the best against the runner-up."""
    before, after = (
        {
            frozenset((test.baseline, test.system)): test
            for test in (unit.standing.lead, *unit.comparisons)
            if test
        }
        for unit in (now, then)
    )
    return [
        test
        for pair, test in after.items()
        if pair in before and _winner(test) != _winner(before[pair])
    ]


def _winner(test: Comparison) -> str | None:
    if not test.is_significant:
        return None
    return test.system if test.verdict == "better" else test.baseline
