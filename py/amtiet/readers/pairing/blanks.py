"""Rows in which a side has no text."""

from itertools import compress

from amtiet.errors import InputError
from amtiet.readers.notes import LISTED, note, unscored
from amtiet.readers.pairing.paired import Paired, Side


def with_blank_references(paired: Paired, *, skip: bool) -> Paired:
    if all(map(_has_blanks, paired.references)):
        rows = zip(*(side.texts for side in paired.references), strict=True)
        filled = [any(map(str.strip, texts)) for texts in rows]
        blank = [key for key, kept in zip(paired.ids, filled, strict=True) if not kept]
        if blank and skip:
            paired = _only(paired, filled, blank)
        elif blank:
            paired.notes.append(note("blank_references", ids=blank[:LISTED], count=len(blank)))
    return paired


def note_blank_hypotheses(paired: Paired, system: Side, file: str) -> None:
    if not _has_blanks(system):
        return
    blank = [key for key, text in zip(paired.ids, system.texts, strict=True) if not text.strip()]
    already_said = any(
        code in ("missing_scored_empty", "last_rows_empty", "short_rows")
        and (facts["file"], facts["count"]) == (file, len(blank))
        for code, facts in paired.notes
    )
    if not already_said:
        facts = {"name": system.name, "ids": blank[:LISTED], "count": len(blank)}
        paired.notes.append(note("blank_hypotheses", **facts))


def _has_blanks(side: Side) -> bool:
    return not all(side.texts) or any(map(str.isspace, side.texts))


def _only(paired: Paired, kept: list[bool], blank: list[str]) -> Paired:
    name = paired.references[0].name
    if not any(kept):
        raise InputError("nothing_to_score", "files", files=[name])

    def some(cells: list[str]) -> list[str]:
        return list(compress(cells, kept))

    rows = zip(paired.ids, *(side.texts for side in paired.systems), strict=True)
    left = [" | ".join(row) for row, keep in zip(rows, kept, strict=True) if not keep]
    return Paired(
        some(paired.ids),
        [side._replace(texts=some(side.texts)) for side in paired.references],
        [side._replace(texts=some(side.texts)) for side in paired.systems],
        [*paired.notes, unscored("blank_references_skipped", name, left, ids=blank[:LISTED])],
        {header: some(cells) for header, cells in paired.columns.items()},
        paired.source and some(paired.source),
    )
