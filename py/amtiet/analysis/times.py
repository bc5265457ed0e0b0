"""When each token of a subtitle file was on screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from amtiet.analysis.alignments import Stretch, differences, steps
from amtiet.corpus.results import AlignedRow, Result
from amtiet.fast.alignment import align
from amtiet.readers import Paired
from amtiet.readers.transcript import Cue


def token_times(
    cues: Sequence[Cue], tokens: Sequence[str], syllables: Callable[[str], Sequence[str]]
) -> list[int]:
    """The start, in milliseconds, of the cue that each token comes from.

    `tokens` are the whole document's, in any unit, and `syllables` is the normaliser that gave
    them. Tokens are placed by counting letters, since every unit has the same ones.
    """
    ends, length, previous = [], 0, ""
    for cue in cues:
        # A number or a phrase may be rewritten across two cues, so each is measured after the last.
        both = syllables(f"{previous} {cue.text}")
        length += len(_letters(both)) - len(_letters(syllables(previous)))
        ends.append(length)
        previous = cue.text
    # A hypothesis takes its reference's way of saying a number, and with it other letters.
    own, scored = _letters(syllables(" ".join(cue.text for cue in cues))), _letters(tokens)
    if own != scored:
        ends = list(_moved(ends, differences(align(own, scored))))
    times, length = [], 0
    for token in tokens:
        times.append(cues[min(bisect_right(ends, length), len(cues) - 1)].start)
        length += len(_letters([token]))
    return times


def _letters(tokens: Sequence[str]) -> str:
    return "".join(tokens).replace("_", "").replace(" ", "")


def _moved(places: Sequence[int], changes: Sequence[Stretch]) -> Iterator[int]:
    """Where each place of a text is after the changes."""
    starts = [change.reference_start for change in changes]
    for place in places:
        if earlier := bisect_left(starts, place):
            change = changes[earlier - 1]
            yield change.hypothesis_end + max(place - change.reference_end, 0)
        else:
            yield place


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
