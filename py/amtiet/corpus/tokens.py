"""Raw rows to tokens, as the options say.

Between the two a row is a *line*: one string, its tokens spelt out and spaced. Lines are quick to
make, compare and keep, so they are cut into tokens only as each is counted.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from amtiet.fast.bulk_pairs import packed_pair, read_columns
from amtiet.fast.bulk_text import bulk_normaliser, unpack_rows
from amtiet.fast.kept_rows import KeptRows
from amtiet.fast.pauses import marked_lines
from amtiet.segmentation.units import Segmenter, Unit, tokenise
from amtiet.text.tokens import joined_words

if TYPE_CHECKING:
    from amtiet.corpus.options import Options

Tokens = Sequence[str]
# Strings, or bytes: the metrics only compare tokens, and cannot tell.
Lines = Sequence[Any]
Columns = Sequence[Sequence[str]]


class Tokeniser:
    """Every score and alignment gets its tokens here. It builds a segmenter only for words."""

    def __init__(self, options: "Options") -> None:
        self.options = options
        # Steps that read phrases are slow enough to be worth the memory of doing them once.
        steps = options.steps
        slow = steps.numbers or steps.fillers or steps.equivalents
        self._kept = KeptRows(steps) if slow and len(options.units) > 1 else None

    def __reduce__(self) -> tuple[type["Tokeniser"], tuple["Options"]]:
        return Tokeniser, (self.options,)  # What it has learnt and loaded stays behind.

    @cached_property
    def segmenter(self) -> Segmenter:
        # Imported late, to keep the other units quick to start. The user's words must be spelt
        # as the normalised text is.
        words = unpack_rows(bulk_normaliser(self.options.steps).packed_rows(self.options.words))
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

    @cached_property
    def segment(self) -> Callable[[str], list[str]]:
        """From a text to its words, with its addresses and codes whole."""
        if self.options.segmenter == "underscores":
            plain = bulk_normaliser(self.options.steps).plain
            return lambda text: joined_words(plain.tokens(text))
        from amtiet.segmentation.running_text import segment

        return partial(segment, segmenter=self.segmenter)

    def splitter(self, unit: Unit) -> Callable[[str], Tokens]:
        """From a text with no reference to its tokens. A string stands for its characters."""
        cut = self.options.scorer(unit).cut
        return lambda text: cut(next(self.lines([[text]], [], unit))[0])

    def lines(
        self, references: Columns, systems: Columns, unit: Unit, known: dict[str, str] | None = None
    ) -> Iterator[list[str]]:
        """The lines of each reference, then of each system as read against the references.

        Equal rows are segmented once, and kept in `known`.
        """
        options = self.options
        if options.like:
            yield from map(options.scorer(unit).peer_lines, (*references, *systems))
            return
        known = {} if known is None else known
        if unit != "word":
            yield from map(unpack_rows, self._packed(references, systems))
        elif options.segmenter == "underscores":
            for column in read_columns(references, systems, options.steps):
                yield [" ".join(joined_words(tokens)) for tokens in column.all_tokens()]
        else:
            packed = self._packed(references, systems)
            paused = options.steps.punctuation
            for lines in (
                marked_lines(packed, len(references)) if paused else map(unpack_rows, packed)
            ):
                yield [self._words(line, known) for line in lines]

    def to_count(
        self, references: Columns, systems: Columns, unit: Unit, known: dict[str, str] | None = None
    ) -> Iterator[Lines]:
        """`lines`, but as bytes where that will do, since they are quicker to make and to cut."""
        options = self.options
        if unit != "syllable" or options.like or not options.record.takes_bytes:
            return self.lines(references, systems, unit, known)
        return self._packed(references, systems, to_count=True)

    def pair(self, reference: str, hypothesis: str, unit: Unit) -> Iterable[Lines]:
        """`to_count` for one pair."""
        if unit == "word":
            return self.lines([[reference]], [[hypothesis]], unit)
        packed = packed_pair(reference, hypothesis, self.options.steps)
        as_bytes = unit == "syllable" and self.options.record.takes_bytes
        return packed if as_bytes else map(unpack_rows, packed)

    def _packed(
        self, references: Columns, systems: Columns, to_count: bool = False
    ) -> Iterator[list[bytes]]:
        if self._kept:
            return self._kept.packed(references, systems, to_count)
        columns = read_columns(references, systems, self.options.steps, to_count)
        return (column.packed for column in columns)

    def _words(self, line: str, known: dict[str, str]) -> str:
        if line not in known:
            known[line] = " ".join(tokenise(line.split(), "word", self.segmenter))
        return known[line]
