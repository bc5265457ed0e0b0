"""NIST's STM: `recording channel speaker start end <labels> text`, one segment a line."""

import re
from collections import Counter

from amtiet.readers.file import File, Format
from amtiet.readers.formats.trn import COMMENT, uncommented_lines
from amtiet.readers.transcript import Span, Transcript

SECONDS = r"\d{1,9}(?:\.\d*)?|\.\d+"
# A label is a list such as `<o,f0,male>`. `<unk>` and `<s>` belong to the text.
_LINE = (
    rf"\s*(\S+)\s+(\S+)\s+(\S+)\s+({SECONDS})\s+({SECONDS})(?!\S)"
    r"\s*(?:<(?!unk>|s>)([^<>\s]*|[^<>,]*,[^<>]*)>(?!\S))?(.*)"
)
_EXAMPLE = "call07 1 an 0.00 2.10 xin chào"


def all_lines_fit(file: File, pattern: str) -> bool:
    """Whether each opening line has a channel and two times, and fits the pattern."""
    lines = [line for line in file.opening if not line.startswith(COMMENT)]
    if not lines or not re.match(r"\s*\S+\s+\w\s.*\d\.\d+\s+\d+\.\d", lines[0][:500]):
        return False
    return all(re.fullmatch(pattern, line) for line in lines)


def read(file: File) -> Transcript:
    texts, numbers, keys, spans = [], [], [], []
    others: dict[str, list[str]] = {"recording": [], "speaker": [], "labels": []}
    seen: Counter[str] = Counter()
    for number, line in uncommented_lines(file):
        if not (fields := re.fullmatch(_LINE, line)):
            raise file.bad_line(number, _EXAMPLE)
        recording, channel, speaker, start, end, labels, text = fields.groups("")
        key = f"{recording}-{channel}@{float(start):.2f}-{float(end):.2f}"
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key} ({seen[key]})")
        texts.append(text.strip())
        numbers.append(number)
        spans.append(Span(recording, channel, float(start), float(end)))
        for cells, cell in zip(others.values(), (recording, speaker, labels), strict=True):
            cells.append(cell)
    others = {name: cells for name, cells in others.items() if any(cells)}
    return Transcript(
        file.name, texts, numbers, keys, spans=spans, has_alternatives=True, others=others
    )


def recognises(file: File) -> bool:
    return all_lines_fit(file, _LINE)


FORMAT = Format("stm", ("stm",), recognises, read, unmistakable=True)
