"""The command's dealings with the file system."""

# Importing pathlib would add to every start-up.

from argparse import Namespace
from collections.abc import Sequence

from amtiet.cli.terminal import typed
from amtiet.errors import InputError
from amtiet.limits import MAX_FILE_BYTES
from amtiet.readers.source import Source, read_lines

STANDARD = "-"


def load(path: str) -> Source:
    """Reads one byte past the limit at most: enough for a refusal, even from an endless pipe."""
    name = "standard input" if path == STANDARD else typed(path).replace("/dev/fd/", "pipe ")
    try:
        with open(0 if path == STANDARD else path, "rb", closefd=path != STANDARD) as file:
            return Source(name, file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise InputError("unreadable", f"Cannot read {name}: {error.strerror}.") from None


def own_words(arguments: Namespace) -> list[str]:
    listed = [line.strip() for path in arguments.words for line in read_lines(load(path))]
    return [*filter(None, listed), *arguments.word]


def check_standard_input(paths: Sequence[str]) -> None:
    if paths.count(STANDARD) > 1:
        raise InputError("usage", "standard_input")
