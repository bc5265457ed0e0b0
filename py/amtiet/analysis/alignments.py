"""The two ways to read an alignment: step by step, and by its stretches of errors."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from amtiet.corpus.results import AlignedRow

_ERRORS = re.compile("[SDI]+")


class Step(NamedTuple):
    """A side with no token has None, and the index of the token that follows."""

    kind: str  # "H", "S", "D" or "I".
    position: int  # In the alignment.
    reference_index: int
    hypothesis_index: int
    reference: str | None
    hypothesis: str | None


class Stretch(NamedTuple):
    """Consecutive steps, and the tokens that they cover on each side."""

    position: int
    kinds: str
    reference_start: int
    reference_end: int
    hypothesis_start: int
    hypothesis_end: int


def steps(row: AlignedRow, within: Stretch | None = None) -> Iterator[Step]:
    start, kinds, i, _, j, _ = within or (0, row.alignment, 0, 0, 0, 0)
    for position, kind in enumerate(kinds, start):
        wanted = None if kind == "I" else row.reference[i]
        given = None if kind == "D" else row.hypothesis[j]
        yield Step(kind, position, i, j, wanted, given)
        i += kind != "I"
        j += kind != "D"


def differences(alignment: str) -> list[Stretch]:
    """Each run of errors between two hits."""
    found = []
    insertions = deletions = 0
    for run in _ERRORS.finditer(alignment):
        (start, end), kinds = run.span(), run[0]
        i, j = start - insertions, start - deletions
        if kinds != "S":
            insertions += kinds.count("I")
            deletions += kinds.count("D")
        found.append(Stretch(start, kinds, i, end - insertions, j, end - deletions))
    return found


def phrases(row: AlignedRow, stretch: Stretch) -> tuple[str, str]:
    """What the reference has there, and what the hypothesis has."""
    _, _, start, end, given_start, given_end = stretch
    return " ".join(row.reference[start:end]), " ".join(row.hypothesis[given_start:given_end])


def error_count(alignment: str) -> int:
    return len(alignment) - alignment.count("H")


def as_text(tokens: Sequence[str]) -> str:
    """Tokens of any unit as running text. A string stands for its characters."""
    if isinstance(tokens, str):
        return tokens.strip()
    return " ".join(token if token == "_" else token.replace("_", " ") for token in tokens)
