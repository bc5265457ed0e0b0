"""Each system's score after each normalisation step in turn."""

from collections.abc import Generator, Mapping, Sequence
from itertools import islice
from operator import add
from typing import NamedTuple

from amtiet import text
from amtiet.corpus import texts
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.metric import Metric
from amtiet.corpus.options import Options
from amtiet.corpus.progress import Progress
from amtiet.corpus.tokens import Tokeniser
from amtiet.errors import InputError
from amtiet.segmentation.units import Unit

Ranking = tuple[tuple[str, ...], ...]
# A hypothesis's line, then each reference's.
_Row = tuple[str, ...]


class Rung(NamedTuple):
    # The step that this rung adds to those below it.
    name: str
    scores: dict[str, float | None]
    # Best first, systems that tie in one group. Undefined scores are left out.
    ranking: Ranking
    # Whether the ranking differs from that of the rung below.
    ranking_changed: bool


class Ladder(NamedTuple):
    unit: Unit
    rungs: tuple[Rung, ...]

    @property
    def changes(self) -> tuple[str, ...]:
        """The steps at which the ranking changes."""
        return tuple(rung.name for rung in self.rungs if rung.ranking_changed)


def score_ladder(
    references: Sequence[Sequence[str]],
    systems: Mapping[str, Sequence[str]],
    options: Options,
    unit: Unit | None = None,
    top: Tokeniser | None = None,
) -> Generator[Progress, None, Ladder]:
    """The ladder in one unit, by default the options' first, yielding progress often.

    `top` is a tokeniser with these options that may have read the rows already.
    """
    if options.like:
        raise InputError("option_conflict", "ladder", option="ladder", other=f"like {options.like}")
    texts.check(references, systems)
    unit = unit or options.units[0]
    scorer = options.scorer(unit)
    counted = scorer.counted_unit
    tokenisers = {
        name: top
        if top and steps == options.steps
        else Tokeniser(options._replace(steps=steps, units=(unit,)))
        for name, steps in text.ladder(options.steps)
    }
    totals = {(name, system): [0] * scorer.width for name in tokenisers for system in systems}
    columns = [*references, *systems.values()]
    for rows in texts.batches(columns, counted):
        batch = texts.sides(references, systems.values(), rows)
        size = rows.stop - rows.start
        tables = {system: CountTable(scorer.width, [0] * scorer.width * size) for system in systems}
        below: dict[str, list[_Row]] = {system: [()] * size for system in systems}
        known: dict[str, str] = {}
        for height, (name, tokeniser) in enumerate(tokenisers.items(), 1):
            if options.words:  # A step may respell them, and so move the cuts in any row.
                known.clear()
            lines = tokeniser.to_count(*batch, counted, known)
            wanted = texts.without_blanks(list(islice(lines, len(references))))
            for (system, table), given in zip(tables.items(), lines, strict=True):
                now = list(zip(given, *wanted, strict=True))
                _recount(table, now, below[system], scorer)
                below[system] = now
                totals[name, system] = list(map(add, totals[name, system], table.total()))
                done = rows.start + size * height / len(tokenisers)
                yield Progress("ladder", unit, done / len(references[0]))

    rungs: list[Rung] = []
    for name in tokenisers:
        scores = {system: scorer.score(totals[name, system]) for system in systems}
        ranking = _rank(scores, options)
        differs = bool(rungs and ranking and rungs[-1].ranking not in ((), ranking))
        rungs.append(Rung(name, scores, ranking, differs))
    return Ladder(unit, tuple(rungs))


def _recount(table: CountTable, now: list[_Row], below: list[_Row], scorer: Metric) -> None:
    """Count again only the rows that differ from the rung below."""
    changed = [row for row, lines in enumerate(now) if lines != below[row]]
    if changed:
        hypotheses, *references = zip(*(now[row] for row in changed), strict=True)
        fresh = CountTable(scorer.width, scorer.count(references, hypotheses))
        for index, row in enumerate(changed):
            table[row] = fresh[index]


def _rank(scores: Mapping[str, float | None], options: Options) -> Ranking:
    groups: dict[float, list[str]] = {}
    for system, score in scores.items():
        if score is not None:
            groups.setdefault(options.record.higher_is_better(score), []).append(system)
    return tuple(tuple(groups[value]) for value in sorted(groups, reverse=True))
