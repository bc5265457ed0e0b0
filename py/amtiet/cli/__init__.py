"""The `amtiet` command. Start-up is most of a short run, so each part is imported when needed."""

import atexit
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from amtiet.cli.terminal import buffer_output, harmless, use_utf8
from amtiet.errors import InputError
from amtiet.messages import Language, Message

BAD_INPUT, GATE_FAILED = 2, 3
# As a shell reports a death by SIGINT and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        buffer_output()
        # Scoring makes millions of small lists and no cycles, so looking for cycles is wasted time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
    use_utf8()
    if sys.stdout is None:
        return _end(BAD_INPUT, "en", Message("unwritable.output", reason="it is closed"))
    language: Language = "en"
    try:
        try:
            arguments = _parse(sys.argv[1:] if argv is None else argv)
            language = arguments.language
            failures = _run(arguments)
        finally:
            sys.stdout.flush()
    except InputError as error:
        return _end(BAD_INPUT, language, _worded(error, language))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _end(BAD_INPUT, language, Message("unwritable.output", reason=error.strerror))
    return _end(GATE_FAILED, language, *failures) if failures else 0


def _parse(argv: Sequence[str]) -> Namespace:
    from amtiet.cli.arguments import parse

    return parse(argv)


def _run(arguments: Namespace) -> list[Message]:
    """Gives the ways in which the result fails a gate."""
    if arguments.command == "segment":
        from amtiet.cli import segment

        segment.run(arguments)
        return []
    from amtiet.cli import score

    return score.run(arguments)


def _worded(error: InputError, language: Language) -> Message | str:
    from amtiet.cli.questions import with_flags
    from amtiet.readers import Question

    if isinstance(error, Question):
        return with_flags(error, language)
    return error.message


def _end(status: int, language: Language, *messages: Message | str) -> int:
    for message in messages:
        text = message if isinstance(message, str) else message.text(language)
        print(*map(harmless, f"amtiet: {text}".split("\n")), sep="\n", file=sys.stderr)
    return status
