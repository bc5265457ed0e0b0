"""Text with the syllables of each word joined by "_"."""

from collections.abc import Iterator, Sequence

from amtiet.corpus.options import Options
from amtiet.corpus.texts import check_row
from amtiet.corpus.tokens import Tokeniser


def segmented_lines(name: str, texts: Sequence[str], options: Options) -> Iterator[str]:
    """One line for each text, cut by the options' segmenter and spelt as `amtiet.segment` does."""
    for line, text in enumerate(texts, 1):
        check_row(text, name, line)
    spelling = Options.of(
        "bleu", segmenter=options.segmenter, words=options.words, markup=False, tones=False
    )
    tokeniser = Tokeniser(spelling)
    for text in texts:
        yield " ".join(tokeniser.segment(text)) + "\n"
