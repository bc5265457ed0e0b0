"""The user's corrections to a reference: applied to its rows, and to the file that it came from."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple
from zlib import crc32

from amtiet.analysis.written import Span
from amtiet.readers.pairing import Side

# These would end a cell or a string, or start markup, in one format or another.
_SEPARATORS = frozenset(",;|")
_SYNTAX = frozenset('"\\<>&\t{}')


class Correction(NamedTuple):
    row: int
    # The `fingerprint` of the row as it was read. A correction applies to no other text.
    check: int
    # The characters of that text which `text` replaces.
    start: int
    end: int
    text: str

    def fits(self, reference: Side) -> bool:
        texts = reference.texts
        return self.row < len(texts) and fingerprint(texts[self.row]) == self.check


def fingerprint(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def corrected(reference: Side, corrections: Sequence[Correction]) -> Side:
    """The corrections all fit, and none overlaps another."""
    texts, cues = list(reference.texts), reference.cues
    for row in {correction.row for correction in corrections}:
        edits = _edits(texts[row], (each for each in corrections if each.row == row))
        if cues:
            changed, start = [], 0
            for cue in cues:
                start = texts[row].find(cue.text, start)
                changed.append(cue._replace(text=_edited(cue.text, start, edits).strip()))
                start += len(cue.text)
            cues = tuple(changed)
        texts[row] = _edited(texts[row], 0, edits)
    return reference._replace(texts=texts, cues=cues)


def as_first_read(text: str, corrections: Iterable[Correction], span: Span) -> Span | None:
    """Where a span of a corrected row was in `text`, or None if it touches a correction."""
    start, end = span
    for first, last, new in _edits(text, corrections):
        if end < first:
            break
        if start <= first + len(new.rstrip()):
            return None
        start, end = (at + last - first - len(new) for at in (start, end))
    return start, end


def corrected_file(content: str, old: Side, new: Side) -> str | None:
    """The file with only those texts changed, or None where that cannot be done for certain."""
    before, after = ([cue.text for cue in side.cues or ()] or side.texts for side in (old, new))
    everything, offset, edits = "\0".join(before), 0, []
    for was, now in zip(before, after, strict=True):
        if was != now:
            if not was.strip() or not now.strip() or _adds_syntax(was, now, content):
                return None
            pattern = re.compile(r"\s+".join(map(re.escape, was.split())))
            in_rows, in_file = (list(pattern.finditer(text)) for text in (everything, content))
            # If the counts differ, the file escapes this text or has it in another column too.
            if len(in_rows) != len(in_file):
                return None
            match = in_file[sum(each.start() < offset for each in in_rows)]
            gaps = chain([""], re.findall(r"\s+", match[0]), repeat(" "))
            edits.append((*match.span(), "".join(map(str.__add__, gaps, now.split()))))
        offset += len(was) + 1
    return _edited(content, 0, sorted(edits))


def _adds_syntax(was: str, now: str, content: str) -> bool:
    if re.search(rf"(?m)^\ufeff?{re.escape(was)}\r?$", content):  # It has a line to itself.
        return False
    return any(now.count(mark) > was.count(mark) for mark in _SYNTAX) or any(
        mark in now and mark not in was for mark in _SEPARATORS
    )


def _edits(text: str, corrections: Iterable[Correction]) -> list[tuple[int, int, str]]:
    """With the spaces that an added or a removed word takes."""
    edits = []
    for _, _, start, end, typed in sorted(corrections):
        new = " ".join(typed.split())
        if start == end and new and text:
            new = f"{new} " if text[start : start + 1].isalnum() else f" {new}"
        elif not new and text[start - 1 : start] == " " and not text[end : end + 1].isalnum():
            start -= 1
        elif not new and not start and text[end : end + 1] == " ":
            end += 1
        edits.append((start, end, new))
    return edits


def _edited(text: str, offset: int, edits: Iterable[tuple[int, int, str]]) -> str:
    """`text` starts at `offset` of what the edits count in. New words go where an edit starts."""
    parts, done = [], 0
    for start, end, new in edits:
        if end >= offset and start <= offset + len(text):
            parts += [text[done : max(start - offset, 0)], new if start >= offset else ""]
            done = end - offset
    return "".join(parts) + text[done:]
