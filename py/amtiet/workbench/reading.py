"""Reads and pairs the page's files, and shows how."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from amtiet import readers
from amtiet.readers import Reading, Source
from amtiet.views import View
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import Input, session

_PREVIEW_ROWS = 4
_PREVIEW_CHARACTERS = 160


def read(
    references: list[View],
    hypotheses: list[View],
    reading: dict[str, Any],
    contents: Sequence[bytes] = (),
) -> View:
    """Each source has a `name`, and pasted `text` or else the next of `contents`."""
    forget()
    files = iter(contents)
    wanted, given = (
        [Source(each["name"], each["text"] if "text" in each else next(files)) for each in side]
        for side in (references, hypotheses)
    )
    choices = Reading(**reading)
    paired = readers.read(wanted, given, choices)
    session.input = Input(
        paired, [source.name for source in wanted], [source.name for source in given], choices
    )
    sides = [*paired.references, *paired.systems]
    rows = len(paired.ids)
    # A slip in the pairing shows at the end, not at the start.
    shown = sorted({*range(min(rows, _PREVIEW_ROWS - 1)), rows - 1})
    return {
        "rows": rows,
        "references": [side.name for side in paired.references],
        "systems": [side.name for side in paired.systems],
        "notes": [note._asdict() for note in paired.notes],
        "preview": [
            {"id": opening(paired.ids[row]), "texts": [opening(side.texts[row]) for side in sides]}
            for row in shown
        ],
    }


def forget() -> None:
    session.input = session.run = None


@paced
def warm_up() -> Work[None]:
    """Load, while the reader is still choosing files, what nearly every run needs."""
    import_module("charset_normalizer")
    import_module("amtiet_model")
    yield 0.5
    import_module("amtiet.segmentation.model").shipped_model()


def opening(text: str) -> str:
    return text if len(text) <= _PREVIEW_CHARACTERS else text[:_PREVIEW_CHARACTERS] + "…"
