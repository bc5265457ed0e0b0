"""Markup, tags, and what punctuation leaves behind."""

import json

import pytest

import amtiet
from amtiet.cli import main


@pytest.mark.parametrize(
    "marked",
    [
        "bà bảo &quot;về đi&quot; lúc 10 : 30 ngày 5 / 9",
        "bà bảo & quot ; về đi &amp; quot ; lúc 10:30 ngày 5/9",
        "b@@ à bảo &#34;về đi&#x22; l@@ ú@@ c 10:30 ngày 5/9",
        '▁b à ▁bảo ▁" về ▁đi " ▁lúc ▁10 : 30 ▁ngày ▁5 / 9',
        'bà b ##ảo "về đi" lúc 10:30 ngày 5 @/@ 9',
    ],
)
@pytest.mark.parametrize("metric", ["bleu", "chrf", "ter", "wer"])
def test_every_metric_undoes_markup(metric, marked):
    plain = 'bà bảo "về đi" lúc 10:30 ngày 5/9'
    assert amtiet.normalise(marked, metric=metric) == amtiet.normalise(plain, metric=metric)


@pytest.mark.parametrize("text", ["AT&T; R&D", "a@b.vn ## mục", "x ▁ y z", "Điều 5 : 3 người"])
def test_what_only_looks_like_markup_keeps_its_words(text):
    as_is = amtiet.normalise(text, metric="bleu", markup=False).replace("▁ ", "")
    assert amtiet.normalise(text, metric="bleu") == as_is


TAGS = (
    "<unk>|</s>|<UNK>|<sos/eos>|<i>|[PAD]|[_TT_150]|[BLANK_AUDIO]|++noise++|♪♪|[Âm nhạc]|<cười>"
    "|(tiếng vỗ tay)|[tiếng chó sủa]|*cười*|(upbeat music)|[ Silence ]|[không nghe rõ]"
)


@pytest.mark.parametrize("tag", TAGS.split("|"))
def test_wer_drops_what_nobody_said(tag):
    assert amtiet.normalise(f"mẹ{tag}về") == "mẹ về"
    assert amtiet.normalise(f"mẹ {tag} về", metric="bleu") != "mẹ về"


@pytest.mark.parametrize("words", ["bạn tôi", "tiếng Anh", "nhạc sĩ", "FBI", "cười là thuốc bổ"])
@pytest.mark.parametrize("brackets", ["()", "[]"])
def test_real_words_in_brackets_stay(words, brackets):
    assert amtiet.normalise(f"{brackets[0]}{words}{brackets[1]}") == amtiet.normalise(words)


def test_the_output_says_what_was_undone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.txt").write_text("<s> mẹ về </s>\n<s> bố &amp; con </s>\n", encoding="utf-8")
    (tmp_path / "h.txt").write_text("mẹ về [nhạc]\nbố (và) con\n", encoding="utf-8")
    main(["wer", "r.txt", "h.txt", "--json"])
    assert [tuple(each.values()) for each in json.loads(capsys.readouterr().out)["undone"]] == [
        ("r.txt", "entities", 1),
        ("r.txt", "model_tokens", 2),
        ("h.txt", "sound_tags", 1),
    ]
    main(["bleu", "r.txt", "h.txt"])
    out = capsys.readouterr().out
    assert "r.txt: HTML entities such as &quot; were undone in 1 row." in out
    assert "dropped" not in out


@pytest.mark.parametrize("hypothesis", ["Em đi học. Sinh nhật vui.", "em đi học sinh nhật, vui"])
def test_no_word_runs_across_a_removed_full_stop(hypothesis):
    row = amtiet.wer(references="Em đi học. Sinh nhật vui.", hypotheses=hypothesis, unit="word")
    words = ["em", "đi", "học", "sinh_nhật", "vui"]
    assert row.aligned(0) == (words, words, "HHHHH")


def test_an_error_elsewhere_does_not_move_the_cut():
    result = amtiet.wer(
        references="Em đi học. Sinh nhật", hypotheses="anh đi học sinh nhật", unit="word"
    )
    assert result.aligned(0).alignment == "SHHH"


@pytest.mark.parametrize(
    "whole",
    [
        "https://vi.wikipedia.org/wiki/Hà_Nội?a=1&b=2",
        "www.abc.vn/tin",
        "vnexpress.net",
        "an.le_1@hust.edu.vn",
        "MiG-21",
        "COVID-19",
        "29A-123.45",
        "15/2020/NĐ-CP",
        "wi-fi",
    ],
)
def test_segment_keeps_addresses_and_codes_whole(whole):
    assert amtiet.segment(f"học sinh xem ({whole}).") == ["học_sinh", "xem", "(", whole, ")", "."]


def test_segment_still_parts_ranges_and_routes():
    assert amtiet.segment("5-7 ngày Bắc-Nam") == ["5", "-", "7", "ngày", "Bắc", "-", "Nam"]
