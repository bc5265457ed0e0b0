"""The command's dealings with the file system."""

from argparse import Namespace
from collections.abc import Sequence

from amtiet.cli.terminal import typed
from amtiet.errors import InputError
from amtiet.readers import disk
from amtiet.readers.source import Folder, Source, read_lines

STANDARD = "-"


def load(path: str) -> Source:
    return disk.load_file(0 if path == STANDARD else path, _name(path))


def load_input(path: str) -> Source | Folder:
    return load(path) if path == STANDARD else disk.load(path, _name(path))


def _name(path: str) -> str:
    return "standard input" if path == STANDARD else typed(path).replace("/dev/fd/", "pipe ")


def own_words(arguments: Namespace) -> list[str]:
    listed = [line.strip() for path in arguments.words for line in read_lines(load(path))]
    return [*filter(None, listed), *arguments.word]


def check_standard_input(paths: Sequence[str]) -> None:
    if paths.count(STANDARD) > 1:
        raise InputError("usage", "standard_input")
