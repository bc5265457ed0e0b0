"""Finds the user's terms, the numbers and the negations among a row's tokens."""

from collections.abc import Mapping, Sequence
from itertools import compress, count
from typing import Literal, NamedTuple

from amtiet.analysis.alignments import Stretch
from amtiet.analysis.meaning import may_be_number, may_negate, meaning_at
from amtiet.corpus.results import AlignedRow

TermKind = Literal["terms", "numbers", "negations"]

_REMEMBERED_TOKENS = 100_000


class Mention(NamedTuple):
    kind: TermKind
    term: str
    start: int
    end: int


class Spotter(dict[str, bool]):
    """From a token to whether a mention can start with it, which few can."""

    def __init__(self, terms: Mapping[tuple[str, ...], str], with_meanings: bool) -> None:
        """`terms` gives each term's tokens, and the term as it was typed."""
        self._terms = {tokens: typed for tokens, typed in terms.items() if tokens}
        self._with_meanings = with_meanings
        self._lengths: dict[str, set[int]] = {}
        for term in self._terms:
            self._lengths.setdefault(term[0], set()).add(len(term))
        self._reach = max(map(len, self._terms), default=1)

    def __missing__(self, token: str) -> bool:
        if len(self) >= _REMEMBERED_TOKENS:
            self.clear()
        lower = token.lower()
        matters = self._with_meanings and (may_be_number(lower) or may_negate(lower))
        self[token] = matters or token in self._lengths
        return self[token]

    def mentions(self, tokens: Sequence[str]) -> list[Mention]:
        """From left to right. Of two terms that overlap, the first and then the longer counts."""
        found = []
        term_end = number_end = 0
        for start in compress(count(), map(self.__getitem__, tokens)):
            token = tokens[start]
            if token in self._lengths and start >= term_end:
                for length in sorted(self._lengths[token], reverse=True):
                    if (term := tuple(tokens[start : start + length])) in self._terms:
                        term_end = start + len(term)
                        found.append(Mention("terms", self._terms[term], start, term_end))
                        break
            meaning = self._with_meanings and start >= number_end and meaning_at(tokens, start)
            if meaning == "negation":
                found.append(Mention("negations", token, start, start + 1))
            elif meaning:
                number_end = self._number_end(tokens, start + 1)
                phrase = " ".join(tokens[start:number_end])
                found.append(Mention("numbers", phrase, start, number_end))
        return found

    def may_differ(self, row: AlignedRow, found: Sequence[Stretch]) -> bool:
        """If no mention can start near an error, both sides have the same ones."""
        can_start, reach = self.__getitem__, self._reach
        for _, _, start, end, given_start, given_end in found:
            if any(map(can_start, row.reference[max(start - reach, 0) : end + 1])) or any(
                map(can_start, row.hypothesis[given_start:given_end])
            ):
                return True
        return False

    def _number_end(self, tokens: Sequence[str], end: int) -> int:
        """`hai mươi lăm` is one number. Figures stand alone, so `5 năm` is five years."""
        while (
            end < len(tokens)
            and self[tokens[end]]
            and (tokens[end - 1] + tokens[end]).isalpha()
            and meaning_at(tokens, end) == "number"
        ):
            end += 1
        return end
