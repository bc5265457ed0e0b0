"""Finds where two lists of lines stop belonging together."""

import re
import unicodedata
from collections.abc import Sequence

_SYLLABLE = re.compile(r"[^\W_]+")
_WINDOW = 3
_NEARBY = (1, -1, 2, -2, 3, -3)
# Two renderings of one sentence share more of their syllables than this; strangers share fewer.
_ALIKE = 0.4
_MARGIN = 0.25
_PROBES = 50


def likeness(first: str, second: str) -> float:
    """The share of their opening syllables that two texts have in common, from 0 to 1."""
    ours, theirs = (
        set(_SYLLABLE.findall(unicodedata.normalize("NFC", text[:200]).lower()))
        for text in (first, second)
    )
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def find_drift(first: Sequence[str], second: Sequence[str], step: int = 1) -> int | None:
    """The first row, of every `step`, from which the lines match better with one side shifted."""
    shifts = dict.fromkeys((len(second) - len(first), *_NEARBY))
    for row in range(0, min(len(first), len(second)), step):
        if first[row] == second[row] or likeness(first[row], second[row]) >= _ALIKE:
            continue
        needed = max(_ALIKE, _window(first, second, row, 0) + _MARGIN)
        if any(_window(first, second, row, shift) >= needed for shift in shifts if shift):
            return row
    return None


def probe_for_drift(first: Sequence[str], second: Sequence[str]) -> int | None:
    """As `find_drift`, but looking at only a few rows of long files."""
    step = len(second) // _PROBES + 1
    row = find_drift(first, second, step)
    if row is None:
        return None
    start, end = max(0, row - step), row + step + 2 * _WINDOW
    return start + (find_drift(first[start:end], second[start:end]) or 0)


def ends_together(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the last lines of two lists of unequal length are the same sentences."""
    shorter = min(len(first), len(second))
    if not shorter:
        return False
    gain = likeness(first[-1], second[-1]) - likeness(first[shorter - 1], second[shorter - 1])
    # Short answers such as "dạ vâng" recur too often to prove anything alone.
    if gain >= 2 * _MARGIN and first[-1].count(" ") > 2:
        return True
    row = max(0, shorter - _WINDOW)
    in_place = _window(first[:shorter], second[:shorter], row, 0)
    return _window(first, second, row, len(second) - len(first)) >= max(
        _ALIKE / 2, in_place + _MARGIN
    )


def are_strangers(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the opening lines mostly have a far better match elsewhere than in their own row."""
    rows = range(min(len(first), len(second), 10))
    moved = sum(
        max(likeness(first[row], text) for text in second[:2000])
        >= likeness(first[row], second[row]) + _ALIKE
        for row in rows
        if likeness(first[row], second[row]) < _ALIKE
    )
    return moved > 1 and 3 * moved >= len(rows)


def _window(first: Sequence[str], second: Sequence[str], row: int, shift: int) -> float:
    ours, theirs = row + max(0, -shift), row + max(0, shift)
    scores = list(map(likeness, first[ours : ours + _WINDOW], second[theirs : theirs + _WINDOW]))
    return sum(scores) / (len(scores) or 1)
