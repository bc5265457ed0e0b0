"""The command's flags."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from amtiet.cli import findings, inputs
from amtiet.cli.terminal import typed
from amtiet.corpus import options
from amtiet.corpus.metric import Metric
from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.peers import PEER_UNITS
from amtiet.errors import InputError
from amtiet.messages import LANGUAGES, Message
from amtiet.segmentation.units import UNITS
from amtiet.version import __version__

_COMMANDS = {
    name: str(Message("purpose", label=metric.label, task=metric.task))
    for name, metric in METRICS.items()
} | {"segment": 'join the syllables of each word with "_", one line out for each line in'}
# A fixed width spares argparse the import of shutil, and of the compressors behind it.
_LAYOUT = partial(RawDescriptionHelpFormatter, width=100, max_help_position=34)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("usage", "flags", problem=message, command=self.prog)

    def _print_message(self, message: str, file: Any = None) -> None:
        sys.stdout.write(message)  # argparse would hide a failure to write the help.


def parse(argv: Sequence[str]) -> Namespace:
    command = argv[0] if argv and argv[0] in _COMMANDS else _parse_front(argv)
    parser = _Parser(
        f"amtiet {command}",
        description=_COMMANDS[command],
        formatter_class=_LAYOUT,
        allow_abbrev=False,
    )
    parser.set_defaults(command=command, language="en")
    if command == "segment":
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")
        _add_words(parser)
    else:
        _add_scoring(parser, METRICS[command])
        inputs.add_flags(parser)
        _add_steps(parser, METRICS[command])
        _add_words(parser)
        findings.add_flags(parser)
        _add_output(parser)
        _add_gate(parser)
    # Flags may stand between the files, but argparse then forgets what "--" means.
    rest = argv[1:]
    return parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)


def _parse_front(argv: Sequence[str]) -> NoReturn:
    parser = _Parser(
        "amtiet",
        description="Scores for Vietnamese, by syllable, word and character.",
        epilog="\n".join(f"  {name:9}{summary}" for name, summary in _COMMANDS.items()),
        formatter_class=_LAYOUT,
    )
    parser.add_argument("command", choices=_COMMANDS)
    parser.add_argument("--version", action="version", version=f"amtiet {__version__}")
    parser.parse_args(argv[:1])
    parser.error("a command comes first")


def _add_scoring(parser: ArgumentParser, metric: type[Metric]) -> None:
    parser.usage = "%(prog)s REFERENCE HYPOTHESIS... [options]\n       %(prog)s TABLE [options]"
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help='"-" is standard input')
    add("--unit", action="append", choices=UNITS, help="may be repeated; default: all three")
    add("--like", choices=PEER_UNITS, help="give that tool's figures, from raw text")
    kindred = [other for other in METRICS.values() if other.task == metric.task]
    others = [other.name for other in kindred if other is not metric]
    parser.set_defaults(also=[])
    if others:
        add("--also", action="append", choices=others, help="another column; may be repeated")
    own = {option.name: option for each in kindred for option in each.own_options}
    for name, option in own.items():
        owners = "/".join(each.label for each in kindred if name in each.option_names())
        needs = " with --like" * option.needs_peer
        default = "as that tool has it" if option.needs_peer else option.default
        usual = "" if default is None else f"; default: {default}"
        flag = partial(add, f"--{name.replace('_', '-')}")
        meaning = f"{owners}{needs}: {Message(f'option.{name}')}{usual}"
        if option.choices:
            flag(choices=option.choices, help=meaning)
        elif option.limits:
            flag(type=type(option.limits[0]), metavar="N", help=meaning)
        else:
            flag(action=BooleanOptionalAction, help=meaning)
    add("--resamples", type=int, metavar="N", help="for intervals; 0 for none; default: 1000")
    add("--seed", type=int, metavar="N", help=f"default: {options.DEFAULT_SEED}")


def _add_steps(parser: ArgumentParser, metric: type[Metric]) -> None:
    add = parser.add_argument_group("normalisation").add_argument
    for step in options.SWITCHES:
        state = "on" if getattr(metric.steps, step) else "off"
        example = str(Message(f"step_example.{step}")).replace("%", "%%")
        meaning = f"{Message(f'step.{step}')} ({example})"
        add(f"--{step}", action=BooleanOptionalAction, help=f"{meaning}; default: {state}")
    repeated = partial(add, action="append", default=[])
    repeated("--equivalent", type=typed, metavar="A=B", help="count A as B; may be repeated")
    repeated("--equivalents", metavar="FILE", help="one such rule a line")


def _add_words(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("words").add_argument
    add("--segmenter", choices=options.SEGMENTERS, default="trained", help="default: trained")
    repeated = partial(add, action="append", default=[])
    repeated("--word", type=typed, help="a word of your own, or an entry; may be repeated")
    repeated("--words", metavar="FILE", help="one such word a line")


def _add_output(parser: ArgumentParser) -> None:
    add = parser.add_argument_group('output (a FILE of "-" is standard output)').add_argument
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--csv", metavar="FILE", help="save each row's texts and scores")
    add("--markdown", metavar="FILE", help="save the table, with its signatures")
    add("--latex", metavar="FILE", help="the same, for LaTeX")
    add("--html", metavar="FILE", help="save the whole report as one page")
    add("--force", action="store_true", help="let an export replace a file that is not ours")
    add("--language", choices=LANGUAGES, help="of the output and the exports; default: en")
    shown = partial(add, action=BooleanOptionalAction)
    shown("--ladder", help="the score after each step; default: in wer's table")
    shown("--errors", help="every finding, in full; default: the commonest, in wer's table")
    shown("--head-to-head", help="the two best, row by row; default: for two translations")
    add("--worst", type=int, default=0, metavar="N", help="align each system's N worst rows")


def _add_gate(parser: ArgumentParser) -> None:
    title = "gate (on the first metric and unit; a failure exits with status 3)"
    add = parser.add_argument_group(title).add_argument
    add("--fail-above", type=float, metavar="SCORE", help="if any system scores higher")
    add("--fail-below", type=float, metavar="SCORE", help="if any system scores lower")
    add("--fail-if-worse", action="store_true", help="if any is significantly worse than the first")
