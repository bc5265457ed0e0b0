"""The references and hypotheses that one file gives."""

from collections.abc import Sequence
from typing import NamedTuple

from amtiet.errors import InputError
from amtiet.readers import damage, token_lists
from amtiet.readers.file import File, Format
from amtiet.readers.formats import unread
from amtiet.readers.notes import Note, note
from amtiet.readers.source import Wanted
from amtiet.readers.tables.table import Table
from amtiet.readers.transcript import Transcript


class Sides(NamedTuple):
    references: list[Transcript]
    hypotheses: list[Transcript]
    # The first describes the file.
    notes: list[Note]
    # The name and first texts of each system that stands in a table read for its reference alone.
    unread_systems: Sequence[tuple[str, str]] = ()


def read_sides(file: File, form: Format, *wishes: Wanted) -> Sides:
    """The first of the wishes that the file can meet."""
    try:
        content = form.read(file)
    except MemoryError:
        raise InputError("file_needs_more_memory", file=file.name) from None
    facts = {"file": file.name, "format": form.name, "encoding": file.encoding}
    if isinstance(content, Transcript):
        found = _from_transcript(content, wishes[-1], facts)
    else:
        found = _from_tables(file, content, wishes, facts)
    references, hypotheses = ([_checked(side, file, form) for side in group] for group in found[:2])
    return Sides(references, hypotheses, found.notes + file.notes, found.unread_systems)


def _checked(side: Transcript, file: File, form: Format) -> Transcript:
    side = token_lists.joined(side, file.reading)
    if not file.reading.format:
        damage.check(side)
        if form.name in ("lines", "kaldi") and not file.verbatim:
            unread.check_fields(side)
    return side


def _from_transcript(side: Transcript, wanted: Wanted, facts: dict[str, str | None]) -> Sides:
    if wanted == "both":
        if not any(map(str.strip, side.texts)):
            raise InputError("nothing_to_score", "files", files=[side.file])
        raise InputError("no_hypothesis", file=side.file)
    timed = {"timed": True} if side.cues is not None else {}
    about = [note("read_text", side=wanted, rows=len(side.texts), **facts, **timed)]
    return Sides([side], [], about) if wanted == "reference" else Sides([], [side], about)


def _from_tables(
    file: File, tables: list[Table], wishes: tuple[Wanted, ...], facts: dict[str, str | None]
) -> Sides:
    if not any(any(map(str.strip, row)) for table in tables for row in table.rows):
        raise InputError("nothing_to_score", "files", files=[file.name])
    # Imported late, since plain lines are the commonest input and start-up is most of a short run.
    from amtiet.readers.tables.choice import choose, describe, systems_in
    from amtiet.readers.tables.extract import extract

    table, layout, wanted = choose(tables, wishes, file.reading)
    references, hypotheses = extract(table, layout, file.reading, file.notes)
    if len(references + hypotheses) == 1:
        # A file that holds one system is named after the file, not after "text".
        references, hypotheses = (
            [side._replace(column=None) for side in sides] for sides in (references, hypotheses)
        )
    names = [name or str(number) for number, name in enumerate(layout.names, 1)]
    used = {layout.id, layout.source, *layout.references, *layout.hypotheses}
    if len(hypotheses) > len(layout.hypotheses):
        used.add(layout.system)
    if table.delimiter:
        facts["format"] = "tsv" if table.delimiter == "\t" else "csv"
    about = note(
        "read_table",
        side=wanted,
        rows=len((references + hypotheses)[0].texts),
        sheet=table.sheet,
        delimiter=table.delimiter,
        header_line=None if layout.header is None or table.keyed else table.lines[layout.header],
        id=None if layout.id is None else names[layout.id],
        references=[names[at] for at in layout.references],
        hypotheses=[names[at] for at in layout.hypotheses],
        source=None if layout.source is None else names[layout.source],
        unused=[name for at, name in enumerate(layout.names) if name and at not in used],
        sheets=describe(tables, file.reading),
        **facts,
    )
    unread = systems_in(table, file.reading) if wanted == "reference" else []
    return Sides(references, hypotheses, [about], unread)
