"""The edit-distance table of a short pair, with one cell and one cheapest path picked out."""

from itertools import islice

from amtiet.errors import InputError
from amtiet.metrics import wer
from amtiet.metrics.edit_table import (
    Table,
    candidates,
    cheapest_paths,
    count_cheapest_paths,
    edit_table,
)
from amtiet.segmentation.units import Unit, tokenise
from amtiet.views import View
from amtiet.views.error_rates import counts_view
from amtiet.views.fields import choose_segmenter, read_pair

MAX_TOKENS = 20
MAX_PATHS_SHOWN = 200


def view(
    reference: str,
    hypothesis: str,
    unit: Unit = "syllable",
    dictionary: str = "toy",
    path: int = 0,
) -> View:
    """`path` numbers the cheapest paths from 0, which is the tie rule's choice."""
    sides = read_pair(reference, hypothesis, pauses=True)
    wanted = _tokens("reference", sides[0], unit, dictionary)
    given = _tokens("hypothesis", sides[1], unit, dictionary)
    table = edit_table(wanted, given)
    path_count = count_cheapest_paths(wanted, given, table)
    shown = min(path_count, MAX_PATHS_SHOWN)
    number = min(path, shown - 1)
    steps = next(islice(cheapest_paths(wanted, given, table), number, None))
    return {
        "reference": wanted,
        "hypothesis": given,
        "table": table,
        "step_costs": _step_costs(table, wanted, given),
        "path": steps,
        "path_number": number,
        "path_count": path_count,
        "paths_shown": shown,
        **counts_view(wer.count_steps(steps)),
    }


def _tokens(field: str, syllables: list[str], unit: Unit, dictionary: str) -> list[str]:
    tokens = list(tokenise(syllables, unit, choose_segmenter(dictionary)))
    if len(tokens) > MAX_TOKENS:
        raise InputError("field_too_many_tokens", field=field, tokens=len(tokens), limit=MAX_TOKENS)
    return tokens


def _step_costs(table: Table, reference: list[str], hypothesis: list[str]) -> list[list[View]]:
    """For each cell, the cost of each step into it."""
    return [
        [
            {way.step: way.cost for way in candidates(table, reference, hypothesis, row, column)}
            for column in range(len(cells))
        ]
        for row, cells in enumerate(table)
    ]
