"""The steps that need no context, run once for each distinct chunk of text between spaces."""

import re

from amtiet.text.case import lower
from amtiet.text.cleanup import clean
from amtiet.text.edits import apply_edits
from amtiet.text.iy import fold_iy
from amtiet.text.punctuation import attach_percent_signs, split_punctuation
from amtiet.text.steps import Steps
from amtiet.text.tones import place_tone

# Underscores inside a chunk join the syllables of a word.
JOINT = re.compile(r"(?<=[^_\s])_+(?=[^_\s])")
_REMEMBERED_CHUNKS = 100_000
_LONGEST_REMEMBERED = 50


class Chunks(dict[str, list[str]]):
    """From a chunk to its tokens, worked out when first asked for."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps

    def __missing__(self, chunk: str) -> list[str]:
        tokens = run_steps(chunk, self._steps)
        if len(self) >= _REMEMBERED_CHUNKS:
            self.clear()
        if len(chunk) <= _LONGEST_REMEMBERED:
            self[chunk] = tokens
        return tokens


def run_steps(text: str, steps: Steps) -> list[str]:
    """The plain definition: each step in turn."""
    text = lower(clean(text)) if steps.case else clean(text)
    if "_" in text:
        text = JOINT.sub(" ", text)
    if steps.numbers:
        from amtiet.text.numbers import written

        text = written.hold_together(text)
    tokens = []
    for chunk in text.split():
        tokens += split_punctuation(chunk, remove=steps.punctuation)
    if steps.numbers:
        tokens = [piece for token in tokens for piece in written.take_apart(token)]
    elif "%" in text:
        tokens = apply_edits(tokens, attach_percent_signs(tokens))
    if steps.tones:
        tokens = list(map(place_tone, tokens))
    return list(map(fold_iy, tokens)) if steps.iy else tokens
