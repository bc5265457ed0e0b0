"""A folder with one file for each recording: each file is a row, named after it."""

import re
from collections import Counter
from collections.abc import Callable

from amtiet.errors import InputError
from amtiet.readers import ids
from amtiet.readers.file import ending_of
from amtiet.readers.formats.unread import is_media
from amtiet.readers.notes import LISTED, Note, note, unscored
from amtiet.readers.pairing.segments import by_time
from amtiet.readers.questions import Question, answer
from amtiet.readers.sides import Sides
from amtiet.readers.source import Folder, Reading, Source, Wanted, check_rows, check_size
from amtiet.readers.tables import headers
from amtiet.readers.transcript import Transcript

_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_ABOUT = r"(?i)(?:readme|licen[cs]e)(?:\.\w+)?$"


def is_hidden(path: str) -> bool:
    parts = path.lower().split("/")
    return parts[-1] in _SYSTEM_FILES or any(
        part.startswith((".", "~$", "__macosx")) for part in parts
    )


def read_folder(
    folder: Folder,
    wanted: Wanted,
    reading: Reading,
    read_file: Callable[[Source], Sides],
    *,
    joint: str,
) -> Sides:
    notes: list[Note] = []
    files = _recordings(folder, reading, notes)
    read = [
        read_file(Source(f"{folder.name}/{file.name}", file.content)) for file in files.values()
    ]
    shapes = [(len(each.references), len(each.hypotheses)) for each in read]
    if len(set(shapes)) > 1:
        odd = next(at for at, shape in enumerate(shapes) if shape != shapes[0])
        first, other = (read[at].notes[0].details["file"] for at in (0, odd))
        raise InputError("uneven_folder", file=folder.name, first=first, other=other)
    references, hypotheses = (
        [_gathered(folder.name, list(files), parts, joint) for parts in zip(*side, strict=True)]
        for side in ([each.references for each in read], [each.hypotheses for each in read])
    )
    rows = len((references + hypotheses)[0].texts)
    about = note(
        "read_text", file=folder.name, side=wanted, format="folder", encoding=None, rows=rows
    )
    remarks = [remark for each in read for remark in each.notes[1:]]
    return Sides(references, hypotheses, [about, *notes, *remarks[:LISTED]])


def _recordings(folder: Folder, reading: Reading, notes: list[Note]) -> dict[str, Source]:
    """The files to read, by their ids."""
    visible = {file.name: file for file in folder.files if not is_hidden(file.name)}
    names = [
        name
        for name in ids.in_natural_order(visible)
        if not (is_media(name) or re.match(_ABOUT, name))
    ]
    if reading.ending:
        chosen = [name for name in names if ending_of(name) == reading.ending.lower().lstrip(".")]
        names = chosen or names  # The other side's folder may hold another kind of file.
    if not names:
        raise InputError("empty_folder", file=folder.name)
    check_rows(folder.name, len(names))
    check_size(folder.name, sum(len(visible[name].content) for name in names))
    stems = [name.rpartition(".")[0] if ending_of(name) else name for name in names]
    stem, times = Counter(stems).most_common(1)[0]
    if times > 1:
        rivals = [name for name, other in zip(names, stems, strict=True) if other == stem]
        endings = filter(None, dict.fromkeys(map(ending_of, rivals)))
        answers = [answer("ending", ending, ending=ending) for ending in endings]
        raise Question("choose_ending", file=folder.name, names=rivals, answers=answers)
    if left := sorted(visible.keys() - set(names)):
        notes.append(unscored("files_skipped", folder.name, left))
    keys = map(ids.clean, _without_side(stems))
    return dict(zip(keys, map(visible.__getitem__, names), strict=True))


def _without_side(stems: list[str]) -> list[str]:
    """`a1_ref` and `ref_a1` are to meet `a1_hyp`, and `a1.vi` is to meet `a1`."""
    for pattern in (r"[._-][^\W\d_]+$", r"^[^\W\d_]+[._-]"):
        found = {match and match[0] for match in (re.search(pattern, stem) for stem in stems)}
        if len(found) == 1 and (affix := found.pop()):
            is_suffix = len(stems) > 1 and not affix[0].isalpha()
            if is_suffix or headers.exact_role(affix) in ("reference", "hypothesis"):
                return [re.sub(pattern, "", stem) for stem in stems]
    return stems


def _gathered(name: str, keys: list[str], parts: tuple[Transcript, ...], joint: str) -> Transcript:
    pieces = [by_time([part], [])[0] for part in parts]
    own = [key for part in pieces for key in part.ids or ()]
    if (
        len(set(own)) == sum(len(part.texts) for part in pieces) > len(pieces)
        and not parts[0].spans
        and max(map(len, own)) > 2  # Not the numbers of a list.
    ):
        # Each file lists utterances with ids of their own, as LibriSpeech's do.
        keys, texts = own, [text for part in pieces for text in part.texts]
    else:
        texts = [joint.join(filter(str.strip, part.texts)) for part in pieces]
    alternatives = any(part.has_alternatives for part in parts)
    lines = range(1, len(texts) + 1)
    return Transcript(name, texts, lines, keys, parts[0].column, has_alternatives=alternatives)
