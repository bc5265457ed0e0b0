"""Which audio file goes with which row. Only the files' names come here."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from amtiet.views import View
from amtiet.workbench.session import held, session

_Parts = tuple[str, ...]
_Tails = dict[_Parts, dict[_Parts, list[int]]]

_AUDIO_ENDING = re.compile(r"\.(wav|mp3|flac|m4a|aac|ogg|oga|opus|webm|mp4|mov|mkv)$")


def match(paths: list[str]) -> View:
    """A row's recording is named by its id, or by a column of file names.

    A document takes the only recording, or the one that is named as one of its files is.
    """
    given = held(session.input)
    paired, tails = given.paired, _by_tail(paths)
    if len(paired.ids) == 1:
        stems = (name.partition(".")[0] for name in (*given.references, *given.hypotheses))
        named = _pairs(_by_tail([*paired.ids, *stems]), tails)
        found = dict(enumerate([0] if len(paths) == 1 else list(named.values())[:1]))
    else:
        columns = [cells for cells in paired.columns.values() if _names_audio(cells)]
        found = {}
        for cells in (paired.ids, *columns):
            found |= _pairs(_by_tail(cells), tails)
    return {"paths": {row: paths[at] for row, at in found.items()}}


def _by_tail(paths: Sequence[str]) -> _Tails:
    """Under each tail of a path: the whole paths that have it, and where each is in the list."""
    found: _Tails = {}
    for at, parts in enumerate(map(_parts, paths)):
        for start in range(len(parts)):
            found.setdefault(parts[start:], {}).setdefault(parts, []).append(at)
    return found


def _pairs(rows: _Tails, files: _Tails) -> dict[int, int]:
    """A tail pairs only where it stands for one path on each side. The longest has the say."""
    found: dict[int, int] = {}
    for tail in sorted(rows.keys() & files.keys(), key=lambda parts: (len(parts), parts)):
        if len(rows[tail]) == len(files[tail]) == 1:
            [named], [[file, *_]] = rows[tail].values(), files[tail].values()
            found |= dict.fromkeys(named, file)
    return found


def _names_audio(cells: Sequence[str]) -> bool:
    return bool(_AUDIO_ENDING.search(next(filter(None, cells), "").strip().lower()))


def _parts(path: str) -> _Parts:
    return tuple(re.split(r"[\\/]", _AUDIO_ENDING.sub("", normalize("NFC", path).strip().lower())))
