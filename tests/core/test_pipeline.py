"""Results in a training loop: added up, saved, sent to workers and shown."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import amtiet
from amtiet.corpus.metric_list import METRICS

text = st.lists(st.sampled_from(["học", "sinh", "Hoà", "hòa", "25", ","]), max_size=8).map(" ".join)
# A list of single syllables would be refused as a list of tokens.
several = st.lists(text.map("xin chào {}".format), min_size=1, max_size=2)
row = st.tuples(text | several, text)


def scored(metric, rows, **options):
    references, hypotheses = zip(*rows, strict=True)
    return amtiet.score(metric, references=references, hypotheses=hypotheses, **options)


@pytest.mark.parametrize("metric", METRICS)
@settings(max_examples=30)
@given(st.lists(st.lists(row, min_size=1, max_size=4), min_size=1, max_size=4))
def test_batches_add_up_to_the_whole(metric, batches):
    whole = scored(metric, [row for batch in batches for row in batch])
    total = sum(scored(metric, batch) for batch in batches)
    assert total.to_dict() == whole.to_dict()
    assert list(total.aligned_rows()) == list(whole.aligned_rows())


@pytest.mark.parametrize("other", [{"unit": "char"}, {"case": False}])
def test_results_with_different_options_do_not_add(other):
    with pytest.raises(amtiet.InputError, match="options are the same"):
        scored("wer", [("a", "b")]) + scored("wer", [("a", "b")], **other)


@pytest.mark.parametrize("unit", ["syllable", "word"])
@pytest.mark.parametrize("metric", METRICS)
def test_a_result_is_plain_json_and_pickles_without_the_model(metric, unit):
    result = scored(metric, [("học sinh đi học", "học sinh đi chơi")] * 3, unit=unit)
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    sent = pickle.dumps(result)
    assert len(sent) < 20_000
    assert pickle.loads(sent).to_dict() == result.to_dict()
    assert (pickle.loads(sent) + result).rows == 6


def test_a_notebook_shows_the_alignment_with_the_text_escaped():
    page = scored("wer", [("tôi đi <b>học", "tôi về <b>học")], like="jiwer")._repr_html_()
    assert "33.33" in page
    assert "<del>đi</del> <ins>về</ins> &lt;b&gt;học" in page
