"""The hardest comparisons: with the compiled scorers, and on calls that are not a plain corpus.

A ratio is the peer's time over ours. Each piece of work runs on several shapes of text.
"""

import os
import sys
from functools import partial
from pathlib import Path

# The compiled scorers read this when they first run.
os.environ["RAYON_NUM_THREADS"] = "1"

import bleuscore
import jiwer
import werx
from sacrebleu.metrics import CHRF, TER

import amtiet
from bench import corpora
from bench.measure import measure, measure_commands
from bench.peers import (
    add_row,
    check,
    installed,
    jiwer_edits,
    new_table,
    our_edits,
    our_score,
    segmentation,
)
from bench.report import Table, duration, times

_UTTERANCES = 4_422


def run():
    speech = [corpora.fleurs(engines=5), corpora.utterances(_UTTERANCES)]
    translation = corpora.flores()
    table = new_table("Targets")
    for corpus in speech:
        _one_pair_a_call(table, corpus.sample(1000))
    spoken = [amtiet.normalise(text) for text in speech[0].references]
    read_aloud = speech[0]._replace(name="fleurs, spoken", references=spoken)
    for corpus in (*speech, read_aloud, translation):
        _error_rates(table, corpus)
    for corpus in (speech[0], translation):
        _long_row(table, corpus.with_runaways().document(12_000))
    for corpus in (translation, speech[0]):
        _translation(table, corpus)
    segmentation(table, translation)
    for corpus in speech:
        _command(table, corpus)
    _loop()


def _one_pair_a_call(table, corpus):
    pairs = list(zip(corpus.references, corpus.hypotheses, strict=True))

    def ours(**settings):
        return [
            amtiet.wer(references=one, hypotheses=other, **settings).score for one, other in pairs
        ]

    default, like, peer = measure(
        ours, partial(ours, like="jiwer"), lambda: [100 * jiwer.wer(*pair) for pair in pairs]
    )
    check("one pair a call", like.answer, peer.answer)
    add_row(table, "WER, a pair a call", "default", corpus, 1, default, peer)
    add_row(table, "WER, a pair a call", "like", corpus, 1, like, peer)


def _werx_errors(corpus):
    rows = werx.analysis(corpus.references, corpus.hypotheses)
    return [sum(each.substitutions + each.deletions + each.insertions for each in rows)]


def _error_rates(table, corpus):
    default, like, peer, compiled = measure(
        partial(our_edits, corpus, None, "syllable"),
        partial(our_edits, corpus, "jiwer", "syllable"),
        partial(jiwer_edits, corpus, jiwer.process_words),
        partial(_werx_errors, corpus),
    )
    check("WER", like.answer, peer.answer)
    # werx also splits at a lone no-break space.
    check("werx", [sum(like.answer[1:])], compiled.answer, compiled.answer[0] / 100)
    add_row(table, "WER, beside werx", "like", corpus, 1.2, like, compiled)
    add_row(table, "WER", "like", corpus, 3, like, peer)
    add_row(table, "WER", "default", corpus, 1.5, default, peer)
    default, like, peer = measure(
        partial(our_edits, corpus, None, "char"),
        partial(our_edits, corpus, "jiwer", "char"),
        partial(jiwer_edits, corpus, jiwer.process_characters),
    )
    check("CER", like.answer, peer.answer)
    add_row(table, "CER", "like", corpus, 2, like, peer)
    add_row(table, "CER", "default", corpus, 2, default, peer)


def _long_row(table, corpus):
    default, like, peer = measure(
        partial(our_edits, corpus, None, "syllable"),
        partial(our_edits, corpus, "jiwer", "syllable"),
        partial(jiwer_edits, corpus, jiwer.process_words),
    )
    check("long row", like.answer[:1], peer.answer[:1])
    add_row(table, "WER, runaway row", "like", corpus, 1, like, peer)
    add_row(table, "WER, runaway row", "default", corpus, 1, default, peer)


def _bleuscore(corpus):
    references = [[text] for text in corpus.references]
    return [100 * bleuscore.compute(references, corpus.hypotheses)["bleu"]]


def _translation(table, corpus):
    def sacrebleu(metric):
        return [metric().corpus_score(corpus.hypotheses, [corpus.references]).score]

    for work, metric, theirs, target in [
        ("BLEU, beside bleuscore", amtiet.bleu, partial(_bleuscore, corpus), 1.5),
        ("chrF", amtiet.chrf, partial(sacrebleu, CHRF), 5),
        ("TER", amtiet.ter, partial(sacrebleu, TER), 5),
    ]:
        like, peer = measure(partial(our_score, corpus, "sacrebleu", metric), theirs)
        check(work, like.answer, peer.answer, 0.01 if metric is amtiet.bleu else 1e-9)
        add_row(table, work, "like", corpus, target, like, peer)


def _command(table, corpus):
    """Ours gives three units, intervals, the ladder and the errors. jiwer's gives one figure."""
    with installed(corpus) as (folder, reference, hypothesis):
        ours, peer = measure_commands(
            [sys.executable, "-m", "amtiet", "wer", reference, hypothesis],
            [Path(sys.executable).with_name("jiwer"), "-r", reference, "-h", hypothesis],
            folder=folder,
        )
    add_row(table, "wer command", "default", corpus, 0.4, ours, peer)


def _loop():
    table = Table("A row whose second half is a loop", {"syllables": 9}, ["time", "growth"])
    before = None
    for syllables in (1_000, 10_000, 100_000):
        (now,) = measure(partial(our_edits, corpora.looping(syllables), None, "syllable"))
        growth = times(now.seconds / before.seconds) if before else ""
        table.row(f"{syllables:,}", duration(now.seconds), growth)
        before = now
