"""The views that a page carries, so that its examples answer before the engine has arrived."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from amtiet.errors import InputError
from sitebuild.pages import Case, Figure

MOST_STEPS = 200


def built_views(figures: Iterable[Figure]) -> dict[str, Any]:
    """What js/figures/built-views.js reads. Call it once the templates have offered their cases."""
    places: dict[str, int] = {}
    cases: dict[str, list[Any]] = {}
    for figure in figures:
        found = {}
        for case in _reachable(figure):
            changes = {key: value for key, value in case.changes.items() if key in figure.inputs}
            place = places.setdefault(json.dumps(case.view), len(places))
            found[json.dumps(case.arguments)] = changes, place
        cases[figure.id] = list(found.values())
    return {"cases": cases, "views": list(map(json.loads, places))}


def _reachable(figure: Figure) -> Iterator[Case]:
    for example in (figure.default, *figure.offered):
        try:
            _ = example.view
        except InputError:
            # An example of bad input is left to the engine, which words the refusal.
            continue
        yield example
        if figure.stepper:
            yield from _steps(example, figure.stepper)


def _steps(example: Case, key: str) -> Iterator[Case]:
    """Past its last step, a view stays the same."""
    previous = None
    for step in range(MOST_STEPS):
        case = example.figure.case(**example.changes | {key: step})
        if case.view == previous:
            return
        previous = case.view
        yield case
