"""Longest match over an indexed dictionary, in either direction, with its steps on show."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from amtiet.fast.bulk_text import bulk_normaliser
from amtiet.segmentation.longest_match import Span
from amtiet.text import Steps
from amtiet.text.tones import place_tone


class Step(NamedTuple):
    """One decision: the entries that match at the cursor, shortest first, and the span taken."""

    matches: list[Span]
    taken: Span


@lru_cache(maxsize=50_000)
def _lookup_key(syllable: str) -> str:
    return place_tone(syllable.lower())


def entry_syllables(entry: str) -> tuple[str, ...]:
    """An entry as it is looked up. It is empty if it could join nothing."""
    syllables = tuple(bulk_normaliser(Steps(case=True)).syllables(entry))
    joinable = len(syllables) > 1 and all(any(map(str.isalnum, part)) for part in syllables)
    return syllables if joinable else ()


class LongestMatch:
    """A segmenter over a dictionary, blind to case and tone placement."""

    def __init__(self, entries: Iterable[str], *, from_right: bool = False) -> None:
        self.entries = frozenset(filter(None, map(entry_syllables, entries)))
        self.from_right = from_right
        lengths: dict[str, set[int]] = {}
        for entry in self.entries:
            lengths.setdefault(entry[0], set()).add(len(entry))
        self._lengths_by_first = {first: sorted(found) for first, found in lengths.items()}

    @cached_property
    def signature(self) -> str:
        import hashlib  # Slow to import in the browser, where no lesson needs it at first.

        digest = hashlib.sha256(ascii((self.from_right, sorted(self.entries))).encode())
        return f"dictionary-{digest.hexdigest()[:8]}"

    def matches(self, syllables: Sequence[str]) -> list[Span]:
        """Every entry that occurs in the text, by start and then by length."""
        keys = tuple(map(_lookup_key, syllables))
        return [
            Span(start, start + length)
            for start, key in enumerate(keys)
            for length in self._lengths_by_first.get(key, ())
            if start + length <= len(keys) and keys[start : start + length] in self.entries
        ]

    def steps(self, syllables: Sequence[str]) -> Iterator[Step]:
        """The decisions, in the order in which they are made."""
        at_cursor: dict[int, list[Span]] = {}
        for span in sorted(self.matches(syllables), key=lambda span: span.end - span.start):
            at_cursor.setdefault(span.end if self.from_right else span.start, []).append(span)

        cursor, stop = (len(syllables), 0) if self.from_right else (0, len(syllables))
        while cursor != stop:
            matches = at_cursor.get(cursor, [])
            single = Span(cursor - 1, cursor) if self.from_right else Span(cursor, cursor + 1)
            taken = matches[-1] if matches else single
            yield Step(matches, taken)
            cursor = taken.start if self.from_right else taken.end

    def spans(self, syllables: Sequence[str]) -> list[Span]:
        return sorted(step.taken for step in self.steps(syllables))

    def words(self, syllables: Sequence[str]) -> list[str]:
        return [span.word(syllables) for span in self.spans(syllables)]

    def rivals(self, syllables: Sequence[str]) -> dict[Span, Span]:
        """For each word that has one, an entry that starts inside it and ends beyond it.

        When scanning from the right, the entry ends inside the word and starts before it.
        """
        spans = self.spans(syllables)
        word_at = [span for span in spans for _ in range(span.start, span.end)]
        found: dict[Span, Span] = {}
        for entry in self.matches(syllables):
            first, last = word_at[entry.start], word_at[entry.end - 1]
            if first != last:
                found.setdefault(last if self.from_right else first, entry)
        return found
