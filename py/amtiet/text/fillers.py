"""The `fillers` step: hesitations go. `ừ`, `dạ` and `ạ` answer or show respect, and stay."""

import re

from amtiet.text.edits import Edit, pattern_edits

_SOUND = "(?:[ờơ]+m*|[ừư]+m+|ừ[ừư]+|à[àa]+|à+m+|u+h*m+|u+h+|a+h+|e+r+m*|h[ừư]+m+|hmm+|mmm+)"
_PAUSE = r"(?: (?:,|\.\.\.|…)(?= ))?"
# `à` also makes a question (`thế à`), so it goes only where it opens a row or follows a sound.
_HESITATION = re.compile(
    rf"^(?: (?:à|{_SOUND})(?= ){_PAUSE})+(?= (?!(?:à|{_SOUND}|,|\.\.\.|…) ).)"
    rf"| (?!um [ts]ùm |ơ rô )(?!(?<=thờ )ơ )(?!(?<=ầu |ất )ơ )(?!(?<=ỡm |ậm )ờ )"
    rf"{_SOUND}(?= ){_PAUSE}(?: à(?= ){_PAUSE})*"
)


def drop_fillers(tokens: list[str]) -> list[Edit]:
    """A hesitation takes its comma or dots with it."""
    return pattern_edits(_HESITATION, lambda match: "", tokens)
