"""The checker of students' code, and each lesson's tasks.toml."""

import json
import sys
from functools import cache
from itertools import product

import pytest

from amtiet.messages import LANGUAGES
from amtiet.tasks.checking import cases, try_all
from amtiet.tasks.task import find_task
from amtiet.views import tasks
from amtiet.views.class_csv import view as class_csv
from sitebuild.pages import load_pages
from sitebuild.tasks import load_homework
from task_solutions import SLIPS, SOLUTIONS, with_slip

HEAD = "def edit_distance(reference, hypothesis):\n"


@cache
def homework(language="vi"):
    return load_homework(load_pages(), language)


def described(language="vi"):
    return {task["function"]: task for work in homework(language).values() for task in work.tasks}


def check(code, function="edit_distance"):
    return json.loads(json.dumps(tasks.check(function, code), allow_nan=False))


def given(report):
    return {name: next(iter(shown.values())) for name, shown in report["arguments"]}


@pytest.mark.parametrize("function", described())
def test_another_solution_passes_and_runs_on_the_tasks_own_text(function):
    report = check(SOLUTIONS[function], function)
    assert report["verdict"] == "pass"
    assert report["passed"] == report["cases"] > 50
    fields = described()[function]["fields"]
    assert tasks.run(function, SOLUTIONS[function], fields)["verdict"] == "pass"
    for text in ("", "\n?\n", "a " * 100, "a " * 101):
        report = tasks.run(function, SOLUTIONS[function], dict.fromkeys(fields, text))
        assert report["verdict"] in ("pass", None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_starter_runs_and_is_not_yet_right(language):
    for function, task in described(language).items():
        assert check(task["starter"], function)["verdict"] == "fail", function


@pytest.mark.parametrize(("function", "slip"), [(f, slip) for f in SLIPS for slip in SLIPS[f]])
def test_a_slip_is_refused_and_named(function, slip):
    report = check(with_slip(function, slip), function)
    assert report["verdict"] in ("fail", "error")
    assert report["mistake"] == slip


@pytest.mark.parametrize("function", SOLUTIONS)
def test_the_cases_catch_every_listed_mistake(function):
    task = find_task(function)
    assert set(map(repr, task.written)) <= set(map(repr, cases(task)))
    for mistake in task.mistakes:
        assert not all(trial.passed for trial in try_all(task, mistake)), mistake.__name__


@pytest.mark.parametrize(
    "value", ["1", "7", "len(reference)", "abs(len(reference) - len(hypothesis))"]
)
def test_an_answer_that_is_merely_wrong_is_given_no_name(value):
    report = check(f"{HEAD}  return {value}")
    assert (report["verdict"], report["mistake"]) == ("fail", None)


def test_the_failure_on_show_is_the_smallest():
    unclipped = given(check(with_slip("clipped_matches", "no_clipping"), "clipped_matches"))
    assert unclipped["hypothesis"] == unclipped["reference"] * 2
    assert (len(unclipped["reference"]), unclipped["n"]) == (1, "1")
    averaged = given(check(with_slip("pooled_wer", "mean_of_rates"), "pooled_wer"))
    assert sorted(len(row["tokens"]) for row in averaged["references"]) == [1, 2]
    assert (
        len(
            given(check(with_slip("longest_match", "shortest_first"), "longest_match"))["syllables"]
        )
        == 3
    )
    # No generated case is this long, so it can only have been shrunk from the written one.
    code = SOLUTIONS["edit_distance"].replace("above[-1]", "above[-1] + (len(reference) > 9)")
    assert [len(tokens) for tokens in given(check(code)).values()] == [10, 0]


def test_the_students_own_table_is_found():
    report = check(described()["edit_distance"]["starter"])
    assert report["tables"]["theirs"] in ([["0", "0"]], [["0"], ["0"]])
    assert report["tables"]["ours"] in ([[0, 1]], [[0], [1]])
    aliased = f"{HEAD}  t = [[0]] * (len(reference) + 1)\n  return len(hypothesis)"
    assert check(aliased)["tables"]["shared_rows"]
    assert not report["tables"]["shared_rows"]


def test_only_what_the_failing_call_printed_is_shown():
    report = check(f"print('top')\n{HEAD}  print(len(reference + hypothesis))\n  return 0")
    assert report["printed"] == {"text": "top\n1\n", "cut": False}


def test_a_traceback_has_the_students_lines_only():
    code = "def inner(tokens):\n  return edit_distance(tokens, 5)\n"
    error = check(code + "def pooled_wer(r, h):\n  return inner(r[0])", "pooled_wer")["error"]
    assert error["frames"] == [[4, "return inner(r[0])"], [2, "return edit_distance(tokens, 5)"]]
    assert error["type"] == "TypeError"


@pytest.mark.parametrize(
    ("body", "verdict", "cause"),
    [
        ("import amtiet", "error", "amtiet"),
        ("from amtiet.metrics.edit_table import edit_distance", "error", "amtiet"),
        ("import importlib; importlib.import_module('amtiet.fast.lanes')", "error", "amtiet"),
        ("while True:\n    pass", "timeout", "TooManySteps"),
        ("while True: print('x' * 99)", "timeout", "TooManySteps"),
        ("while True:\n    try: 1 / 0\n    except Exception: pass", "timeout", "TooManySteps"),
        ("return edit_distance(reference, hypothesis)", "error", "RecursionError"),
        ("fỏ token in reference: pass", "error", "keyboard"),
        ("return “a”", "error", "keyboard"),
        ("return cost  # giá", "error", "NameError"),
        ("if reference", "error", "SyntaxError"),
        ("return input()", "error", "EOFError"),
        ("raise SystemExit", "error", "SystemExit"),
        ("assert False", "error", "AssertionError"),
    ],
)
def test_code_that_cannot_finish_gets_its_cause_and_leaves_no_trace(body, verdict, cause):
    before = sys.stdout, sys.gettrace(), sys.modules["amtiet"]
    report = check(f"{HEAD}  {body}")
    assert (report["verdict"], report["error"]["cause"]) == (verdict, cause)
    assert len(report["printed"]["text"]) <= 2000
    assert (sys.stdout, sys.gettrace(), sys.modules["amtiet"]) == before


@pytest.mark.parametrize(
    "value",
    [
        "None",
        "'1'",
        "float('nan')",
        "10 ** 9999",
        "[[0] * 999] * 999",
        "{1: {2}}",
        "iter([1])",
        "1j",
    ],
)
def test_any_value_can_be_shown_briefly(value):
    report = check(f"{HEAD}  return {value}")
    assert report["verdict"] == "fail"
    assert len(json.dumps(report["got"])) < 400


def test_a_missing_function_or_other_parameters_are_errors():
    assert check("def distance(a, b): return 0") == {
        "verdict": "error",
        "printed": {"text": "", "cut": False},
    }
    assert check("def edit_distance(a): return 0")["error"]["cause"] == "signature"


def test_the_lines_of_amtiet_print_their_figures_numbers():
    pages = {page.folder.name: page.figures for page in load_pages()}
    output = {slug: work.library["output"] for slug, work in homework().items()}
    assert output["am-tiet-khong-phai-la-tu"] == "syllable 18 78.61\nword 10 75.98\nchar 79 80.52"
    assert output["ty-le-loi-tu"] == "syllable 37.50\nword 50.00\nchar 32.35"
    assert output["khoang-cach-chinh-sua"] == "1 IHHHHH"

    rows = pages["token-va-oov"]["tokens"].default.view["rows"]
    assert [line.split()[:3] for line in output["token-va-oov"].split("\n")] == [
        [unit, str(len(row["tokens"])), str(row["vocabulary"])] for unit, row in rows.items()
    ]


def test_the_lines_of_lesson_5_print_its_figures_scores():
    figure = next(page for page in load_pages() if page.lesson == 5).figures["conventions"]
    view = figure.default.view
    names, values = zip(*view["conventions"], strict=True)
    lines = []
    for ignore in (False, True):
        state = figure.defaults | {"case": ignore, "punctuation": ignore}
        place = list(product(*values)).index(tuple(state[name] for name in names))
        lines.append("A {:.2f}, B {:.2f}".format(*(scores[place] for scores in view["scores"])))
    assert homework()["diem-so-nhay-theo-quy-uoc"].library["output"] == "\n".join(lines)


def test_the_class_csv_starts_no_formula():
    assert class_csv([["=1+1", "An, Bình"]]) == '\ufeff\'=1+1,"An, Bình"\r\n'
