"""Finds what a reader typed. Without accents it matches any; with accents, only those."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from unicodedata import normalize

from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.text import WER_STEPS, Steps
from amtiet.workbench.pace import Work

_ROWS_PER_STEP = 256
_SPELLING = Steps(case=True, punctuation=True)
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):(\d\d)(?:[.,]\d{1,3})?")
# Between the texts of one row, so that a match cannot run from one into the next.
_BORDER = "\0"
_PUNCTUATION_AS_SPACE = bytes(
    code if chr(code).isalnum() or chr(code) == _BORDER else ord(" ") for code in range(256)
)


def _bare(texts: Iterable[str]) -> bytes:
    """Only the unaccented lower-case letters and digits, however the texts were typed."""
    text = _BORDER.join(texts).lower().replace("đ", "d").replace("ð", "d")
    letters = normalize("NFKD", text).encode("ascii", "ignore")
    return b" ".join(letters.translate(_PUNCTUATION_AS_SPACE).split())


class Needle:
    def __init__(self, typed: str) -> None:
        self._typed = typed.strip()
        self._normaliser = bulk_normaliser(_SPELLING)
        self._spelt = self._spell(typed)
        self.bare = _bare([typed])
        # Whether finding `bare` is enough.
        self.is_bare = bool(self.bare) and typed.isascii()

    def _spell(self, text: str) -> str:
        return " ".join(self._normaliser.syllables(text))

    def is_in(self, texts: Sequence[str]) -> bool:
        if self.is_bare:
            return self.bare in _bare(texts)
        if any(self._typed in text for text in texts):
            return True
        return bool(self._spelt) and any(self._spelt in self._spell(text) for text in texts)

    @property
    def second(self) -> int | None:
        """The time that was typed, if it is one."""
        if not (match := _CLOCK.fullmatch(self._typed)):
            return None
        hours, minutes, seconds = map(int, match.groups("0"))
        return (hours * 60 + minutes) * 60 + seconds

    def places_in(self, tokens: Sequence[str]) -> set[int]:
        """The tokens that its matches cover. A string stands for its characters."""
        if isinstance(tokens, str):
            words = list(re.finditer(r"\S+", tokens))
            covered = self.places_in([word[0] for word in words])
            return {at for index in covered for at in range(*words[index].span())}
        # The tokens may have `1975` read aloud.
        spoken = " ".join(bulk_normaliser(WER_STEPS).syllables(self._typed))
        sought = "|".join(map(re.escape, filter(None, map(self._fold, (self._typed, spoken)))))
        if not sought:
            return {at for at, token in enumerate(tokens) if self._typed in token}
        folded = {token: (text := self._fold(token)) and text + " " for token in set(tokens)}
        parts = list(map(folded.__getitem__, tokens))
        ends = list(accumulate(map(len, parts)))
        return {
            at
            for match in re.finditer(sought, "".join(parts))
            for at in range(
                bisect_right(ends, match.start()), bisect_right(ends, match.end() - 1) + 1
            )
        }

    def _fold(self, text: str) -> str:
        return _bare([text]).decode() if self.is_bare else self._spell(text)


class Haystack:
    """Columns of text, with a small copy of each row that settles most searches at once."""

    def __init__(self, *columns: Sequence[str]) -> None:
        self._columns = columns
        self._bare: list[bytes] = []

    def find(self, needle: Needle, rows: Iterable[int]) -> Work[list[int]]:
        total = len(self._columns[0])
        while (start := len(self._bare)) < total:
            parts = (column[start : start + _ROWS_PER_STEP] for column in self._columns)
            self._bare += map(_bare, zip(*parts, strict=True))
            yield start / total
        likely = [row for row in rows if needle.bare in self._bare[row]]
        if needle.is_bare:
            return likely
        found = []
        for checked, row in enumerate(likely):
            if needle.is_in([column[row] for column in self._columns]):
                found.append(row)
            if not checked % _ROWS_PER_STEP:
                yield checked / len(likely)
        return found
