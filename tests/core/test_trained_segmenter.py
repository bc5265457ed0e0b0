import gzip
import io
import itertools
import math
import random
import subprocess
import sys
import unicodedata
import zipfile
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amtiet.errors import InputError
from amtiet.segmentation import model
from amtiet.segmentation.trained import TrainedSegmenter
from amtiet.text import BLEU_STEPS, Normaliser, Steps

AS_TRANSCRIPTS = Steps(case=True, punctuation=True)
SEGMENTER = TrainedSegmenter()
MODEL_FILE = files("amtiet_model").joinpath(model.FILE_NAME).read_bytes()

MARKS = [",", ".", "...", "_", "^", "<", '"', "-", "😀", "$"]
SYLLABLES = "sinh viên học máy tính xã hội chủ nghĩa Hà Nội Nguyễn Văn HỌC hoá hóa 2,5 covid A5"
rows = st.lists(st.sampled_from(SYLLABLES.split() + MARKS), max_size=30)


def cut(text, segmenter=SEGMENTER, steps=BLEU_STEPS):
    return " ".join(segmenter.words(Normaliser(steps).syllables(text)))


def unjoined(words):
    return [part for word in words for part in ([word] if word == "_" else word.split("_"))]


@pytest.mark.parametrize(
    "expected",
    [
        "Sinh_viên học máy_tính",
        "Giáo_viên kiểm_tra bài_tập của học_sinh .",
        "Ông Trần_Văn_Khoái sống ở Đà_Nẵng từ năm 1998 .",
        "Hợp_tác_xã bán 2,5 tấn cà_phê ngày 3/4 .",
        "Tổng_thống Barack_Obama đến Việt_Nam .",
        "Tiếng suối róc_rách , gió thổi hiu_hiu .",
        "KHÁCH_HÀNG VUI_LÒNG THANH_TOÁN TRƯỚC",
        "Chính_Phủ Công_Bố Kế_Hoạch Phát_Triển Kinh_Tế",
        "tôi tên là nguyễn_thị_lan quê ở nghệ_an",
        "Mai tôi đi đà_nẵng công_tác",
    ],
)
def test_cuts_everyday_sentences_into_words(expected):
    assert cut(expected.replace("_", " ")) == expected


@pytest.mark.parametrize("text", ["Học sinh học sinh học", "Tốc độ truyền thông tin rất cao"])
def test_overlapping_words_are_not_fused_into_one(text):
    assert max(word.count("_") for word in cut(text).split()) == 1


def test_spelling_variants_are_cut_alike_and_kept_as_written():
    for words in (["văn_hoá", "và", "kĩ_thuật"], ["văn_hóa", "và", "kỹ_thuật"]):
        assert SEGMENTER.words(unjoined(words)) == words


def test_decomposed_text_is_cut_like_composed_text():
    assert cut(unicodedata.normalize("NFD", "Sinh viên học máy tính")) == "Sinh_viên học máy_tính"


@pytest.mark.parametrize("row", [[], ["ừ"], ["."]])
def test_a_row_without_gaps_comes_back_as_it_is(row):
    assert SEGMENTER.words(row) == row
    assert SEGMENTER.join_probabilities(row) == []


@given(rows | st.text().map(Normaliser().syllables))
def test_words_hold_the_same_tokens_in_the_same_order(row):
    assert unjoined(SEGMENTER.words(row)) == row


@given(rows, st.sampled_from([SEGMENTER, TrainedSegmenter(["học máy", "học , máy", "viên học"])]))
def test_nothing_is_joined_to_punctuation(row, segmenter):
    alone = [word for word in segmenter.words(row) if word in MARKS]
    assert alone == [token for token in row if token in MARKS]


@given(rows, st.sampled_from([SEGMENTER, TrainedSegmenter(["học máy", "hội chủ nghĩa"])]))
def test_words_join_exactly_the_gaps_that_are_more_likely_than_not(row, segmenter):
    probabilities = segmenter.join_probabilities(row)
    assert len(probabilities) == max(len(row) - 1, 0)
    assert all(0 <= p <= 1 for p in probabilities)
    glue = ["", *("_" if p > 0.5 else " " for p in probabilities)]
    assert "".join(map(str.__add__, glue, row)) == " ".join(segmenter.words(row))


