"""Reads many hypotheses against their references, with the alignment that also counts them."""

from collections.abc import Iterator, Sequence
from typing import Any

from amtiet.fast.alignment import align, align_rows, mark_rows, spell
from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.fast.doubtful_rows import rereader
from amtiet.fast.edit_counts import MarkedLines, mark_one
from amtiet.fast.gapped_rows import without_gaps
from amtiet.text.pairs import read_against
from amtiet.text.pauses import distance
from amtiet.text.steps import Steps
from amtiet.text.tokens import Token, texts

Row = list[Token]


class Column:
    """Some rows of one file, normalised."""

    def __init__(self, rows: Sequence[str], steps: Steps) -> None:
        self._rows, self._steps = rows, steps
        self._normaliser = bulk_normaliser(steps)
        self._gapped, self._heads = self._normaliser.gapped_rows(rows)
        self.packed = list(map(without_gaps, self._gapped))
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
        rows = sorted(set().union(*readings))
        choices = []
        for reference, changed in zip(references, readings, strict=True):
            lines = [without_gaps(changed.get(row, self._gapped[row])) for row in rows]
            alignments = align_rows(_words([reference.packed[row] for row in rows]), _words(lines))
            choices.append(zip(alignments, lines, [reference] * len(rows), strict=True))
        for row, *each in zip(rows, *choices, strict=True):
            alignment, self.packed[row], self._models[row] = min(each, key=lambda c: distance(c[0]))
            marks[0][row] = alignment.replace("D", "")
        if to_count:
            self.packed = MarkedLines(self.packed, references[0].packed, marks[0], lengths[0])

    def _readings(
        self, reference: "Column", every: bool
    ) -> tuple[dict[int, bytes], list[str], list[int]]:
        """The rows that change. Then marks and reference lengths, true of `every` row if asked."""
        written = reference._heads.keys() | self._heads.keys()
        is_ordinary, reread = rereader().is_ordinary, rereader().read
        notable = []

        def pairs() -> Iterator[Any]:
            for row, (one, other) in enumerate(zip(reference._gapped, self._gapped, strict=True)):
                wanted = given = one.split()
                if one != other:
                    given = other.split()
                    if row in written or not (
                        wanted == given or (is_ordinary(wanted) and is_ordinary(given))
                    ):
                        notable.append((row, one, other, wanted, given))
                        yield wanted, given
                        continue
                yield (wanted, given) if every else ((), ())

        spelt = spell(pairs())
        marks = mark_rows(*spelt, "kaldi")
        changed = {}
        for row, one, other, wanted, given in notable:
            heads = reference._heads.get(row, ()), self._heads.get(row, ())
            read = reread((one, other), (wanted, given), heads, marks[row], not self._steps.case)
            if read is not other:
                changed[row] = read
        return changed, marks, list(map(len, spelt[0]))


def _words(lines: Sequence[bytes]) -> list[Any]:
    return list(map(bytes.split, lines))


def packed_pair(reference: str, hypothesis: str, steps: Steps) -> tuple[list[bytes], list[bytes]]:
    """What `read_columns` would pack for one pair, without the set-up of a batch."""
    (one, other), heads = bulk_normaliser(steps).gapped_rows((reference, hypothesis))
    lines = [without_gaps(one)]
    if steps.numbers and one != other:
        wanted, given = one.split(), other.split()
        if heads or not (wanted == given or rereader().is_ordinary(wanted + given)):
            marks = mark_one(wanted, given)
            own = heads.get(0, ()), heads.get(1, ())
            read = rereader().read((one, other), (wanted, given), own, marks, not steps.case)
            if read is other:
                return lines, MarkedLines([without_gaps(other)], lines, [marks], [len(wanted)])
            other = read
    return lines, [without_gaps(other)]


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
        given = Column(rows, steps)
        if steps.numbers:
            given.read_against(wanted, to_count)
        yield given
