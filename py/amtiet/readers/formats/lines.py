"""Plain text: one row a line, blank lines included."""

from amtiet.readers.file import File, Format
from amtiet.readers.notes import Note, not_data
from amtiet.readers.pairing.rows import filled_length
from amtiet.readers.questions import settled
from amtiet.readers.source import Reading, check_rows
from amtiet.readers.tables import headers
from amtiet.readers.transcript import Transcript

_HEADER_WORDS = {"ban", "goc", "chieu"}


def read(file: File) -> Transcript:
    check_rows(file.name, len(file.lines))
    return Transcript(file.name, file.lines, range(1, len(file.lines) + 1))


def without_headers(
    sides: list[Transcript], references: int, reading: Reading, notes: list[Note]
) -> list[Transcript]:
    """Columns copied from a spreadsheet bring their headers: "Bản gốc" here, "Google" there."""
    first = sides[0]
    if any(len(side.texts) < max(2, filled_length(first)) for side in sides):
        return sides
    heads = [side.texts[0] for side in sides]
    if any(headers.exact_role(head) != "reference" for head in heads[:references]):
        return sides
    # People also say "Chuẩn" and "Đáp án".
    first_word, *more = headers.words(heads[0])
    only_a_header = heads[0].isascii() or (bool(more) and {first_word, more[-1]} & _HEADER_WORDS)
    all_headed = all(headers.role(head) in ("hypothesis", "source") for head in heads[references:])
    if not only_a_header and not all_headed:
        return sides
    if not (only_a_header and all_headed):
        shown = [(side.file, side.texts[0]) for side in sides]
        given = reading.for_file(first.file).skip_asides
        if not settled("skip_asides", given, "ambiguous_header", first.file, shown):
            return sides
    for side in sides:
        notes += not_data(side.file, [(1, side.texts[0])])
    return [side._replace(texts=side.texts[1:], lines=side.lines[1:]) for side in sides]


FORMAT = Format("lines", (), lambda _: True, read)
