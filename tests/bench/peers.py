"""Ours and the peer in turn, on the same raw text. A ratio is the peer's time over ours.

The peer always runs with its defaults. With `like=` the answers must be equal. With our defaults
we normalise too, and the peer must give our answer when it is handed our tokens, untimed.
"""

import compileall
import json
import logging
import math
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import jiwer
from sacrebleu.metrics import BLEU, CHRF
from sacrebleu.significance import PairedTest

import amtiet
from amtiet.corpus.options import Options
from amtiet.corpus.tokens import Tokeniser
from bench import corpora
from bench.measure import apart, load_model, measure, measure_commands
from bench.report import Table, against, duration, megabytes, times

# It warns that our tokens look tokenised.
logging.getLogger("sacrebleu").setLevel(logging.ERROR)


_LONGEST_SENTENCE = 1000


def small():
    low, high = corpora.fleurs(engines=5), corpora.flores()
    once = corpora.fleurs(engines=1)
    _run([once.sample(10), high.sample(10), once, low, high])
    table = new_table("One engine's transcripts of FLEURS")
    for corpus in corpora.fleurs_by_engine():
        _scores(table, "WER", 1, corpus, *METRICS["WER"][1:])
    table = new_table("Rows of 15 sentences")
    for work, (_, *sides) in METRICS.items():
        for corpus in (low, high):
            _scores(table, work, None, corpus.paragraphs(15), *sides)
    table = new_table("One row of 12,000 syllables")
    for work, (_, *sides) in METRICS.items():
        for corpus in (low, high):
            _scores(table, work, 0.5 if work == "WER" else None, corpus.document(12_000), *sides)


def large():
    _run([corpora.simulated(100_000, rate) for rate in (corpora.LOW, corpora.HIGH)])


def _run(sets):
    table = new_table("Corpora")
    for work, (target, *sides) in METRICS.items():
        for corpus in sets:
            _scores(table, work, target, corpus, *sides)
    for compare in (_bootstrap, segmentation, _command):
        for corpus in sets:
            compare(table, corpus)


def new_table(title):
    labels = {"work": 22, "settings": 8, "text": 20}
    figures = ["rows", "ours", "peer", "ratio", "     target", "our peak", "its peak"]
    return Table(f"{title}, beside the peers", labels, figures)


def add_row(table, work, settings, corpus, target, ours, peer):
    ratio = peer.seconds / ours.seconds
    table.row(
        *(work, settings, corpus.name, f"{len(corpus.references):,}"),
        *(duration(ours.seconds), duration(peer.seconds), times(ratio)),
        against(ratio, target) if target else "",
        *(megabytes(ours.peak_bytes), megabytes(peer.peak_bytes)),
    )


def check(work, ours, theirs, tolerance=1e-9):
    pairs = zip(ours, theirs, strict=True)
    if not all(math.isclose(one, other, abs_tol=tolerance) for one, other in pairs):
        sys.exit(f"{work}: we answer {ours}, and the peer {theirs}.")


def _normalised(corpus, metric):
    reference, hypotheses = Tokeniser(Options.of(metric)).lines(
        [corpus.references], [corpus.hypotheses], "syllable"
    )
    return corpus._replace(references=reference, hypotheses=hypotheses)


def our_edits(corpus, like, unit):
    found = amtiet.wer(
        references=corpus.references, hypotheses=corpus.hypotheses, unit=unit, like=like
    )
    return found.score, found.substitutions, found.deletions, found.insertions


def jiwer_edits(corpus, process, tokenised=False):
    found = process(corpus.references, corpus.hypotheses)
    edits = found.substitutions, found.deletions, found.insertions
    return 100 * sum(edits) / (found.hits + found.substitutions + found.deletions), *edits


def our_score(corpus, like, metric):
    return [metric(references=corpus.references, hypotheses=corpus.hypotheses, like=like).score]


def _sacrebleu_bleu(corpus, tokenised=False):
    metric = BLEU(tokenize="none", smooth_method="none") if tokenised else BLEU()
    return [metric.corpus_score(corpus.hypotheses, [corpus.references]).score]


def _sacrebleu_chrf(corpus, tokenised=False):
    return [CHRF().corpus_score(corpus.hypotheses, [corpus.references]).score]


# The target, the peer's name, our side and the peer's.
METRICS = {
    "WER": (
        *(2, "jiwer", partial(our_edits, unit="syllable")),
        partial(jiwer_edits, process=jiwer.process_words),
    ),
    "CER": (
        *(1, "jiwer", partial(our_edits, unit="char")),
        partial(jiwer_edits, process=jiwer.process_characters),
    ),
    "BLEU": (3, "sacrebleu", partial(our_score, metric=amtiet.bleu), _sacrebleu_bleu),
    "chrF": (2, "sacrebleu", partial(our_score, metric=amtiet.chrf), _sacrebleu_chrf),
}


