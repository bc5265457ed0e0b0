import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.fast.ngram_codes import match_long_row
from amtiet.fast.ngram_lanes import LANES, LONGEST_LANE, match_rows
from amtiet.metrics import bleu, chrf, ngrams

REFERENCE = "nhà nghiên cứu dùng máy tính để xử lý ngôn ngữ"
TRANSLATION = "nhà nghiên cứu dùng máy tính để xử lý tiếng Việt"

texts = st.text("abc", max_size=20)
orders = st.integers(1, 9)


def crossed_off(references, hypothesis, max_order):
    """Clipped matches, straight from the definition."""
    found = []
    for order in range(1, max_order + 1):
        given, *wanted = (
            [tuple(text[i : i + order]) for i in range(len(text) - order + 1)]
            for text in (hypothesis, *references)
        )
        found.append(
            sum(min(given.count(g), max(other.count(g) for other in wanted)) for g in set(given))
        )
    return tuple(found)


@given(st.lists(texts, min_size=1, max_size=3), texts, orders)
def test_each_way_of_matching_one_row_follows_the_definition(references, hypothesis, max_order):
    expected = crossed_off(references, hypothesis, max_order)
    assert ngrams.matches(references, hypothesis, max_order) == expected
    assert match_long_row(references, hypothesis, max_order) == expected


@given(st.lists(st.tuples(texts, texts, texts), min_size=1), st.integers(1, 2), orders)
def test_rows_side_by_side_do_not_disturb_each_other(rows, references, max_order):
    hypotheses, *columns = zip(*rows, strict=True)
    expected = [crossed_off(row[1 : 1 + references], row[0], max_order) for row in rows]
    assert match_rows(columns[:references], hypotheses, max_order) == expected


@pytest.mark.parametrize("vocabulary", [1, 3, 256, 257, 5000])
def test_a_batch_of_short_and_long_rows_keeps_its_order(vocabulary):
    draw = random.Random(vocabulary)
    words = list(map(str, range(vocabulary)))
    sizes = [draw.randrange(40) for _ in range(3 * LANES)] + [LONGEST_LANE, 3 * LONGEST_LANE]
    draw.shuffle(sizes)
    references = [draw.choices(words, k=size) for size in sizes]
    hypotheses = [[word for word in row if draw.random() < 0.9] for row in references]
    for max_order in (4, 6):
        pairs = zip(references, hypotheses, strict=True)
        expected = [ngrams.matches([wanted], given, max_order) for wanted, given in pairs]
        assert match_rows([references], hypotheses, max_order) == expected


def test_bleu_gives_the_lessons_details():
    by_syllable = bleu.count([REFERENCE.split()], TRANSLATION.split())
    assert by_syllable == bleu.BleuCounts((9, 8, 7, 6), (11, 10, 9, 8), 11, 11)
    assert round(bleu.geometric_mean(by_syllable), 4) == 0.7861
    by_character = bleu.count([REFERENCE], TRANSLATION)
    assert by_character == bleu.BleuCounts((41, 38, 36, 35), (48, 47, 46, 45), 48, 46)
    assert round(bleu.score(by_character), 2) == 80.52


def test_an_order_with_no_match_zeroes_bleu_until_it_is_left_out():
    pair = ["sinh viên dùng máy tính".split()], "sinh viên học máy tính".split()  # noqa: SIM905
    assert bleu.score(bleu.count(*pair)) == 0
    assert round(bleu.score(bleu.count(*pair, max_order=2)), 2) == 63.25


def test_the_closest_reference_length_is_the_shorter_on_a_tie():
    assert bleu.count(["aaaa", "aa", "aaaaaaa"], "aaa").reference_length == 2


@pytest.mark.parametrize("smoothing", bleu.SMOOTHINGS)
@pytest.mark.parametrize(
    ("reference", "hypothesis"), [("ab", ""), ("", "ab"), ("", ""), ("a", "b")]
)
def test_bleu_with_nothing_in_common_is_zero(reference, hypothesis, smoothing):
    assert bleu.score(bleu.count([reference], hypothesis), smoothing) == 0


def test_counts_add_up_field_by_field():
    total = bleu.count(["abc"], "ab", 2) + bleu.count(["xy"], "xzy", 2)
    assert total == bleu.BleuCounts((4, 1), (5, 3), 5, 5)
    row = chrf.count([chrf.Text("abc")], chrf.Text("ab"))
    assert row + row == chrf.ChrfCounts((4, 2, 0, 0, 0, 0), (4, 2, 0, 0, 0, 0), (6, 4, 2, 0, 0, 0))


@given(texts.filter(bool))
def test_a_text_scores_100_against_itself(text):
    assert bleu.score(bleu.count([text], text)) == 100
    assert chrf.score(chrf.count([chrf.Text(text)], chrf.Text(text))) == 100
