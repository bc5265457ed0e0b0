"""TER, the translation edit rate: edit distance in which moving a phrase is one edit.

The fewest such edits take too long to find, so TER is greedy. It makes the shift that lowers the
edit distance most, and again, until no shift helps. The limits and the ties are sacreBLEU's.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

Token = TypeVar("Token")
# `cost(i, j)` is the edit distance between `hypothesis[:i]` and `reference[:j]`.
Cost = Callable[[int, int], float]

LONGEST_PHRASE = 10
FARTHEST_MATCH = 50
# Once a row has met this many candidates its search ends, without that round's shift.
MOST_CANDIDATES = 1000
BEAM = 25


class Shift(NamedTuple):
    """`length` tokens are taken out at `start`, and put back so that they begin at `to`."""

    start: int
    length: int
    to: int

    def apply(self, tokens: Sequence[Token]) -> list[Token]:
        end = self.start + self.length
        rest = [*tokens[: self.start], *tokens[end:]]
        return [*rest[: self.to], *tokens[self.start : end], *rest[self.to :]]


class Candidate(NamedTuple):
    """A phrase of the hypothesis, and the gap to which it might go."""

    start: int
    length: int
    gap: int

    def shift(self, tokens: int) -> Shift:
        past_itself = self.gap > self.start + self.length
        to = self.gap - self.length if past_itself else min(self.gap, tokens - self.length)
        return Shift(self.start, self.length, to)

    def tie_rank(self) -> tuple[int, int, int]:
        """Among equal gains the lowest wins: the longest phrase, the first, the first gap."""
        return -self.length, self.start, self.gap


class Edits(NamedTuple):
    """The shifts in the order made, and then the H, S, D and I that are left to do."""

    shifts: tuple[Shift, ...]
    alignment: str
    # Whether the search ended at `MOST_CANDIDATES`, so that more shifts might have helped.
    cut_short: bool = False

    @property
    def total(self) -> int:
        return len(self.shifts) + len(self.alignment) - self.alignment.count("H")

    def moves(self, tokens: int) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...]]:
        """As places in the hypothesis: what each shift moved, and the order after the last."""
        order, moved = list(range(tokens)), []
        for shift in self.shifts:
            moved.append(tuple(order[shift.start : shift.start + shift.length]))
            order = shift.apply(order)
        return tuple(moved), tuple(order)


def score(references: Sequence[Sequence[str]], hypothesis: Sequence[str]) -> float | None:
    """One row's TER: the edits to the nearest reference, per hundred tokens of the average one."""
    fewest = min(find_edits(reference, hypothesis).total for reference in references)
    length = sum(map(len, references)) / len(references)
    return 100 * fewest / length if length else None


def find_edits(reference: Sequence[str], hypothesis: Sequence[str], beam: bool = False) -> Edits:
    """With `beam`, alignments keep near the table's diagonal, as sacreBLEU's do."""
    bands = allowed_bands(len(reference), len(hypothesis), beam)
    corner = len(hypothesis), len(reference)
    shifts: list[Shift] = []
    met = 0
    while True:
        cost = cost_table(reference, hypothesis, bands)
        alignment = walk_back(reference, hypothesis, cost)
        found = sorted(candidates(reference, hypothesis, alignment), key=Candidate.tie_rank)
        met += len(found)
        if met >= MOST_CANDIDATES:
            return Edits(tuple(shifts), alignment, cut_short=True)
        best, lowest = None, cost(*corner)
        for candidate in found:
            shift = candidate.shift(len(hypothesis))
            distance = cost_table(reference, shift.apply(hypothesis), bands)(*corner)
            if distance < lowest:
                best, lowest = shift, distance
        if best is None:
            return Edits(tuple(shifts), alignment)
        shifts.append(best)
        hypothesis = best.apply(hypothesis)


def candidates(
    reference: Sequence[str], hypothesis: Sequence[str], alignment: str
) -> Iterator[Candidate]:
    """Each phrase that both texts have and both have an error in, with each gap near its match."""
    given, wanted = alignment.replace("D", ""), alignment.replace("I", "")
    gaps = aligned_gaps(alignment)
    for start in range(len(hypothesis)):
        for match in range(max(start - FARTHEST_MATCH, 0), start + FARTHEST_MATCH + 1):
            longest = min(LONGEST_PHRASE, len(hypothesis) - start, len(reference) - match)
            for length in range(1, longest + 1):
                if hypothesis[start + length - 1] != reference[match + length - 1]:
                    break
                right = "H" * length
                if right in (given[start : start + length], wanted[match : match + length]):
                    continue
                if start < gaps[match + 1] <= start + length:  # It is there already.
                    continue
                for gap in set(gaps[match : match + length + 1]):
                    yield Candidate(start, length, gap)


def aligned_gaps(alignment: str) -> list[int]:
    """Item `j` is the gap of the hypothesis that the alignment reaches with `reference[:j]`."""
    gaps, gap = [0], 0
    for step in alignment:
        gap += step != "D"
        if step != "I":
            gaps.append(gap)
    return gaps


def allowed_bands(reference_length: int, hypothesis_length: int, beam: bool) -> list[range]:
    """Item `i` has each `j` for which `hypothesis[:i]` may be aligned with `reference[:j]`."""
    whole = range(reference_length + 1)
    if not beam or not hypothesis_length:
        return [whole] * (hypothesis_length + 1)
    slope = reference_length / hypothesis_length
    # On a steep diagonal the bands must be wider, or one would not touch the next.
    reach = math.ceil(slope / 2 + BEAM) if slope > 2 * BEAM else BEAM
    middles = (math.floor(i * slope) for i in range(1, hypothesis_length + 1))
    return [whole, *(whole[max(middle - reach, 0) : middle + reach] for middle in middles)]


def cost_table(reference: Sequence[str], hypothesis: Sequence[str], bands: Sequence[range]) -> Cost:
    table = [[math.inf] * (len(reference) + 1) for _ in bands]
    for i, band in enumerate(bands):
        for j in band:
            if i and j:
                differ = hypothesis[i - 1] != reference[j - 1]
                table[i][j] = min(
                    table[i - 1][j - 1] + differ, table[i - 1][j] + 1, table[i][j - 1] + 1
                )
            else:
                table[i][j] = i + j
    return lambda i, j: table[i][j]


def walk_back(reference: Sequence[str], hypothesis: Sequence[str], cost: Cost) -> str:
    """A cheapest alignment. On a tie it takes the diagonal, then an insertion, then a deletion."""
    i, j = len(hypothesis), len(reference)
    left = cost(i, j)
    steps = []
    while i and j and left:
        differ = hypothesis[i - 1] != reference[j - 1]
        if cost(i - 1, j - 1) + differ == left:
            step, i, j = "S" if differ else "H", i - 1, j - 1
        elif cost(i - 1, j) + 1 == left:
            step, i = "I", i - 1
        else:
            step, j = "D", j - 1
        steps.append(step)
        left -= step != "H"
    return ("I" * i + "D" * j if left else "H" * i) + "".join(reversed(steps))
