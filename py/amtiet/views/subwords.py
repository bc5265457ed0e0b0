"""Whitespace, character and BPE tokens learnt from one text and tried on another."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import accumulate

from amtiet.segmentation.bpe import Merge, encoding_history, learn_merges
from amtiet.text import Steps
from amtiet.views import View
from amtiet.views.fields import require_syllables

LOWER_CASE = Steps(case=True)


def view(training: str, sentence: str, merges: int) -> View:
    seen, alphabet, learnt = _learn(training)
    chunks = _chunks(require_syllables("sentence", sentence, LOWER_CASE))
    applied = min(merges, len(learnt))
    histories = {chunk: _history(chunk, learnt) for chunk in chunks}
    pieces = {
        chunk: history[max(number for number in history if number <= applied)]
        for chunk, history in histories.items()
    }
    subwords = alphabet | {left + right for left, right, _ in learnt[:applied]}
    return {
        "applied": applied,
        "learnt": learnt,
        "rows": {
            "syllable": _tokens_against([chunk[1:] for chunk in chunks], seen),
            "subword": _tokens_against(
                [piece for chunk in chunks for piece in pieces[chunk]], subwords
            ),
            "char": _tokens_against("".join(chunks), alphabet),
        },
        "lengths": _lengths_by_merge(chunks, histories, len(learnt)),
    }


def _chunks(syllables: Sequence[str]) -> list[str]:
    """A syllable keeps the space before it, so that pieces join back into the sentence."""
    return [" " + syllable for syllable in syllables]


@lru_cache(maxsize=2)
def _learn(training: str) -> tuple[frozenset[str], frozenset[str], tuple[Merge, ...]]:
    syllables = require_syllables("training", training, LOWER_CASE)
    chunks = _chunks(syllables)
    return frozenset(syllables), frozenset("".join(chunks)), tuple(learn_merges(chunks))


_history = lru_cache(maxsize=512)(encoding_history)


def _tokens_against(tokens: Sequence[str], vocabulary: Collection[str]) -> View:
    unknown = [index for index, token in enumerate(tokens) if token not in vocabulary]
    return {
        "tokens": list(tokens),
        "unknown": unknown,
        "vocabulary": len(vocabulary),
        "oov_rate": 100 * len(unknown) / len(tokens),
    }


def _lengths_by_merge(
    chunks: Sequence[str], histories: dict[str, dict[int, list[str]]], merges: int
) -> list[int]:
    """The sentence's length in tokens after each number of merges, from 0."""
    changes = [0] * (merges + 1)
    for chunk, times in Counter(chunks).items():
        length = 0
        for number, pieces in histories[chunk].items():
            changes[number] += times * (len(pieces) - length)
            length = len(pieces)
    return list(accumulate(changes))
