import pytest

from amtiet.analysis.times import token_times
from amtiet.errors import InputError
from amtiet.messages.numbers import clock
from amtiet.readers import Source, read
from amtiet.readers.transcript import Cue
from amtiet.text import WER_STEPS, Normaliser


def subtitles(content, name="pasted"):
    return read([Source(name, content)], [Source("h.txt", "xin\nchào\n")])


def test_webvtt_keeps_only_what_is_spoken():
    paired = subtitles(
        "WEBVTT - tiêu đề\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n"
        "mở đầu\n00:01.000 --> 00:02.000 line:0\n<v.loud An>xin <b>chào</b></v>\n\n"
        "NOTE ghi chú\nhai dòng\n\n"
        "cue-2\n01:00:03.5 --> 01:00:04.000\nA &amp; B &lt;i&gt; <unk> 1 < 2\n25\n"
    )
    assert paired.references[0].cues == (
        Cue(1000, "xin chào"),
        Cue(3_603_500, "A & B <i> <unk> 1 < 2 25"),
    )
    assert paired.systems[0].texts == ["xin chào"]


def test_subrip_survives_missing_and_extra_blank_lines():
    paired = subtitles(
        '1\n00:00:05,000 --> 00:00:06,000\n{\\an8}<font color="red">năm</font>\n\nnay\n'
        "2\n00:00:07,000 --> 00:00:08,000\n2024\n\n\n"
        "3\n\n00:00:09,000 --> 00:00:10,000\n\n"
        "4\n00:00:01,000 --> 00:00:02,000\ntừ 10:00:00,000 đến 11:00:00,000\n"
    )
    assert paired.references[0].texts == ["từ 10:00:00,000 đến 11:00:00,000 năm nay 2024"]


def test_scrolling_captions_are_read_once():
    paired = subtitles(
        "WEBVTT\n\n00:00.000 --> 00:02.000\n \nxin<00:00:01.000><c> chào</c>\n\n"
        "00:02.000 --> 00:02.010\nxin chào\n \n\n"
        "00:02.010 --> 00:04.000\nxin chào\ncác<00:00:03.000><c> bạn</c>\n"
    )
    assert paired.references[0].texts == ["xin chào các bạn"]


def test_a_line_that_is_said_twice_counts_twice():
    cue = "00:00:0{0},000 --> 00:00:0{0},500\nalo\n\n"
    assert subtitles(cue.format(1) + cue.format(2)).references[0].texts == ["alo alo"]


@pytest.mark.parametrize("timing", ["00:00:03,000 -> 00:00:04,000", "00:00:03,000 --> 4"])
def test_a_damaged_timing_is_never_scored_as_words(timing):
    with pytest.raises(InputError) as caught:
        subtitles(f"1\n00:00:01,000 --> 00:00:02,000\na\n\n2\n{timing}\nb\n", "r.srt")
    assert (caught.value.code, caught.value.details["line"]) == ("bad_subtitle", 6)


def test_every_token_has_the_time_of_its_cue():
    cues = [Cue(0, "Chào, sinh"), Cue(1000, "..."), Cue(2000, "viên ạ!")]
    syllables = Normaliser(WER_STEPS).syllables
    assert token_times(cues, ["chào", "sinh", "viên", "ạ"], syllables) == [0, 0, 2000, 2000]
    assert token_times(cues, ["chào", "sinh_viên", "ạ"], syllables) == [0, 0, 2000]
    assert token_times(cues, "chào sinh viên ạ", syllables) == [0] * 9 + [2000] * 7


def test_a_phrase_rewritten_across_cues_moves_no_later_time():
    steps = WER_STEPS._replace(equivalents=(("thành phố hồ chí minh", "sg"),))
    cues = [Cue(0, "ở thành phố"), Cue(1, "hồ chí minh"), Cue(2, "trời nóng"), Cue(3, "ạ")]
    tokens = ["ở", "sg", "trời", "nóng", "ạ"]
    assert token_times(cues, tokens, Normaliser(steps).syllables) == [0, 0, 2, 2, 3]


def test_the_clock_shows_hours_only_when_there_are_some():
    assert [clock(63_999), clock(3_723_000)] == ["1:03", "1:02:03"]
