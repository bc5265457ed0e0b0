"""Puts each hypothesis beside its reference, or says why that cannot be done."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from amtiet.errors import InputError
from amtiet.limits import MAX_ROW_SYLLABLES
from amtiet.readers.drift import are_strangers, ends_together, find_drift
from amtiet.readers.transcript import (
    LISTED,
    Cue,
    Note,
    Transcript,
    counted,
    listing,
    note,
    row_too_long,
)

_SHIFT_PROBES = 50
_AUDIO_ENDING = re.compile(r"\.(wav|mp3|flac|m4a|ogg|opus|webm|mp4)$", re.IGNORECASE)


class Side(NamedTuple):
    """One reference or one system, with a text for every row. Subtitles keep their cues."""

    name: str
    texts: list[str]
    cues: tuple[Cue, ...] | None = None


class Paired(NamedTuple):
    """Rows ready to score. A row with no id of its own has its line number."""

    ids: list[str]
    references: list[Side]
    systems: list[Side]
    notes: list[Note]
    # The columns of a table or manifest that are not scored, with a text for every row.
    columns: dict[str, list[str]] = {}  # noqa: RUF012
    # What was translated.
    source: list[str] | None = None

    @property
    def texts(self) -> tuple[list[list[str]], dict[str, list[str]]]:
        """The references and the systems, as `evaluate` and `climb` take them."""
        systems = {side.name: side.texts for side in self.systems}
        return [side.texts for side in self.references], systems


def pair(
    references: Sequence[Transcript],
    hypotheses: Sequence[Transcript],
    *,
    missing_as_empty: bool = False,
    ignore_extra: bool = False,
    document: bool = False,
) -> Paired:
    """Pairs rows by id where both sides have ids, and by position otherwise."""
    sides = [*references, *hypotheses]
    first = sides[0]
    notes: list[Note] = []
    if not any(map(_filled_length, sides)):
        files = list(dict.fromkeys(side.file for side in sides))
        raise InputError(
            "nothing_to_score",
            f"There is nothing to score: {listing(files)} holds no text.",
            files=files,
        )
    # An export that failed must not pass for a system that heard nothing.
    for side in references if missing_as_empty else sides:
        if not side.texts:
            raise InputError("empty_file", f"{side.file} holds no text.", file=side.file)
    if document or any(side.cues is not None for side in sides):
        ids, columns = ["1"], [[_document(side, sides)] for side in sides]
        notes.append(note("paired_as_document"))
    elif all(side.lines is first.lines for side in sides):
        ids, columns = _labels(first), [side.texts for side in sides]
        notes.append(note("paired_in_table", rows=len(ids)))
        if repeated := [name for name, times in Counter(ids).items() if times > 1]:
            notes.append(note("repeated_ids", ids=repeated[:LISTED], count=len(repeated)))
    else:
        ids, columns = _pair_files(sides, missing_as_empty, ignore_extra, notes)
    for side, texts in zip(sides, columns, strict=True):
        _check_row_lengths(side.file, ids, texts)
    split = len(references)
    others = {name: cells for name, cells in first.others.items() if len(cells) == len(ids)}
    named = _named(references, columns[:split]), _named(hypotheses, columns[split:])
    return Paired(ids, *named, notes, others)


def _document(side: Transcript, sides: list[Transcript]) -> str:
    """Rows with ids are saved in any order: they follow the first such file, or the clock."""
    texts = side.texts
    if side.ids:
        order = next(other.ids for other in sides if other.ids)
        if any(other.cues for other in sides) and (series := _in_series(order)):
            order = series
        places = {name: at for at, name in enumerate(order)}
        if len(places) == len(order) and places.keys() >= set(side.ids):
            rows = sorted(zip(side.ids, texts, strict=True), key=lambda row: places[row[0]])
            texts = [text for _, text in rows]
    return " ".join(filter(None, texts))


def _in_series(ids: list[str]) -> list[str] | None:
    """Ids that differ only in their last number, in the order of that number."""
    stems = {_AUDIO_ENDING.sub("", name).rstrip("0123456789") for name in ids}
    return sorted(ids, key=lambda name: (len(name), name)) if len(stems) == 1 else None


def _pair_files(
    sides: list[Transcript], missing_as_empty: bool, ignore_extra: bool, notes: list[Note]
) -> tuple[list[str], list[list[str]]]:
    keyed = [side for side in sides if side.ids is not None]
    # Rows follow the first file that has ids, so two systems with ids are never out of step.
    leader = keyed[0] if keyed else sides[0]
    rows = len(leader.texts) if keyed else max(map(_filled_length, sides))
    columns = []
    for side in sides:
        if side.ids is None:
            other = leader if side is not leader else max(sides, key=_filled_length)
            columns.append(_by_position(other, side, rows, missing_as_empty, notes))
        elif side.lines is leader.lines:
            columns.append(side.texts)
        else:
            columns.append(_by_id(leader, side, missing_as_empty, ignore_extra, notes))
    if any(side.lines is not leader.lines for side in keyed):
        notes.append(note("paired_by_id", rows=rows))
    if len(keyed) < len(sides):
        notes.append(note("paired_by_position", rows=rows))
    return _labels(leader if keyed else max(sides, key=_filled_length))[:rows], columns


def _by_id(
    leader: Transcript,
    side: Transcript,
    missing_as_empty: bool,
    ignore_extra: bool,
    notes: list[Note],
) -> list[str]:
    wanted, found = _rows_by_id(leader), _rows_by_id(side)
    if wanted.keys().isdisjoint(found):
        wanted, found = _by_recording(wanted), _by_recording(found)
    missing = [name for name in wanted if name not in found]
    extra = [name for name in found if name not in wanted]
    if wanted and found and len(missing) == len(wanted):
        raise InputError(
            "no_common_ids",
            f"{leader.file} and {side.file} have no id in common: one has {missing[0]}, the other "
            f"{extra[0]}. Give both the same ids, name the id column with --id, or use "
            "--format lines if these are ordinary lines of text.",
            file=side.file,
            other_file=leader.file,
            id=extra[0],
            other_id=missing[0],
        )
    if missing and not missing_as_empty:
        sentence, facts = _unmatched(missing, leader, wanted, "hypothesis", side)
        advice = "Add what is missing, or score it as empty with --missing-as-empty."
        raise InputError(
            "missing_ids", f"{sentence} {advice}", file=side.file, other_file=leader.file, **facts
        )
    if extra and not ignore_extra:
        sentence, facts = _unmatched(extra, side, found, "reference", leader)
        advice = "Add what is missing, or leave such rows out with --ignore-extra."
        raise InputError(
            "extra_ids", f"{sentence} {advice}", file=side.file, other_file=leader.file, **facts
        )
    if missing:
        notes.append(
            note("missing_scored_empty", file=side.file, ids=missing[:LISTED], count=len(missing))
        )
    if extra:
        notes.append(note("extra_ignored", file=side.file, ids=extra[:LISTED], count=len(extra)))
    return [side.texts[found[name]] if name in found else "" for name in wanted]


def _unmatched(
    ids: list[str], having: Transcript, rows: dict[str, int], partner: str, lacking: Transcript
) -> tuple[str, dict[str, object]]:
    line = having.lines[rows[ids[0]]]
    verb = "has" if len(ids) == 1 else "have"
    sentence = f"{listing(ids)} ({having.file}, line {line}) {verb} no {partner} in {lacking.file}."
    return sentence, {"line": line, "ids": ids[:LISTED], "count": len(ids)}


def _rows_by_id(side: Transcript) -> dict[str, int]:
    rows: dict[str, int] = {}
    for row, name in enumerate(side.ids or ()):
        line = side.lines[row]
        if not name:
            raise InputError(
                "row_without_id",
                f"{side.file}, line {line}: this row has no id, so it cannot be paired. "
                "Give it one, or delete it.",
                file=side.file,
                line=line,
            )
        if rows.setdefault(name, row) != row:
            first_line = side.lines[rows[name]]
            raise InputError(
                "duplicate_id",
                f"{side.file}, line {line}: the id {name} is already on line {first_line}. "
                "Give each row its own id, or delete the copy.",
                file=side.file,
                line=line,
                first_line=first_line,
                id=name,
            )
    return rows


def _by_recording(rows: dict[str, int]) -> dict[str, int]:
    """Lets `audio/call07.wav` meet `call07`, and `007` Excel's `7`, unless two ids become one."""
    names = (_AUDIO_ENDING.sub("", _file_name(name)) for name in rows)
    unpadded = (name.lstrip("0") or "0" if name.isdecimal() else name for name in names)
    bare = dict(zip(unpadded, rows.values(), strict=True))
    return bare if len(bare) == len(rows) else rows


