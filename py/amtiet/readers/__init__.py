"""From files or pasted text to paired rows. Nothing here touches a disk or a terminal."""

from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.readers import lines, speakers
from amtiet.readers.pairing import Paired, pair
from amtiet.readers.recognise import Opened, open_all
from amtiet.readers.source import Format, Reading, Source, Wanted, read_lines
from amtiet.readers.transcript import Note, Transcript, note

__all__ = ["Format", "Paired", "Reading", "Source", "read", "read_lines"]

_RECOGNISE_ALL = Reading()


def read(
    references: Sequence[Source],
    hypotheses: Sequence[Source] = (),
    reading: Reading = _RECOGNISE_ALL,
) -> Paired:
    """Reads and pairs reference and hypothesis files, or one table that holds both."""
    if not references or (not hypotheses and len(references) > 1):
        raise InputError(
            "incomplete_input", "Give a reference and a hypothesis, or one table with both."
        )
    if len(references) == 1 and [*hypotheses] == [*references] and not reading.hypothesis_sheet:
        try:
            return read(references, (), reading)
        except InputError:
            pass  # Not a table of both sides, so it is being scored against itself.
    notes: list[Note] = []
    files = open_all([*references, *hypotheses], reading.format, notes)
    _check_choices_apply(files, reading)
    found: tuple[list[Transcript], list[Transcript]] = [], []
    described: list[Note] = []
    for at, file in enumerate(files):
        wanted: Wanted = "reference" if at < len(references) else "hypothesis"
        sides = _sides(file, wanted if hypotheses else "both", reading, described)
        for gathered, transcripts in zip(found, sides, strict=True):
            gathered += transcripts
    if reading.format != "lines" and any(map(speakers.has_labels, found[0] + found[1])):
        for gathered in found:
            gathered[:] = [speakers.without_labels(side, notes) for side in gathered]
    if not reading.format and all(file.format == "lines" for file in files):
        found = lines.without_headers(*found, notes)
    paired = pair(
        *found,
        missing_as_empty=reading.missing_as_empty,
        ignore_extra=reading.ignore_extra,
        document=reading.document,
    )
    source = paired.columns.get(reading.source_column or "source")
    return paired._replace(notes=described + notes + paired.notes, source=source)


def _check_choices_apply(files: list[Opened], reading: Reading) -> None:
    chosen = [*reading.reference_columns, *reading.hypothesis_columns]
    chosen += filter(None, [reading.id_column, reading.sheet, reading.hypothesis_sheet])
    if chosen and all(isinstance(file.content, Transcript) for file in files):
        raise InputError(
            "not_a_table",
            f"{chosen[0]} names a column or a sheet, but {files[0].name} was not read as a table. "
            "If it is one, use --format csv.",
            file=files[0].name,
            name=chosen[0],
        )


def _sides(
    file: Opened, wanted: Wanted, reading: Reading, notes: list[Note]
) -> tuple[list[Transcript], list[Transcript]]:
    facts = {"file": file.name, "side": wanted, "format": file.format, "encoding": file.encoding}
    if isinstance(file.content, Transcript):
        if wanted == "both":
            raise _not_both(file.name, empty=not any(map(str.strip, file.content.texts)))
        notes.append(note("read_text", rows=len(file.content.texts), **facts))
        return ([file.content], []) if wanted == "reference" else ([], [file.content])
    if not any(any(map(str.strip, row)) for table in file.content for row in table.rows):
        raise _not_both(file.name, empty=True)
    # Imported late, since plain lines are the commonest input and start-up is most of a short run.
    from amtiet.readers.columns import choose, describe
    from amtiet.readers.extract import extract

    table, layout = choose(file.content, wanted, reading)
    remarks: list[Note] = []
    references, hypotheses = extract(table, layout, remarks)
    if wanted != "both" and len(references + hypotheses) == 1:
        # A file that holds one system is named after the file, not after "text".
        references, hypotheses = (
            [side._replace(column=None) for side in sides] for sides in (references, hypotheses)
        )
    names = [name or str(number) for number, name in enumerate(layout.names, 1)]
    used = {layout.id, *layout.references, *layout.hypotheses}
    if len(hypotheses) > len(layout.hypotheses):
        used.add(layout.system)
    if table.delimiter:
        facts["format"] = "tsv" if table.delimiter == "\t" else "csv"
    summary = note(
        "read_table",
        rows=len((references + hypotheses)[0].texts),
        sheet=table.sheet,
        delimiter=table.delimiter,
        header_line=None if layout.header is None or table.keyed else table.lines[layout.header],
        id=None if layout.id is None else names[layout.id],
        references=[names[at] for at in layout.references],
        hypotheses=[names[at] for at in layout.hypotheses],
        unused=[name for at, name in enumerate(layout.names) if name and at not in used],
        sheets=describe(file.content, reading),
        **facts,
    )
    notes += [summary, *remarks]
    return references, hypotheses


def _not_both(name: str, *, empty: bool) -> InputError:
    if empty:
        return InputError(
            "nothing_to_score", f"There is nothing to score: {name} holds no text.", files=[name]
        )
    return InputError(
        "no_hypothesis",
        f"{name} is not a table of references and hypotheses. Give a hypothesis file too, or "
        "use --format csv if it is a table.",
        file=name,
    )
