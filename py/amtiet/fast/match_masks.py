"""Where each token stands in a reference, as an integer with a bit for each place."""

from collections.abc import Sequence
from math import isqrt

from amtiet.fast.columns import places_of

_SMALLEST_PAGE = 4096


class MatchMasks:
    """Masks for windows of one reference.

    One whole-length mask for each distinct token can take the square of the length in memory. So
    the masks are kept by page, each page with only its own tokens.
    """

    def __init__(self, reference: Sequence[str]) -> None:
        # Larger pages take more memory, and smaller ones more time to join.
        self._size = size = max(_SMALLEST_PAGE, 8 * isqrt(len(reference)))
        starts = range(0, len(reference), size)
        self._pages = [places_of(reference[start : start + size]) for start in starts]

    def window(self, start: int, stop: int, wanted: Sequence[str]) -> list[int]:
        """For each wanted token, its places in `reference[start:stop]`."""
        masks = dict.fromkeys(wanted, 0)
        for first in range(start - start % self._size, stop, self._size):
            page = self._pages[first // self._size]
            inside = (1 << min(stop - first, self._size)) - 1
            tokens = page.keys() & masks.keys()
            if first <= start:
                for token in tokens:
                    masks[token] = (page[token] & inside) >> (start - first)
            else:
                for token in tokens:
                    masks[token] |= (page[token] & inside) << (first - start)
        return list(map(masks.__getitem__, wanted))
