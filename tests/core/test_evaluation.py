import random

import pytest

import amtiet
from amtiet.corpus.evaluation import Scoring, UnitResult, evaluate
from amtiet.corpus.ladder import score_ladder
from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.options import Options
from amtiet.corpus.progress import Progress, finish
from amtiet.corpus.scorers.wer import Wer
from amtiet.segmentation.units import UNITS
from amtiet.text import ladder

SYLLABLES = [
    "học",
    "sinh",
    "Hoà",
    "hòa",
    "bình",
    "kĩ",
    "kỹ",
    "thuật",
    ",",
    "20",
    "hai",
    "mươi",
    "ờ",
]
WORDS = ["học sinh", "hòa bình", "kỹ thuật", "hai mươi"]


def sentences(rows, seed):
    draw = random.Random(seed)
    return [" ".join(draw.choices(SYLLABLES, k=draw.randrange(14))) for _ in range(rows)]


def test_progress_rises_and_units_arrive_one_by_one_syllable_first():
    systems = {"a": sentences(3000, 1), "b": sentences(3000, 2)}
    options = Options.of("wer", units=["char", "word", "syllable"], segmenter="dictionary")
    events = list(evaluate([sentences(3000, 0)], systems, options))
    fractions = [event.fraction for event in events if isinstance(event, Progress)]
    assert fractions == sorted(fractions)
    assert fractions[0] < 0.05
    assert fractions[-1] == pytest.approx(1)
    assert [event.unit for event in events if isinstance(event, UnitResult)] == list(UNITS)
    assert [event.unit for event in events] == sorted((e.unit for e in events), key=UNITS.index)


@pytest.mark.parametrize("numbers", [False, True])
@pytest.mark.parametrize("segmenter", ["dictionary", "underscores"])
@pytest.mark.parametrize("metric", METRICS)
def test_a_joint_evaluation_equals_each_row_scored_alone(metric, segmenter, numbers):
    first, second, *columns = (
        [row.replace("học sinh", "học_sinh") for row in sentences(40, seed)] for seed in range(4)
    )
    systems = dict(zip("ab", columns, strict=True))
    words = WORDS if segmenter == "dictionary" else ()
    settings = {"segmenter": segmenter, "words": words, "numbers": numbers}
    evaluation = finish(evaluate([first, second], systems, Options.of(metric, **settings)))
    for unit, outcome in evaluation.units.items():
        for result in outcome.systems:
            # Not through the library, which takes a lone row of short references for tokens.
            scoring = Scoring(Options.of(metric, units=unit, **settings))
            alone = [
                scoring.rows([[text] for text in pair], [row])
                for *pair, row in zip(first, second, systems[result.name], strict=True)
            ]
            counts = [row.counts for row in alone]
            assert list(map(result.row_counts, range(40))) == counts
            assert result.counts == sum(counts[1:], counts[0])


def test_the_ladder_says_where_the_winner_changes():
    found = amtiet.ladder(
        "wer",
        references="Hoà đi Huế chơi nhé.",
        systems={"plain": "hòa đi huế chơi nhé", "tidy": "Hoà đi Huế chợ nhé."},
    )
    assert [(rung.name, *map(round, rung.scores.values())) for rung in found.rungs] == [
        ("unicode", 50, 17),
        ("markup", 50, 17),
        ("tags", 50, 17),
        ("tones", 50, 17),
        ("case", 17, 17),
        ("punctuation", 0, 20),
        ("iy", 0, 20),
        ("numbers", 0, 20),
    ]
    assert [rung.ranking for rung in found.rungs[3:6]] == [
        (("tidy",), ("plain",)),
        (("plain", "tidy"),),
        (("plain",), ("tidy",)),
    ]
    assert found.changes == ("case", "punctuation")


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize("metric", METRICS)
def test_each_rung_equals_a_fresh_score_with_its_steps(metric, unit):
    references = [sentences(60, 0), sentences(60, 1)]
    hypotheses = sentences(60, 2)
    steps = dict.fromkeys(["case", "punctuation", "iy", "numbers", "fillers"], True)
    shared = {"segmenter": "dictionary", "words": WORDS}
    options = Options.of(metric, **shared, **steps, equivalents={"sinh": "sanh"})
    found = finish(score_ladder(references, {"a": hypotheses}, options, unit))
    for rung, (name, steps) in zip(found.rungs, ladder(options.steps), strict=True):
        fresh = getattr(amtiet, metric)(
            references=zip(*references, strict=True),
            hypotheses=hypotheses,
            unit=unit,
            **shared,
            **steps._asdict(),
        )
        assert (rung.name, rung.scores["a"]) == (name, fresh.score)


def test_the_ladder_does_not_recount_rows_that_a_step_left_alone(monkeypatch):
    counted = []
    count = Wer.count

    def spy(scorer, references, hypotheses):
        counted.append(len(hypotheses))
        return count(scorer, references, hypotheses)

    monkeypatch.setattr(Wer, "count", spy)
    amtiet.ladder("wer", references=["a", "B", "c"], systems={"x": ["a", "b", "d"]})
    assert sum(counted) == 3 + 1


def test_there_is_no_ladder_for_a_peers_raw_figures():
    with pytest.raises(amtiet.InputError, match="normalises nothing"):
        amtiet.ladder("wer", references="a", systems={"x": "a"}, like="jiwer")
