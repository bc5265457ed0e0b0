"""Cuts one long row into passages, at the same places of the reference for every system."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add, sub
from typing import NamedTuple

from amtiet.corpus.results import AlignedRow

# Where each word has a time of its own, a passage still holds a second of speech.
_SHORTEST_MILLISECONDS = 1_000
_DISTANT_MILLISECONDS = 10_000

# A position in each system's alignment.
_Cut = list[int]


class Piece(NamedTuple):
    """Part of an alignment, with how many steps and tokens of the whole come before it."""

    aligned: AlignedRow
    position: int = 0
    reference_start: int = 0
    hypothesis_start: int = 0


class Passage(NamedTuple):
    pieces: list[Piece]
    time: int | None = None


def cut(
    rows: Sequence[AlignedRow], size: int, times: Sequence[Sequence[int]] = ()
) -> list[Passage]:
    """Passages of about `size` steps, or cue by cue. `times` has each row's `step_times`."""
    times = times or [()] * len(rows)
    cuts = [[0] * len(rows), *_cuts(rows, size, times), [len(row.alignment) for row in rows]]
    passages = []
    for pieces in zip(*map(_pieces, rows, zip(*cuts, strict=True)), strict=True):
        filled = [at for at, piece in enumerate(pieces) if piece.aligned.alignment]
        if filled:
            starts = (times[at][pieces[at].position] for at in filled if times[at])
            passages.append(Passage(list(pieces), next(starts, None)))
    return passages


def joined(first: Passage, second: Passage) -> Passage:
    """Two passages that follow one another, as one."""
    pieces = [
        piece._replace(aligned=AlignedRow._make(map(add, piece.aligned, following.aligned)))
        for piece, following in zip(first.pieces, second.pieces, strict=True)
    ]
    return Passage(pieces, first.time)


def _cuts(rows: Sequence[AlignedRow], size: int, times: Sequence[Sequence[int]]) -> Iterator[_Cut]:
    gaps = list(map(_gaps, rows))
    tokens = max(map(len, gaps)) - 1
    timed = next((at for at, each in enumerate(times) if each), None)
    clock = [] if timed is None else [times[timed][gap.stop] for gap in gaps[timed][:-1]]
    width, started = 0, clock[0] if clock else 0
    for token in range(tokens + 1):
        added = [
            each[token] if token < len(each) else range(each[-1].stop, each[-1].stop)
            for each in gaps
        ]
        before, after = (clock[at] if 0 <= at < len(clock) else None for at in (token - 1, token))
        moments = _moments(added, times, before, in_cue=before == after) if any(added) else []
        stops = [_reaching(added, times, before, moment) for moment in moments]
        starts, ends = [gap.start for gap in added], [gap.stop for gap in added]
        for first, last in pairwise([starts, *stops, ends]):
            longest = max(map(sub, last, first))
            for passed in range(size, longest, size):
                yield [min(start + passed, stop) for start, stop in zip(first, last, strict=True)]
            if last is not ends:
                yield last
        width += max(map(len, added))
        new_cue = after is not None and (moments or after - started >= _SHORTEST_MILLISECONDS)
        if new_cue or (token < tokens and _is_full(rows[0].reference, token, width, size)):
            if after not in moments[-1:]:  # Or else the cue began with what was added.
                yield ends
            width, started = 0, after or 0
        width += 1


def _moments(
    added: list[range], times: Sequence[Sequence[int]], before: int | None, in_cue: bool
) -> list[int]:
    """The times of what the systems added in cues of their own. Only a distant one splits a cue."""
    found = {each[at] for gap, each in zip(added, times, strict=True) if each for at in gap}
    least = _DISTANT_MILLISECONDS if in_cue else 1
    return sorted(moment for moment in found if before is None or abs(moment - before) >= least)


def _reaching(
    added: list[range], times: Sequence[Sequence[int]], before: int | None, moment: int
) -> _Cut:
    return [
        bisect_left(each, True, gap.start, gap.stop, key=lambda time: before != time >= moment)
        if each
        else gap.start
        for gap, each in zip(added, times, strict=True)
    ]


def _is_full(reference: Sequence[str], token: int, width: int, size: int) -> bool:
    """Characters are cut after a space, unless none comes."""
    if width < size:
        return False
    return not isinstance(reference, str) or reference[token - 1 : token] == " " or width > 2 * size


def _gaps(row: AlignedRow) -> list[range]:
    """The positions of the insertions before each reference token, and after the last."""
    kept = [position for position, kind in enumerate(row.alignment) if kind != "I"]
    return [range(a + 1, b) for a, b in pairwise([-1, *kept, len(row.alignment)])]


def _pieces(row: AlignedRow, cuts: Sequence[int]) -> Iterator[Piece]:
    i = j = 0
    for start, stop in pairwise(cuts):
        kinds = row.alignment[start:stop]
        wanted = row.reference[i : i + len(kinds) - kinds.count("I")]
        given = row.hypothesis[j : j + len(kinds) - kinds.count("D")]
        yield Piece(AlignedRow(wanted, given, kinds), start, i, j)
        i += len(wanted)
        j += len(given)
