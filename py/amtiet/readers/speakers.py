"""Labels that say who is speaking, such as `KH:` and `[SPEAKER_01]`. Nobody says them aloud."""

import re
import unicodedata

from amtiet.readers.transcript import Note, Transcript, note

_SAMPLE_ROWS = 200
_WHO = (
    r"(?:speaker|spk|agent|customer|caller|người nói|nhân viên|khách(?: hàng)?"
    r"|(?:tổng đài|tư vấn)(?: viên)?|điện thoại viên|nv|kh|tđv|đtv|tvv|cskh)"
    r"(?:[ _]?\d{1,3}|[ _][a-z])?"
)
# Compiled when first needed, which in most runs is never.
_LABEL = rf"(?im)(?<!\S)(?:>>(?!\S)|\[{_WHO}\]:?)|(?:^|(?<=[.?!…] ))[ \t-]{{0,4}}{_WHO} ?:"
_ANY_NAME = r"^[^\W\d][^:]{0,40}: "


def has_labels(side: Transcript) -> bool:
    """Whether the texts are turns of a conversation. A rare `Khách hàng:` is only text."""
    if _names_every_cue(side):
        return True
    sample = list(filter(None, side.texts[:_SAMPLE_ROWS]))
    marked = [text for text in sample if ":" in text[:30] or text.startswith(("[", ">>"))]
    enough = 1 if side.cues else max(2, len(sample) / 3)
    if len(marked) < min(enough, len(sample) / 3):
        return False
    return sum(len(re.findall(_LABEL, _composed(text))) for text in marked) >= enough


def take_turns(lines: list[str]) -> bool:
    """Whether the same few labels open the lines, where `SPEAKER_01:` might pass for an id."""
    labels = [line.partition(":")[0] for line in lines if ":" in line[:30]]
    return len(set(labels)) < len(labels) and all(re.match(_LABEL, line) for line in lines)


def without_labels(side: Transcript, notes: list[Note]) -> Transcript:
    label = re.compile(f"{_LABEL}|{_ANY_NAME}" if _names_every_cue(side) else _LABEL)
    texts, count = [], 0
    for text in side.texts:
        spoken, found = label.subn("", _composed(text))
        texts.append(spoken.strip() if found else text)
        count += found
    if not count:
        return side
    notes.append(note("speaker_labels", file=side.file, count=count))
    cues = side.cues and tuple(
        cue._replace(text=text) for cue, text in zip(side.cues, texts, strict=True)
    )
    return side._replace(texts=texts, cues=cues)


def _names_every_cue(side: Transcript) -> bool:
    """A meeting's captions, as Zoom's, open each cue with one of a few names."""
    if not side.cues:
        return False
    sample = side.texts[:_SAMPLE_ROWS]
    names = [name[0] for text in sample if (name := re.match(_ANY_NAME, _composed(text)))]
    return 5 * len(names) >= 4 * len(sample) and 2 * len(set(names)) <= len(names)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
