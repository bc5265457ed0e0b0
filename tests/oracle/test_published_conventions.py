"""Each of sacreBLEU's settings, and its sentence scores, held to sacreBLEU itself."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu import BLEU, CHRF, sentence_bleu
from sacrebleu.metrics.helpers import extract_all_word_ngrams

import amtiet
from oracle.test_like_peers import close_to, corpora, ours, read

TOKENISERS = ["13a", "none", "intl", "char"]
SMOOTHINGS = [
    *[("none", None), ("exp", None), ("floor", None), ("floor", 0.5), ("floor", 0)],
    *[("add-k", None), ("add-k", 2.5), ("add-k", 0)],
]


@pytest.fixture(scope="module")
def flores(public_data):
    return read(public_data / "flores")


@settings(max_examples=400)
@given(
    corpora(),
    st.sampled_from(TOKENISERS),
    st.sampled_from(SMOOTHINGS),
    st.booleans(),
    st.booleans(),
)
def test_every_setting_of_bleu(corpus, tokenize, smoothing, lowercase, effective_order):
    shared = {"tokenize": tokenize, "lowercase": lowercase}
    theirs = {"smooth_method": smoothing[0], "smooth_value": smoothing[1], **shared}
    result = ours(
        amtiet.bleu,
        *corpus,
        like="sacrebleu",
        smoothing=smoothing[0],
        smoothing_value=smoothing[1],
        effective_order=effective_order,
        **shared,
    )
    assert result.score == close_to(BLEU(effective_order=effective_order, **theirs), *corpus)
    by_sentence = BLEU(effective_order=True, **theirs)
    for row, (hypothesis, *references) in enumerate(zip(corpus[0], *corpus[1], strict=True)):
        expected = by_sentence.sentence_score(hypothesis, references).score
        assert result.row_score(row) == pytest.approx(expected, abs=1e-9)


@settings(max_examples=300)
@given(
    corpora(),
    st.fixed_dictionaries(
        {
            "beta": st.sampled_from([0, 0.5, 1, 2, 3]),
            "char_order": st.integers(1, 7),
            "word_order": st.integers(0, 2),
            "lowercase": st.booleans(),
            "eps_smoothing": st.booleans(),
        }
    ),
)
def test_every_setting_of_chrf(corpus, chosen):
    if chosen["eps_smoothing"]:  # Its references tie to within float noise, so keep to one.
        corpus = corpus[0], corpus[1][:1]
    result = ours(amtiet.chrf, *corpus, like="sacrebleu", **chosen)
    assert result.score == close_to(CHRF(**chosen), *corpus)


@pytest.mark.parametrize("lowercase", [False, True])
@pytest.mark.parametrize("tokenize", TOKENISERS)
def test_the_tokenisers_on_real_translations(flores, tokenize, lowercase):
    corpus = flores[1]["google"], [flores[0]]
    chosen = {"tokenize": tokenize, "lowercase": lowercase}
    result = ours(amtiet.bleu, *corpus, like="sacrebleu", **chosen)
    assert result.score == close_to(BLEU(**chosen), *corpus)
    assert ("tokenize:" in result.signature) == (tokenize != "13a")


@pytest.mark.parametrize("beta", [1, 3])
def test_beta_on_real_translations(flores, beta):
    corpus = flores[1]["google"], [flores[0]]
    result = ours(amtiet.chrf, *corpus, like="sacrebleu", beta=beta, lowercase=True)
    assert result.score == close_to(CHRF(beta=beta, lowercase=True), *corpus)


def test_a_short_row_that_is_right_is_not_the_worst():
    rows = {"references": ["dạ vâng", "tôi đi học sáng nay"], "hypotheses": ["dạ vâng", "tôi đi"]}
    result = amtiet.bleu(**rows, like="sacrebleu")
    assert result.row_score(0) == 100
    assert result.worst_rows() == [1]


def test_rows_without_a_matching_4_gram_are_told_apart_by_default():
    references = ["a b c d e"] * 2
    result = amtiet.bleu(references=references, hypotheses=["a b c x e", "a x c x e"])
    assert result.worst_rows() == [1, 0]
    assert result.row_score(0) == pytest.approx(sentence_bleu("a b c x e", ["a b c d e"]).score)


def test_a_head_to_head_agrees_with_sacrebleus_own_counts(flores):
    references, systems = flores[0][:200], {name: rows[:200] for name, rows in flores[1].items()}
    pair = systems["google"], systems["microsoft"]
    found = amtiet.head_to_head(
        *(amtiet.bleu(references=references, hypotheses=rows, like="sacrebleu") for rows in pair)
    )
    gaps, leads, tokenise = [], Counter(), BLEU().tokenizer
    for reference, one, other in zip(references, *pair, strict=True):
        gaps.append(sentence_bleu(one, [reference]).score - sentence_bleu(other, [reference]).score)
        wanted, first, second = (
            extract_all_word_ngrams(tokenise(text), 1, 3)[0] for text in (reference, one, other)
        )
        leads.update(first & wanted)
        leads.subtract(second & wanted)
    assert (found.wins, found.losses) == (sum(g > 1e-9 for g in gaps), sum(g < -1e-9 for g in gaps))
    assert found.ties == 200 - found.wins - found.losses
    for sign, listed in zip((1, -1), found.ngrams, strict=True):
        assert listed[0].lead == max(sign * lead for gram, lead in leads.items() if len(gram) == 1)
        assert [sign * leads[tuple(gram.split())] for gram, _ in listed] == [n for _, n in listed]
    (band,) = (band for band in found.by_length if band.shortest == 20)
    rows = [at for at, text in enumerate(references) if 20 <= len(text.split()) <= 29]
    assert band.rows == len(rows)
    assert band.scores[1] == close_to(
        BLEU(), [pair[1][at] for at in rows], [[references[at] for at in rows]]
    )