def _by_position(
    other: Transcript, side: Transcript, rows: int, missing_as_empty: bool, notes: list[Note]
) -> list[str]:
    ours, theirs = side.texts[: _filled_length(side)], other.texts[: _filled_length(other)]
    if len(ours) > rows or (len(side.texts) < rows and not missing_as_empty):
        raise _unequal(other, side, theirs, ours)
    # Blank lines at the end may be empty hypotheses, or may hide a line lost further up.
    if len(ours) != len(theirs) and ends_together(theirs, ours):
        raise _unequal(other, side, theirs, ours)
    if len(side.texts) > rows:
        notes.append(note("trailing_blank_lines", file=side.file, count=len(side.texts) - rows))
    if len(ours) < rows:
        notes.append(note("last_rows_empty", file=side.file, count=rows - len(ours)))
    row = _probe_for_shift(theirs, ours)
    # Rows with ids are often saved in any order, so position is trusted only if the texts agree.
    if other.ids is not None and (row is not None or are_strangers(theirs, ours)):
        raise InputError(
            "ids_on_one_side",
            f"{other.file} has ids and {side.file} has none, and their rows do not seem to be in "
            "the same order. Give both files ids, or put them in the same order without ids.",
            file=side.file,
            other_file=other.file,
        )
    if row is not None:
        notes.append(note("possible_shift", file=side.file, line=side.lines[row]))
    return ours + [""] * (rows - len(ours))


