"""Two systems side by side: who wins each row, at which lengths, and on which n-grams."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from amtiet.corpus import texts
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.progress import Progress
from amtiet.corpus.results import Result
from amtiet.errors import InputError
from amtiet.metrics.ngrams import ngrams

# Where each band of lengths starts, in the reference's syllables.
_BANDS = (0, 10, 20, 30, 40, 60)
_ORDERS = (1, 2, 3)
_LISTED_FOR_EACH_ORDER = 3
_SMALLEST_LEAD = 2
_FLOAT_NOISE = 1e-9

Ngram = tuple[str, ...]


class LengthBand(NamedTuple):
    shortest: int
    longest: int | None
    rows: int
    scores: tuple[float | None, float | None]


class Lead(NamedTuple):
    """An n-gram of the references, and how many more times one system matches it."""

    ngram: str
    lead: int


class HeadToHead(NamedTuple):
    """Each pair is in the order of `systems`. Wins and losses are the first system's."""

    systems: tuple[str, str]
    wins: int
    ties: int
    losses: int
    by_length: list[LengthBand]
    ngrams: tuple[list[Lead], list[Lead]]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "by_length": [band._asdict() for band in self.by_length],
            "ngrams": [[lead._asdict() for lead in leads] for leads in self.ngrams],
        }


def two_best(unit: UnitResult) -> Generator[Progress, None, HeadToHead]:
    """They keep the order in which they were given."""
    best = [result for result in unit.systems if result in unit.standing.ranking[:2]]
    if len(best) < 2:
        raise InputError("option_conflict", "head_to_head")
    return set_side_by_side(*best)


def set_side_by_side(
    first: Result[Any], second: Result[Any]
) -> Generator[Progress, None, HeadToHead]:
    ours, theirs = ((each.options, each.unit, each.references) for each in (first, second))
    if ours != theirs:
        raise InputError("option_conflict", "head_to_head")
    outcomes: Counter[int] = Counter()
    bands: dict[int, list[int]] = {}
    leads: Counter[Ngram] = Counter()
    columns = [first.hypotheses, second.hypotheses, *first.references]
    for batch in texts.batches(columns, "word"):
        lines = first.tokeniser.lines(*texts.sides(columns[2:], columns[:2], batch), "syllable")
        for row, (*wanted, one, other) in enumerate(zip(*lines, strict=True), batch.start):
            outcomes[_outcome(first, second, row)] += 1
            length = len(first.references[0][row].split())
            bands.setdefault(bisect_right(_BANDS, length) - 1, []).append(row)
            if one != other:
                _add_leads(leads, [line.split() for line in wanted], one.split(), other.split())
        yield Progress("count", first.unit, batch.stop / first.rows)
    ends = [*(start - 1 for start in _BANDS[1:]), None]
    by_length = [
        LengthBand(_BANDS[at], ends[at], len(rows), (_pooled(first, rows), _pooled(second, rows)))
        for at, rows in sorted(bands.items())
    ]
    listed = _greatest(+leads), _greatest(-leads)
    names = first.name, second.name
    return HeadToHead(names, outcomes[1], outcomes[0], outcomes[-1], by_length, listed)


def _outcome(first: Result[Any], second: Result[Any], row: int) -> int:
    gap = first.scorer.higher_is_better((first.row_score(row) or 0) - (second.row_score(row) or 0))
    return (gap > _FLOAT_NOISE) - (gap < -_FLOAT_NOISE)


def _pooled(result: Result[Any], rows: Sequence[int]) -> float | None:
    fields = zip(*(result.table[row] for row in rows), strict=True)
    return result.scorer.score(list(map(sum, fields)))


def _add_leads(
    leads: Counter[Ngram], references: list[list[str]], ours: list[str], theirs: list[str]
) -> None:
    """The first system's clipped matches less the second's."""
    allowed = _counted(references[0])
    for reference in references[1:]:
        allowed |= _counted(reference)
    first, second = _counted(ours), _counted(theirs)
    for ngram in {ngram for ngram, _ in first.items() ^ second.items()} & allowed.keys():
        most = allowed[ngram]
        leads[ngram] += min(first[ngram], most) - min(second[ngram], most)


def _counted(tokens: list[str]) -> Counter[Ngram]:
    return Counter([ngram for order in _ORDERS for ngram in ngrams(tokens, order)])


def _greatest(leads: Counter[Ngram]) -> list[Lead]:
    ranked = sorted((-lead, ngram) for ngram, lead in leads.items() if lead >= _SMALLEST_LEAD)
    listed = []
    for order in _ORDERS:
        of_order = [Lead(" ".join(ngram), -lead) for lead, ngram in ranked if len(ngram) == order]
        listed += of_order[:_LISTED_FOR_EACH_ORDER]
    return listed
