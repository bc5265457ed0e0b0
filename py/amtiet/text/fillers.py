"""The `fillers` step: hesitations go. `ừ`, `dạ` and `ạ` answer or show respect, and stay."""

import re

from amtiet.text.tokens import Edit

_SOUND = "(?:[ờơ]+m*|[ừư]+m+|ừ[ừư]+|à[àa]+|à+m+|u+h*m+|u+h+|a+h+|e+r+m*|h[ừư]+m+|hmm+|mmm+)"
_PAUSE = r"(?: (?:,|\.\.\.|…)(?= ))?"
# `à` also makes a question (`thế à`), so it goes only where it opens a row or follows a sound.
_HESITATION = re.compile(
    rf"^(?: (?:à|{_SOUND})(?= ){_PAUSE})+(?= (?!(?:à|{_SOUND}|,|\.\.\.|…) ).)"
    rf"| (?!um [ts]ùm |ơ rô )(?!(?<=thờ )ơ )(?!(?<=ầu |ất )ơ )(?!(?<=ỡm |ậm )ờ )"
    rf"{_SOUND}(?= ){_PAUSE}(?: à(?= ){_PAUSE})*"
)
_ANY_SOUND = re.compile(f" (?:à|{_SOUND}) ")


def may_have_fillers(row: str) -> bool:
    """For a row with one space between its tokens."""
    return bool(_ANY_SOUND.search(f" {row.lower()} "))


def drop_fillers(syllables: list[str]) -> list[Edit]:
    """A hesitation takes its comma or dots with it."""
    # A match starts with the space before its first token, so spaces count the tokens.
    row = f" {' '.join(syllables)} ".lower()
    edits: list[Edit] = []
    start = counted = 0
    for match in _HESITATION.finditer(row):
        start += row.count(" ", counted, match.start())
        counted = match.start()
        edits.append((start, start + match[0].count(" "), []))
    return edits
