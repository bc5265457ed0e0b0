"""Reads many hypotheses against their references, sending on only the rows that could change."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne

from amtiet.fast.alignment import align_rows
from amtiet.fast.bulk_text import Readings, bulk_normaliser, pack_tokens
from amtiet.fast.doubtful_rows import could_agree, could_dispute
from amtiet.text.pauses import distance
from amtiet.text.steps import Steps
from amtiet.text.tokens import Token, texts

Row = list[Token]

_MOST_NUMBERS = 30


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
            chosen = _closest(references, rows, readings)
        for row, tokens in zip(rows, chosen, strict=True):
            self._tokens[row] = tokens
            self.packed[row] = pack_tokens(tokens)

    def _doubtful_rows(self, reference: "Column") -> Iterator[int]:
        wanted, given = reference.packed, self.packed
        written = reference.numbers.keys() | self.numbers.keys()
        for row in written:
            sides = reference._rows[row], self._rows[row]
            numbers = reference.numbers.get(row, []), self.numbers.get(row, [])
            if _is_doubtful(
                sides, (wanted[row], given[row]), numbers, self._normaliser.plain.steps
            ):
                yield row
        for row in compress(count(), map(ne, wanted, given)):
            if row not in written and could_agree(wanted[row], given[row]):
                yield row


def _align(references: list[Row], hypotheses: list[Row]) -> list[str]:
    return align_rows(list(map(texts, references)), list(map(texts, hypotheses)))


def _closest(references: Sequence[Column], rows: list[int], readings: list[list[Row]]) -> list[Row]:
    """For each row, its reading against the reference that then needs the fewest edits."""
    choices = [
        zip(_align(list(map(column.tokens, rows)), given), given, strict=True)
        for column, given in zip(references, readings, strict=True)
    ]
    return [min(each, key=lambda pair: distance(pair[0]))[1] for each in zip(*choices, strict=True)]


def _is_doubtful(
    sides: Sequence[str], packed: Sequence[bytes], numbers: Sequence[Readings], steps: Steps
) -> bool:
    # The same syllables can be different amounts, unless both sides wrote the same digits.
    if numbers[0] != numbers[1]:
        # The quick test needs the pauses, and numbers that are few and have lost nothing between.
        many = max(map(len, numbers)) > _MOST_NUMBERS
        if many or not steps.punctuation or steps.fillers or steps.equivalents:
            return True
        for text, row, own, theirs in zip(sides, packed, numbers, numbers[::-1], strict=True):
            if could_dispute(text, row, [reading for reading in theirs if reading not in own]):
                return True
    return packed[0] != packed[1] and could_agree(packed[0], packed[1], numbers)


def packed_pair(reference: str, hypothesis: str, steps: Steps) -> list[bytes]:
    """What `read_columns` would pack for one pair, without the set-up of a batch."""
    normaliser, sides = bulk_normaliser(steps), (reference, hypothesis)
    numbers: dict[int, Readings] = {}
    packed = normaliser.packed_rows(sides, numbers)
    if steps.numbers and _is_doubtful(
        sides, packed, (numbers.get(0, []), numbers.get(1, [])), steps
    ):
        from amtiet.text.pairs import read_against

        wanted, given = map(normaliser.plain.tokens, sides)
        packed[1] = pack_tokens(read_against(wanted, given, *_align([wanted], [given])))
    return packed


def read_columns(
    references: Sequence[Sequence[str]],
    systems: Sequence[Sequence[str]],
    steps: Steps,
) -> Iterator[Column]:
    """Each reference, then each system read against them."""
    wanted = [Column(rows, steps) for rows in references]
    yield from wanted
    for rows in systems:
        given = Column(rows, steps)
        if steps.numbers:
            given.read_against(wanted)
        yield given
