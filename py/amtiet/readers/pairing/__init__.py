"""Puts each hypothesis beside its reference, or says why that cannot be done."""

from collections import Counter
from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES
from amtiet.readers import ids
from amtiet.readers.notes import LISTED, Note, note
from amtiet.readers.pairing import alternatives
from amtiet.readers.pairing.blanks import note_blank_hypotheses, with_blank_references
from amtiet.readers.pairing.names import distinct_names
from amtiet.readers.pairing.paired import Paired, Side
from amtiet.readers.pairing.rows import Rows, filled_length, match_files, row_ids, taken
from amtiet.readers.source import Reading
from amtiet.readers.transcript import Transcript, row_too_long

__all__ = ["Paired", "Side", "pair"]


def pair(
    references: list[Transcript],
    hypotheses: list[Transcript],
    sources: list[Transcript],
    reading: Reading,
    notes: list[Note],
) -> Paired:
    """Pairs rows by id where both sides have ids, and by position otherwise."""
    sides = references + hypotheses + sources
    count, scored = len(references), len(references) + len(hypotheses)
    _check_not_empty(sides[:scored], count, reading)
    for side in hypotheses:
        if side.has_alternatives:
            alternatives.check_none(side)
    if any(side.spans for side in sides):
        from amtiet.readers.pairing.segments import by_time

        sides = by_time(sides, notes)
    matches: Sequence[Rows]
    if _are_documents(sides, reading):
        sides = [_as_one_row(side, sides) for side in sides]
        keys, matches = ["1"], [None] * len(sides)
        notes.append(note("paired_as_document"))
    else:
        keys, matches = _match(sides, reading, notes)
    texts = [taken(side.texts, rows) for side, rows in zip(sides, matches, strict=True)]
    for side, column in zip(sides, texts, strict=True):
        _check_row_lengths(side.file, keys, column)
    names = distinct_names(references) + distinct_names(hypotheses)
    named = list(map(Side, names, texts, (side.cues for side in sides)))
    others: dict[str, list[str]] = {}
    source = texts[-1] if sources else None
    for side, rows in zip(sides[:scored], matches, strict=False):
        others |= {
            name: taken(side.others[name], rows) for name in side.others if name not in others
        }
        source = source or (side.source and taken(side.source, rows))
    wordings = [
        wording
        for side, reference in zip(sides, named[:count], strict=False)
        for wording in (_wordings(reference, keys) if side.has_alternatives else [reference])
    ]
    paired = Paired(keys, wordings, named[count:], notes, others, source)
    paired = with_blank_references(paired, skip=reading.for_file(sides[0].file).ignore_extra)
    for side, system in zip(hypotheses, paired.systems, strict=True):
        note_blank_hypotheses(paired, system, side.file)
    return paired.renamed(reading.names) if reading.names else paired


def _check_not_empty(sides: list[Transcript], references: int, reading: Reading) -> None:
    if not any(map(filled_length, sides)):
        files = list(dict.fromkeys(side.file for side in sides))
        raise InputError("nothing_to_score", "files", files=files)
    # An export that failed must not pass for a system that heard nothing.
    for at, side in enumerate(sides):
        if not side.texts and (at < references or not reading.for_file(side.file).missing_as_empty):
            raise InputError("empty_file", file=side.file)


def _are_documents(sides: list[Transcript], reading: Reading) -> bool:
    if any(side.continuous or reading.for_file(side.file).document for side in sides):
        return True
    # A table of times and texts, as Whisper's TSV is, cuts a recording where it likes.
    timed = [side for side in sides if side.others.keys() >= {"start", "end"} and not side.ids]
    return (
        bool(timed)
        and len(set(map(filled_length, sides))) > 1
        and len({len(side.texts) for side in sides}) > 1
    )


def _match(
    sides: list[Transcript], reading: Reading, notes: list[Note]
) -> tuple[list[str], Sequence[Rows]]:
    if any(side.lines is not sides[0].lines for side in sides):
        return match_files(sides, reading, notes)
    keys = row_ids(sides[0])
    notes.append(note("paired_in_table", rows=len(keys)))
    if repeated := [name for name, times in Counter(keys).items() if times > 1]:
        notes.append(note("repeated_ids", ids=repeated[:LISTED], count=len(repeated)))
    return keys, [None] * len(sides)


def _as_one_row(side: Transcript, sides: list[Transcript]) -> Transcript:
    """Rows with ids are saved in any order: they follow the first such file, or the clock."""
    texts = side.texts
    if side.ids:
        order = next(other.ids for other in sides if other.ids)
        in_series = len({ids.bare(key).rstrip("0123456789") for key in order}) == 1
        if in_series and any(other.continuous for other in sides):
            order = ids.in_natural_order(order)
        places = {name: at for at, name in enumerate(order)}
        if len(places) == len(order) and places.keys() >= set(side.ids):
            rows = sorted(zip(side.ids, texts, strict=True), key=lambda row: places[row[0]])
            texts = [text for _, text in rows]
    source = side.source and [" ".join(side.source)]
    return side._replace(texts=[" ".join(filter(None, texts))], others={}, source=source)


def _check_row_lengths(file: str, keys: list[str], texts: list[str]) -> None:
    for name, text in zip(keys, texts, strict=True):
        if (
            len(text) > 2 * MAX_ROW_SYLLABLES
            and len(text.split(maxsplit=MAX_ROW_SYLLABLES)) > MAX_ROW_SYLLABLES
        ):
            raise row_too_long(file, name)


def _wordings(reference: Side, keys: list[str]) -> list[Side]:
    first, *others = alternatives.spelt_out(reference.name, keys, reference.texts)
    further = [Side(f"{reference.name} ({n})", texts) for n, texts in enumerate(others, 2)]
    return [reference._replace(texts=first), *further]
