"""Reads many hypotheses against their references, with the alignment that also counts them."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from amtiet.fast.alignment import align, mark_rows, spell
from amtiet.fast.bulk_text import Heads, bulk_normaliser
from amtiet.fast.doubtful_rows import Words, rereader
from amtiet.fast.edit_counts import MarkedLines, mark_one
from amtiet.fast.shortcuts import mark_substitutions, middle, with_ends
from amtiet.text.pairs import read_against
from amtiet.text.pauses import distance
from amtiet.text.steps import Steps
from amtiet.text.tokens import Token, texts

Row = list[Token]


class Column:
    """Some rows of one file, normalised."""

    def __init__(self, rows: Sequence[str], steps: Steps, like: "Column | None" = None) -> None:
        """A row that is written just as in `like` is taken from there."""
        self._rows, self._steps = rows, steps
        self._normaliser = bulk_normaliser(steps)
        self._gapped: list[bytes]
        self._heads: Heads
        if like is None:
            self._gapped, self._heads = self._normaliser.gapped_rows(rows)
        else:
            differs = list(map(ne, rows, like._rows))
            own = list(compress(count(), differs))
            lines, heads = self._normaliser.gapped_rows(list(compress(rows, differs)))
            self._gapped = like._gapped.copy()
            for row, line in zip(own, lines, strict=True):
                self._gapped[row] = line
            self._heads = {row: each for row, each in like._heads.items() if not differs[row]}
            self._heads.update(zip(map(own.__getitem__, heads), heads.values(), strict=True))
        self.packed = list(map(bytes.strip, self._gapped))
        # For each row that was respelt, the reference that it was read against.
        self._models: dict[int, Column] = {}

    def tokens(self, row: int) -> Row:
        tokens = self._normaliser.plain.tokens(self._rows[row])
        if row not in self._models:
            return tokens
        wanted = self._models[row].tokens(row)
        return read_against(wanted, tokens, align(texts(wanted), texts(tokens)))

    def all_tokens(self) -> Iterator[Row]:
        return map(self.tokens, range(len(self._rows)))

    def read_against(self, references: Sequence["Column"], to_count: bool) -> None:
        """Respell each row in the light of its closest reference."""
        to_count = to_count and len(references) == 1
        found = (self._readings(reference, to_count) for reference in references)
        readings, marks, lengths = zip(*found, strict=True)
        for row in set().union(*readings):
            choices = [
                (changed.get(row, self._gapped[row]).strip(), reference)
                for changed, reference in zip(readings, references, strict=True)
            ]
            if len(choices) > 1:
                choices.sort(key=lambda choice: _distance(choice[1].packed[row], choice[0]))
            self.packed[row], self._models[row] = choices[0]
            if to_count:
                marks[0][row] = mark_one(references[0].packed[row].split(), choices[0][0].split())
        if to_count:
            self.packed = MarkedLines(self.packed, references[0].packed, marks[0], lengths[0])

    def _readings(
        self, reference: "Column", every: bool
    ) -> tuple[dict[int, bytes], list[str], list[int]]:
        """The rows that change. Then marks and reference lengths, true of `every` row if asked."""
        reader, cased = rereader(), not self._steps.case
        written = reference._heads.keys() | self._heads.keys()
        marks: list[str] = []
        lengths, unmarked, notable, changed = [], [], [], {}

        def reread(row: int, rows: tuple[bytes, bytes], words: tuple[Words, Words]) -> None:
            heads = reference._heads.get(row, ()), self._heads.get(row, ())
            if (read := reader.read(rows, words, heads, marks[row], cased)) is not rows[1]:
                changed[row] = read

        def pairs_to_align() -> Iterator[Any]:
            for row, rows in enumerate(zip(reference._gapped, self._gapped, strict=True)):
                one, other = rows
                wanted = one.split()
                lengths.append(size := len(wanted))
                if one == other:
                    marks.append("H" * size)
                    continue
                given = other.split()
                if size == len(given) and (plain := mark_substitutions(wanted, given)):
                    found, suspects = plain
                    marks.append(found)
                    if reader.may_change(rows, suspects, "SS" in found, row in written, cased):
                        reread(row, rows, (wanted, given))
                    continue
                part = middle(wanted, given, "kaldi")
                pair = wanted[part], given[part]
                marks.append("")
                if reader.may_change(rows, pair[0] + pair[1], True, row in written, cased):
                    notable.append(row)  # To keep its words costs more than to split it again.
                elif not every:
                    continue
                unmarked.append((row, part, len(given)))
                yield pair

        middles = mark_rows(*spell(pairs_to_align()), "kaldi")
        for found, (row, part, size) in zip(middles, unmarked, strict=True):
            marks[row] = with_ends(found, part, size)
        for row in notable:
            rows = reference._gapped[row], self._gapped[row]
            reread(row, rows, (rows[0].split(), rows[1].split()))
        return changed, marks, lengths


def _distance(reference: bytes, hypothesis: bytes) -> tuple[bool, int, int]:
    words: list[Any] = [reference.split(), hypothesis.split()]
    return distance(align(*words))


def packed_pair(reference: str, hypothesis: str, steps: Steps) -> tuple[list[bytes], list[bytes]]:
    """What `read_columns` would pack for one pair, without the set-up of a batch."""
    (one, other), heads = bulk_normaliser(steps).gapped_rows((reference, hypothesis))
    lines = [one.strip()]
    if not steps.numbers or one == other:
        return lines, [other.strip()]
    reader, rows, cased = rereader(), (one, other), not steps.case
    wanted, given = words = one.split(), other.split()
    part = middle(wanted, given, "kaldi")
    marks = None
    if reader.may_change(rows, wanted[part] + given[part], True, bool(heads), cased):
        marks = mark_one(wanted, given)
        read = reader.read(rows, words, (heads.get(0, ()), heads.get(1, ())), marks, cased)
        if read is not other:
            other, marks = read, None
    if marks is None:
        return lines, [other.strip()]
    return lines, MarkedLines([other.strip()], lines, [marks], [len(wanted)])


def read_columns(
    references: Sequence[Sequence[str]],
    systems: Sequence[Sequence[str]],
    steps: Steps,
    to_count: bool = False,
) -> Iterator[Column]:
    """Each reference, then each system read against them.

    If syllables are `to_count`, every row is aligned now, while it is split anyway.
    """
    wanted = [Column(rows, steps) for rows in references]
    yield from wanted
    for rows in systems:
        given = Column(rows, steps, wanted[0])
        if steps.numbers:
            given.read_against(wanted, to_count)
        yield given
