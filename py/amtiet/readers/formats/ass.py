"""SubStation Alpha subtitles (`.ass`, `.ssa`): the text of each `Dialogue` line."""

import re

from amtiet.readers.file import File, Format
from amtiet.readers.notes import not_data
from amtiet.readers.transcript import Transcript, milliseconds

_USUAL_FIELDS = "layer,start,end,style,name,marginl,marginr,marginv,effect,text"
_TIME = r"\d{1,4}:\d\d:\d\d(?:\.\d{1,3})?"
# From `{\p1}` to `{\p0}` the text is a drawing's coordinates.
_DRAWING = r"\{[^{}]*\\p[1-9][^{}]*\}[^{]*"
_OVERRIDE = r"\{[^{}]*\}"
_EXAMPLE = "Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,xin chào"


def recognises(file: File) -> bool:
    heads = (line.strip()[:20].lower() for line in file.opening[:3])
    return any(head in ("[script info]", "[events]") for head in heads)


def read(file: File) -> Transcript:
    from amtiet.readers.captions import Caption, highlight, spoken_once

    names, in_events = _USUAL_FIELDS.split(","), False
    captions: dict[tuple[int, str], Caption] = {}
    asides = []
    for number, line in file.filled_lines():
        kind, _, rest = line.strip().partition(":")
        if kind.startswith("["):
            in_events = kind.lower() == "[events]"
        elif in_events and kind == "Format":
            names = rest.lower().replace(" ", "").split(",")
        elif in_events and kind == "Dialogue":
            fields = dict(zip(names, rest.split(",", len(names) - 1), strict=False))
            if "text" not in fields or not re.fullmatch(_TIME, fields.get("start", "").strip()):
                raise file.bad_line(number, _EXAMPLE)
            start, marked = milliseconds(fields["start"]), re.split(r"\\[Nn]", fields["text"])
            lines = [_plain(part) for part in marked]
            # An outline or a shadow is the same line on another layer.
            key = start, f"{fields.get('name')} {lines}"
            place = highlight(re.split(_OVERRIDE, fields["text"]))
            captions.setdefault(key, Caption(start, number, list(filter(None, lines)), place))
        elif in_events:
            asides.append((number, line))
    file.notes += not_data(file.name, asides)
    return spoken_once(file, list(captions.values()))


def _plain(text: str) -> str:
    return re.sub(_OVERRIDE, "", re.sub(_DRAWING, "", text)).replace("\\h", " ").strip()


FORMAT = Format("ass", ("ass", "ssa"), recognises, read, unmistakable=True)
