"""The flags that say what to read and how."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import get_args

from amtiet.cli import files
from amtiet.cli.terminal import typed
from amtiet.readers import Format, Paired, Reading, read


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("input (a COLUMN is a header, or a number from 1)").add_argument
    column = partial(add, type=typed, metavar="COLUMN")
    column("--reference", action="append", default=[], help="may be repeated")
    column("--hypothesis", action="append", default=[], help="may be repeated")
    column("--id", help="the column by which rows are named and paired")
    add("--extra-reference", action="append", default=[], metavar="FILE", help="may be repeated")
    add("--sheet", type=typed, metavar="NAME", help="the sheet of a workbook")
    add("--hypothesis-sheet", type=typed, metavar="NAME", help="if it differs from --sheet")
    add("--format", choices=get_args(Format), help="default: recognised from name and content")
    add("--missing-as-empty", action="store_true", help="score a missing hypothesis as empty")
    add("--ignore-extra", action="store_true", help="leave out ids that have no reference")
    add("--document", action="store_true", help="score each file as one text")


def paths(arguments: Namespace) -> list[str]:
    return [*arguments.files, *arguments.extra_reference]


def read_input(arguments: Namespace) -> Paired:
    reference, *hypotheses = arguments.files
    paths = [reference, *arguments.extra_reference]
    # A pipe can be read only once, however often it is named.
    sources = {path: files.load(path) for path in dict.fromkeys(paths + hypotheses)}
    reading = Reading(
        format=arguments.format,
        sheet=arguments.sheet,
        hypothesis_sheet=arguments.hypothesis_sheet,
        reference_columns=tuple(arguments.reference),
        hypothesis_columns=tuple(arguments.hypothesis),
        id_column=arguments.id,
        missing_as_empty=arguments.missing_as_empty,
        ignore_extra=arguments.ignore_extra,
        document=arguments.document,
    )
    return read([sources[path] for path in paths], [sources[path] for path in hypotheses], reading)
