"""The formats that are read. A new one takes a file, a place below and a name in the catalogue."""

from amtiet.errors import InputError
from amtiet.readers.file import File, Format
from amtiet.readers.formats import (
    ass,
    csv,
    ctm,
    fairseq,
    icefall,
    jsonl,
    kaldi,
    lines,
    srt,
    stm,
    timed,
    trn,
    unread,
    vtt,
    xlsx,
)

# A file of no known ending has the first format that recognises it.
FORMATS = (
    vtt.FORMAT,
    srt.FORMAT,
    ass.FORMAT,
    icefall.FORMAT,
    fairseq.FORMAT,
    jsonl.FORMAT,
    stm.FORMAT,
    ctm.FORMAT,
    timed.FORMAT,
    csv.FORMAT,
    csv.TAB_FORMAT,
    trn.FORMAT,
    kaldi.FORMAT,
    lines.FORMAT,
)
FORMAT_NAMES = tuple(form.name for form in FORMATS)


def format_of(file: File) -> Format:
    unread.check_kind(file)
    if xlsx.FORMAT.recognises(file):  # The only one that is not text.
        return xlsx.FORMAT
    by_ending = next((form for form in FORMATS if file.ending in form.endings), None)
    if by_ending and by_ending.unmistakable and by_ending.recognises(file):
        return by_ending
    if chosen := file.reading.format:
        if chosen not in FORMAT_NAMES:
            raise InputError("unknown_format", name=chosen, names=FORMAT_NAMES)
        return FORMATS[FORMAT_NAMES.index(chosen)]
    if not file.opening:
        return lines.FORMAT
    unread.check_text(file)
    return by_ending or next(form for form in FORMATS if form.recognises(file))
