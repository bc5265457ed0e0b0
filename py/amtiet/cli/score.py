"""`amtiet wer`, `bleu` and `chrf`: from the flags to the output."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from amtiet.cli import files, inputs, summary
from amtiet.cli.progress import Bar, watch, watch_each
from amtiet.corpus.evaluation import Evaluation, evaluate
from amtiet.corpus.options import SWITCHES, Options
from amtiet.errors import InputError
from amtiet.readers import Paired, read_lines

if TYPE_CHECKING:
    from amtiet.analysis.errors import Analysis
    from amtiet.corpus.ladder import Ladder

_EXPORTS = ("csv", "markdown", "latex")
_SETTINGS = ("like", "max_order", "smoothing", "word_order", "seed", "resamples", *SWITCHES)
_LISTED_ERRORS = 10


def run(arguments: Namespace) -> None:
    exports = {kind: path for kind in _EXPORTS if (path := getattr(arguments, kind)) is not None}
    _check(arguments, exports)
    options = _options(arguments)
    paired = inputs.read_input(arguments)
    evaluation = watch(evaluate(*paired.texts, options), "Scoring")
    for kind, path in exports.items():
        files.save(path, _export(kind, paired, evaluation))
    if files.STANDARD in exports.values():
        return

    explains = options.metric == "wer" and not options.like and not arguments.json
    ladder, analyses = None, {}
    if explains if arguments.ladder is None else arguments.ladder:
        ladder = _ladder(paired, options)
    if explains and "syllable" in options.units if arguments.errors is None else arguments.errors:
        analyses = _analyses(paired, evaluation)
    if arguments.json:
        from amtiet.reports.json_report import json_report

        sys.stdout.write(json_report(paired, evaluation, ladder, analyses))
        return
    sys.stdout.write(summary.text(paired, evaluation, ladder, analyses))
    if arguments.worst:
        from amtiet.cli.alignments import show_worst

        results = evaluation.units[options.units[0]].systems
        for system, result in zip(paired.systems, results, strict=True):
            show_worst(paired, system, result, arguments.worst)


def _check(arguments: Namespace, exports: dict[str, str]) -> None:
    paths = inputs.paths(arguments) + arguments.words + arguments.equivalents
    files.check_standard_input(paths)
    files.check_exports(exports, paths)
    printed = [f"--{kind} -" for kind, path in exports.items() if path == files.STANDARD]
    printed += ["--json"] * arguments.json
    if printed and not arguments.json:
        printed += [f"--{name}" for name in ("ladder", "errors") if getattr(arguments, name)]
    if printed and arguments.worst:
        printed.append("--worst")
    if len(printed) > 1:
        raise InputError("usage", f"{printed[0]} and {printed[1]} cannot share standard output.")
    if arguments.worst < 0:
        raise InputError("usage", "--worst takes a number of rows, which cannot be negative.")


def _options(arguments: Namespace) -> Options:
    given = {name: getattr(arguments, name, None) for name in _SETTINGS}
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    return Options.of(
        arguments.command,
        units=arguments.unit,
        segmenter=arguments.segmenter,
        words=files.own_words(arguments),
        equivalents=_equivalents(arguments),
        **settings,
    )


def _equivalents(arguments: Namespace) -> list[tuple[str, str]]:
    if not arguments.equivalents and not arguments.equivalent:
        return []
    from amtiet.text.equivalents import parse_equivalents

    pairs: list[tuple[str, str]] = []
    for source in map(files.load, arguments.equivalents):
        text = "\n".join(read_lines(source))
        try:
            pairs += parse_equivalents(text)
        except InputError as error:
            raise InputError("bad_equivalents", f"{source.name}: {error}") from None
    for rule in arguments.equivalent:
        *phrases, target = (phrase.strip() for phrase in rule.split("="))
        if not phrases or not all(phrases):
            raise InputError("usage", f"--equivalent takes a rule such as ko=không, not {rule!r}.")
        pairs += [(phrase, target) for phrase in phrases]
    return pairs


def _export(kind: str, paired: Paired, evaluation: Evaluation) -> Iterable[str]:
    from amtiet.reports.paper_tables import latex_table, markdown_table
    from amtiet.reports.rows_csv import rows_csv

    if kind == "csv":
        return rows_csv(paired, evaluation)
    return [markdown_table(evaluation) if kind == "markdown" else latex_table(evaluation)]


def _ladder(paired: Paired, options: Options) -> "Ladder":
    from amtiet.corpus.ladder import climb

    return watch(climb(*paired.texts, options), "Ladder")


def _analyses(paired: Paired, evaluation: Evaluation) -> dict[str, "Analysis"]:
    from amtiet.analysis.errors import analyse

    if "syllable" not in evaluation.units:
        options = evaluation.options._replace(units=("syllable",), resamples=0)
        evaluation = watch(evaluate(*paired.texts, options), "Scoring")
    results = evaluation.units["syllable"].systems
    with Bar("Errors") as bar:
        return {
            result.name: analyse(
                watch_each(result.aligned_rows(), result.rows, bar), top=_LISTED_ERRORS
            )
            for result in results
        }
