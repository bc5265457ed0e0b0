"""What each reference and each system is called."""

from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.readers.file import base_name
from amtiet.readers.transcript import Transcript


def distinct_names(sides: Sequence[Transcript]) -> list[str]:
    """The shortest names that tell the sides apart."""
    choices = [
        [side.column or base_name(side.file) for side in sides],
        [base_name(side.file) for side in sides],
        [side.file for side in sides],
        [f"{side.file}: {side.column}" if side.column else side.file for side in sides],
        [f"{side.column or side.file} ({number})" for number, side in enumerate(sides, 1)],
    ]
    if len({side.file for side in sides}) == len(sides) > 1:
        del choices[0]
    return next(names for names in choices if len(set(names)) == len(names))


def check_names(names: Sequence[str], systems: list[str]) -> None:
    if not len(systems) == len(names) == len({name.strip() for name in names} - {""}):
        raise InputError("bad_names", systems=systems, count=len(systems))
