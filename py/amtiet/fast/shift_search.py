"""`ter.find_edits`, without a table for each candidate.

A column of the table is two integers, as in `columns`. A shift changes only a stretch of the
hypothesis, so only that stretch's columns are computed. They start from the column before it, and
meet the costs of the rest, which come from a second table that runs backwards.

The beam needs no infinite cells. It is enough that no token matches outside it, since a path that
leaves the beam and matches nothing there is no cheaper than one along its edge.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from operator import add, and_, sub

from amtiet.fast.columns import places_of, sweep
from amtiet.metrics import ter
from amtiet.metrics.ter import Candidate, Edits, Shift

# Where a column's cost rises from one reference token to the next, and where it falls.
_Column = tuple[int, int]


def find_edits(reference: Sequence[str], hypothesis: Sequence[str], beam: bool = False) -> Edits:
    if reference == hypothesis:
        return Edits((), "H" * len(reference))
    if not reference or not hypothesis:
        return Edits((), "D" * len(reference) + "I" * len(hypothesis))
    search = _Search(list(reference), list(hypothesis), beam)
    shifts: list[Shift] = []
    allowed = ter.MOST_CANDIDATES
    while True:
        alignment = ter.walk_back(reference, search.hypothesis, search.cost)
        found = list(islice(search.candidates(alignment), allowed))
        allowed -= len(found)
        best = search.best_shift(found) if allowed else None
        if best is None:
            return Edits(tuple(shifts), alignment, cut_short=not allowed)
        shifts.append(best)
        search.make(best)


class _Table:
    """The columns of one direction, computed as far as they are asked for."""

    def __init__(self, reference: Sequence[str], spans: Sequence[tuple[int, int]]) -> None:
        """With a beam, `spans` has the reference tokens that each hypothesis token may match."""
        self.places = places_of(reference)
        self._every = (1 << len(reference)) - 1
        self._beam = [(1 << stop) - (1 << start) for start, stop in spans]
        self.columns: list[_Column] = [(self._every, 0)]

    def column(self, number: int, hypothesis: Sequence[str]) -> _Column:
        if number > (known := len(self.columns) - 1):
            self.columns += self.following(known, hypothesis[known:number])
        return self.columns[number]

    def following(self, number: int, tokens: Sequence[str]) -> list[_Column]:
        """The columns that these tokens would add after column `number`."""
        every, places = self._every, self.places
        rises, falls = self.columns[number]
        masks = [places.get(token, 0) for token in tokens]
        if self._beam:
            masks = list(map(and_, masks, self._beam[number : number + len(tokens)]))
        swept, last_falls = sweep(masks, rises, falls, every, "jiwer")
        # Each comes with the falls of the column before it.
        return [(this[0], after[1]) for this, after in pairwise([*swept, (0, last_falls)])]


class _Search:
    """A hypothesis as it stands after the shifts so far."""

    def __init__(self, reference: list[str], hypothesis: list[str], beam: bool) -> None:
        self.reference, self.hypothesis = reference, hypothesis
        size = len(reference)
        self._beam = beam = beam and size >= ter.BEAM
        self._bands = ter.allowed_bands(size, len(hypothesis), beam)
        spans = []
        if beam:
            spans = [
                (max(before.start, after.start - 1), min(before.stop, after.stop - 1))
                for before, after in pairwise(self._bands)
            ]
        mirrored = [(size - stop, size - start) for start, stop in reversed(spans)]
        self._forward = _Table(reference, spans)
        self._backward = _Table(reference[::-1], mirrored)
        self._forward.column(len(hypothesis), hypothesis)

    def make(self, shift: Shift) -> None:
        start, stop = _stretch(shift)
        self.hypothesis = shift.apply(self.hypothesis)
        del self._forward.columns[start + 1 :]
        del self._backward.columns[len(self.hypothesis) - stop + 1 :]
        self._forward.column(len(self.hypothesis), self.hypothesis)

    def cost(self, i: int, j: int) -> float:
        if j not in self._bands[i]:
            return math.inf
        rises, falls = self._forward.columns[i]
        above = (1 << j) - 1
        return i + (rises & above).bit_count() - (falls & above).bit_count()

    def candidates(self, alignment: str) -> Iterator[Candidate]:
        """`ter.candidates`, looking only where tokens match and an error is near."""
        reference, hypothesis, places = self.reference, self.hypothesis, self._forward.places
        given = alignment.replace("D", "").replace("S", "I")
        wanted = alignment.replace("I", "").replace("S", "D")
        gaps = ter.aligned_gaps(alignment)
        near = (2 << 2 * ter.FARTHEST_MATCH) - 1
        for start, token in enumerate(hypothesis):
            error = given.find("I", start, start + ter.LONGEST_PHRASE)
            if error < 0 or token not in places:
                continue
            matches = places[token] << ter.FARTHEST_MATCH >> start & near
            while matches:
                place = matches.bit_length() - 1
                matches ^= 1 << place
                match = start + place - ter.FARTHEST_MATCH
                if hypothesis[start : error + 1] != reference[match : match + error + 1 - start]:
                    continue
                longest = min(ter.LONGEST_PHRASE, len(hypothesis) - start, len(reference) - match)
                for length in range(error + 1 - start, longest + 1):
                    if hypothesis[start + length - 1] != reference[match + length - 1]:
                        break
                    if start < gaps[match + 1] <= start + length:
                        break
                    if "D" in wanted[match : match + length]:
                        for gap in set(gaps[match : match + length + 1]):
                            yield Candidate(start, length, gap)

    def best_shift(self, found: list[Candidate]) -> Shift | None:
        tokens = len(self.hypothesis)
        best = None
        lowest = now = self.cost(tokens, len(self.reference))
        ranked = sorted(found, key=Candidate.tie_rank)
        for shift in dict.fromkeys([candidate.shift(tokens) for candidate in ranked]):
            # Deleting and inserting the phrase, or what it passes, would undo the shift. That
            # bounds its gain, unless it can bring tokens into the beam.
            most_gain = 2 * min(shift.length, abs(shift.to - shift.start))
            if self._beam or now - most_gain < lowest:
                distance = self._distance_after(shift)
                if distance < lowest:
                    best, lowest = shift, distance
        return best

    def _distance_after(self, shift: Shift) -> int:
        hypothesis, size = self.hypothesis, len(self.reference)
        start, stop = _stretch(shift)
        changed = Shift(shift.start - start, shift.length, shift.to - start)
        before = self._forward.following(start, changed.apply(hypothesis[start:stop]))[-1]
        after = self._backward.column(len(hypothesis) - stop, hypothesis[::-1])
        # The cheapest path crosses from one to the other at some row. This goes up from the last.
        rises, falls = (f"{bits:0{size}b}".encode() for bits in before)
        later_rises, later_falls = (f"{bits:0{size}b}".encode()[::-1] for bits in after)
        steps = map(sub, map(add, falls, later_rises), map(add, rises, later_falls))
        last = len(hypothesis) + before[0].bit_count() - before[1].bit_count()
        lowest: int = min(accumulate(steps, initial=last))
        return lowest


def _stretch(shift: Shift) -> tuple[int, int]:
    """Where the tokens that a shift changes start and stop."""
    return min(shift.start, shift.to), max(shift.start, shift.to) + shift.length
