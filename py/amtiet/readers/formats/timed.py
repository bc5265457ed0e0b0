"""Transcripts with a time before each stretch of speech: Whisper's console, YouTube, SBV."""

import re
from collections.abc import Iterable
from itertools import pairwise

from amtiet.readers.file import File, Format
from amtiet.readers.notes import not_data
from amtiet.readers.questions import settled
from amtiet.readers.transcript import Cue, Transcript, from_cues, milliseconds

# All compiled when first needed, which in most runs is never.
_TIME = r"(?:\d\d(?:[:;]\d\d){3}|\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?|\d{1,6}\.\d{1,3}s)"
# A speaker's name may come first, as in `An  0:03` and `An (0:03):`.
_NAME = r"[^\W\d][^:]{0,40}?\s(?=\s+\d[\d:]+\s*$|[\[(][\d:]+[\])]:)"
# Bare seconds are a time only as the two ends of a stretch: `[0.00 - 1.50]`, `0.00 1.50`.
_SECONDS = r"\d{1,5}\.\d{1,3}"
_TO = r"\s?(?:-{1,2}>|[-–,])\s?"
_STAMP = (
    rf"(?:{_NAME}|\[[^\]\d]{{1,40}}\] (?=[\d:]+$)|SPEAKER_\d+ |\*\*(?=\[))?\s*"
    rf"(?P<bracket>[\[(])?(?P<start>{_TIME}|{_SECONDS}(?=(?:{_TO}| ){_SECONDS}))"
    rf"(?P<end>{_TO}{_TIME}|(?<!:\d\d)(?:{_TO}| ){_SECONDS})?(?(bracket)[\])](?:\*\*)?:?|:?(?!\S))"
)
# What Whisper prints first, and the tags of a file of lyrics.
_PREAMBLE = r"Detect(?:ed|ing) language|\[(?:ar|ti|al|au|by|length|offset|re|ve):"
_TITLE_LINES = 6
_SECONDS_OF_SPEECH = 20


def recognises(file: File) -> bool:
    heads = (line[:60] for line in file.opening[: _TITLE_LINES + 1])
    likely = (
        line
        for line in heads
        if ":" in line or ">" in line or line.startswith(("[", "(0.", "0.", "00;"))
    )
    if not any(re.match(_STAMP, line) for line in likely):
        return False
    opening = [piece for line in file.opening for piece in _pieces(line)]
    stamps = list(filter(None, _stamps(opening)))
    if not stamps:
        return False
    first = stamps[0]
    if ">" in first[0] and first.string.count("\t") < 2:
        return True
    if file.verbatim and not file.reading.line_times:
        return False
    no_speech = len(stamps) == len(opening) and all(map(_stands_alone, stamps))
    sparse = 3 * len(stamps) < len(opening) - _TITLE_LINES
    if no_speech or first.string.count("\t") > 1 or (sparse and not _is_clock(first)):
        return False
    starts = [milliseconds(stamp["start"]) for stamp in stamps]
    forward = starts == sorted(starts)
    if forward and _is_clock(first) and (len(stamps) > 1 or first["start"].startswith("00:")):
        return True
    if len(stamps) < 2:
        return False
    # `10:30 sáng mai` is a time of day, and three such lines are a timetable.
    close = all(b - a <= 1000 * _SECONDS_OF_SPEECH for a, b in pairwise(starts))
    timelike = close or len(stamps) > 3 or _starts_early(first) or _is_exact(first)
    suspect = first["bracket"] or (forward and timelike)
    given = file.reading.line_times
    return bool(suspect or given) and settled(
        "line_times", given, "ambiguous_times", file.name, file.filled_lines()
    )


def _pieces(line: str) -> list[str]:
    """A paragraph that opens with `(0:00)` may go on with `(0:04)`. Lyrics time each word."""
    if line[:1] not in ("[", "(") or not line[1:2].isdecimal():
        return [line]
    return re.split(rf" (?=\{line[0]}{_TIME}[\])])", re.sub(rf"<{_TIME}>", "", line))


def _starts_early(stamp: re.Match[str]) -> bool:
    return stamp["start"].startswith(("0:", "00:", "00;", "0."))


def _stands_alone(stamp: re.Match[str]) -> bool:
    return not stamp.string[stamp.end() :].strip()


def _is_exact(stamp: re.Match[str]) -> bool:
    return not re.fullmatch(r"\d+:\d\d", stamp["start"])


def _is_clock(stamp: re.Match[str]) -> bool:
    """Whether it is written as nobody writes a time of day into a sentence."""
    opens = stamp["end"] and milliseconds(stamp["start"]) <= 1000 * _SECONDS_OF_SPEECH
    set_apart = _stands_alone(stamp) or opens or _is_exact(stamp) or "\t" in stamp.string
    return bool(stamp["bracket"] or (set_apart and _starts_early(stamp)))


def _stamps(lines: Iterable[str]) -> list[re.Match[str] | None]:
    """Each line's time, if it is written as the file's first one is. Any other is speech."""
    style, stamps = None, []
    for stamp in map(re.compile(_STAMP).match, lines):
        if stamp:
            marks = stamp["bracket"], bool(stamp["end"])
            style = style or (marks, not any(marks) and _stands_alone(stamp))
            if marks != style[0] or (style[1] and not _stands_alone(stamp)):
                stamp = None
        stamps.append(stamp)
    # A wrapped line may open with a time of day, which is then out of step with both neighbours.
    bare = [
        (at, milliseconds(s["start"]))
        for at, s in enumerate(stamps)
        if s and not s["bracket"] and not s["end"]
    ]
    for (_, before), (at, time), (_, after) in zip(bare, bare[1:], bare[2:], strict=False):
        if before <= after < time and time - after > 1000 * _SECONDS_OF_SPEECH:
            stamps[at] = None
    return stamps


def read(file: File) -> Transcript:
    cues, numbers, titles, start = [], [], [], None
    pieces = [(at, piece) for at, line in enumerate(file.lines, 1) for piece in _pieces(line)]
    for (number, line), stamp in zip(pieces, _stamps(text for _, text in pieces), strict=True):
        if stamp:
            start, line = milliseconds(stamp["start"]), line[stamp.end() :]
        if start is None and line.strip():
            titles.append((number, line))
        elif start is not None and line.strip():
            cues.append(Cue(start, line.strip()))
            numbers.append(number)
    doubtful = [title for title in titles if not re.match(_PREAMBLE, title[1])]
    given = file.reading.skip_asides
    if doubtful and not settled("skip_asides", given, "ambiguous_title", file.name, doubtful):
        cues[:0] = [Cue(0, text) for _, text in doubtful]
        numbers[:0] = [number for number, _ in doubtful]
        titles = sorted(set(titles) - set(doubtful))
    file.notes += not_data(file.name, titles)
    return from_cues(file.name, cues, numbers)


FORMAT = Format("timed", ("sbv", "lrc"), recognises, read)
