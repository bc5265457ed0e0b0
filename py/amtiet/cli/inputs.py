"""The flags that say what to read and how."""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from functools import partial
from typing import Any

from amtiet.cli import files
from amtiet.cli.terminal import typed
from amtiet.errors import InputError
from amtiet.readers import Paired, Reading, read
from amtiet.readers.flags import flag_name
from amtiet.readers.formats import FORMAT_NAMES

_SWITCHES = {
    "missing_as_empty": "score a missing hypothesis as empty",
    "ignore_extra": "leave out rows whose reference is missing or blank",
    "document": "score each file as one text",
}
_ANSWERS = {
    "line_ids": "the number or code on each line is an id",
    "line_times": "the time that opens each line is a timestamp",
    "speaker_labels": "the label that opens a line names the speaker",
    "scrolling": "repeated captions scroll, and were said once",
    "token_lists": "each list holds the tokens of one text",
    "skip_asides": "odd rows are totals, headings or notes",
    "more_systems": "columns of unknown text are further systems",
    "own_systems": "the systems in the reference's table are scored too",
}
_FOR_ALL_FILES = ("names", "per_file")


def add_flags(parser: ArgumentParser) -> None:
    title = "input (a FILE may be a folder; a COLUMN is a header, a JSON path or a number from 1)"
    add = parser.add_argument_group(title).add_argument

    def choice(field: str, **how: Any) -> None:
        add(f"--{flag_name(field)}", dest=field, **how)

    text = partial(choice, type=typed)
    for field in ("reference_columns", "hypothesis_columns"):
        text(field, metavar="COLUMN", action="append", help="may be repeated")
    text("id_column", metavar="COLUMN", help="the column by which rows are named and paired")
    add("--extra-reference", action="append", default=[], metavar="FILE", help="may be repeated")
    add("--source", metavar="FILE|COLUMN", help="the text that was translated")
    text("names", metavar="NAME", action="append", help="one for each system, in order")
    text("sheet", metavar="NAME", help="the sheet of a workbook")
    text("hypothesis_sheet", metavar="NAME", help="if it differs from --sheet")
    text("ending", metavar="ENDING", help="which of a folder's files to read, such as txt")
    choice("format", choices=FORMAT_NAMES, help="default: recognised from name and content")
    for field, effect in _SWITCHES.items():
        choice(field, action="store_true", help=effect)
    one_file = {"dest": "per_file", "action": "append", "metavar": ("FILE", "FLAG[=VALUE]")}
    add("--for", nargs=2, default=[], help="an input flag for one file", **one_file)  # type: ignore[arg-type]
    add = parser.add_argument_group("answers, needed only when the command asks").add_argument
    for field, meaning in _ANSWERS.items():
        choice(field, action=BooleanOptionalAction, help=meaning)


def paths(arguments: Namespace) -> list[str]:
    """Every file and folder that is read for its rows."""
    source = [arguments.source] if _is_path(arguments.source) else []
    return [*arguments.files, *arguments.extra_reference, *source]


def read_input(arguments: Namespace) -> Paired:
    # A pipe can be read only once, however often it is named.
    loaded = {path: files.load_input(path) for path in dict.fromkeys(paths(arguments))}
    reference, *hypotheses = (loaded[path] for path in arguments.files)
    references = [reference, *(loaded[path] for path in arguments.extra_reference)]
    source = loaded[arguments.source] if _is_path(arguments.source) else None
    per_file: dict[str, dict[str, Any]] = {}
    for path, flag in arguments.per_file:
        if path not in loaded or not _add_choice(per_file.setdefault(loaded[path].name, {}), flag):
            raise InputError("usage", "for", file=path, choice=flag)
    given = {field: getattr(arguments, field, None) for field in Reading._fields}
    given["source_column"] = None if source else arguments.source and typed(arguments.source)
    reading = Reading.of(given | {"per_file": per_file})
    return read(references, hypotheses, reading, source=source, verbatim=bool(arguments.like))


def _is_path(source: str | None) -> bool:
    return bool(source) and (source == files.STANDARD or os.path.exists(source or ""))  # noqa: PTH110


def _add_choice(choices: dict[str, Any], flag: str) -> bool:
    """Whether `flag`, such as `hypothesis=Google` or `no-line-ids`, is a choice about one file."""
    name, has_value, value = typed(flag).partition("=")
    fields = {flag_name(field): field for field in Reading._fields if field not in _FOR_ALL_FILES}
    field = fields.get(name.removeprefix("no-"))
    is_switch = field in _SWITCHES or field in _ANSWERS
    if field is None or is_switch == bool(has_value) or not (is_switch or name in fields):
        return False
    if is_switch:
        choices[field] = name in fields
    else:
        choices[field] = (*choices.get(field, ()), value) if field.endswith("_columns") else value
    return True
