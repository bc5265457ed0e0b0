"""Labels that say who is speaking, such as `KH:` and `[SPEAKER_01]`. Nobody says them aloud."""

import re
import unicodedata
from collections.abc import Sequence

from amtiet.readers.notes import Note, unscored
from amtiet.readers.questions import settled
from amtiet.readers.source import Reading
from amtiet.readers.transcript import Transcript

_SAMPLE_ROWS = 200
_OPENINGS = ("[", ">>", "(speaker", "SPEAKER", "Speaker", "Người nói")
# All compiled when first needed, which in most runs is never.
_CODE = r"speaker|spk|người nói|nv|kh|tđv|đtv|tvv|cskh"
_ROLE = r"agent|customer|caller|nhân viên|khách(?: hàng)?|(?:tổng đài|tư vấn|điện thoại)(?: viên)?"
_WHO = rf"(?:{_CODE}|{_ROLE})(?:[ _]?\d{{1,3}}|[ _][a-z])?"
_NUMBERED = r"(?:speaker|người nói) \d{1,3}"
# Chatbots put the label in bold.
_COLON = r"(?:\*\*)? ?:(?:\*\*)?"
_LABEL = (
    rf"(?im)(?<!\S)(?:(?:>>|speaker_\d+)(?!\S)|\[{_WHO}\]:?|\({_NUMBERED}\))|^{_NUMBERED}$"
    rf"|(?:^|(?<=[.?!…] ))[ \t*-]{{0,4}}{_WHO}{_COLON}"
)
_ANY_NAME = rf"^(?:- ?|\*\*)?[^\W\d][\w.]{{0,15}}(?: [\w.()]{{1,15}}){{0,4}}{_COLON}(?!\S)"


def is_label(line: str) -> bool:
    return bool(re.match(_LABEL, line))


def without_labels(
    sides: Sequence[Transcript], reading: Reading, notes: list[Note]
) -> list[Transcript]:
    """Once one side is a labelled conversation, no side's labels are scored."""
    patterns = [_label_pattern(side, sides, reading.for_file(side.file)) for side in sides]
    if not any(patterns):
        return list(sides)
    return [
        side
        if not pattern and reading.for_file(side.file).speaker_labels is False
        else _stripped(side, pattern or _LABEL, notes)
        for side, pattern in zip(sides, patterns, strict=True)
    ]


def _label_pattern(side: Transcript, sides: Sequence[Transcript], reading: Reading) -> str | None:
    """What this side's labels look like, if it is a conversation. A rare `Khách:` is only text."""
    turns = [
        (line, turn)
        for line, text in zip(side.lines, side.texts[:_SAMPLE_ROWS], strict=False)
        for turn in filter(None, text.split("\n", _SAMPLE_ROWS))
    ]
    marked = [
        (line, _composed(turn))
        for line, turn in turns
        if ":" in turn[:50] or turn.startswith(_OPENINGS)
    ]
    if reading.format == "lines" or len(marked) < (1 if side.continuous else len(turns) / 3):
        return None
    known = [label for _, turn in marked for label in re.findall(_LABEL, turn)]
    names = [name[0] for _, turn in marked if (name := re.match(_ANY_NAME, turn))]
    recur = len(set(names)) < len(names)
    on_every_turn = len(names) == len(turns) and not re.search(r"\d", "".join(names))
    share = len(names) / (len(turns) or 1)
    strange = [name for name in names if not is_label(name)]
    if len(strange) > 1 and (recur or on_every_turn) and share >= (0.2 if side.continuous else 0.5):
        pattern = f"{_LABEL}|{_ANY_NAME}"
        # A phrase that comes once on each side, as "Lưu ý:" does, is no speaker.
        unsaid = pattern if recur else _LABEL
        if _are_spoken(strange, unsaid, side, sides, pattern) and not reading.speaker_labels:
            return None
        # A meeting's captions, as Zoom's, open each cue with one of a few full names.
        full = all(" " in name and name.istitle() for name in strange)
        sure = side.continuous and share >= 0.8 and full and 3 * len(set(names)) <= 2 * len(names)
    elif len(known) >= (1 if side.continuous else max(2, len(turns) / 3)):
        pattern = _LABEL
        roles = [label for label in known if re.fullmatch(rf"(?i)\W*(?:{_ROLE}) ?:", label)]
        sure = len(roles) < len(known) or (
            len(roles) > 1 and not _are_spoken(roles, pattern, side, sides, pattern)
        )
    else:
        return None
    if sure:
        return pattern
    shown = (turn for turn in marked if re.search(pattern, turn[1]))
    chosen = settled("speaker_labels", reading.speaker_labels, "ambiguous_labels", side.file, shown)
    return pattern if chosen else None


def _are_spoken(
    labels: list[str], theirs: str, side: Transcript, sides: Sequence[Transcript], ours: str
) -> bool:
    """Whether another side has the labels' words in its running text, where this one has not.

    `theirs` and `ours` are the patterns of what is no running text on each side.
    """
    words = "|".join({re.escape(label.strip(" \t-:*")) for label in labels})

    def said(speaker: Transcript, pattern: str) -> int:
        text = re.sub(pattern, "", _composed("\n".join(speaker.texts)))
        return len(re.findall(rf"(?i)\b(?:{words})\b", text))

    own = said(side, ours)
    return any(
        2 * (said(other, theirs) - own) >= len(labels) for other in sides if other is not side
    )


def _stripped(side: Transcript, pattern: str, notes: list[Note]) -> Transcript:
    label = re.compile(pattern)
    texts, removed = [], []
    for text in side.texts:
        found = label.findall(composed := _composed(text))
        texts.append(label.sub("", composed).strip() if found else text)
        removed += found
    if not removed:
        return side
    notes.append(unscored("speaker_labels", side.file, removed))
    return side.with_texts(texts)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
