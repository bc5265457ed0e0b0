"""SubRip: the spoken text of each cue, without numbers, comments or markup."""

import re

from amtiet.errors import InputError
from amtiet.readers.file import File, Format
from amtiet.readers.notes import not_data
from amtiet.readers.transcript import Transcript

# All compiled when first needed.
_TIME = r"(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[.,:](\d{1,3}))?"
_TIMING = rf"\s*{_TIME}\s*-->\s*{_TIME}(?!\S)"
_BROKEN_TIMING = r"\s*\d[\d:.,]{4,14}\s*[-–—]{1,3}\s?>|\s*-->\s*\d+:\d"
_COMMENT = r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)"
_INLINE_TIME = r"<[\d:]{5,10}\.\d{3}>"
# Only the tags of the two formats: `<unk>` and `a < b` are text.
_MARKUP = (
    rf"(?i)</?(?:[ibuscv]|font|span|lang|ruby|rt)(?:[.\s][^<>]*)?>|{_INLINE_TIME}|\{{\\[^{{}}]*\}}"
)


def recognises(file: File) -> bool:
    return any(re.match(_TIMING, line) for line in file.opening[:5] if "-->" in line)


def is_webvtt(file: File) -> bool:
    return bool(file.opening) and file.opening[0].split(maxsplit=1)[0] == "WEBVTT"


def read(file: File) -> Transcript:
    from amtiet.readers.captions import Caption, highlight, spoken_once

    captions = []
    timed: set[str] = set()
    shown_again = False
    for start, number, payload in _blocks(file):
        marked = " ".join(payload)
        place = highlight(re.split(_MARKUP, marked)) if "<" in marked or "{" in marked else None
        captions.append(Caption(start, number, list(filter(None, map(_plain, payload))), place))
        # Automatic captions time each word of a line, and show it again without the times.
        shown_again = shown_again or not timed.isdisjoint(payload)
        timed = {_plain(line) for line in payload if "><c>" in line}
    return spoken_once(file, captions, known_to_scroll=shown_again)


def _blocks(file: File) -> list[tuple[int, int, list[str]]]:
    """Each cue's start, the line of its timing, and its lines of text."""
    lines, webvtt = file.lines, is_webvtt(file)
    timing_line, broken_timing = re.compile(_TIMING), re.compile(_BROKEN_TIMING)
    blocks: list[tuple[int, int, list[str]]] = []
    notes: list[tuple[int, str]] = []
    comment, after_blank = None, True
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if not text:
            # A line of spaces does not end a WebVTT block.
            if not line or not webvtt or not blocks:
                comment, after_blank = None, True
            continue
        if timing := timing_line.match(line):
            hours, minutes, seconds, fraction = timing.groups("0")[:4]
            start = ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)) * 1000
            blocks.append((start + int(fraction.ljust(3, "0")), number, []))
            # Only the cue's settings belong after its timing, but some tools put the text there.
            if not webvtt and not all(":" in word for word in line[timing.end() :].split()):
                blocks[-1][2].append(line[timing.end() :])
            comment = None
        elif comment := comment or (webvtt and after_blank and re.match(_COMMENT, text)) or None:
            notes += [(number, text)] * (comment[1] == "NOTE")
        elif (text.isdigit() or (webvtt and after_blank)) and _timing_follows(
            lines, number, across_blank=after_blank and text.isdigit()
        ):
            pass  # The cue's number or name.
        elif not blocks or broken_timing.match(line):
            raise InputError("bad_subtitle", file=file.name, line=number)
        else:
            blocks[-1][2].append(text)
        after_blank = False
    file.notes += not_data(file.name, notes)
    return blocks


def _timing_follows(lines: list[str], number: int, *, across_blank: bool) -> bool:
    following = lines[number : number + 1 + across_blank]
    line = next(filter(str.strip, following), "")
    return bool(re.match(_TIMING, line) or re.match(_BROKEN_TIMING, line))


def _plain(line: str) -> str:
    if "<" in line or "\\" in line:
        line = re.sub(_MARKUP, "", re.sub(r"<br ?/?>|\\[Nh]", " ", line))
    if "&" in line:
        from html import unescape

        line = re.sub(r"&#?\w{1,10};", lambda entity: unescape(entity[0]), line)
    return line.strip()


FORMAT = Format("srt", ("srt",), recognises, read, unmistakable=True)
