import json
import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amtiet import InputError, bridge
from amtiet.text import normalise
from amtiet.text.spelling import is_syllable
from amtiet.views import conventions, subwords, three_scores, three_splits
from amtiet.views.fields import check_length, read_rows
from sitebuild.evidence import EVIDENCE, compute_evidence
from sitebuild.pages import load_pages
from sitebuild.scenes import scenes

PIECES = ["học", "máy", "tính", "Sinh", "VIÊN", "hoà", "2,5", ",", "_", "__", "…", "😀", "\u0301"]
texts = st.lists(
    st.sampled_from([*PIECES, " ", " ", " ", "\n", "\u00a0"]) | st.text(max_size=2), max_size=14
).map("".join)
sentences = texts.filter(normalise)
FIGURES = [figure for page in load_pages() for figure in page.figures.values()]


@given(sentences, st.sampled_from(["toy", "empty", "trained"]), st.sampled_from(["left", "right"]))
def test_every_split_joins_back_into_the_normalised_sentence(sentence, dictionary, direction):
    view = three_splits.view(sentence, dictionary, ["tính học"], [], direction)
    syllables, words, characters = (unit["tokens"] for unit in view["units"].values())
    unjoined = [word if word == "_" else word.replace("_", " ") for word in words]
    assert " ".join(syllables) == " ".join(unjoined) == "".join(characters) == normalise(sentence)
    for rival in view["rivals"]:
        assert "_".join(rival["taken"]) == "_".join(rival["other"])
        assert words[rival["index"]] in rival["taken"]


@given(sentences, sentences, st.integers(0, 12))
def test_subwords_join_back_and_their_curve_passes_through_their_length(training, text, merges):
    view = subwords.view(training, text, merges)
    pieces = view["rows"]["subword"]["tokens"]
    assert "".join(pieces).split() == view["rows"]["syllable"]["tokens"]
    assert view["lengths"][view["applied"]] == len(pieces)


@given(sentences, texts, st.sampled_from(["syllable", "word", "char"]))
def test_the_marked_ngrams_add_up_to_the_counts(reference, hypothesis, unit):
    view = three_scores.view(reference, hypothesis, unit=unit)
    marks, counts = view["detail"]["matched"], view["units"][unit]
    assert tuple(order.count("1") for order in marks) == counts["matches"]
    assert tuple(map(len, marks)) == counts["totals"]


@pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.view_name)
@settings(max_examples=25)
@given(st.data())
def test_any_text_gives_a_view_or_an_error_about_a_field(figure, data):
    arguments = {key: figure.defaults[key] for key in figure.inputs}
    for key in sorted({"sentence", "training", "reference", "hypothesis", "first"} & {*arguments}):
        arguments[key] = data.draw(texts)
    (reply,) = map(json.loads, bridge.run(figure.view_name, json.dumps(arguments)))
    assert "view" in reply or reply["error"]["code"].startswith("field_")


def test_the_length_limit_counts_letters_however_they_are_stored():
    check_length("sentence", "e\u0323\u0302" * 2000)
    with pytest.raises(InputError) as refusal:
        check_length("sentence", "ệ" * 2001)
    assert refusal.value.details == {"field": "sentence", "length": 2001, "limit": 2000}


def test_rows_pair_by_line_and_an_empty_last_row_counts():
    assert read_rows(9, reference="a\nb\n\n", hypothesis="a\n") == [["a", "b"], ["a", ""]]
    for hypothesis in ("a", "a\nb\nc"):
        with pytest.raises(InputError, match="field_rows_differ"):
            read_rows(9, reference="a\nb", hypothesis=hypothesis)


def test_bpe_on_a_long_text_merges_until_no_pair_repeats():
    rng = random.Random(1)
    onsets, rhymes = (
        ["b", "ch", "kh", "l", "ng", "th", "tr", "v"],
        ["a", "ươn", "iên", "oai", "ung"],
    )
    syllables = [a + b + c for a in onsets for b in rhymes for c in ("", "g", "h")]
    training = " ".join(rng.choices(syllables, k=330))[:2000]
    view = subwords.view(training, training, 999)
    assert view["applied"] > 100
    pairs = pairwise(view["rows"]["subword"]["tokens"])
    assert max(Counter(pair for pair in pairs if pair[1][0] != " ").values()) == 1


def test_scores_under_each_convention_are_rounded_once():
    # A score just under a half, which rounding to four places first would push over it.
    for matches, length in [(m, n) for n in range(90, 330) for m in range(1, n)]:
        exact = Fraction(100 * matches, length)
        if Fraction(495, 1000) <= exact * 100 % 1 < Fraction(1, 2):
            break
    view = conventions.view("a " * length, "a " * matches + "b " * (length - matches), "a")
    assert view["scores"][0][0] == int(exact * 100) / 100


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("a ở gì giếng quốc quýt nghiêng khuỷu yêu Thuý hoà ghế kỹ ướt xoong", True),
        ("h hh b x1 ka ce nge ngha hoc hòc tiéng jazz ă âa 😀 áà", False),
    ],
)
def test_which_tokens_are_syllables(tokens, expected):
    assert [token for token in tokens.split() if is_syllable(token) != expected] == []


def test_a_scene_starts_at_the_heading_before_its_figure():
    stage = '<div class="stage"><div><h2>in</h2></div></div>'
    prose = f"<p>a{stage}<p>b<h2>c</h2><aside><h2>d</h2></aside>{stage}<p>e<p>f{stage}"
    texts = [("<p>a", "<p>b"), ("<h2>c</h2><aside><h2>d</h2></aside>", "<p>e"), ("<p>f", "")]
    assert scenes(prose) == "".join(
        f'<div class="scene"><div class="text">{before}</div>{stage}'
        f'<div class="text">{after}</div></div>'
        for before, after in texts
    )


def test_the_committed_evidence_is_what_the_script_computes(public_data):
    assert json.loads(EVIDENCE.read_bytes()) == compute_evidence(public_data)
