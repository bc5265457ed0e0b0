"""The trained word segmenter. docs/segmenter.md is its model card."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, count

from amtiet.fast.dictionary_index import LongestMatch
from amtiet.segmentation import chain
from amtiet.segmentation.features import is_caseless
from amtiet.segmentation.model import Model, shipped_model


class TrainedSegmenter:
    """A `Segmenter` for real text. `own_words` are found first, and the model cuts the rest."""

    def __init__(self, own_words: Iterable[str] = ()) -> None:
        self._own_words = LongestMatch(own_words)

    @cached_property
    def model(self) -> Model:
        """Read on first use. Training assigns a model here to evaluate it before it is shipped."""
        return shipped_model()

    @property
    def signature(self) -> str:
        own_words = f"+{self._own_words.signature}" if self._own_words.entries else ""
        return f"trained-{self.model.digest[:8]}{own_words}"

    def words(self, syllables: Sequence[str]) -> list[str]:
        probabilities = self.join_probabilities(syllables)
        words = list(syllables)
        for gap in compress(count(), probabilities):
            if probabilities[gap] > 0.5:
                # The list lets go of the word first, so that Python extends it without copying.
                word, words[gap] = words[gap], ""
                word += "_" + words[gap + 1]
                words[gap + 1] = word
        return list(filter(None, words))

    def join_probabilities(self, syllables: Sequence[str]) -> list[float]:
        """For each gap, the probability that it lies inside a word. `words` joins above 0.5."""
        lexicon = self.model.caseless if is_caseless(syllables) else self.model.cased
        tokens = list(map(lexicon.__getitem__, syllables))
        if not self._own_words.entries:
            return chain.join_probabilities(tokens, lexicon)

        own = [(start, end) for start, end in self._own_words.spans(syllables) if end - start > 1]
        for start, end in own:
            tokens[start:end] = [lexicon.barrier] * (end - start)
        probabilities = chain.join_probabilities(tokens, lexicon)
        for start, end in own:
            probabilities[start : end - 1] = [1.0] * (end - 1 - start)
        return probabilities