def _scores(table, work, target, corpus, peer_name, ours, theirs):
    default, like, peer = measure(
        lambda: ours(corpus, None), lambda: ours(corpus, peer_name), lambda: theirs(corpus)
    )
    # Equally cheap alignments differ in their split: by our tie rule, and on long rows.
    compared = 1 if max(map(len, corpus.references)) > _LONGEST_SENTENCE else None
    check(work, like.answer[:compared], peer.answer[:compared])
    metric = "wer" if peer_name == "jiwer" else "bleu"
    on_our_tokens = apart(lambda: theirs(_normalised(corpus, metric), tokenised=True))
    check(work, default.answer[:1], on_our_tokens[:1])
    add_row(table, work, "default", corpus, target, default, peer)
    add_row(table, work, "like", corpus, target, like, peer)


def _bootstrap(table, corpus):
    """BLEU of two systems from their text, with intervals and p from 1,000 resamples."""
    systems = {"first": corpus.hypotheses, "second": corpus.rivals}

    def ours(like):
        found = amtiet.compare("bleu", references=corpus.references, systems=systems, like=like)
        low, high = found.systems[1].interval
        return [system.score for system in found.systems], (high - low) / 2

    def theirs():
        metrics = {"BLEU": BLEU(references=[corpus.references])}
        _, found = PairedTest(list(systems.items()), metrics, None, "bs", n_samples=1000)()
        return [system.score for system in found["BLEU"]], float(found["BLEU"][1].ci)

    default, like, peer = measure(lambda: ours(None), lambda: ours("sacrebleu"), theirs)
    check("bootstrap scores", like.answer[0], peer.answer[0])
    if len(corpus.references) >= 100:  # On a handful of rows, ours is the wider.
        check("bootstrap interval", like.answer[1:], peer.answer[1:], peer.answer[1] / 4)
    add_row(table, "bootstrap", "default", corpus, 2, default, peer)
    add_row(table, "bootstrap", "like", corpus, 2, like, peer)


def segmentation(table, corpus):
    """Two models never agree on every word, but each must find most of the other's."""
    from pyvi import ViTokenizer

    load_model()  # pyvi loads its model when it is imported.
    rows = list(dict.fromkeys(corpus.references))
    if len(rows) < len(corpus.references) / 2:
        rows = corpora.lines("ntrex/reference.txt")[: len(corpus.references)]
        corpus = corpus._replace(name="ntrex")
    ours, peer = measure(
        lambda: [" ".join(amtiet.segment(row)) for row in rows][:1000],
        lambda: [ViTokenizer.tokenize(row) for row in rows][:1000],
    )
    words = [[set(row.split()) for row in side.answer] for side in (ours, peer)]
    shared = sum(map(len, map(set.intersection, *words)))
    check("words in common", [shared / sum(map(len, words[1]))], [1], tolerance=0.2)
    add_row(table, "segmentation", "default", corpus._replace(references=rows), 5, ours, peer)


@contextmanager
def installed(corpus):
    """A folder in which to run the command, and the corpus's two files."""
    with tempfile.TemporaryDirectory() as folder:
        reference, hypothesis = Path(folder, "reference.txt"), Path(folder, "hypothesis.txt")
        reference.write_text("\n".join(corpus.references) + "\n", encoding="utf-8")
        hypothesis.write_text("\n".join(corpus.hypotheses) + "\n", encoding="utf-8")
        # As pip would install it: compiled, even where Python is told to write no bytecode.
        for name in ("amtiet", "amtiet_model"):
            package = shutil.copytree(Path(amtiet.__file__).parents[1] / name, Path(folder, name))
            compileall.compile_dir(package, quiet=1)
        yield folder, reference, hypothesis


def _command(table, corpus):
    """Whole processes. Ours also gives an interval, which sacreBLEU does only on request."""
    with installed(corpus) as (folder, reference, hypothesis):
        ours = [sys.executable, "-m", "amtiet", "bleu", reference, hypothesis, "--unit", "syllable"]
        default, like, peer = measure_commands(
            ours,
            [*ours, "--like", "sacrebleu", "--json"],
            [sys.executable, "-m", "sacrebleu", reference, "-i", hypothesis, "-w", "10"],
            folder=folder,
        )
    score = json.loads(like.answer)["systems"][0]["units"]["syllable"]["score"]
    check("command", [score], [json.loads(peer.answer)["score"]])
    add_row(table, "bleu command", "default", corpus, 2, default, peer)
    add_row(table, "bleu command", "like", corpus, 2, like, peer)
