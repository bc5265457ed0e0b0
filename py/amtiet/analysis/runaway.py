"""Rows in which a system loops, or writes what nobody said."""

from collections.abc import Sequence

from amtiet.analysis.alignments import Stretch
from amtiet.analysis.classes import NEAR_MISSES, ErrorClass
from amtiet.corpus.results import AlignedRow

FEWEST_SYLLABLES = 10
_SHORTEST_BURST = 4
# `1967` is read as `một nghìn chín trăm sáu mươi bảy`.
_SYLLABLES_FOR_A_DIGIT = 2
_UNRELATED_SHARE = 0.8
_HEARD = NEAR_MISSES | {"formatting", "number"}


def is_runaway(row: AlignedRow, found: Sequence[Stretch], classes: Sequence[ErrorClass]) -> bool:
    """`found` are the row's differences, and `classes` those of their errors in turn."""
    if len(classes) < FEWEST_SYLLABLES:
        return False
    bursts = (_surplus(row, difference) for difference in found)
    surplus = sum(burst for burst in bursts if burst >= _SHORTEST_BURST)
    if surplus >= max(FEWEST_SYLLABLES, len(classes) / 2):
        return True
    kinds = "".join(difference.kinds for difference in found)
    unrelated = sum(
        kind != "D" and name not in _HEARD for kind, name in zip(kinds, classes, strict=True)
    )
    return unrelated >= max(FEWEST_SYLLABLES, _UNRELATED_SHARE * len(row.hypothesis))


def _surplus(row: AlignedRow, difference: Stretch) -> int:
    """How many more syllables the hypothesis has there than the reference could take to say."""
    wanted = row.reference[difference.reference_start : difference.reference_end]
    spoken = len(wanted) + _SYLLABLES_FOR_A_DIGIT * sum(map(str.isdecimal, "".join(wanted)))
    return difference.hypothesis_end - difference.hypothesis_start - spoken
