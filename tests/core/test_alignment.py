from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.fast import long_row, match_masks
from amtiet.fast.alignment import align, align_rows, spell
from amtiet.fast.edit_counts import mark_one
from amtiet.fast.lanes import lane_size, mark_lanes
from amtiet.fast.shortcuts import mark_substitutions
from amtiet.metrics.edit_table import cheapest_paths
from generated_pairs import generated_pairs

tokens = st.lists(st.sampled_from(["ba", "bà", "bá", "b"]), max_size=12)


def plain(reference, hypothesis):
    return next(cheapest_paths(reference, hypothesis))


def edits(path):
    return len(path) - path.count("H")


@pytest.fixture(scope="module")
def solved():
    """Generated pairs, each with its alignment by the plain definition."""
    pairs = [*generated_pairs(300, 12), *generated_pairs(150, 90)]
    return [(*pair, plain(*pair)) for pair in pairs]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "path"),
    [
        ("con mèo đen", "con chó đen", "HSH"),
        ("tôi muốn đặt vé", "tôi đặt vé", "HDHH"),
        ("đi Hà Nội", "đi ra Hà Nội", "HIHH"),
        ("hôm nay trời rất đẹp và trong xanh", "hôm nay trời đẹp trong xanh lắm", "HHHDHDHHI"),
        ("mai đi", "đi học", "DHI"),
        ("", "dạ em", "II"),
        ("dạ em", "", "DD"),
        ("", "", ""),
    ],
)
def test_known_alignments(reference, hypothesis, path):
    assert align(reference.split(), hypothesis.split()) == path


def test_a_gap_can_move_into_a_shared_ending():
    assert align(["ừ", "dạ"], ["à", "dạ", "dạ"]) == "SHI"


@given(tokens, tokens)
def test_one_pair_follows_the_plain_definition(reference, hypothesis):
    assert align(reference, hypothesis) == plain(reference, hypothesis)


@given(tokens, tokens)
def test_jiwers_ties_also_give_a_cheapest_path(reference, hypothesis):
    assert align(reference, hypothesis, "jiwer") in cheapest_paths(reference, hypothesis)


def test_every_short_pair_follows_the_plain_definition_alone_and_in_a_batch():
    texts = ["".join(text) for length in range(5) for text in product("abc", repeat=length)]
    references, hypotheses = zip(*product(texts, texts), strict=True)
    expected = list(map(plain, references, hypotheses))
    assert list(map(align, references, hypotheses)) == expected
    assert align_rows(references, hypotheses) == expected


def test_the_shortcuts_give_the_plain_definitions_marks(solved):
    texts = [list(text) for length in range(6) for text in product("abc", repeat=length)]
    pairs = [(one, other) for one in texts[::5] for other in texts]
    for reference, hypothesis, path in [*solved, *((*pair, plain(*pair)) for pair in pairs)]:
        assert mark_one(reference, hypothesis) == path.replace("D", "")


def test_substitutions_alone_need_no_table():
    reference = ["mai", "tôi", "đi", "học", "sớm"]
    found = mark_substitutions(reference, ["mai", "tui", "đi", "họp", "sớm"])
    assert found == ("HSHSH", ["tôi", "tui", "học", "họp"])
    assert mark_substitutions(reference, [*reference[1:], "nhé"]) is None


@pytest.mark.parametrize("rows", [1, 4, 10, 450])
def test_a_row_aligns_the_same_whatever_shares_its_batch(solved, rows):
    for first in range(0, len(solved), rows):
        references, hypotheses, paths = zip(*solved[first : first + rows], strict=True)
        assert align_rows(references, hypotheses) == list(paths)


@pytest.mark.parametrize("size", [1, 2, 5])
def test_a_lane_is_exact_when_its_own_path_says_that_it_was_wide_enough(solved, size):
    rows = [
        (reference, hypothesis, path)
        for reference, hypothesis, (*_, path) in zip(
            *spell(row[:2] for row in solved), solved, strict=True
        )
        if lane_size(abs(len(reference) - len(hypothesis))) <= size
    ]
    references, hypotheses, paths = zip(*rows, strict=True)
    found = mark_lanes(references, hypotheses, size, "kaldi")
    for reference, path, marks in zip(references, paths, found, strict=True):
        found_edits = len(reference) - marks.count("H") + marks.count("I")
        assert found_edits >= edits(path)
        assert lane_size(found_edits) > size or marks == path.replace("D", "")


@pytest.mark.parametrize("stored_cells", [0, 300, 10**9])
@pytest.mark.parametrize(("block", "spare_edits"), [(1, 1), (5, 1), (16, 8)])
def test_blocks_limits_and_checkpoints_change_nothing(
    solved, monkeypatch, block, spare_edits, stored_cells
):
    by_jiwers_ties = [align(reference, hypothesis, "jiwer") for reference, hypothesis, _ in solved]
    monkeypatch.setattr(long_row, "_BLOCK", block)
    monkeypatch.setattr(long_row, "_FIRST_SPARE_EDITS", spare_edits)
    monkeypatch.setattr(long_row, "_STORED_CELLS", stored_cells)
    for (reference, hypothesis, path), jiwer_path in zip(solved, by_jiwers_ties, strict=True):
        assert align(reference, hypothesis) == path
        assert align(reference, hypothesis, "jiwer") == jiwer_path


@pytest.mark.parametrize("length", [9000, 20_000])
@pytest.mark.parametrize(("start", "stop"), [(0, 9000), (5, 40), (1023, 5120), (4096, 9000)])
def test_match_masks_give_each_tokens_places_in_a_window(length, start, stop):
    reference = [str(place * place % 97) for place in range(length)]
    wanted = ["1", "absent", "4", "1"]
    assert match_masks.MatchMasks(reference).window(start, stop, wanted) == [
        sum(1 << place for place, held in enumerate(reference[start:stop]) if held == token)
        for token in wanted
    ]


@pytest.mark.parametrize("shared", [253, 254, 255, 256, 300, 4094, 4095])
def test_rows_with_many_distinct_tokens(shared):
    tokens = [chr(0x4E00 + number) for number in range(shared)]
    reference, hypothesis = ["thiếu", *tokens, "sai"], [*tokens[:9], "thừa", *tokens[9:], "khác"]
    path = "D" + "H" * 9 + "I" + "H" * (shared - 9) + "S"
    assert align_rows([reference] * 4, [hypothesis] * 4) == [path] * 4


def test_long_rows_of_one_repeated_syllable():
    assert align(["à"] + ["ba"] * 6000, ["ừ"] + ["ba"] * 4000) == "S" + "H" * 4000 + "D" * 2000


def test_long_rows_with_nothing_in_common():
    assert align("a" * 4000, "b" * 6000) == "S" * 4000 + "I" * 2000


def test_very_unequal_lengths():
    long, short = [str(number) for number in range(20_000)], ["7", "15000"]
    path = "D" * 7 + "H" + "D" * 14_992 + "H" + "D" * 4999
    assert align_rows([long, short], [short, long]) == [path, path.replace("D", "I")]


def test_unequal_numbers_of_rows_are_never_paired_silently():
    with pytest.raises(ValueError, match="shorter"):
        align_rows(["a", "b"], ["a"])
