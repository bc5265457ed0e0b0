"""What reading gives: rows ready to score."""

from collections.abc import Sequence
from typing import NamedTuple

from amtiet.readers.notes import Note
from amtiet.readers.pairing.names import check_names
from amtiet.readers.transcript import Cue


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
        """The references and the systems, as scoring takes them."""
        systems = {side.name: side.texts for side in self.systems}
        return [side.texts for side in self.references], systems

    def renamed(self, names: Sequence[str]) -> "Paired":
        """With these names for the systems, in order."""
        old = [side.name for side in self.systems]
        check_names(names, old)
        new = dict(zip(old, names, strict=True))
        notes = [
            Note(code, facts | {"name": new[facts["name"]]} if "name" in facts else facts)
            for code, facts in self.notes
        ]
        systems = [side._replace(name=new[side.name]) for side in self.systems]
        return self._replace(systems=systems, notes=notes)
