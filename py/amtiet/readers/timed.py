"""Transcripts with a time before each stretch of speech: Whisper's console, YouTube, SBV."""

import re

from amtiet.readers.transcript import LISTED, Cue, Note, Transcript, note

_TIME = r"(?:\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?|\d{1,6}\.\d{1,3}s)"
# A speaker's name may come first, as in `An  0:03` and `An (0:03):`.
_NAME = r"[^\W\d][^:]{0,40}?\s(?=\s+\d[\d:]+\s*$|[\[(][\d:]+[\])]:)"
# Compiled when first needed, which in most runs is never.
_STAMP = (
    rf"(?:{_NAME})?\s*([\[(])?({_TIME})"
    rf"(?: ?(?:-{{1,2}}>|[-–,]) ?{_TIME})?(?(1)[\])]:?|:?(?!\S))"
)
_TITLE_LINES = 3


def recognises(lines: list[str]) -> bool:
    """Whether the first lines that are not blank carry a recording's clock."""
    heads = [line for line in lines[: _TITLE_LINES + 1] if ":" in line[:60] or ">" in line[:60]]
    if not any(re.match(_STAMP, line) for line in heads):
        return False
    stamps = list(filter(None, map(re.compile(_STAMP).match, lines)))
    if 3 * len(stamps) < len(lines) - _TITLE_LINES:
        return False
    if ">" in stamps[0][0]:
        return True
    starts = [_milliseconds(stamp[2]) for stamp in stamps]
    # `10:30 sáng mai` is a time of day, but a recording's clock starts near zero.
    recorded = bool(stamps[0][1]) or stamps[0][2].startswith(("0:", "00:"))
    return recorded and len(starts) > 1 and starts == sorted(starts)


def read(name: str, lines: list[str], notes: list[Note]) -> Transcript:
    stamps = map(re.compile(_STAMP).match, lines)
    cues, numbers, titles, start = [], [], [], None
    for number, (line, stamp) in enumerate(zip(lines, stamps, strict=True), 1):
        if stamp:
            start, line = _milliseconds(stamp[2]), line[stamp.end() :]
        if not line.strip():
            continue
        if start is None:
            titles.append(number)
        else:
            cues.append(Cue(start, line.strip()))
            numbers.append(number)
    if titles:
        notes.append(note("not_data", file=name, lines=titles[:LISTED], count=len(titles)))
    return Transcript(name, [cue.text for cue in cues], numbers, cues=tuple(cues))


def _milliseconds(time: str) -> int:
    seconds = 0.0
    for part in time.removesuffix("s").replace(",", ".").split(":"):
        seconds = 60 * seconds + float(part)
    return round(1000 * seconds)
