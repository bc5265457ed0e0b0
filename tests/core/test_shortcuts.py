"""The ways round the general engines give what those give."""

import random
from itertools import chain, product

import pytest

import amtiet
from amtiet.corpus import bootstrap
from amtiet.corpus.count_table import CountTable
from amtiet.corpus.options import Options
from amtiet.corpus.peers import jiwer_words, mteval_tokens
from amtiet.corpus.progress import finish
from amtiet.corpus.tokens import Tokeniser
from amtiet.fast.edit_counts import count_like_jiwer, count_pair, count_rows
from amtiet.fast.peer_bytes import jiwer_rows, mteval_rows
from generated_pairs import generated_pairs

PIECES = [
    *("a", "học", "Ừ", "1", "25", "Ω", "&#937;", "&amp;", "<skipped>", "\\t", "'\\t'", "\ud800"),
    *"      ..,,--'_(%?“&\t\n\0\x1c\xa0\u2003",
]


def first_places(rows):
    """Equal for two ways of spelling tokens if they tell the same tokens apart."""
    seen = {}
    return [[seen.setdefault(token, len(seen)) for token in row] for row in rows]


@pytest.mark.parametrize(
    ("bulk", "plain"), [(jiwer_rows, jiwer_words), (mteval_rows, mteval_tokens)]
)
def test_a_peers_tokens_are_the_same_in_bulk(bulk, plain):
    draw = random.Random(0)
    texts = ["".join(draw.choices(PIECES, k=draw.randint(0, 8))) for _ in range(5000)]
    texts += map("".join, product("1a.,- ", repeat=5))
    assert first_places(map(bytes.split, bulk(texts, plain))) == first_places(map(plain, texts))


@pytest.mark.parametrize("ties", ["kaldi", "jiwer"])
def test_one_pair_counts_as_it_does_in_a_batch(ties):
    pairs = [*generated_pairs(1500, 8), *generated_pairs(200, 80)]
    expected = count_rows(*zip(*pairs, strict=True), ties)
    assert [tuple(count_pair(*pair, ties)) for pair in pairs] == expected


def test_cutting_shared_ends_from_the_text_changes_no_count():
    words = ["a", "aa", "ba", "aaaaaaaab"]
    rows = list(chain.from_iterable(product(words, repeat=size) for size in range(4)))
    sides = list(zip(*product(rows, rows), strict=True))
    packed = (jiwer_rows(list(map(" ".join, side)), jiwer_words) for side in sides)
    assert list(zip(*count_like_jiwer(*packed), strict=True)) == count_rows(*sides, "jiwer")


def test_an_earlier_call_does_not_decide_a_later_one():
    pair = {"references": "học sinh học", "hypotheses": "học sinh đọc"}
    words = ["học sinh"]
    settings = {"unit": "word", "segmenter": "dictionary", "words": words}
    assert amtiet.wer(**pair, **settings).reference_length == 2
    words.clear()
    assert amtiet.wer(**pair, **settings).reference_length == 3
    assert amtiet.wer(**pair, case=True).substitutions == 1
    for wrong in (1, [True]):
        with pytest.raises(amtiet.InputError, match="case"):
            amtiet.wer(**pair, case=wrong)


@pytest.mark.parametrize("rows", [9, 64, 203])
def test_counting_bits_gives_the_resamples_that_looking_up_does(monkeypatch, rows):
    monkeypatch.setattr(bootstrap, "_COINS_PER_STEP", 6_400)
    draw = random.Random(rows)
    table = CountTable(4, [draw.randrange(most) for most in (1, 2, 300, 10**6) * rows])
    counted, looked_up = (
        finish(add_up(table, random.Random(1), 100))
        for add_up in (bootstrap._count_bits, bootstrap._look_up)
    )
    assert counted == looked_up


def test_a_kept_hypothesis_is_read_again_beside_another_reference():
    references = ["hai mươi tư", "hai mươi bốn", "hai mươi tư"]
    kept = Tokeniser(Options.of("wer"))
    for reference in references:
        for unit in ("syllable", "char"):
            assert list(kept.lines([[reference]], [["24"]], unit)) == [[reference]] * 2
