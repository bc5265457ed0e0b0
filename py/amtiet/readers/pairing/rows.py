"""Which row of each file belongs with which, by id or by position."""

from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.readers import ids
from amtiet.readers.notes import LISTED, Note, note, unscored
from amtiet.readers.pairing.drift import are_strangers, ends_together, find_drift, probe_for_drift
from amtiet.readers.questions import Question, answer
from amtiet.readers.source import Reading
from amtiet.readers.transcript import Transcript

# For each paired row, a side's own row or None. None as a whole takes the rows as they stand.
Rows = Sequence[int | None] | None


def taken(cells: list[str], rows: Rows) -> list[str]:
    if isinstance(rows, range):
        return cells[: len(rows)] + [""] * (len(rows) - len(cells))
    return cells if rows is None else ["" if row is None else cells[row] for row in rows]


def match_files(
    sides: list[Transcript], reading: Reading, notes: list[Note]
) -> tuple[list[str], list[Rows]]:
    keyed = [side for side in sides if side.ids is not None]
    longest = max(sides, key=filled_length)
    # Rows follow the first file that has ids, so two systems with ids are never out of step.
    leader = keyed[0] if keyed else sides[0]
    count = len(leader.texts) if keyed else filled_length(longest)
    matches: list[Rows] = []
    for side in sides:
        choices = reading.for_file(side.file)
        if side.ids is None:
            other = leader if side is not leader else longest
            matches.append(_by_position(other, side, count, choices, notes))
        else:
            matches.append(
                None if side.lines is leader.lines else _by_id(leader, side, choices, notes)
            )
    if any(side.lines is not leader.lines for side in keyed):
        notes.append(note("paired_by_id", rows=count))
    if len(keyed) < len(sides):
        notes.append(note("paired_by_position", rows=count))
    return row_ids(leader if keyed else longest)[:count], matches


def _by_id(leader: Transcript, side: Transcript, reading: Reading, notes: list[Note]) -> Rows:
    wanted, found = _rows_by_id(leader), _rows_by_id(side)
    if wanted.keys().isdisjoint(found) or _padding_differs(wanted, found):
        wanted, found = _by_bare_id(wanted), _by_bare_id(found)
    missing = [name for name in wanted if name not in found]
    extra = [name for name in found if name not in wanted]
    files = {"file": side.file, "other_file": leader.file}
    if wanted and found and len(missing) == len(wanted):
        raise InputError("no_common_ids", id=extra[0], other_id=missing[0], **files)
    if missing and not reading.missing_as_empty:
        answers = [answer("missing_as_empty", missing_as_empty=True)]
        line = leader.lines[wanted[missing[0]]]
        raise Question("missing_ids", line=line, answers=answers, **_listed(missing), **files)
    if extra and not reading.ignore_extra:
        answers = [answer("ignore_extra", ignore_extra=True)]
        line = side.lines[found[extra[0]]]
        raise Question("extra_ids", line=line, answers=answers, **_listed(extra), **files)
    if missing:
        notes.append(note("missing_scored_empty", file=side.file, **_listed(missing)))
    if extra:
        texts = [f"{name} | {side.texts[found[name]]}" for name in extra]
        notes.append(unscored("extra_ignored", side.file, texts, ids=extra[:LISTED]))
    return list(map(found.get, wanted))


def _padding_differs(first: dict[str, int], second: dict[str, int]) -> bool:
    """Excel makes `9` of `09`, while `10` still meets `10`."""
    ours, theirs = (
        {ids.bare(name) for name in one.keys() - other.keys() if name.isdecimal()}
        for one, other in ((first, second), (second, first))
    )
    return not ours.isdisjoint(theirs)


def _listed(names: list[str]) -> dict[str, object]:
    return {"ids": names[:LISTED], "count": len(names)}


def _rows_by_id(side: Transcript) -> dict[str, int]:
    rows: dict[str, int] = {}
    for row, name in enumerate(side.ids or ()):
        line = side.lines[row]
        if not name:
            raise InputError("row_without_id", file=side.file, line=line)
        if rows.setdefault(name, row) != row:
            earlier = side.lines[rows[name]]
            raise InputError("duplicate_id", file=side.file, line=line, first_line=earlier, id=name)
    return rows


def _by_bare_id(rows: dict[str, int]) -> dict[str, int]:
    """Unless two ids would become one."""
    bare = dict(zip(map(ids.bare, rows), rows.values(), strict=True))
    return bare if len(bare) == len(rows) else rows


def _by_position(
    other: Transcript, side: Transcript, count: int, reading: Reading, notes: list[Note]
) -> Rows:
    ours, theirs = side.texts[: filled_length(side)], other.texts[: filled_length(other)]
    if len(ours) > count or (len(side.texts) < count and not reading.missing_as_empty):
        raise _unequal(other, side, theirs, ours)
    # Blank lines at the end may be empty hypotheses, or may hide a line lost further up.
    if len(ours) != len(theirs) and ends_together(theirs, ours):
        raise _unequal(other, side, theirs, ours)
    if len(side.texts) > count:
        notes.append(note("trailing_blank_lines", file=side.file, count=len(side.texts) - count))
    if len(ours) < count:
        notes.append(note("last_rows_empty", file=side.file, count=count - len(ours)))
    row = probe_for_drift(theirs, ours)
    # Rows with ids are often saved in any order, so position is trusted only if the texts agree.
    if other.ids is not None and (row is not None or are_strangers(theirs, ours)):
        raise InputError("ids_on_one_side", file=side.file, other_file=other.file)
    if row is not None:
        notes.append(note("possible_shift", file=side.file, line=side.lines[row]))
    return range(count)


def _unequal(other: Transcript, side: Transcript, theirs: list[str], ours: list[str]) -> InputError:
    facts = {
        "files": [other.file, side.file],
        "counts": [len(theirs), len(ours)],
        **{"first": other.file, "first_rows": len(theirs), "second": side.file, "rows": len(ours)},
    }
    longer, long, short = (side, ours, theirs) if len(ours) > len(theirs) else (other, theirs, ours)
    blank = [longer.lines[row] for row, text in enumerate(long) if not text.strip()]
    excess = len(long) - len(short)
    if len(blank) == excess or len(blank) - sum(not text.strip() for text in short) == excess:
        lines = {"lines": blank[:LISTED], "count": len(blank)}
        return InputError("stray_blank_lines", file=longer.file, **lines, **facts)
    row = find_drift(theirs, ours)
    line = longer.lines[len(short) if row is None else row]
    # One text cut into other lines has much the same words. With rows lost or added, it has not.
    sizes = sorted(sum(map(len, texts)) for texts in (theirs, ours))
    recut = len(short) < 2 or sizes[0] / sizes[1] > (1 + len(short) / len(long)) / 2
    answers = [answer("document", document=True)] * (recut or row is None)
    variant = "" if row is None else "drifting"
    return Question(
        "unequal_rows", variant, line=line, drifts=bool(variant), answers=answers, **facts
    )


def filled_length(side: Transcript) -> int:
    """The number of rows up to the last one that holds text."""
    length = len(side.texts)
    while length and not side.texts[length - 1].strip():
        length -= 1
    return length


def row_ids(side: Transcript) -> list[str]:
    if side.ids is None:
        return list(map(str, side.lines))
    return [name or str(line) for name, line in zip(side.ids, side.lines, strict=True)]
