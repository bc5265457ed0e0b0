"""Word-span F1 on treebank sentences, from raw text to words as a user would run it."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

import numpy as np

from amtiet.segmentation.model import read_model
from amtiet.segmentation.trained import TrainedSegmenter
from amtiet.text import Normaliser, Steps
from training.encoding import from_words
from training.teachers import TEACHERS

Sentences = Sequence[Sequence[str]]

_CONFIDENCE_BANDS = (0, 0.05, 0.2, 0.5, 0.8, 0.95, 1)


def spans(words: Sequence[str]) -> set[tuple[int, int]]:
    """Where each word starts and ends, counting every character but spaces and underscores."""
    lengths = (len(word) - word.count(" ") - word.count("_") for word in words)
    return set(pairwise(accumulate(lengths, initial=0)))


def f1(sentences: Sentences, segment: Callable[[str], str]) -> float:
    """In percent, pooled. The segmenter is given each sentence's words joined by spaces."""
    right = total = 0
    for words in sentences:
        gold, found = spans(words), spans(segment(" ".join(words)).split())
        right += 2 * len(gold & found)
        total += len(gold) + len(found)
    return 100 * right / total


def as_transcripts(sentences: Sentences) -> Sentences:
    """The same sentences as a recogniser writes them: lower-cased and without punctuation."""
    syllables = Normaliser(Steps(case=True, punctuation=True)).syllables
    return [list(filter(None, (" ".join(syllables(word)) for word in s))) for s in sentences]


def report(model: bytes, sentences: Sentences) -> str:
    """F1 beside the teachers', and how well the model's confidence is calibrated."""
    segmenter, normaliser = TrainedSegmenter(), Normaliser()
    segmenter.model = read_model(model)
    systems: dict[str, Callable[[str], str]] = {
        "amtiet": lambda text: " ".join(segmenter.words(normaliser.syllables(text))),
        **TEACHERS,
    }
    transcripts = as_transcripts(sentences)
    lines = ["", f"{'F1':12} as written  as transcripts"]
    lines += [
        f"{name:12} {f1(sentences, segment):10.2f} {f1(transcripts, segment):15.2f}"
        for name, segment in systems.items()
    ]

    rows = [normaliser.syllables(" ".join(words)) for words in sentences]
    confidence = np.concatenate([segmenter.join_probabilities(row) for row in rows])
    joined = np.concatenate([from_words([words]).joined[0, 2:-1] for words in sentences])
    bands = np.digitize(confidence, _CONFIDENCE_BANDS[1:-1])
    lines.append("confidence     gaps    mean  joined")
    for band, (low, high) in enumerate(pairwise(_CONFIDENCE_BANDS)):
        chosen = bands == band
        if not chosen.any():
            continue
        said, seen = confidence[chosen].mean(), joined[chosen].mean()
        lines.append(f"{low:.2f}-{high:.2f} {chosen.sum():9,} {said:7.3f} {seen:7.3f}")
    return "\n".join(lines)
