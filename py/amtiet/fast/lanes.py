"""Many short pairs aligned at once, side by side in the same integers.

Python takes about as long over a thousand bits as over one. So each pair gets a *lane* of a few
bytes, and one operation advances every lane. The method is that of `columns`, but a lane's bits
follow a band of the table's diagonals, not its rows (Hyyrö 2003), so that it can be much narrower
than its text is long. A lane's top bit is a guard, which stops a carry from reaching the next.

Each text is a string with one character for each token. All lanes must end in the same column,
so shorter pairs get the same padding in front of both sides, which changes no alignment.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from amtiet.metrics.edit_table import Ties

_MARK_OF_FLAGS = bytes.maketrans(b"\x00\x80\x40", b"HSI")


def lane_size(edits: int) -> int:
    """The bytes of a lane whose band holds every path with at most this many edits."""
    return (edits + 1) // 8 + 1


def most_edits(size: int) -> int:
    """The most edits for which `lane_size` is this size."""
    return 8 * size - 2


def mark_lanes(
    references: Sequence[str], hypotheses: Sequence[str], size: int, ties: Ties
) -> list[str]:
    """Each pair's marks for its cheapest path within a band of `size` bytes.

    The band must be wide enough for the difference between the two lengths.
    """
    lanes, width = len(references), 8 * size - 1
    length = max(map(len, hypotheses))
    bit = [(1 << place).to_bytes(size, "little") for place in range(width)]
    starts, ends, padded = [], [], []
    for reference, hypothesis in zip(references, hypotheses, strict=True):
        # The diagonals on which the path starts and ends lie evenly about the band's middle.
        surplus = len(reference) - len(hypothesis)
        start = (width - 1 - surplus) // 2
        starts.append(bit[start])
        ends.append(bit[start + surplus])
        padded.append(reference.rjust(length + start + surplus, "\0").ljust(length + width, "\0"))
    mismatches = _mismatches(padded, [text.rjust(length, "\0") for text in hypotheses], size)

    lowest = _joined([bit[0]] * lanes)
    guards = lowest << width
    every = guards - lowest
    exits = _sweep(mismatches, _joined(starts) - lowest, every, ties)

    # Walk back, with one bit of each lane set in `at`: the diagonal that its path is on.
    at = _joined(ends)
    flags = []
    for insertions, deletions, mismatch in reversed(exits):
        inserting = at & insertions
        at = climbing = at ^ inserting
        while climbing := (climbing & deletions) >> 1:
            at |= climbing
        at ^= at & deletions
        # Adding `every` carries any set bit of a lane into its guard.
        column = (((at & mismatch) + every) & guards) | (((inserting + every) & guards) >> 1)
        flags.append(column.to_bytes(lanes * size, "little")[size - 1 :: size])
        at |= inserting << 1
    marks = b"".join(reversed(flags)).translate(_MARK_OF_FLAGS).decode()
    return [
        marks[(length - len(hypothesis)) * lanes + lane :: lanes]
        for lane, hypothesis in enumerate(hypotheses)
    ]


def _sweep(mismatches: list[int], falls: int, every: int, ties: Ties) -> list[tuple[int, int, int]]:
    """For each column: where the walk back inserts, where else it deletes, and the mismatches."""
    rises = every ^ falls
    exits = []
    for mismatch in mismatches:
        free = ((mismatch & every) ^ every) | falls
        same_as_diagonal = ((((free & rises) + rises) ^ rises) | free) & every
        dearer = falls | (every ^ (same_as_diagonal | rises))
        # The band moves down a row with each column, so these are made for the row below.
        same_below = (same_as_diagonal >> 1) & every
        rises = (rises & same_as_diagonal) | (every ^ (same_below | dearer))
        deletions = rises << 1
        insertions = dearer if ties == "kaldi" else falls ^ (falls & deletions)
        exits.append((insertions, deletions, mismatch))
        falls = same_below & dearer
    return exits


def _mismatches(references: Sequence[str], hypotheses: Sequence[str], size: int) -> list[int]:
    """For each column `j`: bit `b` of a lane is set if `reference[j + b] != hypothesis[j]`.

    Two tokens differ if any of their bits do, so the bits are compared in turn, in all columns and
    lanes at once. A byte that holds one bit of eight reference tokens in a row, against a byte
    filled with that bit of a hypothesis token, compares eight diagonals.
    """
    lanes, length = len(hypotheses), len(hypotheses[0])
    column = 8 * lanes  # In bits.
    lowest = int.from_bytes(b"\1" * lanes * len(references[0]), "little")
    differences = [0] * size
    for window, bits in _bit_planes(references, hypotheses, lowest):
        for held in (1, 2, 4):
            window |= window >> held * (column - 1)
        filled = bits * 0xFF
        for byte in range(size):
            differences[byte] |= window ^ filled
            window >>= 8 * column
    table = bytearray(length * lanes * size)
    for byte, difference in enumerate(differences):
        cells = difference.to_bytes(lanes * len(references[0]), "little")
        table[byte::size] = cells[: length * lanes]
    step = lanes * size
    return [int.from_bytes(table[at : at + step], "little") for at in range(0, len(table), step)]


def _bit_planes(
    references: Sequence[str], hypotheses: Sequence[str], lowest: int
) -> Iterator[tuple[int, int]]:
    """Each bit of the two sides' letters in turn, with a byte for each token, while any is set."""
    for wanted, given in zip_longest(_by_column(references), _by_column(hypotheses), fillvalue=0):
        while wanted or given:
            yield (wanted_bits := wanted & lowest), (given_bits := given & lowest)
            wanted, given = (wanted ^ wanted_bits) >> 1, (given ^ given_bits) >> 1


def _by_column(texts: Sequence[str]) -> list[int]:
    """For each byte of a letter: every text's first token, then every text's second, and so on."""
    joined, length = "".join(texts), len(texts[0])
    try:
        planes = [joined.encode("latin-1")]
    except UnicodeEncodeError:
        wide = joined.encode("utf-32-le", "surrogatepass")
        planes = [wide[byte::4] for byte in range(3)]
    return [_joined([plane[column::length] for column in range(length)]) for plane in planes]


def _joined(lanes: list[bytes]) -> int:
    return int.from_bytes(b"".join(lanes), "little")
