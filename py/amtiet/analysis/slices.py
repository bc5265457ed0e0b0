"""The scores of each group of rows, from the counts that are already there."""

import re
from bisect import bisect_right
from collections.abc import Generator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple
from unicodedata import normalize

from amtiet.corpus.count_table import CountTable
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.results import Result
from amtiet.errors import InputError

MOST_GROUPS = 1_000
_BANDS = 4
# Up to this many different whole numbers are taken for labels, such as ratings or speakers.
_MOST_NUMBERED_LABELS = 10
# `007` is a label.
_NUMBER = re.compile(
    r"[-+]?(?:(?:0|[1-9][0-9]{0,14})(?:[.,][0-9]+)?|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?"
)


class Slice(NamedTuple):
    column: str
    # The cell's text, "" for the blank cells, or a band such as `2 – <5`.
    value: str
    rows: list[int]
    # One for each measure that was asked for.
    measures: list[UnitResult]


def find_column(name: str, columns: Mapping[str, object]) -> str:
    """The header that the user means, in whatever case it was typed."""
    alike = [each for each in columns if _tidy(each).casefold() == _tidy(name).casefold()]
    if name in columns or len(alike) == 1:
        return name if name in columns else alike[0]
    variant = "slices" if columns else "no_others"
    raise InputError("unknown_column", variant, column=name, of=list(columns))


def group_rows(cells: Sequence[str], bands: bool = True) -> dict[str, list[int]]:
    """The rows of each value: numbers in their order, other values the commonest first."""
    groups: dict[str, list[int]] = {}
    tidied = {cell: _tidy(cell) for cell in set(cells)}
    for row, cell in enumerate(cells):
        groups.setdefault(tidied[cell], []).append(row)
    blank = {"": groups.pop("")} if "" in groups else {}
    if not all(map(_NUMBER.fullmatch, groups)):
        return dict(sorted(groups.items(), key=lambda group: -len(group[1]))) | blank
    numbers = {value: float(value.replace(",", ".")) for value in groups}
    groups = {value: groups[value] for value in sorted(groups, key=numbers.__getitem__)}
    whole = all(map(float.is_integer, numbers.values()))
    if bands and len(groups) > (_MOST_NUMBERED_LABELS if whole else _BANDS):
        groups = _banded(groups, numbers)
    return groups | blank


def score_slices(
    measures: Sequence[UnitResult], column: str, groups: Mapping[str, list[int]]
) -> Generator[float, None, list[Slice]]:
    """Yields the share done."""
    if len(groups) > MOST_GROUPS:
        raise InputError("too_many_groups", column=column, groups=len(groups), limit=MOST_GROUPS)
    found = []
    for done, (value, rows) in enumerate(groups.items()):
        scored = []
        for measure in measures:
            results = tuple(_on_rows(result, rows) for result in measure.systems)
            for result in results:
                if not result.no_interval:
                    yield from (done / len(groups) for _ in result.resample())
            scored.append(UnitResult(measure.unit, results))
        found.append(Slice(column, value, rows, scored))
    return found


def _on_rows(result: Result[Any], rows: Sequence[int]) -> Result[Any]:
    table = CountTable(result.table.width, chain.from_iterable(map(result.table.__getitem__, rows)))
    given, *wanted = (
        [texts[at] for at in rows] for texts in (result.hypotheses, *result.references)
    )
    return type(result)(result.name, result.unit, wanted, given, result.tokeniser, table)


def _banded(groups: dict[str, list[int]], numbers: dict[str, float]) -> dict[str, list[int]]:
    """Up to four bands of about as many rows each, parted at round numbers."""
    ordered = [numbers[value] for value, rows in groups.items() for _ in rows]
    slack = len(ordered) // (4 * _BANDS)
    middles = (len(ordered) * band // _BANDS for band in range(1, _BANDS))
    rounded = {_roundest(ordered[at - slack - 1], ordered[at + slack]) for at in middles}
    edges = sorted(edge for edge in rounded if edge > ordered[0])
    edges = edges or [ordered[bisect_right(ordered, ordered[0]) % len(ordered)]]
    texts = [f"{edge:.15g}" for edge in edges]
    names = [f"< {texts[0]}", *(f"{a} – <{b}" for a, b in pairwise(texts)), f"≥ {texts[-1]}"]
    bands: dict[str, list[int]] = {name: [] for name in names}
    for value, rows in groups.items():
        bands[names[bisect_right(edges, numbers[value])]] += rows
    return {name: sorted(rows) for name, rows in bands.items() if rows}


def _roundest(low: float, high: float) -> float:
    """The number with the fewest digits that is above `low` and no more than `high`."""
    candidates = (round((low + high) / 2, places) for places in range(-15, 16))
    return next((edge + 0.0 for edge in candidates if low < edge <= high), high)


def _tidy(cell: str) -> str:
    return " ".join(normalize("NFC", cell).split())
