"""Subtitles that show the same words again: to highlight the next one, or as they scroll."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from amtiet.limits import MAX_ROW_SYLLABLES
from amtiet.readers.file import File
from amtiet.readers.notes import unscored
from amtiet.readers.questions import settled
from amtiet.readers.transcript import Cue, Transcript, from_cues, row_too_long

_WORDS_ON_SCREEN = 20
_LONG_ROLL = 8


class Caption(NamedTuple):
    start: int
    number: int
    lines: list[str]
    # How far along its text the markup is. See `highlight`.
    highlight: int | None

    @property
    def text(self) -> str:
        return " ".join(self.lines)


def highlight(pieces: list[str]) -> int | None:
    """A number that grows as tags move along a line, from the pieces of text between them.

    Tags around the whole line only style it, and give 0.
    """
    *tags, end = accumulate(len("".join(piece.split())) for piece in pieces)
    if not tags:
        return None
    return sum(tags) if any(0 < at < end for at in tags) else 0


def spoken_once(
    file: File, captions: list[Caption], *, known_to_scroll: bool = False
) -> Transcript:
    shown = sorted((each for each in captions if each.lines), key=lambda each: each[:2])
    repeats: list[str] = []
    if not known_to_scroll:
        shown = _without_highlights(shown, repeats)
    if known_to_scroll or _scrolls(file, shown):
        shown = _without_carried_words(shown, repeats)
    if repeats:
        file.notes.append(unscored("scrolling_captions", file.name, repeats))
    # The whole file is one row.
    if sum(len(each.text.split()) for each in shown) > MAX_ROW_SYLLABLES:
        raise row_too_long(file.name, "1")
    cues = [Cue(each.start, each.text) for each in shown]
    return from_cues(file.name, cues, [each.number for each in shown])


def _without_highlights(captions: list[Caption], repeats: list[str]) -> list[Caption]:
    """A line is the same while its highlight moves on. When that starts over, so does speech."""
    if not any(
        a.lines == b.lines and (b.highlight or 0) > (a.highlight or 0)
        for a, b in pairwise(captions)
    ):
        return captions
    kept: list[Caption] = []
    reached = -1
    for caption in captions:
        # In a pause between two words, the line shows with no highlight.
        if caption.highlight is None:
            moves_on = reached >= 0
        else:
            moves_on = caption.highlight > reached or caption.highlight == 0 < reached
        if kept and caption.lines == kept[-1].lines and moves_on:
            repeats.append(caption.text)
        else:
            kept.append(caption)
            reached = -1
        reached = max(reached, -1 if caption.highlight is None else caption.highlight)
    return kept


def _carried(before: Caption, caption: Caption) -> int:
    """How many of a caption's first characters were already on screen, as its last lines."""
    for first in range(max(0, len(before.lines) - 3), len(before.lines)):
        tail = " ".join(before.lines[first:])
        if f"{caption.text} ".startswith(f"{tail} "):
            return len(tail)
    if len(before.lines) == len(caption.lines) == 1:  # A single line scrolls sideways.
        words = before.text.rsplit(maxsplit=_WORDS_ON_SCREEN)
        tails = (" ".join(words[first:]) for first in range(1, len(words) - 1))
        return next((len(tail) for tail in tails if caption.text.startswith(f"{tail} ")), 0)
    return 0


def _scrolls(file: File, captions: list[Caption]) -> bool:
    """A whole cue that comes twice was said twice, unless the others show that the file scrolls."""
    steps = [(a, b) for a, b in pairwise(captions) if a.lines != b.lines]
    carrying = [(a, b) for a, b in steps if _carried(a, b)]
    rolling = [b for a, b in carrying if len(b.lines) > 1 and b.lines[0] in a.lines]
    # A verse may pick up the line before it, but not for long, nor while the screen fills.
    fills = bool(steps) and len(steps[0][0].lines) < len(steps[0][1].lines) and steps[0] in carrying
    sure = fills or len(rolling) >= _LONG_ROLL or all(len(each.lines) > 2 for each in rolling)
    if sure and len(rolling) > 1 and 3 * len(carrying) >= 2 * len(steps):
        return file.reading.scrolling is not False
    if 3 * len(carrying) < len(steps) or not (rolling or len(carrying) > 1):
        return False
    shown = dict.fromkeys((each.number, " / ".join(each.lines)) for two in carrying for each in two)
    return settled("scrolling", file.reading.scrolling, "ambiguous_repeats", file.name, shown)


def _without_carried_words(captions: list[Caption], repeats: list[str]) -> list[Caption]:
    kept = captions[:1]
    for before, caption in pairwise(captions):
        if carried := _carried(before, caption):
            repeats.append(caption.text[:carried])
        if new := caption.text[carried:].strip():
            kept.append(caption._replace(lines=[new]))
    return kept
