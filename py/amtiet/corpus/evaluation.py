"""Scoring several systems against several references, unit by unit."""

from collections.abc import Generator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from amtiet.corpus import texts
from amtiet.corpus.comparison import Standing, compare_together, standing
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.options import Options
from amtiet.corpus.progress import Progress, finish, report
from amtiet.corpus.results import Result
from amtiet.corpus.shared_rows import SharedRows
from amtiet.corpus.tokens import Lines, Tokeniser
from amtiet.segmentation.units import Unit

if TYPE_CHECKING:
    from amtiet.corpus.sensitivity import Turn

# Rough shares of the time, so that progress moves evenly.
_UNIT_COST: dict[Unit, int] = {"syllable": 2, "word": 4, "char": 5}
_COUNTING_SHARE = 0.8
_UNNAMED = "hypotheses"


class UnitResult:
    """Every system in one unit, and each but the first compared with the first."""

    def __init__(self, unit: Unit, systems: tuple[Result[Any], ...]) -> None:
        self.unit = unit
        self.systems = systems
        self.comparisons = compare_together([(systems[0], system) for system in systems[1:]])

    def __repr__(self) -> str:
        return f"UnitResult(systems={self.systems!r}, comparisons={self.comparisons!r})"

    @cached_property
    def standing(self) -> Standing:
        return standing(self.systems)

    @property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        return self.standing.groups

    @cached_property
    def turns(self) -> "list[Turn]":
        """The steps that are off and would change the winner or a verdict."""
        from amtiet.corpus.sensitivity import find_turns

        return finish(find_turns(self))


class Evaluation(NamedTuple):
    options: Options
    rows: int
    units: dict[Unit, UnitResult]


def evaluate(
    references: Sequence[Sequence[str]],
    systems: Mapping[str, Sequence[str]],
    options: Options,
    keep_lines: bool = False,
    shared: Mapping[Unit, SharedRows] | None = None,
) -> Generator[Progress | UnitResult, None, Evaluation]:
    """Score each system, yielding progress often and each unit's result as it finishes.

    Each item of `references`, like each system, has one text for each row. To cancel, stop
    iterating; to wait for the end, use `finish`. `keep_lines` spends about a byte for each
    character to spare the first `aligned_rows` of WER by syllable from normalising again.
    """
    texts.check(references, systems)
    tokeniser = Tokeniser(options)
    units: dict[Unit, UnitResult] = {}
    whole = sum(_UNIT_COST[unit] for unit in options.units)
    done = 0.0
    for unit in options.units:
        share = _UNIT_COST[unit] / whole
        if same := units.get(options.scorer(unit).counted_unit):
            results = tuple(result.as_unit(unit) for result in same.systems)
        else:
            lent = (shared or {}).get(unit)
            work = count_systems(
                references, systems, tokeniser, unit, keep_lines=keep_lines, shared=lent
            )
            results = yield from report(work, "count", unit, done, share * _COUNTING_SHARE)
        done += share * _COUNTING_SHARE
        each = share * (1 - _COUNTING_SHARE) / len(results)
        for result in results:
            if not result.no_interval:
                yield from report(result.resample(), "resample", unit, done, each)
            done += each
        units[unit] = UnitResult(unit, results)
        yield units[unit]
    return Evaluation(options, len(references[0]), units)


class Scoring:
    """Scores one system at a time, in the options' first unit. Keep it between calls: it learns.

    Nothing is resampled until a result's interval is read.
    """

    def __init__(self, options: Options) -> None:
        self._tokeniser = Tokeniser(options)
        self._scorer = options.scorer(options.units[0])

    def rows(self, references: Sequence[Sequence[str]], hypotheses: Sequence[str]) -> Result[Any]:
        systems = {_UNNAMED: hypotheses}
        texts.check(references, systems)
        # Nobody is waiting for progress here, and larger batches fill the lanes better.
        work = count_systems(references, systems, self._tokeniser, self._scorer.unit, scale=4)
        return finish(work)[0]

    def pair(self, reference: str, hypothesis: str) -> Result[Any]:
        """`rows` for one row with one reference, where batches would take most of the time."""
        texts.check_row(reference, "references", 1)
        texts.check_row(hypothesis, _UNNAMED, 1)
        tokeniser, scorer = self._tokeniser, self._scorer
        if tokeniser.options.like:
            one, other = scorer.peer_lines((reference, hypothesis))
            fields = scorer.count([[one]], [other])
        else:
            wanted, given = tokeniser.pair(reference, hypothesis, scorer.counted_unit)
            fields = scorer.count([wanted], given)
        table = CountTable(scorer.width, fields)
        return scorer.result_type(
            _UNNAMED, scorer.unit, [[reference]], [hypothesis], tokeniser, table, scorer
        )


def count_systems(
    references: Sequence[Sequence[str]],
    systems: Mapping[str, Sequence[str]],
    tokeniser: Tokeniser,
    unit: Unit,
    scale: int = 1,
    keep_lines: bool = False,
    shared: SharedRows | None = None,
) -> Generator[float, None, tuple[Result[Any], ...]]:
    """Each system's result, yielding the share done. Only one batch's lines exist at a time."""
    options = tokeniser.options
    scorer = options.scorer(unit)
    counted = scorer.counted_unit
    tables = [CountTable(scorer.width) for _ in systems]
    columns, rows = [*references, *systems.values()], len(references[0])
    keep_lines = keep_lines and scorer.task == "speech" and unit == "syllable" and not options.like
    kept: list[list[list[bytes]]] = [[] for _ in systems]
    shared = shared or SharedRows(rows)
    for batch in texts.batches(columns, counted, scale):
        if batch.start >= shared.returned_from:
            for system, table in enumerate(tables):
                table.fields.fromlist(shared.fields_from(batch.start, system, scorer.width))
            kept = [[] for _ in systems]
            break
        shared.reached = batch.stop
        raw = texts.sides(references, systems.values(), batch)
        lines = (
            map(scorer.peer_lines_to_count, chain(*raw))
            if options.like
            else tokeniser.to_count(*raw, counted)
        )
        wanted: Sequence[Lines] = list(islice(lines, len(references)))
        common = list(map(b"\n".join, wanted)) if keep_lines else []
        if not options.like:
            wanted = texts.without_blanks(wanted)
        for index, (given, table) in enumerate(zip(lines, tables, strict=True), 1):
            table.fields.fromlist(list(scorer.count(wanted, given)))
            if keep_lines:
                kept[index - 1].append([*common, b"\n".join(given)])
            done = batch.start + (batch.stop - batch.start) * index / len(systems)
            yield min(1 + (done - shared.returned_from) / rows, 1)
    results = tuple(
        scorer.result_type(name, unit, references, hypotheses, tokeniser, table)
        for (name, hypotheses), table in zip(systems.items(), tables, strict=True)
    )
    for result, batches in zip(results, kept, strict=True):
        result.kept_lines = batches
    return results
