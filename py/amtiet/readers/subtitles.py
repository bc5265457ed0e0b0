"""SubRip and WebVTT: the spoken text of each cue, without numbers, comments or markup."""

import re

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES
from amtiet.readers.transcript import Cue, Note, Transcript, note, row_too_long

_TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[.,:](\d{1,3}))?"
_TIMING = re.compile(rf"\s*{_TIME}\s*-->\s*{_TIME}(?!\S)")
_BROKEN_TIMING = re.compile(r"\s*\d[\d:.,]{4,14}\s*[-–—]{1,3}\s?>|\s*-->\s*\d+:\d")
_COMMENT = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
_INLINE_TIME = re.compile(r"<[\d:]{5,10}\.\d{3}>")
# Only the tags of the two formats: `<unk>` and `a < b` are text.
_MARKUP = re.compile(
    rf"</?(?:[ibuscv]|font|span|lang|ruby|rt)(?:[.\s][^<>]*)?>|{_INLINE_TIME.pattern}|\{{\\[^{{}}]*\}}",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br ?/?>|\\[Nh]")
_ENTITY = re.compile(r"&#?\w{1,10};")


def recognises(lines: list[str]) -> bool:
    """Whether the first lines that are not blank open a subtitle file."""
    return bool(lines) and (
        lines[0].split(maxsplit=1)[0] == "WEBVTT" or any(map(_TIMING.match, lines[:5]))
    )


def is_webvtt(lines: list[str]) -> bool:
    return next(filter(str.strip, lines), "").lstrip().startswith("WEBVTT")


def read(name: str, lines: list[str], notes: list[Note]) -> Transcript:
    # Automatic captions that scroll time each word, and show each line again in the next cue.
    scrolls = any("><c>" in line and _INLINE_TIME.search(line) for line in lines)
    cues, numbers, repeats, syllables, previous = [], [], 0, 0, ""
    for start, number, payload in sorted(_blocks(name, lines)):
        spoken = list(filter(None, map(_plain, payload)))
        if scrolls and spoken and spoken[0] == previous and not _INLINE_TIME.search(payload[0]):
            del spoken[0]
            repeats += 1
        if spoken:
            previous = spoken[-1]
            cues.append(Cue(start, " ".join(spoken)))
            numbers.append(number)
            # The whole file is one row, so there is no use in reading on past that limit.
            syllables += len(cues[-1].text.split())
            if syllables > MAX_ROW_SYLLABLES:
                raise row_too_long(name, "1")
    if repeats:
        notes.append(note("scrolling_captions", file=name, count=repeats))
    return Transcript(name, [cue.text for cue in cues], numbers, cues=tuple(cues))


def _blocks(name: str, lines: list[str]) -> list[tuple[int, int, list[str]]]:
    """Each cue's start, the line of its timing, and its lines of text."""
    webvtt = is_webvtt(lines)
    blocks: list[tuple[int, int, list[str]]] = []
    in_comment, after_blank = False, True
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if not text:
            # A line of spaces does not end a WebVTT block.
            if not line or not webvtt or not blocks:
                in_comment, after_blank = False, True
            continue
        if timing := _TIMING.match(line):
            hours, minutes, seconds, fraction = timing.groups("0")[:4]
            start = ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)) * 1000
            blocks.append((start + int(fraction.ljust(3, "0")), number, []))
            # Only the cue's settings belong after its timing, but some tools put the text there.
            if not webvtt and not all(":" in word for word in line[timing.end() :].split()):
                blocks[-1][2].append(line[timing.end() :])
            in_comment = False
        elif in_comment or (webvtt and after_blank and _COMMENT.match(text)):
            in_comment = True
        elif (text.isdigit() or (webvtt and after_blank)) and _timing_follows(
            lines, number, across_blank=after_blank and text.isdigit()
        ):
            pass  # The cue's number or name.
        elif not blocks or _BROKEN_TIMING.match(line):
            raise InputError(
                "bad_subtitle",
                f"{name}, line {number}: expected a cue's timing, such as "
                "00:01:02,000 --> 00:01:04,500. Correct the line, or use --format lines if the "
                "file holds plain text.",
                file=name,
                line=number,
            )
        else:
            blocks[-1][2].append(text)
        after_blank = False
    return blocks


def _timing_follows(lines: list[str], number: int, *, across_blank: bool) -> bool:
    following = lines[number : number + 1 + across_blank]
    line = next(filter(str.strip, following), "")
    return bool(_TIMING.match(line) or _BROKEN_TIMING.match(line))


def _plain(line: str) -> str:
    from html import unescape

    text = _MARKUP.sub("", _BREAK.sub(" ", line))
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text).strip()
