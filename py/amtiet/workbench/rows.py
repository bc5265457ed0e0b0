"""One page of the rows: sorted, searched, filtered and aligned."""

from array import array
from collections.abc import Iterator
from typing import Any

from amtiet.corpus.options import Options
from amtiet.corpus.results import Result
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench import listing
from amtiet.workbench.errors import Sought, indexes
from amtiet.workbench.listing import Order, Query
from amtiet.workbench.long_row import PASSAGE_PAIRS, page_of_passages
from amtiet.workbench.pace import Work, paced, part_of
from amtiet.workbench.passages import window
from amtiet.workbench.reading import opening
from amtiet.workbench.search import Haystack, Needle
from amtiet.workbench.session import Run, held, session

# A longer row is shown in part, and opens as a list of its passages.
_PASSAGES_IN_A_WHOLE_ROW = 4
_ROWS_PER_STEP = 2_000


@paced
def view(
    systems: list[int],
    unit: Unit = "syllable",
    order: Order = "worst",
    search: str = "",
    sought: View | None = None,
    row: int | None = None,
    page: int = 1,
) -> Work[View]:
    """With `row`, or when there is only one, the entries are that row's passages."""
    run = held(session.run)
    query = Query(tuple(systems), unit, order, search, Sought(**sought) if sought else None)
    asked = {"systems": systems, "unit": unit}
    if row is not None or _is_document(run):
        passages = yield from page_of_passages(run, row or 0, query, page)
        return asked | passages | {"within": opening(run.paired.ids[row or 0])}
    if run.selection[0] != query:
        run.selection = query, (yield from _select(run, query))
    shown, paging = listing.turn_to(page, run.selection[1])
    entries = []
    for at in shown:
        entries.append(_entry(run, at, query))
        yield len(entries) / len(shown)
    return asked | paging | {"total": run.evaluation.rows, "entries": entries, "within": None}


def _is_document(run: Run) -> bool:
    longest = _PASSAGES_IN_A_WHOLE_ROW * PASSAGE_PAIRS["syllable"]
    return run.evaluation.rows == 1 and any(
        side.cues or len(side.texts[0].split()) > longest
        for side in (*run.paired.references, *run.paired.systems)
    )


class _Faults:
    """How badly one system does on each row: its errors, or the points that it lacks."""

    def __init__(self, result: Result[Any]) -> None:
        self._result = result
        self.values = array("d")

    def complete(self) -> Iterator[float]:
        total = self._result.rows
        while (start := len(self.values)) < total:
            rows = range(start, min(start + _ROWS_PER_STEP, total))
            self.values.extend(map(self._result.row_fault, rows))
            yield start / total


def _select(run: Run, query: Query) -> Work[list[int]]:
    if query.order == "file":
        rows = list(range(run.evaluation.rows))
    else:
        faults = [
            run.keep(("faults", system), _Faults, run.result(system, query.unit))
            for system in query.systems
        ]
        for done, each in enumerate(faults):
            yield from part_of(each.complete(), done, len(faults))
        rows = run.keep("order", listing.ordered, [each.values for each in faults], query.order)
    if query.sought:
        found = yield from indexes(run, list(query.systems))
        having = set().union(*(index.rows_with(query.sought) for index in found))
        rows = [row for row in rows if row in having]
    if query.search.strip():
        sides = [*run.paired.references, *(run.paired.systems[at] for at in query.systems)]
        haystack = run.keep("haystack", Haystack, run.paired.ids, *(side.texts for side in sides))
        rows = yield from haystack.find(Needle(query.search), rows)
    return rows


def _entry(run: Run, row: int, query: Query) -> View:
    systems = [_system(run.result(at, query.unit), row, query) for at in query.systems]
    return {"row": row, "id": opening(run.paired.ids[row]), "systems": systems}


def _system(result: Result[Any], row: int, query: Query) -> View:
    aligned = result.aligned(row)
    path, size = aligned.alignment, PASSAGE_PAIRS[query.unit]
    positions = query.sought.positions(aligned) if query.sought else []
    whole = len(path) <= _PASSAGES_IN_A_WHOLE_ROW * size
    if whole:
        piece = window(aligned, 0, len(path))
    else:
        first_error = positions[0] if positions else len(path) - len(path.lstrip("H"))
        piece = window(aligned, max(0, min(first_error - size // 4, len(path) - size)), size)
    figures = {"score": result.row_score(row), "errors": listing.errors_in(path), "whole": whole}
    drawn = listing.drawn(piece, positions)
    # A lesson normalises in the usual way, so it gets the text as written only if this run did.
    usual = result.options.steps == Options.of(result.options.metric).steps
    if whole and usual and len(result.references) == 1:
        drawn["texts"] = [result.references[0][row], result.hypotheses[row]]
    return figures | drawn
