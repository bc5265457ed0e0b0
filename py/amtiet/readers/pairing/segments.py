"""Rows that are placed by recording and time, as in STM and CTM, made into rows with ids."""

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate

from amtiet.readers.notes import Note, unscored
from amtiet.readers.pairing.rows import filled_length
from amtiet.readers.transcript import Span, Transcript

_IGNORED = "IGNORE_TIME_SEGMENT_IN_SCORING"

# For each channel of each recording, its rows in time order.
_Channels = dict[str, list[tuple[Span, int]]]


def by_time(sides: list[Transcript], notes: list[Note]) -> list[Transcript]:
    """The first side's segments take the words said in them. Otherwise a row is a recording."""
    stereo = {name for side in sides for name in _with_several_channels(side)}
    channels = [_channels(side, stereo) for side in sides]
    first = sides[0]
    ignored = {
        name: [span for span, row in rows if first.texts[row].upper() == _IGNORED]
        for name, rows in channels[0].items()
    }
    spoken = [_heard(side, own, ignored, notes) for side, own in zip(sides, channels, strict=True)]
    kept = sorted(row for rows in spoken[0].values() for _, row in rows)
    line_by_line = (
        side.ids is None and filled_length(side) <= len(kept) <= len(side.texts)
        for side in sides
        if not side.spans
    )
    if not (first.spans and first.ids and all(line_by_line)):
        return [_by_recording(*each) for each in zip(sides, spoken, strict=True)]
    leader = _only_rows(first, kept)
    others = zip(sides[1:], spoken[1:], strict=True)
    return [leader, *(_in_segments(side, own, first, spoken[0]) for side, own in others)]


def _with_several_channels(side: Transcript) -> set[str]:
    seen: dict[str, str] = {}
    spans = side.spans or ()
    return {s.recording for s in spans if seen.setdefault(s.recording, s.channel) != s.channel}


def _channels(side: Transcript, stereo: set[str]) -> _Channels:
    """Tools call a lone channel `1` or `A` as they please, so only several are told apart."""
    found: _Channels = defaultdict(list)
    for row, span in sorted(enumerate(side.spans or ()), key=lambda each: each[1].start):
        name = f"{span.recording}-{span.channel}" if span.recording in stereo else span.recording
        found[name].append((span, row))
    return dict(sorted(found.items()))


def _middle(span: Span) -> float:
    return (span.start + span.end) / 2


def _heard(
    side: Transcript, channels: _Channels, ignored: dict[str, list[Span]], notes: list[Note]
) -> _Channels:
    kept: _Channels = {}
    left = []
    for name, rows in channels.items():
        gaps = ignored.get(name, [])
        for span, row in rows:
            at = bisect_right(gaps, _middle(span), key=lambda gap: gap.start)
            if at and _middle(span) <= gaps[at - 1].end:
                left.append(side.texts[row])
            else:
                kept.setdefault(name, []).append((span, row))
    if left:
        notes.append(unscored("ignored_segments", side.file, left))
    return kept


def _only_rows(side: Transcript, rows: list[int]) -> Transcript:
    return side._replace(
        texts=[side.texts[row] for row in rows],
        lines=[side.lines[row] for row in rows],
        ids=side.ids and [side.ids[row] for row in rows],
        others={name: [cells[row] for row in rows] for name, cells in side.others.items()},
    )


def _joined(side: Transcript, groups: dict[str, list[int]]) -> Transcript:
    texts = [" ".join(side.texts[row] for row in rows) for rows in groups.values()]
    lines = [side.lines[rows[0] if rows else 0] for rows in groups.values()]
    return side._replace(texts=texts, lines=lines, ids=list(groups), spans=None, others={})


def _by_recording(side: Transcript, channels: _Channels) -> Transcript:
    groups = {name: [row for _, row in rows] for name, rows in channels.items()}
    return _joined(side, groups) if side.spans else side


def _in_segments(
    side: Transcript, channels: _Channels, first: Transcript, segments: _Channels
) -> Transcript:
    """A word goes to the segment that holds its middle, or else to the next, as in sclite."""
    if not side.spans or not first.ids:
        return side
    groups: dict[str, list[int]] = {}
    for name, rows in channels.items():
        if name not in segments:
            groups[name] = [row for _, row in rows]
            continue
        keys = [first.ids[row] for _, row in segments[name]]
        groups |= {key: [] for key in keys}
        ends = list(accumulate((span.end for span, _ in segments[name]), max))
        for span, row in rows:
            # Segments may overlap, and then only the same id tells whose words these are.
            same = side.ids[row] if side.ids and side.ids[row] in groups else None
            groups[same or keys[min(bisect_right(ends, _middle(span)), len(keys) - 1)]].append(row)
    return _joined(side, groups)
