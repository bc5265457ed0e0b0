"""NIST's CTM: `recording channel start duration word confidence`, one word a line."""

import re

from amtiet.readers.file import File, Format
from amtiet.readers.formats.stm import SECONDS, all_lines_fit
from amtiet.readers.formats.trn import uncommented_lines
from amtiet.readers.transcript import Span, Transcript

# After the confidence may come the word's type and its speaker.
_LINE = (
    rf"\s*(\S+)\s+(\S+)\s+({SECONDS})\s+({SECONDS})\s+(\S+)"
    r"(?:\s+(?:[-+.\deE]+|NA)(?:\s+\S+){0,2})?\s*"
)
_MARKS = {"<ALT_BEGIN>": "{", "<ALT>": "/", "<ALT_END>": "}"}
_MARK = rf"\s*\S+\s+\S+\s+\*\s+\*\s+({'|'.join(_MARKS)})\s*"
_EXAMPLE = "call07 1 0.00 0.35 xin"
_NO_WORD = ("@", "<eps>")


def read(file: File) -> Transcript:
    words, numbers, spans = [], [], []
    # Alternatives become one row, written as in STM, at the time of their last word.
    row: list[str] = []
    span, depth, number = None, 0, 0
    for number, line in uncommented_lines(file):
        if fields := re.fullmatch(_LINE, line):
            recording, channel, start, duration, word = fields.groups()
            row.append("" if word in _NO_WORD else word)
            span = Span(recording, channel, float(start), float(start) + float(duration))
        elif (mark := re.fullmatch(_MARK, line)) and (depth or mark[1] == "<ALT_BEGIN>"):
            row.append(_MARKS[mark[1]])
            depth += (row[-1] == "{") - (row[-1] == "}")
        else:
            raise file.bad_line(number, _EXAMPLE)
        if not depth:
            if span:
                words.append(" ".join(row))
                numbers.append(number)
                spans.append(span)
            row, span = [], None
    if depth:
        raise file.bad_line(number, "call07 1 * * <ALT_END>")
    return Transcript(file.name, words, numbers, spans=spans, has_alternatives=True)


def recognises(file: File) -> bool:
    return all_lines_fit(file, f"{_LINE}|{_MARK}")


FORMAT = Format("ctm", ("ctm",), recognises, read, unmistakable=True)
