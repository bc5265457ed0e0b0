"""Files and folders by their paths, for the command and the library."""

# Importing pathlib would add to every start-up.
# ruff: noqa: PTH112, PTH118

import os
from typing import NoReturn

from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES
from amtiet.readers.formats.unread import is_media
from amtiet.readers.source import Folder, Source, check_rows, check_size


def load(path: str, name: str) -> Source | Folder:
    return (
        _load_folder(path, name.rstrip("/\\") or name)
        if os.path.isdir(path)
        else load_file(path, name)
    )


def load_file(path: str | int, name: str) -> Source:
    """Reads one byte past the limit at most: enough for a refusal, even from an endless pipe."""
    try:
        with open(path, "rb", closefd=isinstance(path, str)) as file:
            return Source(name, file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise InputError("unreadable", file=name, reason=error.strerror) from None


def _load_folder(path: str, name: str) -> Folder:
    from amtiet.readers.folders import is_hidden

    def refuse(error: OSError) -> NoReturn:
        raise InputError("unreadable", file=error.filename, reason=error.strerror)

    files: list[Source] = []
    size = 0
    for parent, folders, names in os.walk(path, onerror=refuse):
        folders[:] = [folder for folder in folders if not is_hidden(folder)]
        for member in (os.path.join(parent, each) for each in names if not is_hidden(each)):
            inner = os.fsencode(os.path.relpath(member, path)).decode(errors="replace")
            inner = inner.replace(os.sep, "/")
            # Recordings often lie beside their transcripts, and only their names are needed.
            skipped = is_media(inner) or not os.path.isfile(member)  # noqa: PTH113
            content = b"" if skipped else load_file(member, f"{name}/{inner}").content
            files.append(Source(inner, content))
            size += len(content)
            check_size(name, size)
            check_rows(name, len(files))
    return Folder(name, files)