def test_probabilities_are_sums_over_every_segmentation():
    """The plain definition, on a phrase in which every gap is in dispute."""
    row = ["học", "sinh", "học", "sinh", "học"]
    lexicon = SEGMENTER.model.caseless
    padded = [lexicon.sentence_break, *(lexicon[token] for token in row), lexicon.sentence_break]
    windows = [padded[gap : gap + 4] for gap in range(len(row) - 1)]
    pair = [a.row[model.AS_A] + b.row[model.AS_B] + a.followers[b.key] for _, a, b, _ in windows]
    pair[0] += padded[1].row[model.OPENING]
    assert min(pair) > 0

    def weight(joins):
        score = 0
        for gap, (z, a, b, c) in enumerate(windows):
            if joins[gap]:
                score += pair[gap] + z.row[model.AS_Z] + c.row[model.AS_C]
            if gap and joins[gap - 1] and joins[gap]:
                score += z.row[model.FIRST] + a.row[model.MIDDLE] + b.row[model.LAST]
                score += lexicon.triples.get(f"{z.name} {a.key} {b.key}", 0)
                rivals = pair[gap - 1 : gap + 1]
                score -= model.RIVALRY * (sum(rivals) + min(rivals))
        return math.exp(score / model.SCALE)

    weights = {joins: weight(joins) for joins in itertools.product((0, 1), repeat=len(windows))}
    expected = [
        sum(w for joins, w in weights.items() if joins[gap]) / sum(weights.values())
        for gap in range(len(windows))
    ]
    assert SEGMENTER.join_probabilities(row) == pytest.approx(expected)


@pytest.mark.parametrize("entry", ["học máy", "học_máy", " Học  MÁY "])
def test_an_own_word_wins_however_it_is_typed(entry):
    assert cut("Sinh viên học máy tính", TrainedSegmenter([entry])) == "Sinh_viên học_máy tính"


def test_an_own_word_matches_either_tone_placement():
    assert TrainedSegmenter(["hoà mạng mới"]).words(["hòa", "mạng", "mới"]) == ["hòa_mạng_mới"]


def test_the_longest_own_word_wins_and_is_not_extended():
    segmenter = TrainedSegmenter(["gói cước", "gói cước trả sau", "Nguyễn Văn"])
    assert cut("gói cước trả sau của Nguyễn Văn An", segmenter) == (
        "gói_cước_trả_sau của Nguyễn_Văn An"
    )


def test_an_own_word_does_not_reach_across_punctuation():
    assert cut("đi học, máy hỏng", TrainedSegmenter(["học máy"])) == "đi học , máy hỏng"


def test_the_signature_follows_the_own_words_but_not_their_order():
    def signature(*own_words):
        return TrainedSegmenter(own_words).signature

    assert signature("học máy", "học sâu") == signature("học sâu", "học_máy")
    assert len({signature(), signature("học máy"), signature("học sâu")}) == 3


def rewritten(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(MODEL_FILE)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, members.get(name) or old.read(name))
    return file.getvalue()


def test_the_signature_follows_the_model():
    other = TrainedSegmenter()
    other.model = model.read_model(rewritten(**{"cased/triples": "{}"}))
    assert other.signature != SEGMENTER.signature


def test_a_model_in_another_format_is_refused():
    with pytest.raises(InputError, match="format 99"):
        model.read_model(rewritten(format="99"))


def test_the_model_is_under_a_megabyte():
    assert len(gzip.compress(MODEL_FILE)) < 1_000_000


def test_the_model_is_not_read_before_it_is_needed():
    script = (
        "import sys; from amtiet.segmentation.trained import TrainedSegmenter;"
        "TrainedSegmenter(); print('amtiet_model' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.strip() == "False"


@pytest.mark.parametrize("phrase", ["học sinh", "An", "ha"])
def test_a_huge_repetitive_row_keeps_its_tokens_and_finite_probabilities(phrase):
    row = ["Rồi", "thì", *phrase.split() * 20_000]
    assert unjoined(SEGMENTER.words(row)) == row
    assert all(0 <= p <= 1 for p in SEGMENTER.join_probabilities(row))


def test_remembered_tokens_are_bounded_and_do_not_change_the_cuts():
    numbers = random.Random(0).sample(range(10**9), 70_000)
    SEGMENTER.words([f"x{number}" for number in numbers])
    assert len(SEGMENTER.model.caseless) < 35_000
    assert cut("sinh viên học máy tính") == "sinh_viên học máy_tính"


@pytest.mark.parametrize(
    "steps", [BLEU_STEPS, AS_TRANSCRIPTS], ids=["as written", "as transcripts"]
)
def test_the_shipped_model_has_learnt_the_treebank(public_data, steps):
    """It was trained on this split, so this guards the file and the decoder, not the accuracy."""
    syllables = Normaliser(steps).syllables

    def spans(words):
        lengths = (len(word.replace("_", "")) for word in words if word)
        return set(itertools.pairwise(itertools.accumulate(lengths, initial=0)))

    right = total = 0
    text = (public_data / "treebank" / "vi_vtb-ud-dev.conllu").read_text(encoding="utf-8")
    for sentence in text.strip().split("\n\n"):
        words = [line.split("\t")[1] for line in sentence.split("\n") if line[0].isdigit()]
        gold = spans("".join(syllables(word)) for word in words)
        found = spans(SEGMENTER.words(syllables(" ".join(words))))
        right += 2 * len(gold & found)
        total += len(gold) + len(found)
    assert right / total > 0.97
