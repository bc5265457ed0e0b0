"""`ngrams.matches` for many rows at once, without building a single n-gram.

Each row has a lane of bits in one long integer, a bit for each token of its hypothesis. The
references are read a token at a time, all rows in step. The bits where that token occurs are
the matches of order 1; a match of order n - 1 at the step before, moved on by one place, that
meets such a bit is a match of order n. Clipping is then a matter of taking the first matching
place that is still free.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count, repeat, zip_longest
from operator import is_not

from amtiet.fast.columns import places_of
from amtiet.fast.ngram_codes import match_long_row
from amtiet.metrics import ngrams

Rows = Sequence[Sequence[str]]

LANES = 64
# A lane costs the product of its two lengths. Past this, counting n-grams is quicker.
LONGEST_LANE = 1024


def match_rows(
    references: Sequence[Rows], hypotheses: Rows, max_order: int
) -> list[tuple[int, ...]]:
    """Each row's clipped matches by order. Each item of `references` has one text for each row."""
    found: list[tuple[int, ...]] = [()] * len(hypotheses)
    short = []
    sizes = list(map(max, map(len, hypotheses), *(map(len, rows) for rows in references)))
    for row, choices in enumerate(zip(*references, strict=True)):
        hypothesis = hypotheses[row]
        if hypothesis in choices:
            found[row] = ngrams.totals(len(hypothesis), max_order)
        elif sizes[row] > LONGEST_LANE:
            found[row] = match_long_row(choices, hypothesis, max_order)
        else:
            short.append(row)
    # Rows of like size go together, since the longest sets the width and the number of steps.
    by_size = sorted(short, key=sizes.__getitem__)
    for start in range(0, len(by_size), LANES):
        rows = by_size[start : start + LANES]
        group = _match_group(
            [[reference[row] for row in rows] for reference in references],
            [hypotheses[row] for row in rows],
            max_order,
        )
        for row, matches in zip(rows, group, strict=True):
            found[row] = matches
    return found


def _match_group(
    references: Sequence[Rows], hypotheses: Rows, max_order: int
) -> Iterator[tuple[int, ...]]:
    longest = max(map(len, hypotheses))
    width = longest // 8 + 1  # In bytes, with a spare top bit for subtraction to borrow from.
    size = width * len(hypotheses)
    nowhere = bytes(width)
    spare_bits = int.from_bytes((b"\x80" + nowhere[1:]) * len(hypotheses))
    every_place = (1 << 8 * size) - 1
    single = [(1 << place).to_bytes(width) for place in range(longest)]
    places = [_places(hypothesis, single, width) for hypothesis in hypotheses]

    matched = [0] * max_order
    for reference in references:
        lanes = [
            map(where.get, tokens, repeat(nowhere))
            for where, tokens in zip(places, reference, strict=True)
        ]
        free = [every_place] * max_order
        ends = [0] * max_order
        for step in zip_longest(*lanes, fillvalue=nowhere):
            same = int.from_bytes(b"".join(step))
            ends = [same, *[end << 1 & same for end in ends[:-1]]]
            for index, end in enumerate(ends):
                choices = end & free[index]
                free[index] ^= choices & (spare_bits - choices)  # Each lane's lowest bit.
        # Every reference takes an n-gram's places in the same order, so the union is the most
        # that any one of them allows.
        matched = [taken | every_place ^ left for taken, left in zip(matched, free, strict=True)]

    cuts = [slice(start, start + width) for start in range(0, size, width)]
    by_order = [map(taken.to_bytes(size).__getitem__, cuts) for taken in matched]
    return zip(*(map(int.bit_count, map(int.from_bytes, cut)) for cut in by_order), strict=True)


def _places(tokens: Sequence[str], lanes: Sequence[bytes], width: int) -> dict[str, bytes]:
    """For each token, a lane with a bit set wherever it occurs. `lanes` has one for each place."""
    if isinstance(tokens, str):
        places = places_of(tokens)
        return dict(zip(places, map(int.to_bytes, places.values(), repeat(width)), strict=True))
    # Few syllables come twice in a row of text, so only those need any arithmetic.
    found: dict[str, bytes] = {}
    for place in compress(count(), map(is_not, map(found.setdefault, tokens, lanes), lanes)):
        token = tokens[place]
        found[token] = (int.from_bytes(found[token]) | 1 << place).to_bytes(width)
    return found
