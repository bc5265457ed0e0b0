"""What the `markup` and `tags` steps undid in each file."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from amtiet.messages import Message
from amtiet.readers.pairing.paired import Paired
from amtiet.text import Steps, markup, tags
from amtiet.text.cleanup import clean

_MAY_BE_MARKED = re.compile(f"[&@#▁{tags.OPENINGS}]| [/:.] [0-9]")


class Undone(NamedTuple):
    file: str
    # A key of `markup.KINDS` or `tags.KINDS`.
    kind: str
    rows: int

    @property
    def message(self) -> Message:
        return Message(f"undone.{self.kind}", file=self.file, rows=self.rows)


def find_undone(paired: Paired, steps: Sequence[Steps]) -> Iterator[Undone]:
    """`steps` are those of each metric that was scored."""
    kinds = markup.KINDS if any(each.markup for each in steps) else {}
    kinds = kinds | tags.KINDS if any(each.tags for each in steps) else kinds
    for side in (*paired.references, *paired.systems) if kinds else ():
        rows = list(map(clean, filter(_MAY_BE_MARKED.search, side.texts)))
        for kind, undo in kinds.items():
            before, rows = rows, list(map(undo, rows))
            if changed := sum(map(str.__ne__, before, rows)):
                yield Undone(side.name, kind, changed)
