from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from amtiet.segmentation.bpe import apply_merge, encoding_history, learn_merges

chunks = st.lists(st.text("abc", min_size=1, max_size=6), max_size=12)


def test_the_textbook_example_ends_in_five_pieces():
    merges = learn_merges(["aaabdaaabac"], 3)
    assert merges[0] == ("a", "a", 4)
    assert encoding_history("aaabdaaabac", merges)[3] == ["aaab", "d", "aaab", "a", "c"]


@given(chunks)
def test_each_merge_takes_a_commonest_pair_until_none_repeats(text):
    pieces = list(map(list, text))
    for left, right, occurrences in learn_merges(text):
        counts = Counter(pair for chunk in pieces for pair in pairwise(chunk))
        assert counts[left, right] == occurrences == max(counts.values()) > 1
        in_order = (pair for chunk in pieces for pair in pairwise(chunk))
        assert (left, right) == next(pair for pair in in_order if counts[pair] == occurrences)
        pieces = [apply_merge(chunk, (left, right)) for chunk in pieces]
    assert set(Counter(pair for chunk in pieces for pair in pairwise(chunk)).values()) <= {1}


@given(chunks, st.text("abcd", min_size=1, max_size=10))
def test_pieces_always_join_back_into_the_chunk(text, chunk):
    for pieces in encoding_history(chunk, learn_merges(text, 100)).values():
        assert "".join(pieces) == chunk
