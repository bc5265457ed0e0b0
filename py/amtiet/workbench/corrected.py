"""The input as the reader has corrected it."""

from collections.abc import Sequence
from typing import Any

from amtiet.analysis.corrections import Correction, corrected
from amtiet.readers import Paired
from amtiet.readers.notes import note


def with_corrections(
    paired: Paired, edits: Sequence[Sequence[Any]]
) -> tuple[Paired, list[Correction]]:
    """With those that fit its reference, and a note that says so."""
    reference, *others = paired.references
    fitting = [each for each in map(Correction._make, edits) if each.fits(reference)]
    if not fitting:
        return paired, []
    rows = sorted({each.row for each in fitting})
    said = note("corrected_reference", name=reference.name, count=len(fitting), rows=rows)
    references = [corrected(reference, fitting), *others]
    return paired._replace(references=references, notes=[*paired.notes, said]), fitting
