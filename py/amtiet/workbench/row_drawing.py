"""A row or a passage as the page draws it: the reference once, and the systems beneath it.

Text goes as runs of `[text, kind, found]`, where `found` says that the search found it.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import groupby, repeat
from typing import NamedTuple

from amtiet.analysis.alignments import Stretch, as_text
from amtiet.analysis.lineup import Spot, line_up
from amtiet.analysis.passages import Passage, Piece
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
# From the first token and the one after the last, to their text.
_Quote = Callable[[int, int], str]


class _Shown(NamedTuple):
    attempt: Attempt
    piece: Piece
    highlights: Highlights

    def reference(self, start: int, end: int, kinds: Iterable[str] = repeat("")) -> Runs:
        offset, attempt = self.piece.reference_start, self.attempt
        quote = attempt.written.quote if attempt.written else _quoter(attempt.aligned.reference)
        return _runs(quote, range(offset + start, offset + end), kinds, self.highlights.reference)

    def hypothesis(self, start: int, end: int, kinds: Iterable[str]) -> Runs:
        offset, quote = self.piece.hypothesis_start, _quoter(self.attempt.aligned.hypothesis)
        return _runs(quote, range(offset + start, offset + end), kinds, self.highlights.hypothesis)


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
            [(_quoter(each)(0, len(each)), "", False)]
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
    for spot in line_up([each.piece.aligned for each in shown]):
        segments += [{"runs": first.reference(done, spot.start)}, _spot(shown, spot)]
        done = spot.end
    segments.append({"runs": first.reference(done, len(first.piece.aligned.reference))})
    return {"systems": [each.attempt.system for each in shown], "segments": segments}


def _spot(shown: list[_Shown], spot: Spot) -> View:
    """Systems that have the same there share a line."""
    variants: dict[tuple[str, ...], View] = {}
    marked, start = False, None
    for at, stretch in spot.stretches.items():
        attempt, piece, highlights = shown[at]
        tokens = piece.aligned.hypothesis[stretch.hypothesis_start : stretch.hypothesis_end]
        variant = variants.setdefault(tuple(tokens), _variant(shown[at], stretch))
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


def _quoter(tokens: Sequence[str]) -> _Quote:
    joint = "" if isinstance(tokens, str) else " "
    return lambda start, end: joint.join(tokens[start:end])


def _runs(quote: _Quote, tokens: range, kinds: Iterable[str], found: Container[int]) -> Runs:
    runs, start = [], tokens.start
    for (kind, is_found), run in groupby(zip(kinds, map(found.__contains__, tokens), strict=False)):
        end = start + len(list(run))
        runs.append((quote(start, end), kind, is_found))
        start = end
    return runs
