"""Several systems at once: Holm's correction, groups, and steps that would change the outcome."""

import random

import pytest

import amtiet
from amtiet.corpus.comparison import holm


def system(draw, rate, rows=60):
    return [" ".join("x" if draw.random() < rate else "a" for _ in range(8)) for _ in range(rows)]


def compared(systems, rows=60, **settings):
    return amtiet.compare("wer", references=["a " * 8] * rows, systems=systems, **settings)


def test_holm_multiplies_by_the_tests_that_remain_and_never_falls():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.7]) == [1, 1]


def test_ten_equal_systems_seldom_raise_a_false_alarm():
    draw, runs = random.Random(1), 60
    against_first = any_pair = 0
    for _ in range(runs):
        outcome = compared({str(at): system(draw, 0.2) for at in range(10)})
        against_first += any(test.is_significant for test in outcome.comparisons)
        any_pair += len(outcome.groups) > 1
    # At a true rate of 5%, more than 8 in 60 happens once in 350 times. Uncorrected, 18 are due.
    assert against_first <= 8
    assert any_pair <= 8


def test_real_gaps_are_still_found_among_more_pairs_than_the_resamples_can_resolve():
    draw = random.Random(2)
    rates = [0.05] * 4 + [0.4] * 4 + [0.8] * 4
    outcome = compared({str(at): system(draw, rate) for at, rate in enumerate(rates)})
    assert [sorted(map(int, group)) for group in outcome.groups] == [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
        [8, 9, 10, 11],
    ]


def test_a_corrected_p_is_no_lower_than_that_of_the_pair_alone():
    draw = random.Random(3)
    systems = {str(at): system(draw, 0.05 + 0.03 * at * at % 0.9) for at in range(30)}
    for test in compared(systems).comparisons:
        (alone,) = compared({name: systems[name] for name in ("0", test.system)}).comparisons
        assert test.p >= alone.p - 1e-12


def test_a_step_that_is_off_and_would_change_the_winner_is_named():
    systems = {"verbatim": ["ờ tôi ừm đi học"] * 9, "tidy": ["tôi đi chợ"] * 9}
    outcome = amtiet.compare("wer", references=["tôi đi học"] * 9, systems=systems)
    assert outcome.standing.leaders == ["tidy"]
    (turn,) = outcome.turns
    assert (turn.step, turn.leaders) == ("fillers", ["verbatim"])
    assert [(test.system, test.verdict) for test in turn.comparisons] == [("tidy", "worse")]


def test_nothing_is_said_of_steps_that_change_nothing():
    draw = random.Random(4)
    assert compared({"a": system(draw, 0.1), "b": system(draw, 0.3)}).turns == []
