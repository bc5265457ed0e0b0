"""The flags that ask which errors matter and for whom, and the work that they ask for."""

from argparse import ArgumentParser, Namespace
from functools import partial

from amtiet.cli import files
from amtiet.cli.progress import watch
from amtiet.cli.terminal import typed
from amtiet.corpus.options import Options
from amtiet.errors import InputError
from amtiet.readers import Paired, read_lines
from amtiet.reports.report import Report

# A column, and the rows of each of its values.
Grouping = tuple[str, dict[str, list[int]]]


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("which errors matter, and for whom").add_argument
    repeated = partial(add, action="append", default=[])
    by = partial(repeated, type=typed, metavar="COLUMN")
    by("--by", help="score each group of rows; numbers fall into bands; may be repeated")
    by("--by-each", help="the same with no bands, as for numbered speakers")
    repeated("--term", type=typed, help="a name to give recall and precision for; may be repeated")
    repeated("--terms", metavar="FILE", help="one such term a line")


def read_terms(arguments: Namespace) -> list[str]:
    listed = [line for path in arguments.terms for line in read_lines(files.load(path))]
    terms = list(filter(str.strip, [*listed, *arguments.term]))
    if not any(map(str.isalnum, "".join(terms))) and (arguments.terms or arguments.term):
        raise InputError("no_terms")
    return terms


def read_groupings(arguments: Namespace, paired: Paired) -> list[Grouping]:
    """Before any scoring, so that a mistyped column is refused at once."""
    asked = dict.fromkeys(arguments.by, True) | dict.fromkeys(arguments.by_each, False)
    if not asked:
        return []
    from amtiet.analysis.slices import find_column, group_rows

    columns = {find_column(name, paired.columns): bands for name, bands in asked.items()}
    return [(name, group_rows(paired.columns[name], bands)) for name, bands in columns.items()]


def are_wanted(arguments: Namespace, options: Options, unasked: bool) -> bool:
    """`unasked` is whether speech gets its findings when no flag decides."""
    is_usual = options.record.task == "speech" and not options.like and "syllable" in options.units
    errors = unasked and is_usual if arguments.errors is None else arguments.errors
    return bool(errors or arguments.terms or arguments.term)


def with_findings(report: Report, terms: list[str], errors: bool | None) -> Report:
    """`errors` is the flag: True lists everything, and False leaves only the terms."""
    from amtiet.analysis.findings import Findings

    found = watch(Findings(report.main.systems, terms).gather(), "Errors")
    if errors is False:
        for system in found.systems:
            system.errors = system.formatting = None
    return report._replace(findings=found, in_full=bool(errors))


def with_slices(report: Report, groupings: list[Grouping]) -> Report:
    for column, groups in groupings:
        from amtiet.analysis.slices import score_slices

        work = score_slices(list(report.evaluations[0].units.values()), column, groups)
        report = report._replace(slices=[*report.slices, *watch(work, "Groups")])
    return report
