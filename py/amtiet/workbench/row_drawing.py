"""A row or a passage as the page draws it: the reference once, and the systems beneath it.

Text goes as runs of `[text, kind, found]`, where `found` says that the search found it.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import groupby, islice, pairwise, repeat
from typing import NamedTuple

from amtiet.analysis.alignments import Stretch, as_text
from amtiet.analysis.lineup import Spot, line_up
from amtiet.analysis.passages import Passage, Piece
from amtiet.analysis.written import Span, WrittenText, letters
from amtiet.messages.numbers import clock
from amtiet.views import View
from amtiet.workbench.open_row import (
    PASSAGE_STEPS,
    PASSAGES_IN_A_WHOLE_ROW,
    Attempt,
    Highlights,
    OpenRow,
)

Runs = list[tuple[str, str, bool]]


class _Tokens(NamedTuple):
    """Quotes a text as it was scored."""

    tokens: Sequence[str]

    def quote(self, first: int, last: int) -> str:
        return ("" if isinstance(self.tokens, str) else " ").join(self.tokens[first:last])

    def wholes(self, first: int, last: int) -> Iterable[Span]:
        return pairwise(range(first, last + 1))


class _Shown(NamedTuple):
    attempt: Attempt
    piece: Piece
    highlights: Highlights

    def reference(self, start: int, end: int, kinds: Iterable[str] = repeat("")) -> Runs:
        offset, attempt = self.piece.reference_start, self.attempt
        text = attempt.written[0] if attempt.written else _Tokens(attempt.aligned.reference)
        return _runs(text, offset + start, offset + end, kinds, self.highlights.reference)

    def hypothesis(self, start: int, end: int, kinds: Iterable[str]) -> Runs:
        offset, attempt = self.piece.hypothesis_start, self.attempt
        # A translation's marks are tokens, and match or fail to like any other.
        written = None if attempt.translation else attempt.written
        text = written[1] if written else _Tokens(attempt.aligned.hypothesis)
        return _runs(text, offset + start, offset + end, kinds, self.highlights.hypothesis)

    def reach(self, difference: Stretch) -> Span:
        """So that `1975` stands over `1976`, and not `lăm` over `sáu`."""
        assert self.attempt.written
        (wanted, given), (aligned, _, i, j) = self.attempt.written, self.piece
        _, _, start, end, given_start, given_end = difference
        first, last = given.whole_tokens(j + given_start, j + given_end)
        size = len(aligned.reference)
        start, end = max(start + first - j - given_start, 0), min(end + last - j - given_end, size)
        first, last = wanted.whole_tokens(i + start, i + end)
        return max(first - i, 0), min(last - i, size)


def drawn(opened: OpenRow, passage: Passage, highlights: Sequence[Highlights]) -> View:
    shown = list(map(_Shown, opened.attempts, passage.pieces, highlights))
    view: View = {
        "time": None if passage.time is None else clock(passage.time),
        "start": passage.time,
        "systems": list(map(_system, shown)),
    }
    if translation := shown[0].attempt.translation:
        first, *others = translation.references
        is_whole = len(shown[0].piece.aligned.alignment) == len(shown[0].attempt.aligned.alignment)
        further = (
            [(_Tokens(each).quote(0, len(each)), "", False)]
            for each in others
            if first and each and is_whole
        )
        own = shown[0].reference(0, len(shown[0].piece.aligned.reference))
        return view | {"references": [own, *further]}
    # With several references, each system stands under the one that it is closest to.
    facing: dict[tuple[str, ...], list[_Shown]] = {}
    for each in shown:
        facing.setdefault(tuple(each.piece.aligned.reference), []).append(each)
    return view | {"lineups": list(map(_lineup, facing.values()))}


def _system(shown: _Shown) -> View:
    attempt, piece, _ = shown
    view: View = {"errors": attempt.faults(piece), "texts": list(map(as_text, piece.aligned[:2]))}
    if translation := attempt.translation:
        start, length = piece.hypothesis_start, len(piece.aligned.hypothesis)
        orders = translation.orders[start : start + length]
        view["runs"] = shown.hypothesis(0, length, (str(min(order, 2)) for order in orders))
        view["shifts"] = [
            phrase.replace("_", " ")
            for phrase, places in zip(translation.shifts, translation.moved, strict=True)
            if start <= places[0] < start + length
        ]
    return view


def _lineup(shown: list[_Shown]) -> View:
    first, done, segments = shown[0], 0, []
    reach = first.attempt.written and (lambda at, difference: shown[at].reach(difference))
    for spot in line_up([each.piece.aligned for each in shown], reach):
        segments += [{"runs": first.reference(done, spot.start)}, _spot(shown, spot)]
        done = spot.end
    segments.append({"runs": first.reference(done, len(first.piece.aligned.reference))})
    return {"systems": [each.attempt.system for each in shown], "segments": segments}


def _spot(shown: list[_Shown], spot: Spot) -> View:
    """Systems that have the same there, but for case and marks that do not count, share a line."""
    variants: dict[tuple[str, ...], View] = {}
    marked, start = False, None
    for at, stretch in spot.stretches.items():
        attempt, piece, highlights = shown[at]
        tokens = piece.aligned.hypothesis[stretch.hypothesis_start : stretch.hypothesis_end]
        variant = _variant(shown[at], stretch)
        spelling = letters("".join(text for text, _, _ in variant["runs"]))
        variant = variants.setdefault((spelling, *tokens), variant)
        variant["systems"].append(attempt.system)
        position = piece.position + stretch.position
        marked |= not highlights.positions.isdisjoint(
            range(position, position + len(stretch.kinds))
        )
        if attempt.times and start is None:
            start = attempt.times[position]
    # In a long spot, the reference shows which of its tokens are at issue.
    kinds = (stretch.kinds.replace("I", "") for stretch in spot.stretches.values())
    disputed = ("H" if set(each) == {"H"} else "S" for each in zip(*kinds, strict=True))
    return {
        "runs": shown[0].reference(spot.start, spot.end, disputed),
        "variants": list(variants.values()),
        "marked": marked,
        "start": start,
    }


def _variant(shown: _Shown, stretch: Stretch) -> View:
    """A loop is cut short, where its row is too long to be shown whole."""
    _, kinds, first, last, start, end = stretch
    size = PASSAGE_STEPS[shown.attempt.result.unit]
    is_long = len(shown.piece.aligned.alignment) > PASSAGES_IN_A_WHOLE_ROW * size
    stop = min(end, start + last - first + size) if is_long else end
    runs = shown.hypothesis(start, stop, kinds.replace("D", ""))
    return {"systems": [], "runs": runs, "left_out": end - stop}


def _runs(
    text: WrittenText | _Tokens, first: int, last: int, kinds: Iterable[str], found: Container[int]
) -> Runs:
    """What was written as one is drawn as one, and is wrong if any of its tokens is."""
    kinds = iter(kinds)

    def look(whole: Span) -> tuple[str, bool]:
        own = list(islice(kinds, whole[1] - whole[0]))
        kind = next((each for each in own if each != "H"), "H")
        return kind, any(at in found for at in range(*whole))

    runs = []
    for (kind, is_found), run in groupby(text.wholes(first, last), look):
        wholes = list(run)
        runs.append((text.quote(wholes[0][0], wholes[-1][1]), kind, is_found))
    return runs
