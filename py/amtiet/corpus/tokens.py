"""Raw rows to tokens, as the options say.

Between the two a row is a *line*: one string, its tokens spelt out and spaced. Lines are quick to
make, compare and keep, so they are cut into tokens only as each is counted.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from amtiet.segmentation.units import Segmenter, Unit
from amtiet.text import Normaliser

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

Tokens = Sequence[str]
# Strings, or bytes: the metrics only compare tokens, and cannot tell.
Lines = Sequence[Any]


class Tokeniser:
    """Treats references and hypotheses alike. It builds a segmenter only once words are needed."""

    def __init__(self, options: "Options") -> None:
        self.options = options
        self._normalised: dict[str, bytes] = {}

    def __reduce__(self) -> tuple[type["Tokeniser"], tuple["Options"]]:
        return Tokeniser, (self.options,)  # What it has learnt and loaded stays behind.

    @cached_property
    def normaliser(self) -> Normaliser:
        return Normaliser(self.options.steps)

    @cached_property
    def segmenter(self) -> Segmenter:
        # Imported late, to keep the other units quick to start. The user's words must be spelt
        # as the normalised text is.
        words = self.normaliser.rows(self.options.words)
        if self.options.segmenter == "dictionary":
            from amtiet.fast.dictionary_index import LongestMatch

            return LongestMatch(words)
        from amtiet.segmentation.trained import TrainedSegmenter

        return TrainedSegmenter(words)

    @property
    def segmenter_signature(self) -> str:
        if self.options.segmenter == "underscores":
            return "underscores"
        return self.segmenter.signature

    def tokens(self, text: str, unit: Unit) -> Tokens:
        """The tokens of one text. A string stands for its characters."""
        if unit == "word" and self._segments:  # The short way, for callers with a row at a time.
            return self.segmenter.words(self.normaliser.syllables(text))
        return self.options.scorer(unit).cut(self._normalise([text], unit)[0])

    def splitter(self, unit: Unit) -> Callable[[str], Tokens]:
        """`tokens` in one unit."""
        return partial(self.tokens, unit=unit)

    def columns(
        self, columns: Sequence[Sequence[str]], unit: Unit, known: dict[str, str] | None = None
    ) -> Iterator[list[str]]:
        """Each column's lines in turn. Equal rows are segmented once, and kept in `known`."""
        known = {} if known is None else known
        for column in columns:
            lines = self._normalise(column, unit)
            if unit == "word" and self._segments:
                for line in lines:
                    if line not in known:
                        known[line] = " ".join(self.segmenter.words(line.split()))
                lines = [known[line] for line in lines]
            yield lines

    def to_count(
        self, columns: Sequence[Sequence[str]], unit: Unit, known: dict[str, str] | None = None
    ) -> Iterator[Lines]:
        """`columns`, but as bytes where that will do, since they are quicker to make and to cut."""
        options = self.options
        if unit != "syllable" or options.like or not options.record.takes_bytes or self._remembers:
            return self.columns(columns, unit, known)
        return map(self.normaliser.packed_rows, columns)

    def _normalise(self, texts: Sequence[str], unit: Unit) -> list[str]:
        options = self.options
        if options.like:
            return options.scorer(unit).peer_lines(texts)
        if unit == "word" and not self._segments:
            return list(map(" ".join, map(self.normaliser.joined_words, texts)))
        if self._remembers:
            new = [text for text in texts if text not in self._normalised]
            for text, line in zip(new, self.normaliser.rows(new), strict=True):
                self._normalised[text] = line.encode(errors="surrogatepass")
            return [self._normalised[text].decode(errors="surrogatepass") for text in texts]
        return self.normaliser.rows(texts)

    @property
    def _remembers(self) -> bool:
        """Steps that read phrases are slow enough to be worth the memory of doing them once."""
        steps = self.options.steps
        return len(self.options.units) > 1 and any(
            (steps.numbers, steps.fillers, steps.equivalents)
        )

    @property
    def _segments(self) -> bool:
        return self.options.segmenter != "underscores"
