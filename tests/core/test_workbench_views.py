"""The workbench's views, without a browser."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amtiet
from amtiet.analysis.passages import cut
from amtiet.bridge import encode
from amtiet.corpus.progress import finish
from amtiet.corpus.results import AlignedRow
from amtiet.errors import InputError
from amtiet.fast.alignment import align
from amtiet.workbench import exports, reading, rows, scores
from amtiet.workbench.findings import Sought, findings_of
from amtiet.workbench.session import session

TOKENS = st.lists(st.sampled_from(["ba", "bà", "bá", "không", "hai", "2"]), max_size=40)


def score(reference, *systems, metric="wer", **settings):
    def source(name, lines):
        return {"name": name, "text": "".join(line + "\n" for line in lines)}

    hypotheses = [source(name, lines) for name, lines in zip("ABC", systems, strict=False)]
    reading.read([source("ref", reference)], hypotheses, {"format": "lines"})
    return json.loads(encode(finish(scores.score(metric, **settings)), "vi"))


def found(**query):
    return [entry["id"] for entry in finish(rows.view([0], order="file", **query))["entries"]]


RIGHT, WRONG = "một hai ba bốn", "một hai ba"


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        ([[WRONG] * 12, [RIGHT] * 12], ["B tốt hơn A", "thấp hơn 25.00 điểm", "khó có thể"]),
        ([[WRONG] + [RIGHT] * 9, [RIGHT] * 10], ["B đang hơn A", "có thể chỉ là may rủi"]),
        ([[RIGHT] * 3, [WRONG] * 3], ["A đang hơn B", "ít nhất 6 dòng"]),
        ([[RIGHT], [WRONG]], ["chỉ có một dòng"]),
        ([[WRONG] * 9, [WRONG] * 9], ["A và B ngang nhau", "đều là 25.00%"]),
        ([["một"] * 9, [WRONG] * 9, [RIGHT] * 9], ["C dẫn đầu, về nhì là B", "25.00 điểm"]),
        ([[WRONG] * 9], ["A có WER theo âm tiết là 25.00%", "khoảng tin cậy 95%"]),
    ],
)
def test_the_verdict_says_which_by_how_much_and_how_surely(systems, words):
    verdict = score([RIGHT] * len(systems[0]), *systems)["verdict"]
    assert [word for word in words if word not in verdict] == []


def test_higher_is_better_for_bleu():
    verdict = score([RIGHT] * 12, [RIGHT] * 12, [WRONG] * 12, metric="bleu")["verdict"]
    assert verdict.startswith("A tốt hơn B: BLEU theo âm tiết cao hơn")


def test_a_unit_that_names_another_winner_is_pointed_out():
    view = score(["ba nghiêng ba"], ["bà nghiêng bà"], ["ba ba"])
    assert view["verdict"].startswith("B")
    assert "theo ký tự thì A dẫn đầu" in view["caveats"][0]


def test_a_reference_with_no_token_has_no_rate_anywhere():
    view = score(["...", "!"], ["a", "b"], ["c", ""])
    assert "không xác định" in view["verdict"]
    assert finish(rows.view([0, 1]))["entries"][0]["systems"][0]["score"] is None
    assert "không xác định" in "".join(step.get("piece", "") for step in exports.html())


def test_a_new_worker_asks_for_the_files_again():
    score([RIGHT], [WRONG])
    reading.forget()
    with pytest.raises(InputError) as refusal:
        finish(rows.view([0]))
    assert refusal.value.code == "session_lost"


@pytest.mark.parametrize(
    ("search", "ids"),
    [
        ("hoa binh", ["1", "2"]),
        ("HÒA", ["1"]),
        (unicodedata.normalize("NFD", "hòa  bình"), ["1"]),
        ("duong", ["3"]),
        ("đường", ["3"]),
        ("东京", ["4"]),
        ("oab", []),
        ("xa lắm", ["3"]),
        ("xa lam", ["3"]),
        ("binh gi", []),
        (",", ["3"]),
        (".*", []),
    ],
)
def test_search_minds_accents_only_when_they_are_typed(search, ids):
    lines = ["Hoà Bình", "hoa binh", unicodedata.normalize("NFD", "Đường xa, lắm"), "đi 东京"]
    score(lines, ["gì"] * 4)
    assert found(search=search) == ids


@given(st.lists(st.tuples(TOKENS.filter(bool), TOKENS.filter(bool)), min_size=2, max_size=5))
def test_gathering_errors_resumes_after_a_cancelled_call(pairs):
    score(*([" ".join(row) for row in side] for side in zip(*pairs, strict=True)), resamples=0)
    result = session.run.result(0)
    next(findings_of(session.run))  # As in a call that was cancelled.
    classes = amtiet.analyse(result)["systems"][0]["errors"]["classes"]
    assert finish(findings_of(session.run)).systems[0].errors.classes == classes
    alone = [
        amtiet.analyse(amtiet.wer(references=wanted, hypotheses=heard))["systems"][0]["errors"]
        for wanted, heard in zip(result.references[0], result.hypotheses, strict=True)
    ]
    for name in classes:
        having = {row for row, one in enumerate(alone) if one["classes"][name]}
        assert finish(Sought("class", [name]).rows(session.run, (0,))) == having


@given(TOKENS, st.lists(TOKENS, min_size=1, max_size=3), st.integers(1, 8))
def test_passages_lose_nothing_stay_short_and_share_their_reference(reference, systems, size):
    whole = [AlignedRow(reference, given, align(reference, given)) for given in systems]
    passages = cut(whole, size)
    for at, row in enumerate(whole):
        parts = [passage.pieces[at].aligned for passage in passages]
        for side in range(3):
            assert [token for part in parts for token in part[side]] == list(row[side])
        assert all(len(part.alignment) <= 2 * size for part in parts)
    for passage in passages:
        assert len({tuple(piece.aligned.reference) for piece in passage.pieces}) == 1


@pytest.mark.parametrize("unit", ["syllable", "word", "char"])
def test_a_system_s_subtitles_time_a_plain_reference(unit):
    cues = "WEBVTT\n\n00:05.000 --> 00:06.000\nxin chào\n\n02:10.000 --> 02:12.000\ntôi đi\n"
    reading.read(
        [{"name": "r", "text": "xin chào tôi không đi"}], [{"name": "h", "text": cues}], {}
    )
    finish(scores.score("wer"))
    worst, other = finish(rows.view([0], unit))["entries"]
    assert (worst["time"], other["time"]) == ("2:10", "0:05")
    assert worst["systems"][0]["texts"] == ["tôi không đi", "tôi đi"]
