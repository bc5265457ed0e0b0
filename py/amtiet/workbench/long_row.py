"""One long row, such as a subtitle file, as a list of passages."""

from collections.abc import Sequence
from typing import Any

from amtiet.analysis.times import token_times
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages.numbers import clock
from amtiet.readers.pairing import Paired
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench import listing
from amtiet.workbench.listing import Query, as_text, errors_in, marks_in
from amtiet.workbench.pace import Work
from amtiet.workbench.passages import Passage, cut
from amtiet.workbench.search import Needle
from amtiet.workbench.session import Run

PASSAGE_PAIRS: dict[Unit, int] = {"syllable": 30, "word": 24, "char": 80}


def page_of_passages(run: Run, row: int, query: Query, page: int) -> Work[View]:
    aligned = []
    for done, system in enumerate(query.systems):
        yield done / len(query.systems)
        result = run.result(system, query.unit)
        aligned.append(run.keep(("aligned", system), Result.aligned, result, row))
    first = run.result(0, query.unit)
    passages, times = run.keep("passages", _cut, run.paired, first, query.systems, aligned)
    positions = [query.sought.positions(each) if query.sought else [] for each in aligned]
    faults = [
        [errors_in(passage.pieces[at].aligned.alignment) for passage in passages]
        for at in range(len(aligned))
    ]
    found = listing.ordered(faults, query.order)
    if query.sought:
        found = [at for at in found if any(map(marks_in, passages[at].pieces, positions))]
    if query.search.strip():
        needle = Needle(query.search)
        found = [at for at in found if needle.is_in(_texts(passages[at]))]
    shown, paging = listing.turn_to(page, found)
    entries = [
        {
            "passage": at + 1,
            "time": clock(times[min(passages[at].token, len(times) - 1)]) if times else None,
            "systems": [
                {"errors": errors[at], **listing.drawn(piece, marked)}
                for piece, marked, errors in zip(
                    passages[at].pieces, positions, faults, strict=True
                )
            ],
        }
        for at in shown
    ]
    return paging | {"total": len(passages), "entries": entries}


def _texts(passage: Passage) -> list[str]:
    return [as_text(side) for piece in passage.pieces for side in piece.aligned[:2]]


def _cut(
    paired: Paired, result: Result[Any], systems: Sequence[int], aligned: list[AlignedRow]
) -> tuple[list[Passage], list[int]]:
    times = _times(paired, result, systems, aligned)
    return cut(aligned, PASSAGE_PAIRS[result.unit], times), times


def _times(
    paired: Paired, result: Result[Any], systems: Sequence[int], aligned: list[AlignedRow]
) -> list[int]:
    """When each reference token was on screen, by its own subtitles or else by a system's."""
    syllables = result.tokeniser.splitter("syllable")
    references = paired.references
    if len(references) == 1 and references[0].cues:
        return token_times(references[0].cues, aligned[0].reference, syllables)
    for system, (_, hypothesis, path) in zip(systems, aligned, strict=True):
        if (cues := paired.systems[system].cues) and hypothesis:
            own, times, given = token_times(cues, hypothesis, syllables), [], 0
            for step in path:
                if step != "I":
                    times.append(own[min(given, len(own) - 1)])
                given += step != "D"
            return times
    return []
