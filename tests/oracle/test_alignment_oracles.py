import random

import jiwer
import kaldialign
import pytest
from rapidfuzz.distance import Levenshtein

from amtiet.fast import long_row
from amtiet.fast.alignment import align, align_rows
from amtiet.fast.edit_counts import count_rows
from amtiet.metrics import wer
from generated_pairs import generated_pairs

UNITS = [(str.split, jiwer.process_words), (str, jiwer.process_characters)]


def kaldi_path(reference, hypothesis):
    return "".join(
        "I" if wanted == "" else "D" if given == "" else "H" if wanted == given else "S"
        for wanted, given in kaldialign.align(reference, hypothesis, "")
    )


def jiwer_counts(output):
    return output.hits, output.substitutions, output.deletions, output.insertions


def read_rows(path):
    return [" ".join(line.split()) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(
    params=[
        "fleurs/mai_transcribe.txt",
        "fleurs/whisper1.txt",
        "fleurs/deepgram.txt",
        "flores/opusmt.txt",
    ]
)
def real_rows(request, public_data):
    path = public_data / request.param
    return read_rows(path.with_name("reference.txt")), read_rows(path)


@pytest.mark.parametrize(("split", "process"), UNITS)
def test_real_output_gets_jiwers_split_and_rates(real_rows, split, process):
    references, hypotheses = ([*map(split, rows)] for rows in real_rows)
    theirs = process(*real_rows)
    assert wer.total(count_rows(references, hypotheses, "jiwer")) == jiwer_counts(theirs)
    assert wer.total(count_rows(references, hypotheses)).errors == sum(jiwer_counts(theirs)[1:])


def test_wer_mer_and_wil_are_jiwers(real_rows):
    counts = wer.total(count_rows(*([*map(str.split, rows)] for rows in real_rows), "jiwer"))
    theirs = jiwer.process_words(*real_rows)
    assert wer.score(counts) == pytest.approx(100 * theirs.wer)
    assert wer.match_error_rate(counts) == pytest.approx(100 * theirs.mer)
    assert wer.word_information_lost(counts) == pytest.approx(100 * theirs.wil)


@pytest.mark.parametrize("split", [str.split, str])
def test_every_real_transcript_gets_kaldialigns_alignment(public_data, split):
    folder = public_data / "fleurs"
    references = [*map(split, read_rows(folder / "reference.txt"))]
    for path in folder.glob("*.txt"):
        hypotheses = [*map(split, read_rows(path))]
        assert align_rows(references, hypotheses) == [*map(kaldi_path, references, hypotheses)]


@pytest.mark.parametrize(("count", "longest"), [(3000, 10), (1500, 60), (400, 400)])
def test_generated_pairs_get_kaldialigns_alignment_and_split(count, longest):
    references, hypotheses = zip(*generated_pairs(count, longest, seed=1), strict=True)
    assert align_rows(references, hypotheses) == [*map(kaldi_path, references, hypotheses)]
    splits = map(kaldialign.edit_distance, references, hypotheses)
    assert [counts[1:] for counts in count_rows(references, hypotheses)] == [
        (split["sub"], split["del"], split["ins"]) for split in splits
    ]


@pytest.mark.parametrize(("count", "longest"), [(3000, 10), (1500, 60), (400, 400)])
def test_generated_pairs_get_jiwers_split(count, longest):
    references, hypotheses = zip(*generated_pairs(count, longest, seed=2), strict=True)
    rows = count_rows(references, hypotheses, "jiwer")
    for *pair, counts in zip(references, hypotheses, rows, strict=True):
        as_words = [" ".join(str(ord(token)) for token in side) for side in pair]
        assert counts == jiwer_counts(jiwer.process_words(*as_words))


@pytest.mark.parametrize("stored_cells", [0, 10**9])
def test_long_generated_pairs_get_kaldialigns_alignment(monkeypatch, stored_cells):
    monkeypatch.setattr(long_row, "_STORED_CELLS", stored_cells)
    for pair in generated_pairs(25, 6000, seed=3):
        assert align(*pair) == kaldi_path(*pair)


@pytest.mark.parametrize("seed", range(6))
def test_long_rows_with_loops_and_skips_get_kaldialigns_alignment(monkeypatch, seed):
    monkeypatch.setattr(long_row, "_BLOCK", 64)
    monkeypatch.setattr(long_row, "_FIRST_SPARE_EDITS", 32)
    rng = random.Random(seed)
    reference = [str(int(rng.paretovariate(0.3))) for _ in range(2500)]
    hypothesis = [token if rng.random() > 0.05 else "x" for token in reference]
    for _ in range(1 + seed):
        at = rng.randrange(len(hypothesis))
        hypothesis[at : at + rng.choice([0, 600])] = hypothesis[at : at + 3] * rng.randrange(300)
    assert align(reference, hypothesis) == kaldi_path(reference, hypothesis)
    assert align(hypothesis, reference) == kaldi_path(hypothesis, reference)


@pytest.mark.parametrize("damage", ["start", "middle", "end"])
def test_a_long_transcript_with_one_bad_stretch_has_the_fewest_edits(damage):
    rng = random.Random(4)
    reference = "".join(rng.choices("abcdefgh ", k=30_000))
    at = {"start": 0, "middle": 13_000, "end": 26_000}[damage]
    hypothesis = reference[:at] + "".join(rng.choices("abcxyz", k=3000)) + reference[at + 4000 :]
    pair = f"<{reference}>", f"[{hypothesis}]"
    assert count_rows(*zip(pair))[0].errors == Levenshtein.distance(*pair)
