"""When each token of a subtitle file was on screen."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from amtiet.analysis.alignments import steps
from amtiet.corpus.results import AlignedRow, Result
from amtiet.readers import Paired
from amtiet.readers.transcript import Cue


def token_times(
    cues: Sequence[Cue], tokens: Sequence[str], syllables: Callable[[str], Sequence[str]]
) -> list[int]:
    """The start, in milliseconds, of the cue that each token comes from.

    `tokens` are the whole document's, in any unit, and `syllables` is the normaliser that gave
    them. Tokens are placed by counting letters, since every unit has the same ones.
    """
    ends, letters, previous = [], 0, ""
    for cue in cues:
        # A number or a phrase may be rewritten across two cues, so each is measured after the last.
        letters += _letters(syllables(f"{previous} {cue.text}")) - _letters(syllables(previous))
        ends.append(letters)
        previous = cue.text
    times, letters = [], 0
    for token in tokens:
        times.append(cues[min(bisect_right(ends, letters), len(cues) - 1)].start)
        letters += _letters([token])
    return times


def _letters(tokens: Sequence[str]) -> int:
    text = "".join(tokens)
    return len(text) - text.count("_") - text.count(" ")


def step_times(paired: Paired, system: int, result: Result[Any], row: AlignedRow) -> list[int]:
    """When each step of a document's alignment happened, or [] if neither side has cues.

    That is the reference's time, except that what a system adds in a cue of its own has that cue's.
    """
    syllables = result.tokeniser.splitter("syllable")
    cues = paired.references[0].cues if len(paired.references) == 1 else None
    wanted = token_times(cues, row.reference, syllables) if cues else []
    cues = paired.systems[system].cues
    given = token_times(cues, row.hypothesis, syllables) if cues else []
    if not wanted and not given:
        return []
    times: list[int] = []
    heard_at = None  # The system's time for the last token that it did not add.
    for kind, _, i, j, _, token in steps(row):
        own = given[min(j, len(given) - 1)] if given else None
        if own is not None and (not wanted or (kind == "I" and own != heard_at)):
            times.append(own)
        else:
            times.append(wanted[max(i - (kind == "I"), 0)])
        if kind in "HS" and token != " ":
            heard_at = own
    return times
