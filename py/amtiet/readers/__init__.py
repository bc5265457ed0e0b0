"""From files or pasted text to paired rows. Only `disk.py` touches a disk."""

from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.readers import ids, speakers
from amtiet.readers.file import File
from amtiet.readers.formats import FORMATS, format_of, lines
from amtiet.readers.line_ids import formats_with_ids
from amtiet.readers.pairing import Paired, pair
from amtiet.readers.questions import Question, settled
from amtiet.readers.sides import Sides, read_sides
from amtiet.readers.source import Folder, Reading, Source, Wanted, read_lines

__all__ = ["Folder", "Paired", "Question", "Reading", "Source", "read", "read_lines"]

Input = Source | Folder
# An input, and what to take from it: the first of these wishes that it can meet.
_Request = tuple[Input, tuple[Wanted, ...], Reading]

_RECOGNISE_ALL = Reading()


def read(
    references: Sequence[Input],
    hypotheses: Sequence[Input] = (),
    reading: Reading = _RECOGNISE_ALL,
    *,
    source: Input | None = None,
    verbatim: bool = False,
) -> Paired:
    """Reads and pairs reference and hypothesis files, or one table that holds both.

    `source` holds what was translated. `verbatim` leaves plain lines as other tools take them.
    """
    if not references:
        raise InputError("incomplete_input")
    first, *further = references
    own = reading.for_file(first.name)

    def read_with(systems: Sequence[Input], *wishes: Wanted) -> list[Sides]:
        requests: list[_Request] = [(first, wishes, own)]
        requests += [(each, ("reference",), reading.for_file(each.name)) for each in further]
        requests += [(each, ("hypothesis",), reading.for_file(each.name)) for each in systems]
        if source:
            requests.append((source, ("reference",), _for_source(reading.for_file(source.name))))
        return _read_all(requests, verbatim)

    if not hypotheses:
        found = read_with([], "both")
    elif hypotheses[0] == first and not own.hypothesis_sheet:
        # A table is named twice for its own systems. Any other file is scored against itself.
        found = read_with(hypotheses[1:], "both", "reference")
        found = found if found[0].hypotheses else read_with(hypotheses, "reference")
    elif own.own_systems:
        found = read_with(hypotheses, "both", "reference")
    else:
        found = read_with(hypotheses, "reference")
        others = found[len(references) :][: len(hypotheses)]
        if own.own_systems is None and _gives_its_systems(found[0], others):
            found = read_with(hypotheses, "both")
    _check_choices_apply(found, reading)
    if source:
        found[-1].notes[0].details["side"] = "source"
    return _paired(found, reading, has_source=bool(source), verbatim=verbatim)


def _gives_its_systems(first: Sides, others: list[Sides]) -> bool:
    """Beside other tables the first gives only the reference, unless all are logs of one tool."""
    if not first.unread_systems:
        return False
    about = first.notes[0].details
    tables = [each.notes[0].details for each in others if each.notes[0].code == "read_table"]
    if tables:
        logs = [form.name for form in FORMATS if form.is_log]
        return about["format"] == tables[0]["format"] and about["format"] in logs
    # A column that was also saved as one of the other files is scored already.
    given = [{*map(str.strip, side.texts)} - {""} for each in others for side in each.hypotheses]
    cells = first.references[0].others
    left = [
        (name, opening)
        for name, opening in first.unread_systems
        if not any(texts and texts.issubset(cells.get(name, ())) for texts in given)
    ]
    return bool(left) and settled("own_systems", None, "own_systems", about["file"], left)


def _for_source(reading: Reading) -> Reading:
    """A source is read as a reference is, but choices made for the references are not its own."""
    columns = (reading.source_column,) if reading.source_column else ()
    return reading._replace(reference_columns=columns, source_column=None)


def _read_all(requests: list[_Request], verbatim: bool) -> list[Sides]:
    """Plain lines come last, since the other files' ids may show that they have ids too."""
    found: dict[int, Sides] = {}
    plain: dict[int, File] = {}
    for at, (given, wishes, reading) in enumerate(requests):
        if isinstance(given, Folder):
            found[at] = _read_folder(given, wishes[-1], reading, verbatim)
            continue
        file = File(given, reading, alone=wishes == ("both",), verbatim=verbatim)
        form = format_of(file)
        if form is lines.FORMAT and not reading.format and not file.alone:
            plain[at] = file
        else:
            found[at] = read_sides(file, form, *wishes)
    keyed = [(each.references + each.hypotheses)[0] for each in found.values()] if plain else []
    known = {form(key) for side in keyed for key in side.ids or () for form in (ids.bare, ids.stem)}
    known |= {span.recording for side in keyed for span in side.spans or ()}
    forms = formats_with_ids(list(plain.values()), known - {""})
    for at, file in plain.items():
        found[at] = read_sides(file, forms.get(file, lines.FORMAT), *requests[at][1])
    return [found[at] for at in range(len(requests))]


def _read_folder(folder: Folder, wanted: Wanted, reading: Reading, verbatim: bool) -> Sides:
    from amtiet.readers.folders import read_folder

    def read_file(member: Source) -> Sides:
        file = File(member, reading, alone=False, verbatim=verbatim)
        form = format_of(file)
        if form is lines.FORMAT and not reading.format:
            form = formats_with_ids([file], set()).get(file, form)
        return read_sides(file, form, wanted)

    # A label is found at the start of a line, but to other tools a line break is no space.
    return read_folder(folder, wanted, reading, read_file, joint=" " if verbatim else "\n")


def _check_choices_apply(found: list[Sides], reading: Reading) -> None:
    chosen = [*reading.reference_columns, *reading.hypothesis_columns]
    singles = reading.id_column, reading.source_column, reading.sheet, reading.hypothesis_sheet
    chosen += filter(None, singles)
    files = [each.notes[0] for each in found]
    if chosen and all(f.code == "read_text" and f.details["format"] != "folder" for f in files):
        raise InputError("not_a_table", file=files[0].details["file"], name=chosen[0])


def _paired(found: list[Sides], reading: Reading, *, has_source: bool, verbatim: bool) -> Paired:
    notes = [note for each in found for note in each.notes]
    all_plain = all(each.notes[0].details["format"] == "lines" for each in found)
    sources = found.pop().references[:1] if has_source else []
    references = [side for each in found for side in each.references]
    sides = references + [side for each in found for side in each.hypotheses]
    count, scored = len(references), len(sides)
    if not verbatim:
        sides = speakers.without_labels(sides, reading, notes)
    sides += sources
    if all_plain and not verbatim and not reading.format:
        sides = lines.without_headers(sides, count, reading, notes)
    return pair(sides[:count], sides[count:scored], sides[scored:], reading, notes)
