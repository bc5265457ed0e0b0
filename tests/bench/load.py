"""Awkward text in one row, at a large size and at ten times that: how time and memory grow.

Normalising, segmenting and counting n-grams should grow tenfold. An exact alignment costs the
length times the edits, so it may grow a hundredfold where the edits grow with the length.
"""

from functools import partial
from itertools import cycle, islice

import amtiet
from amtiet.limits import MAX_ROW_SYLLABLES
from bench import corpora
from bench.measure import load_model, measure
from bench.report import Table, duration, megabytes, times

# In syllables, or for a run in characters. The larger is just within the limit for a row.
SIZES = (MAX_ROW_SYLLABLES // 10 - 100, MAX_ROW_SYLLABLES - 1000)
EVERY_STEP = {
    **dict.fromkeys(("tones", "case", "punctuation", "iy", "numbers", "fillers"), True),
    "equivalents": {"ko": "không", "ba ba ba bốn": "x"},
}


def _repeated(*pieces, gap=""):
    """Both sides repeat the pieces. They differ at both ends, so that no end can be set aside."""

    def pair(size):
        middle = gap.join(islice(cycle(pieces), size))
        return f"a{gap}{middle} c", f"e{gap}{middle[: -size // 100]} g"

    return pair


def _strangers(size):
    return [
        " ".join(islice(cycle(text.split()), size))
        for text in ("ta đi xa mãi đây", "không còn nhớ phố cũ")
    ]


def _transcript(size):
    row = corpora.simulated(5000, corpora.LOW).document(size)
    return row.references[0], row.hypotheses[0]


TEXTS = {
    "one repeated syllable": _repeated("ba", gap=" "),
    "nothing in common": _strangers,
    "a run of digits": _repeated(*"1234567"),
    "digits and separators": _repeated(*"1,2.3:4/"),
    "spaced digits": _repeated(*"0912", gap=" "),
    "hesitations": _repeated("ờ", "à", ",", gap=" "),
    "a run of combining marks": _repeated(*"\u0301\u0323\u0302"),
    "a run of punctuation": _repeated(*".,-_!%"),
    "one huge transcript": _transcript,
}
WORKS = {
    "WER": amtiet.wer,
    "WER, every step": partial(amtiet.wer, **EVERY_STEP),
    "WER by word": partial(amtiet.wer, unit="word"),
    "CER": partial(amtiet.wer, unit="char"),
    "BLEU": amtiet.bleu,
    "BLEU like sacreBLEU": partial(amtiet.bleu, like="sacrebleu"),
    "chrF": amtiet.chrf,
}


def run():
    load_model()
    headings = [f"{size:,}" for size in SIZES]
    figures = [*headings, "growth", *(f"peak, {heading}" for heading in headings)]
    table = Table("One row under load", {"text": 24, "work": 19}, figures)
    for text, make in TEXTS.items():
        pairs = list(map(make, SIZES))
        for name, metric in WORKS.items():
            usual, tenfold = measure(*(partial(_score, metric, *pair) for pair in pairs), seconds=0)
            table.row(
                *(text, name, duration(usual.seconds), duration(tenfold.seconds)),
                times(tenfold.seconds / usual.seconds),
                *(megabytes(usual.peak_bytes), megabytes(tenfold.peak_bytes)),
            )


def _score(metric, reference, hypothesis):
    return metric(references=reference, hypotheses=hypothesis).score