def _probe_for_shift(theirs: list[str], ours: list[str]) -> int | None:
    step = len(ours) // _SHIFT_PROBES + 1
    row = find_drift(theirs, ours, step)
    if row is None:
        return None
    start = max(0, row - step)
    return start + (find_drift(theirs[start : row + step + 6], ours[start : row + step + 6]) or 0)


def _unequal(other: Transcript, side: Transcript, theirs: list[str], ours: list[str]) -> InputError:
    counts = f"{other.file} has {counted(len(theirs), 'line')} and {side.file} has {len(ours)}"
    facts = {"files": [other.file, side.file], "counts": [len(theirs), len(ours)]}
    longer, long, short = (side, ours, theirs) if len(ours) > len(theirs) else (other, theirs, ours)
    blank = [longer.lines[row] for row, text in enumerate(long) if not text.strip()]
    excess = len(long) - len(short)
    if len(blank) == excess or len(blank) - sum(not text.strip() for text in short) == excess:
        return InputError(
            "stray_blank_lines",
            f"{counts}. {longer.file} has {counted(len(blank), 'blank line')}, at "
            f"{listing(blank)}. Delete the stray ones: a blank line counts as an empty row.",
            file=longer.file,
            lines=blank[:LISTED],
            count=len(blank),
            **facts,
        )
    row = find_drift(theirs, ours)
    line = longer.lines[len(short) if row is None else row]
    where = "One runs out at" if row is None else "They drift apart at about"
    return InputError(
        "unequal_rows",
        f"{counts}. {where} line {line}. Give each row one line in both files (a blank one for "
        "an empty hypothesis), or score each file as one text with --document.",
        line=line,
        drifts=row is not None,
        **facts,
    )


def _filled_length(side: Transcript) -> int:
    """The number of rows up to the last one that holds text."""
    length = len(side.texts)
    while length and not side.texts[length - 1].strip():
        length -= 1
    return length


def _labels(side: Transcript) -> list[str]:
    if side.ids is None:
        return list(map(str, side.lines))
    return [name or str(line) for name, line in zip(side.ids, side.lines, strict=True)]


def _check_row_lengths(file: str, ids: list[str], texts: list[str]) -> None:
    for name, text in zip(ids, texts, strict=True):
        if (
            len(text) > 2 * MAX_ROW_SYLLABLES
            and len(text.split(maxsplit=MAX_ROW_SYLLABLES)) > MAX_ROW_SYLLABLES
        ):
            raise row_too_long(file, name)


def _file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _named(sides: Sequence[Transcript], columns: list[list[str]]) -> list[Side]:
    """Each side under the shortest name that tells it from the others."""
    choices = [
        [side.column or _file_name(side.file) for side in sides],
        [_file_name(side.file) for side in sides],
        [side.file for side in sides],
        [f"{side.file}: {side.column}" if side.column else side.file for side in sides],
        [f"{side.column or side.file} ({number})" for number, side in enumerate(sides, 1)],
    ]
    if len({side.file for side in sides}) == len(sides) > 1:
        del choices[0]
    names = next(names for names in choices if len(set(names)) == len(names))
    return [
        Side(name, texts, side.cues)
        for name, side, texts in zip(names, sides, columns, strict=True)
    ]
