"""Reads many hypotheses against their references, sending on only the rows that could change."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne

from amtiet.fast.alignment import align_rows
from amtiet.fast.alphabet import ALPHABET, pack
from amtiet.fast.bulk_text import Readings, bulk_normaliser, unpack_rows
from amtiet.fast.doubtful_rows import could_agree, could_dispute
from amtiet.segmentation.units import mark_pauses
from amtiet.text.steps import Steps
from amtiet.text.tokens import Token, texts

Row = list[Token]

_UNBROKEN = re.compile(f"[{''.join(filter(str.isalpha, ALPHABET))} ]*[.?!]?")


class Column:
    """Some rows of one file, normalised."""

    def __init__(self, rows: Sequence[str], steps: Steps) -> None:
        self._rows = rows
        self._normaliser = bulk_normaliser(steps)
        self._tokens: dict[int, Row] = {}
        self.numbers: dict[int, Readings] = {}
        self.packed = self._normaliser.packed_rows(rows, self.numbers)

    def tokens(self, row: int) -> Row:
        if row not in self._tokens:
            self._tokens[row] = self._normaliser.plain.tokens(self._rows[row])
        return self._tokens[row]

    def all_tokens(self) -> Iterator[Row]:
        return map(self.tokens, range(len(self._rows)))

    def with_pauses(self) -> list[str]:
        """Each row's syllables, with a mark wherever punctuation was removed."""
        return [
            " ".join(mark_pauses(self.tokens(row))) if self._may_pause(row) else line
            for row, line in enumerate(unpack_rows(self.packed))
        ]

    def _may_pause(self, row: int) -> bool:
        return row in self._tokens or not _UNBROKEN.fullmatch(self._rows[row])

    def read_against(self, references: Sequence["Column"]) -> None:
        """Respell each row in the light of its closest reference."""
        rows = sorted({row for column in references for row in self._doubtful_rows(column)})
        if not rows:
            return
        from amtiet.text.pairs import read_against  # Many texts never need the grammar of numbers.

        readings = []
        for column in references:
            wanted, given = [column.tokens(row) for row in rows], list(map(self.tokens, rows))
            readings.append(list(map(read_against, wanted, given, _align(wanted, given))))
        chosen = readings[0]
        if len(references) > 1:
            chosen = [read for _, read, _ in _closest(references, rows, readings)]
        for row, tokens in zip(rows, chosen, strict=True):
            self._tokens[row] = tokens
            self.packed[row] = pack(" ".join(texts(tokens)))

    def _doubtful_rows(self, reference: "Column") -> Iterator[int]:
        wanted, given = reference.packed, self.packed
        written = reference.numbers.keys() | self.numbers.keys()
        for row in written:
            sides = reference._rows[row], self._rows[row]
            numbers = reference.numbers.get(row, []), self.numbers.get(row, [])
            if _is_doubtful(sides, (wanted[row], given[row]), numbers):
                yield row
        for row in compress(count(), map(ne, wanted, given)):
            if row not in written and could_agree(wanted[row], given[row]):
                yield row

    def share_pauses(self, references: Sequence["Column"]) -> None:
        """Give each row the punctuation of its closest reference."""
        from amtiet.text.pairs import share_pauses

        rows = []
        for row, packed in enumerate(self.packed):
            if not any(column._may_pause(row) for column in (*references, self)):
                continue
            same = next((column for column in references if column.packed[row] == packed), None)
            if same:
                self._tokens[row] = same.tokens(row)
            else:
                rows.append(row)
        given = list(map(self.tokens, rows))
        closest = _closest(references, rows, [given] * len(references))
        for row, pair in zip(rows, closest, strict=True):
            self._tokens[row] = share_pauses(*pair)


def _align(references: list[Row], hypotheses: list[Row]) -> list[str]:
    return align_rows(list(map(texts, references)), list(map(texts, hypotheses)))


def _closest(
    references: Sequence[Column], rows: list[int], readings: list[list[Row]]
) -> Iterator[tuple[Row, Row, str]]:
    """For each row: the reference that needs the fewest edits, its reading, and their alignment."""
    choices = []
    for column, given in zip(references, readings, strict=True):
        wanted = list(map(column.tokens, rows))
        choices.append(zip(wanted, given, _align(wanted, given), strict=True))
    for pairs in zip(*choices, strict=True):
        yield min(pairs, key=_distance)


def _distance(pair: tuple[Row, Row, str]) -> tuple[bool, int, int]:
    reference, _, alignment = pair
    return not reference, len(alignment) - alignment.count("H"), -len(reference)


def _is_doubtful(
    sides: Sequence[str], packed: Sequence[bytes], numbers: Sequence[Readings]
) -> bool:
    # The same syllables can be different amounts, unless both sides wrote the same digits.
    if numbers[0] != numbers[1] and could_dispute(*sides):
        return True
    return packed[0] != packed[1] and could_agree(packed[0], packed[1], written=any(numbers))


def packed_pair(reference: str, hypothesis: str, steps: Steps) -> list[bytes]:
    """What `read_columns` would pack for one pair, without the set-up of a batch."""
    normaliser, sides = bulk_normaliser(steps), (reference, hypothesis)
    numbers: dict[int, Readings] = {}
    packed = normaliser.packed_rows(sides, numbers)
    if steps.numbers and _is_doubtful(sides, packed, (numbers.get(0, []), numbers.get(1, []))):
        from amtiet.text.pairs import read_against

        wanted, given = map(normaliser.plain.tokens, sides)
        packed[1] = pack(" ".join(texts(read_against(wanted, given, *_align([wanted], [given])))))
    return packed


def read_columns(
    references: Sequence[Sequence[str]],
    systems: Sequence[Sequence[str]],
    steps: Steps,
    *,
    pauses: bool = False,
) -> Iterator[Column]:
    """Each reference, then each system read against them. `pauses` is for cutting into words."""
    wanted = [Column(rows, steps) for rows in references]
    yield from wanted
    for rows in systems:
        given = Column(rows, steps)
        if steps.numbers:
            given.read_against(wanted)
        if pauses and steps.punctuation:
            given.share_pauses(wanted)
        yield given
