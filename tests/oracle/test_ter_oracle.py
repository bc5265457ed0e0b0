"""TER, held to sacreBLEU itself."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu import TER

import amtiet
from generated_pairs import reordered_pairs
from oracle.test_like_peers import close_to, corpora, ours, read


def assert_rows_equal(references, hypotheses):
    result = amtiet.ter(references=references, hypotheses=hypotheses, like="sacrebleu")
    for row, (reference, hypothesis) in enumerate(zip(references, hypotheses, strict=True)):
        peer, counts = TER().sentence_score(hypothesis, [reference]), result.row_counts(row)
        assert (counts.edits, counts.reference_length) == (peer.num_edits, peer.ref_length)
        assert result.row_score(row) == pytest.approx(peer.score, abs=1e-9)
    return result


@settings(max_examples=150)
@given(corpora(), st.sampled_from([None, True, False]))
def test_generated_ter_equals_sacrebleus(corpus, lowercase):
    result = ours(amtiet.ter, *corpus, like="sacrebleu", lowercase=lowercase)
    assert result.score == close_to(TER(case_sensitive=lowercase is False), *corpus)


def test_reordered_rows_equal_sacrebleus_up_to_its_limits():
    pairs = [*reordered_pairs(200, 20), *reordered_pairs(20, 120, seed=2)]
    draw = random.Random(0).choices
    pairs += [(draw("abc", k=size), draw("abc", k=size)) for size in range(24, 44, 2)]
    result = assert_rows_equal(*(list(map(" ".join, side)) for side in zip(*pairs, strict=True)))
    assert result.counts.rows_cut_short


def test_the_beam_is_sacrebleus_and_only_with_like():
    words = [f"t{number}" for number in range(160)]
    parts = [words[:60], words[100:], words[:1], words[-2:], words[70:73], words[::50], []]
    short, whole = list(map(" ".join, parts)), [" ".join(words)] * len(parts)
    missing = sum(len(words) - len(part) for part in parts)
    for references, hypotheses in [(whole, short), (short, whole)]:
        assert assert_rows_equal(references, hypotheses).edits > missing
        assert amtiet.ter(references=references, hypotheses=hypotheses).edits == missing


def test_rows_with_fewer_references_equal_sacrebleus():
    rows = [["A", "a b c d"], ["a", "a", "a b c"]]
    columns = [["A", "a"], ["a b c d", "a"], [None, "a b c"]]
    result = amtiet.ter(references=rows, hypotheses=["b a", "c"], like="sacrebleu")
    assert result.score == close_to(TER(), ["b a", "c"], columns)


@pytest.mark.parametrize("system", ["google", "microsoft", "opusmt"])
def test_real_translations_equal_sacrebleus(public_data, system):
    reference, systems = read(public_data / "flores")
    assert_rows_equal(reference, systems[system])


def test_several_real_references_equal_sacrebleus(public_data):
    reference, systems = read(public_data / "flores")
    hypotheses, *references = (rows[:100] for rows in (*systems.values(), reference))
    result = ours(amtiet.ter, hypotheses, references, like="sacrebleu")
    assert result.score == close_to(TER(), hypotheses, references)
