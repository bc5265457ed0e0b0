"""A metric's command: from the flags to the output."""

import sys
from argparse import Namespace

from amtiet.cli import exports, files, findings, gate, inputs, summary
from amtiet.cli.progress import watch
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.options import SWITCHES, Options
from amtiet.corpus.sensitivity import find_turns
from amtiet.errors import InputError
from amtiet.messages import Message
from amtiet.readers import read_lines
from amtiet.reports.report import Report

_OWN_OPTIONS = {name for metric in METRICS.values() for name in metric.option_names()}
_SETTINGS = ("like", "seed", "resamples", *SWITCHES, *_OWN_OPTIONS)


def run(arguments: Namespace) -> list[Message]:
    """Gives the ways in which the result fails a gate."""
    given = {kind: getattr(arguments, kind) for kind in exports.EXPORTS}
    paths = {kind: path for kind, path in given.items() if path is not None}
    _check(arguments, paths)
    metrics = _options(arguments)
    paired = inputs.read_input(arguments)
    gate.check_flags(arguments, len(paired.systems), metrics[0].resamples)
    terms, groupings = findings.read_terms(arguments), findings.read_groupings(arguments, paired)
    prints_export = files.STANDARD in paths.values()
    explains = "html" in paths or not prints_export
    for_reading = "html" in paths or not arguments.json
    # Three systems can outvote the reference, which a script too should hear of.
    unasked = for_reading or len(paired.systems) >= 3
    analyses = explains and findings.are_wanted(arguments, metrics[0], unasked)
    scoring = (evaluate(*paired.texts, each, keep_lines=analyses) for each in metrics)
    report = Report(paired, [watch(work, "Scoring") for work in scoring])
    if analyses:
        report = findings.with_findings(report, terms, arguments.errors)
    if explains:
        report = findings.with_slices(_explained(report, arguments, for_reading), groupings)
    for kind, path in paths.items():
        exports.save(path, exports.pieces_of(kind, report, arguments.language))
    if not prints_export:
        _print(report, arguments)
    return gate.failures(arguments, report.main)


def _explained(report: Report, arguments: Namespace, for_reading: bool) -> Report:
    """With what the flags ask for. Speech gets its ladder unasked, if a person reads."""
    evaluation = report.evaluations[0]
    options = evaluation.options
    explains = for_reading and options.record.task == "speech" and not options.like
    if explains if arguments.ladder is None else arguments.ladder:
        from amtiet.corpus.ladder import score_ladder

        work = score_ladder(*report.paired.texts, options, top=report.main.systems[0].tokeniser)
        report = report._replace(ladder=watch(work, "Ladder"))
    rivals = len(report.main.standing.ranking) if options.record.task == "translation" else 0
    usual = rivals > 1 if arguments.errors else for_reading and rivals == 2
    if usual if arguments.head_to_head is None else arguments.head_to_head:
        from amtiet.analysis.head_to_head import two_best

        report = report._replace(head_to_head=watch(two_best(report.main), "Head to head"))
    if arguments.ladder is not False:
        report = report._replace(turns=watch(find_turns(report.main), "Other steps"))
    return report


def _print(report: Report, arguments: Namespace) -> None:
    if arguments.json:
        from amtiet.reports.json_report import json_report

        sys.stdout.write(json_report(report))
        return
    sys.stdout.write(summary.text(report, arguments.language))
    if arguments.worst:
        from amtiet.cli.alignments import show_worst

        show_worst(report.paired, report.main.systems, arguments.worst, arguments.language)


def _check(arguments: Namespace, paths: dict[str, str]) -> None:
    named = inputs.paths(arguments) + arguments.words + arguments.equivalents + arguments.terms
    files.check_standard_input(named)
    exports.check(paths, named, arguments.force)
    printed = [f"--{kind} -" for kind, path in paths.items() if path == files.STANDARD]
    printed += ["--json"] * arguments.json
    if printed and not arguments.json and "html" not in paths:
        shown = ("ladder", "errors", "terms", "term")
        printed += [f"--{name}" for name in shown if getattr(arguments, name)]
        printed += ["--by"] * bool(arguments.by or arguments.by_each)
    if printed and arguments.worst:
        printed.append("--worst")
    if len(printed) > 1:
        raise InputError("usage", "standard_output", first=printed[0], second=printed[1])
    if arguments.worst < 0:
        raise InputError("usage", "worst")


def _options(arguments: Namespace) -> list[Options]:
    given = {name: getattr(arguments, name, None) for name in _SETTINGS}
    return Options.for_each(
        [arguments.command, *arguments.also],
        units=arguments.unit,
        segmenter=arguments.segmenter,
        words=files.own_words(arguments),
        equivalents=_equivalents(arguments),
        **{name: value for name, value in given.items() if value is not None},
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
            raise InputError("bad_equivalents", file=source.name, problem=error.message) from None
    for rule in arguments.equivalent:
        *phrases, target = (phrase.strip() for phrase in rule.split("="))
        if not phrases or not all(phrases):
            raise InputError("usage", "equivalent", rule=repr(rule))
        pairs += [(phrase, target) for phrase in phrases]
    return pairs
