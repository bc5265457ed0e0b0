import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.analysis.errors import Confusion, ErrorIndex, RowError, WorstRow, analyse, row_errors
from amtiet.fast.alignment import align


def aligned(reference, hypothesis):
    return reference.split(), hypothesis.split(), align(reference.split(), hypothesis.split())


@pytest.mark.parametrize(
    ("reference", "hypothesis", "classes"),
    [
        ("bà bán dưa", "ba bàn dừa", ["tone-only"] * 3),
        ("Bà", "ba", ["tone-only"]),
        ("đi ăn phở", "di an pho", ["diacritic-only"] * 3),
        ("cân", "căn", ["diacritic-only"]),
        ("mua 2,5 cân", "mua 25 cân", ["number"]),
        ("mua ba cân", "mua năm cân", ["number"]),
        ("giá hai mươi lăm nghìn", "giá 25.000", ["number"] * 4),
        ("ba mươi người", "mươi người", ["number"]),
        ("chín không hai", "chín hai", ["number"]),
        ("tôi không đi", "tôi có đi", ["negation"]),
        ("tôi đi", "tôi chưa đi", ["negation"]),
        ("không một ai", "một ai", ["negation"]),
        ("hãng hàng không", "hãng hàng", ["other"]),
        ("không khí", "khí", ["other"]),
        ("năm 2020", "2020", ["other"]),
        ("ba tôi", "má tôi", ["other"]),
        ("triệu chứng", "chứng", ["other"]),
        ("Hai", "hai", ["other"]),
        ("con mèo", "con chó", ["other"]),
        ("a \u0301", "a", ["other"]),
    ],
)
def test_each_error_gets_its_class(reference, hypothesis, classes):
    assert [error.error_class for error in row_errors(*aligned(reference, hypothesis))] == classes


def test_an_error_knows_its_place_on_both_sides():
    errors = row_errors(["tôi", "không", "bán", "cá"], ["tôi", "bàn", "cá", "nhé"], "HDSHI")
    assert list(errors) == [
        RowError("D", 1, 1, 1, "không", None, "negation"),
        RowError("S", 2, 2, 1, "bán", "bàn", "tone-only"),
        RowError("I", 4, 4, 3, None, "nhé", "other"),
    ]


def rows_with(rows, *classes):
    index = ErrorIndex()
    for row in rows:
        index.add(row)
    return index.rows_with(lambda mistake: mistake[2] in classes)


def test_a_corpus_gives_its_mix_confusions_and_worst_rows():
    rows = [
        aligned("mẹ tôi bán cá", "mẹ tôi bàn cá"),
        aligned("xin chào", "xin chào"),
        aligned("tôi không bán", "tôi bàn"),
        aligned("", "ừ"),
    ]
    rows[2] = (*rows[2][:2], "HDS")
    analysis = analyse(iter(rows), top=2)
    assert analysis.mix == {
        "tone-only": 2,
        "diacritic-only": 0,
        "number": 0,
        "negation": 1,
        "other": 1,
    }
    assert analysis.confusions == [
        Confusion("bán", "bàn", "tone-only", 2),
        Confusion("không", None, "negation", 1),
    ]
    assert analysis.worst_rows == [WorstRow(2, 2, 3), WorstRow(3, 1, 0)]
    assert rows_with(rows, "tone-only") == {0, 2}
    assert rows_with(rows, "number") == set()


sentences = st.lists(st.sampled_from(["ba", "bà", "không", "5", "đi", "di"])).map(" ".join)


@given(st.lists(st.tuples(sentences, sentences), max_size=5))
def test_every_edit_is_counted_once(pairs):
    rows = [aligned(*pair) for pair in pairs]
    analysis = analyse(rows)
    edits = [len(alignment) - alignment.count("H") for _, _, alignment in rows]
    assert sum(analysis.mix.values()) == sum(edits)
    assert rows_with(rows, *analysis.mix) == {row for row, count in enumerate(edits) if count}
