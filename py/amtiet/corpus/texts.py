"""The rows to be scored: checked once, then handed out in batches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES, MAX_ROWS
from amtiet.segmentation.units import Unit

# Twice what the longest allowed row of real syllables takes. It stops a row with no spaces.
MAX_ROW_CHARACTERS = 10 * MAX_ROW_SYLLABLES

# A batch is some tens of milliseconds of work, and few enough tokens to hold at once.
_BATCH_CHARACTERS: dict[Unit, int] = {"syllable": 60_000, "word": 24_000, "char": 60_000}
_BATCH_ROWS = 1_024


class StandIn(str):
    """A row's first reference, repeated because other rows have more."""


def check(references: Sequence[Sequence[str]], systems: Mapping[str, Sequence[str]]) -> None:
    """Refuse what cannot be scored, before any work is done."""
    if not references or not systems:
        raise _nothing_to_score()
    rows = len(references[0])
    columns = [*(("references", column) for column in references), *systems.items()]
    for name, column in columns:
        if len(column) > MAX_ROWS:
            raise InputError("too_many_rows", name=name, limit=MAX_ROWS)
    for name, column in columns:
        if len(column) != rows:
            raise InputError(
                "unequal_lengths",
                name=name,
                rows=len(column),
                reference_rows=rows,
            )
        if max(map(len, column), default=0) > MAX_ROW_SYLLABLES:
            for row, text in enumerate(column, 1):
                check_row(text, name, row)
    if not rows:
        raise _nothing_to_score()


def check_row(text: str, name: str, row: int) -> None:
    if len(text) <= MAX_ROW_SYLLABLES:
        return
    start = text[:MAX_ROW_CHARACTERS].replace("_", " ")
    if len(start.split(maxsplit=MAX_ROW_SYLLABLES)) > MAX_ROW_SYLLABLES:
        raise InputError("row_too_long", name=name, line=row, limit=MAX_ROW_SYLLABLES)
    if len(text) > MAX_ROW_CHARACTERS:
        raise InputError("row_too_wide", name=name, line=row, limit=MAX_ROW_CHARACTERS)


def _nothing_to_score() -> InputError:
    return InputError("nothing_to_score", "rows")


def batches(columns: Sequence[Sequence[str]], unit: Unit, scale: int = 1) -> Iterator[slice]:
    """Consecutive runs of rows, each small in every column unless it is a single row."""
    start, rows, most = 0, len(columns[0]), scale * _BATCH_CHARACTERS[unit]
    while start < rows:
        size = min(scale * _BATCH_ROWS, rows - start)
        for column in columns:
            while size > 1 and sum(map(len, column[start : start + size])) > most:
                size = size * 3 // 4
        yield slice(start, start + size)
        start += size


def sides(
    references: Iterable[Sequence[str]], systems: Iterable[Sequence[str]], rows: slice
) -> tuple[list[Sequence[str]], list[Sequence[str]]]:
    """Some rows of each reference, and of each system."""
    return [column[rows] for column in references], [column[rows] for column in systems]


def without_blanks(references: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """Among several references a blank is a missing one, so another of its row stands in."""
    if len(references) == 1:
        return references
    stand_ins = [next(filter(None, row), row[0]) for row in zip(*references, strict=True)]
    return [
        [line or stand_in for line, stand_in in zip(rows, stand_ins, strict=True)]
        for rows in references
    ]
