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
_EXAMPLE = "call07 1 0.00 0.35 xin"
_NO_WORD = ("@", "<eps>")


def read(file: File) -> Transcript:
    words, numbers, spans = [], [], []
    for number, line in uncommented_lines(file):
        if not (fields := re.fullmatch(_LINE, line)):
            raise file.bad_line(number, _EXAMPLE)
        recording, channel, start, duration, word = fields.groups()
        words.append("" if word in _NO_WORD else word)
        numbers.append(number)
        spans.append(Span(recording, channel, float(start), float(start) + float(duration)))
    return Transcript(file.name, words, numbers, spans=spans)


def recognises(file: File) -> bool:
    return all_lines_fit(file, _LINE)


FORMAT = Format("ctm", ("ctm",), recognises, read, unmistakable=True)
