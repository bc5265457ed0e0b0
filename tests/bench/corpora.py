"""The text that the benchmarks score: real output where there is enough, simulated beyond that."""

import lzma
import random
import re
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from bench.report import Skipped
from sitebuild.data import HOW_TO_GET, data_folder

# Syllable error rates like those of the real sets.
LOW, HIGH = 0.07, 0.40

_ENGINES = ["mai_transcribe", "whisper1", "gemini_31_pro", "deepgram", "elevenlabs"]


class Corpus(NamedTuple):
    name: str
    references: list[str]
    hypotheses: list[str]
    # A second system, for comparisons.
    rivals: list[str]

    def sample(self, rows):
        """This many rows, evenly spread."""
        step = len(self.references) // rows
        return Corpus(self.name, *(column[::step][:rows] for column in self[1:]))

    def paragraphs(self, rows):
        """Each run of this many rows as one."""
        starts = range(0, len(self.references), rows)
        columns = ([" ".join(column[at : at + rows]) for at in starts] for column in self[1:])
        return Corpus(self.name, *columns)

    def with_runaways(self):
        """As a speech model fails: now and then it repeats a phrase, or skips a passage."""
        draw, hypotheses = random.Random(0), list(self.hypotheses)
        for row in range(20, len(hypotheses), 60):
            phrase = hypotheses[row].split()[-draw.randint(2, 8) :]
            hypotheses[row] += f" {' '.join(phrase)}" * (draw.randint(100, 600) // len(phrase))
            if draw.random() < 0.5:
                hypotheses[row + 1 : row + 6] = [""] * len(hypotheses[row + 1 : row + 6])
        return self._replace(hypotheses=hypotheses)

    def document(self, syllables):
        """The first rows as one row of about this many syllables."""
        rows = length = 0
        while length < syllables:
            length += len(self.references[rows].split())
            rows += 1
        return Corpus(self.name, *(column[:1] for column in self.paragraphs(rows)[1:]))


def data(name):
    path = data_folder() / name
    if not path.exists():
        raise Skipped(f"all that needs the public test sets: {HOW_TO_GET}")
    return path


def lines(name):
    return data(name).read_text(encoding="utf-8").splitlines()


def fleurs(engines):
    """Few errors: 200 utterances for each engine, so more engines repeat the references."""
    outputs = [row for engine in _ENGINES for row in lines(f"fleurs/{engine}.txt")]
    references = lines("fleurs/reference.txt") * engines
    rivals = outputs[200:] + outputs[:200]
    return Corpus("fleurs", references, outputs[: len(references)], rivals[: len(references)])


def fleurs_by_engine():
    """One engine's 200 transcripts at a time, so that no reference is met again."""
    references = lines("fleurs/reference.txt")
    for engine in _ENGINES:
        transcripts = lines(f"fleurs/{engine}.txt")
        yield Corpus(engine, references, transcripts, transcripts)


def flores():
    """Many errors: 997 translations."""
    files = ("reference", "google", "microsoft")
    return Corpus("flores", *(lines(f"flores/{name}.txt") for name in files))


@cache
def simulated(rows, rate):
    """Sentences, no two the same, with syllables changed, dropped and added."""
    source, paragraphs = _prose()
    references = list(islice(_distinct_sentences(paragraphs), rows))
    draw = random.Random(0)
    syllables = " ".join(references[:5000]).split()
    systems = [[_damaged(row, rate, syllables, draw) for row in references] for _ in range(2)]
    return Corpus(f"{source}, {rate:.0%} wrong", references, *systems)


def utterances(rows):
    """Short rows as speech corpora have them: news, in lower case and with no punctuation."""
    draw = random.Random(0)
    syllables = re.findall(r"\w+", " ".join(lines("ntrex/reference.txt")).lower())
    text = iter(syllables)
    references = [" ".join(islice(text, draw.randint(3, 24))) for _ in range(rows)]
    systems = [
        [
            _damaged(row, draw.choice([0.001, LOW, HIGH]), syllables, draw) or "ừ"
            for row in references
        ]
        for _ in range(2)
    ]
    return Corpus("ntrex, short rows", references, *systems)


def looping(syllables):
    """One row, whose hypothesis repeats a phrase from halfway on."""
    source, paragraphs = _prose()
    words = (word for line in paragraphs for word in re.findall(r"[^\W\d_]+", line.lower()))
    words = list(islice(words, syllables))
    half = syllables // 2
    start = _damaged(" ".join(words[:half]), LOW, words, random.Random(0)).split()
    hypothesis = " ".join((start + words[half : half + 5] * half)[:syllables])
    return Corpus(source, [" ".join(words)], [hypothesis], [hypothesis])


def _prose():
    """The segmenter's training text if it is there, or else news sentences spliced in pairs."""
    wikipedia = data_folder() / "wikipedia" / "paragraphs.txt.xz"
    if wikipedia.exists():
        return "wikipedia", lzma.open(wikipedia, "rt", encoding="utf-8")
    draw = random.Random(0)
    news = [row.split() for row in lines("ntrex/reference.txt") + lines("flores/reference.txt")]
    pairs = (draw.sample(news, 2) for _ in count())
    return "spliced news", (" ".join(a[: len(a) // 2] + b[len(b) // 2 :]) for a, b in pairs)


def _distinct_sentences(paragraphs):
    seen = set()
    for paragraph in paragraphs:
        for sentence in re.split(r"(?<=[.?!]) ", paragraph.strip()):
            if sentence.count(" ") >= 3 and sentence not in seen:
                seen.add(sentence)
                yield sentence


def _damaged(row, rate, syllables, draw):
    kept = []
    for syllable in row.split():
        luck = draw.random() / rate
        if luck >= 0.8:  # Right, or followed by an extra one.
            kept.append(syllable)
        if 0.2 <= luck < 1:
            kept.append(draw.choice(syllables))
    return " ".join(kept)
