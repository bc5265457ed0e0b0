"""A row's way through the steps: chunk by chunk first, then the steps that read phrases."""

from collections.abc import Sequence

from amtiet.fast.alphabet import pack, unpack
from amtiet.fast.bulk_text import Bulk
from amtiet.text.chunks import JOINT, Chunks
from amtiet.text.cleanup import clean
from amtiet.text.edits import Edit, PhraseStep, apply_edits
from amtiet.text.punctuation import attach_percent_signs
from amtiet.text.steps import BLEU_STEPS, Steps

_PERCENT = ord("%")


class Normaliser:
    """Normalises many texts with the same steps. Keep one for a whole corpus: it remembers."""

    def __init__(self, steps: Steps = BLEU_STEPS) -> None:
        self._chunks = Chunks(steps)
        self._packed = Bulk(steps, self._chunks).packed
        self._attaches_percent = not steps.numbers  # That step reads the sign as words.
        # These steps are imported only when they are on, since their patterns are slow to compile.
        self._phrase_steps: list[PhraseStep] = []
        if steps.fillers:  # Before numbers, for a hesitation in the middle of one.
            from amtiet.text.fillers import drop_fillers

            self._phrase_steps.append(drop_fillers)
        if steps.numbers:
            from amtiet.text.numbers.step import PASSES

            self._phrase_steps += PASSES
        if steps.equivalents:
            from amtiet.text.equivalents import Equivalents

            self._phrase_steps.append(Equivalents(steps.equivalents, self.syllables))

    def syllables(self, text: str) -> list[str]:
        """The tokens of the normalised text."""
        return self._read_phrases(unpack(self._packed(text)))

    def rows(self, texts: Sequence[str]) -> list[str]:
        """Each text normalised, with one space between tokens. Much faster than a loop."""
        packed = b"\n".join(self.packed_rows(texts))
        while b"  " in packed:
            packed = packed.replace(b"  ", b" ")
        return unpack(packed).split("\n") if texts else []

    def packed_rows(self, texts: Sequence[str]) -> list[bytes]:
        """Faster still, for tokens that are only compared: bytes, with spaces between tokens."""
        packed = self._packed("\n".join([text.replace("\n", " ") for text in texts]))
        return [
            pack(" ".join(self._read_phrases(unpack(row))))
            if self._phrase_steps or (_PERCENT in row and b" %" in row)
            else row.strip()
            for row in packed.split(b"\n")[: len(texts)]
        ]

    def _read_phrases(self, spaced: str) -> list[str]:
        tokens = spaced.split()
        if "%" in spaced and self._attaches_percent:
            tokens = apply_edits(tokens, attach_percent_signs(tokens))
        for step in self._phrase_steps:
            tokens = apply_edits(tokens, step(tokens))
        return tokens

    def joined_words(self, text: str) -> list[str]:
        """The same tokens, but those that the text joined with `_` stay joined."""
        tokens: list[str] = []
        gaps: list[str] = []  # What stands before each token: "_" or a space.
        for word in clean(text).split():
            previous = " "
            for part in JOINT.split(word):
                if found := self._chunks[part]:
                    gaps.append("_" if (previous[-1] + part[0]).isalnum() else " ")
                    gaps += " " * (len(found) - 1)
                    tokens += found
                previous = part
        percent: list[PhraseStep] = [attach_percent_signs] if self._attaches_percent else []
        for step in percent + self._phrase_steps:
            edits = step(tokens)
            tokens = apply_edits(tokens, edits)
            for start, end, replacement in edits:
                if not replacement and end < len(gaps) and gaps[start] == " ":
                    gaps[end] = " "  # The word lost its first syllable.
            gaps = apply_edits(gaps, [_gaps_after(edit, gaps) for edit in edits])
        return "".join(map(str.__add__, gaps, tokens)).split()


def _gaps_after(edit: Edit, gaps: list[str]) -> Edit:
    """New tokens are joined to each other if all the old ones were."""
    start, end, replacement = edit
    inner = "_" if set(gaps[start + 1 : end]) == {"_"} else " "
    first = gaps[start] if start < end else " "
    return start, end, [first, *inner * len(replacement)][: len(replacement)]


def normalise(text: str, steps: Steps = BLEU_STEPS) -> str:
    """The normalised text: its tokens, with one space between them."""
    return " ".join(Normaliser(steps).syllables(text))
