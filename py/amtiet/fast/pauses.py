"""Packed rows made ready for a segmenter, with a mark wherever punctuation was removed."""

from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from typing import Any

from amtiet.fast.alignment import align_rows
from amtiet.fast.alphabet import unpack
from amtiet.fast.gapped_rows import PACKED_PAUSE
from amtiet.segmentation.units import PAUSE_MARK
from amtiet.text.pauses import distance, shared_pauses

_ONLY_PAUSES = bytes.maketrans(b"\v\f\r", b"   ")
_MARK = f" {PAUSE_MARK} ".encode()


def marked_lines(columns: Iterator[list[bytes]], references: int) -> Iterator[list[str]]:
    """Each column's lines. The first are references, whose pauses the others take."""
    wanted = list(map(_tidy, islice(columns, references)))
    for rows in wanted:
        yield _marked(rows)
    tokens = [list(map(bytes.split, rows)) for rows in wanted]
    for rows in map(_tidy, columns):
        yield _marked(_share(wanted, tokens, rows))


def _tidy(rows: list[bytes]) -> list[bytes]:
    """With exactly one space or one pause between tokens."""
    joined = b"\n".join(rows).translate(_ONLY_PAUSES)
    for loose, tight in ((b"  ", b" "), (b" \t", b"\t"), (b"\t ", b"\t"), (b"\t\t", b"\t")):
        while loose in joined:
            joined = joined.replace(loose, tight)
    return joined.split(b"\n")


def _marked(rows: list[bytes]) -> list[str]:
    return unpack(b"\n".join(rows).replace(PACKED_PAUSE, _MARK)).split("\n")


def _share(
    references: list[list[bytes]], tokens: list[list[Any]], rows: list[bytes]
) -> list[bytes]:
    doubtful = [
        row
        for row, lines in enumerate(zip(rows, *references, strict=True))
        if lines[0] not in lines[1:] and PACKED_PAUSE in b"".join(lines)
    ]
    given: list[Any] = [rows[row].split() for row in doubtful]
    alignments = [align_rows([each[row] for row in doubtful], given) for each in tokens]
    for row, syllables, *choices in zip(doubtful, given, *alignments, strict=True):
        closest = choices.index(min(choices, key=distance)) if len(choices) > 1 else 0
        own = _pauses(rows[row])
        shared = shared_pauses(_pauses(references[closest][row]), own, choices[closest])
        if shared != own:
            stretches = (syllables[start:end] for start, end in pairwise([0, *shared, None]))
            rows[row] = PACKED_PAUSE.join(map(b" ".join, stretches))
    return rows


def _pauses(row: bytes) -> list[int]:
    return list(accumulate(stretch.count(b" ") + 1 for stretch in row.split(PACKED_PAUSE)[:-1]))
