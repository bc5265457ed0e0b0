"""Reads and pairs the page's files, and shows how."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any

from amtiet import readers
from amtiet.messages import Message
from amtiet.readers import Folder, Paired, Question, Reading, Source
from amtiet.readers.formats import FORMAT_NAMES
from amtiet.readers.notes import Note, row_count, shortened
from amtiet.readers.source import check_size
from amtiet.views import View
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import Input, session

_PREVIEW_ROWS = 4
_PREVIEW_CHARACTERS = 160
_LISTED_TEXTS = 500


def read(
    references: list[View],
    hypotheses: list[View],
    reading: Mapping[str, Any] | None = None,
    contents: Sequence[bytes] = (),
    sources: Sequence[View] = (),
    names: Mapping[str, str] | None = None,
    verbatim: bool = False,
) -> View:
    """Each input has a `name`, its own `choices`, and pasted `text` or else the next `contents`.

    A folder lists its `files`. `names` gives new names for systems, by their usual ones.
    """
    forget()
    files = iter(contents)
    wanted, given, originals = (
        [_input(each, files) for each in side] for side in (references, hypotheses, sources)
    )
    choices = _gathered([*references, *hypotheses, *sources], reading or {})
    source = originals[0] if originals else None
    # A workbook keeps its own systems when another joins them, unless it is that other.
    if given and references[0].get("reference_only"):
        choices = choices._replace(own_systems=False)
    own = bool(given) and choices.own_systems is not False
    own = own and all(each[1] != wanted[0][1] for each in given)
    try:
        paired = readers.read(
            wanted, given, choices._replace(own_systems=own), source=source, verbatim=verbatim
        )
    except Question as question:
        question.details["answers"] = [
            {"label": label, "choices": chosen} for label, chosen in question.answers
        ]
        if question.details.get("more"):
            question.details["more"] = Message("excerpt.more", more=question.details["more"])
        raise
    usual = [side.name for side in paired.systems]
    renamed = [(names or {}).get(name, name) for name in usual]
    if renamed != usual and len(set(renamed)) == len(usual):
        paired, choices = paired.renamed(renamed), choices._replace(names=tuple(renamed))
    # The command takes a table's systems beside others only if the table is named twice.
    twice = wanted[:1] if own and paired.notes[0].details["side"] == "both" else []
    file_names = ([each.name for each in side] for side in (wanted, twice + given))
    session.input = Input(
        paired,
        next(file_names),
        next(file_names),
        choices,
        source and source.name,
        wanted[0] if isinstance(wanted[0], Source) else None,
    )
    return _view(paired) | {"usual_names": usual}


def _input(given: View, contents: Iterator[bytes]) -> Source | Folder:
    check_size(given["name"], given.get("size", 0))  # The page sends no bytes past the limit.
    if "files" in given:
        return Folder(given["name"], [Source(name, next(contents)) for name in given["files"]])
    return Source(given["name"], given["text"] if "text" in given else next(contents))


def _gathered(inputs: list[View], general: Mapping[str, Any]) -> Reading:
    """What was chosen for every file becomes one choice, which keeps the command short."""
    own = {each["name"]: each.get("choices", {}) for each in inputs}
    first, *others = own.values()
    shared = {key: first[key] for key in first if all(o.get(key) == first[key] for o in others)}
    per_file = {
        name: {key: value for key, value in choices.items() if key not in shared}
        for name, choices in own.items()
    }
    return Reading.of({**general, **shared, "per_file": {k: v for k, v in per_file.items() if v}})


def _view(paired: Paired) -> View:
    sides = [*paired.references, *paired.systems]
    rows = len(paired.ids)
    # A slip in the pairing shows at the end, not at the start.
    shown = sorted({*range(min(rows, _PREVIEW_ROWS - 1)), rows - 1})
    return {
        "rows": rows,
        "references": [side.name for side in paired.references],
        "systems": [side.name for side in paired.systems],
        "notes": list(map(_note_view, paired.notes)),
        "preview": [
            {"id": opening(paired.ids[row]), "texts": [opening(side.texts[row]) for side in sides]}
            for row in shown
        ],
    }


def _note_view(note: Note) -> View:
    code, details = note
    view = {"code": code, "said": note.in_private, "warning": note.is_warning, "details": details}
    if code.startswith("read_"):
        facts = [Message(f"format.{details['format']}"), row_count(details)]
        view["summary"] = Message("file.facts", facts=facts)
    if "texts" in details:
        view["details"] = details | {"texts": list(map(opening, details["texts"][:_LISTED_TEXTS]))}
    return view


def formats() -> list[tuple[str, Message]]:
    """Those that the page offers, written into it by the build."""
    return [(name, Message(f"format.{name}")) for name in FORMAT_NAMES]


def forget() -> None:
    session.input = session.run = session.sharing = None


@paced
def warm_up() -> Work[None]:
    """Load, while the reader is still choosing files, what nearly every run needs."""
    import_module("charset_normalizer")
    import_module("amtiet_model")
    yield 0.5
    import_module("amtiet.segmentation.model").shipped_model()


def opening(text: str) -> str:
    return shortened(text, _PREVIEW_CHARACTERS)
