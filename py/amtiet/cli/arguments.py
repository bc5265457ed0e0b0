"""The command's flags."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from amtiet.cli import inputs
from amtiet.cli.terminal import typed
from amtiet.corpus import options
from amtiet.errors import InputError
from amtiet.metrics.bleu import SMOOTHINGS
from amtiet.segmentation.units import UNITS
from amtiet.text.steps import BLEU_STEPS, WER_STEPS
from amtiet.version import __version__

_COMMANDS = {
    "wer": "word and character error rates, for speech to text",
    "bleu": "corpus BLEU, for translation",
    "chrf": "corpus chrF or chrF++, for translation",
    "segment": 'join the syllables of each word with "_", one line out for each line in',
}
_STEPS = {
    "tones": "one tone placement: hoà = hòa",
    "case": "lower case",
    "punctuation": "remove punctuation",
    "iy": "kĩ = kỹ",
    "numbers": "25 = hai mươi lăm",
    "fillers": "drop hesitations",
}
# A fixed width spares argparse the import of shutil, and of the compressors behind it.
_LAYOUT = partial(RawDescriptionHelpFormatter, width=100, max_help_position=34)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("usage", f"{message}. See `{self.prog} --help`.")


def parse(argv: Sequence[str]) -> Namespace:
    command = argv[0] if argv and argv[0] in _COMMANDS else _parse_front(argv)
    parser = _Parser(
        f"amtiet {command}",
        description=_COMMANDS[command],
        formatter_class=_LAYOUT,
        allow_abbrev=False,
    )
    parser.set_defaults(command=command)
    if command == "segment":
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")
        _add_words(parser)
    else:
        _add_scoring(parser, command)
        inputs.add_flags(parser)
        _add_steps(parser, command)
        _add_words(parser)
        _add_output(parser)
    # Flags may stand between the files, but argparse then forgets what "--" means.
    rest = argv[1:]
    return parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)


def _parse_front(argv: Sequence[str]) -> NoReturn:
    parser = _Parser(
        "amtiet",
        description="BLEU, chrF and WER for Vietnamese, by syllable, word and character.",
        epilog="\n".join(f"  {name:9}{summary}" for name, summary in _COMMANDS.items()),
        formatter_class=_LAYOUT,
    )
    parser.add_argument("command", choices=_COMMANDS)
    parser.add_argument("--version", action="version", version=f"amtiet {__version__}")
    parser.parse_args(argv[:1])
    parser.error("a command comes first")


def _add_scoring(parser: ArgumentParser, metric: str) -> None:
    parser.usage = "%(prog)s REFERENCE HYPOTHESIS... [options]\n       %(prog)s TABLE [options]"
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help='"-" is standard input')
    add("--unit", action="append", choices=UNITS, help="may be repeated; default: all three")
    add("--like", choices=options.PEERS, help="give that tool's default figures, from raw text")
    if metric == "bleu":
        add("--max-order", type=int, metavar="N", help="the longest n-grams; default: 4")
        add("--smoothing", choices=SMOOTHINGS, help="default: none")
    if metric == "chrf":
        add("--word-order", type=int, metavar="N", help="2 gives chrF++; default: 0")
    add("--resamples", type=int, metavar="N", help="for intervals; 0 for none; default: 1000")
    add("--seed", type=int, metavar="N", help=f"default: {options.DEFAULT_SEED}")


def _add_steps(parser: ArgumentParser, metric: str) -> None:
    add = parser.add_argument_group("normalisation").add_argument
    usual = WER_STEPS if metric == "wer" else BLEU_STEPS
    for step in options.SWITCHES:
        state = "on" if getattr(usual, step) else "off"
        add(f"--{step}", action=BooleanOptionalAction, help=f"{_STEPS[step]}; default: {state}")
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
    shown = partial(add, action=BooleanOptionalAction)
    shown("--ladder", help="the score after each step; default: in wer's table")
    shown("--errors", help="error classes and common confusions; default: in wer's table")
    add("--worst", type=int, default=0, metavar="N", help="align each system's N worst rows")
