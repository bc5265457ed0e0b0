"""Byte-pair encoding over characters: merge the commonest pair of neighbours, again and again."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

Pair = tuple[str, str]


class Merge(NamedTuple):
    left: str
    right: str
    occurrences: int


def count_pairs(text: Mapping[tuple[str, ...], int]) -> Counter[Pair]:
    """`text` gives the pieces of each distinct chunk, and how often that chunk occurs."""
    counts: Counter[Pair] = Counter()
    for pieces, times in text.items():
        for pair in pairwise(pieces):
            counts[pair] = counts.get(pair, 0) + times
    return counts


def apply_merge(pieces: Sequence[str], pair: Pair) -> list[str]:
    """The pieces with each occurrence of the pair joined, left to right."""
    left, right = pair
    merged: list[str] = []
    for piece in pieces:
        if piece == right and merged and merged[-1] == left:
            merged[-1] = left + right
        else:
            merged.append(piece)
    return merged


def learn_merges(chunks: Iterable[str], most: int | None = None) -> list[Merge]:
    """Merges in the order learnt, until no pair repeats. None reaches across chunks."""
    text: Mapping[tuple[str, ...], int] = Counter(tuple(chunk) for chunk in chunks)
    merges: list[Merge] = []
    while len(merges) != most and (counts := count_pairs(text)):
        # Of equally common pairs, this takes the one that comes first in the text.
        [(pair, occurrences)] = counts.most_common(1)
        if occurrences < 2:
            break
        merges.append(Merge(*pair, occurrences))
        text = {tuple(apply_merge(pieces, pair)): times for pieces, times in text.items()}
    return merges


def encoding_history(chunk: str, merges: Sequence[Merge]) -> dict[int, list[str]]:
    """A chunk's pieces at the start, and after each number of merges that changes them."""
    pieces = list(chunk)
    history = {0: pieces}
    for number, (left, right, _) in enumerate(merges, start=1):
        if left + right in chunk and (left, right) in pairwise(pieces):
            history[number] = pieces = apply_merge(pieces, (left, right))
    return history
