"""When each token of a subtitle file was on screen."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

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
