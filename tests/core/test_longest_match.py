import math
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.fast.dictionary_index import LongestMatch
from amtiet.segmentation import lattice
from amtiet.segmentation.longest_match import Span, longest_match
from amtiet.segmentation.toy_dictionary import TOY_DICTIONARY

syllables = st.lists(st.sampled_from("abc"), max_size=9)
dictionaries = st.lists(st.lists(st.sampled_from("abc"), min_size=2, max_size=4), max_size=6)


def cut(text, entries=TOY_DICTIONARY, **options):
    return " ".join(LongestMatch(entries, **options).words(text.split()))


def test_the_toy_dictionary_has_forty_usable_entries():
    assert len(LongestMatch(TOY_DICTIONARY).entries) == len(TOY_DICTIONARY) == 40


def test_lookup_ignores_case_and_tone_placement_and_keeps_the_spelling():
    assert cut("Văn HOÁ và văn hóa", ["văn_hóa"]) == "Văn_HOÁ và văn_hóa"


def test_each_direction_has_a_sentence_that_it_gets_wrong():
    assert cut("sinh viên học máy tính") == "sinh_viên học_máy tính"
    assert cut("sinh viên học máy tính", from_right=True) == "sinh_viên học máy_tính"
    assert cut("học sinh học bài", from_right=True) == "học sinh_học bài"


def test_nothing_joins_across_punctuation():
    assert cut("a , b", ["a , b", "a b"]) == "a , b"


def test_only_an_entry_that_ends_beyond_a_word_is_its_rival():
    text = ["học", "máy", "tính", "nhà", "nghiên", "cứu"]
    assert LongestMatch(TOY_DICTIONARY).rivals(text) == {Span(0, 2): Span(1, 3)}


def test_the_signature_follows_the_entries_and_not_their_spelling():
    signatures = [LongestMatch(e).signature for e in (["a b", "c d"], ["C_D", "a b"], ["a b"])]
    assert signatures[0] == signatures[1] != signatures[2]


@given(syllables, dictionaries)
def test_each_word_is_the_longest_entry_at_its_start(text, entries):
    rest = text
    for word in LongestMatch(map(" ".join, entries)).words(text):
        longest = max(
            (entry for entry in entries if rest[: len(entry)] == entry), key=len, default=rest[:1]
        )
        assert word == "_".join(longest)
        rest = rest[len(longest) :]
    assert rest == []


@given(syllables, dictionaries)
def test_the_index_cuts_as_the_definition_does(text, entries):
    dictionary = set(map(" ".join, entries))
    assert LongestMatch(dictionary).words(text) == longest_match(text, dictionary)


@given(syllables, dictionaries)
def test_scanning_from_the_right_mirrors_scanning_from_the_left(text, entries):
    from_right = cut(" ".join(text), list(map(" ".join, entries)), from_right=True)
    mirrored = cut(" ".join(text[::-1]), [" ".join(entry[::-1]) for entry in entries])
    assert from_right == mirrored[::-1]


@given(st.lists(st.floats(0, 1), max_size=6), st.integers(1, 4))
def test_the_best_path_is_the_best_of_all_paths(joins, longest):
    length = len(joins) + 1
    candidates = [
        Span(a, b) for a in range(length) for b in range(a + 1, length + 1) if b - a <= longest
    ]
    chances = []
    for joined in product([False, True], repeat=len(joins)):
        cuts = [0, *(gap + 1 for gap, join in enumerate(joined) if not join), length]
        if all(end - start <= longest for start, end in pairwise(cuts)):
            chances.append(math.prod(p if j else 1 - p for p, j in zip(joins, joined, strict=True)))
    best = lattice.best_path(candidates, joins)
    assert lattice.path_probability(best, joins) == pytest.approx(max(chances))
    assert lattice.count_paths(candidates, length) == len(chances)
