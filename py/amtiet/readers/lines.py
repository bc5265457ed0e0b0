"""Plain text: one row a line, blank lines included."""

from amtiet.readers import headers
from amtiet.readers.transcript import Note, Transcript, note


def read(name: str, lines: list[str]) -> Transcript:
    return Transcript(name, lines, range(1, len(lines) + 1))


def without_headers(
    references: list[Transcript], hypotheses: list[Transcript], notes: list[Note]
) -> tuple[list[Transcript], list[Transcript]]:
    """Columns copied from a spreadsheet bring their headers: "Bản gốc" here, "Google" there."""
    if not (
        all(len(side.texts) > 1 for side in references + hypotheses)
        and all(headers.exact_role(side.texts[0]) == "reference" for side in references)
        and all(headers.role(side.texts[0]) == "hypothesis" for side in hypotheses)
    ):
        return references, hypotheses

    def body(side: Transcript) -> Transcript:
        notes.append(note("not_data", file=side.file, lines=[1], count=1))
        return side._replace(texts=side.texts[1:], lines=side.lines[1:])

    return list(map(body, references)), list(map(body, hypotheses))
