"""One page of the rows: sorted, searched, filtered and aligned."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from amtiet.analysis.passages import Passage, Piece, joined
from amtiet.corpus.options import Options
from amtiet.corpus.results import Result
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench import listing
from amtiet.workbench.findings import Sought
from amtiet.workbench.listing import Order, Query
from amtiet.workbench.long_row import page_of_passages
from amtiet.workbench.open_row import (
    PASSAGE_STEPS,
    PASSAGES_IN_A_WHOLE_ROW,
    Attempt,
    Highlights,
    OpenRow,
    open_row,
)
from amtiet.workbench.pace import Work, paced, part_of
from amtiet.workbench.reading import opening
from amtiet.workbench.row_drawing import drawn
from amtiet.workbench.search import Haystack, Needle
from amtiet.workbench.session import Run, held, session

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
        entries.append((yield from _entry(run, at, query)))
        yield len(entries) / len(shown)
    return asked | paging | {"total": run.evaluation.rows, "entries": entries, "within": None}


def _is_document(run: Run) -> bool:
    longest = PASSAGES_IN_A_WHOLE_ROW * PASSAGE_STEPS["syllable"]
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
        having = yield from query.sought.rows(run, query.systems)
        rows = [row for row in rows if row in having]
    if query.search.strip():
        sides = [*run.paired.references, *(run.paired.systems[at] for at in query.systems)]
        columns = [run.paired.ids, *(side.texts for side in sides), run.paired.source]
        haystack = run.keep("haystack", Haystack, *filter(None, columns))
        rows = yield from haystack.find(Needle(query.search), rows)
        # Row 12 comes before row 112, and before a row that says "12".
        rows.sort(key=lambda row: run.paired.ids[row] != query.search.strip())
    return rows


def _entry(run: Run, row: int, query: Query) -> Work[View]:
    opened = yield from open_row(run, row, query)
    highlights = yield from opened.highlights(run, query)
    whole = all(len(attempt.aligned.alignment) <= opened.longest for attempt in opened.attempts)
    entry = drawn(opened, opened.whole if whole else _excerpt(opened, highlights), highlights)
    for attempt, system in zip(opened.attempts, entry["systems"], strict=True):
        result = attempt.result
        system |= {"score": result.row_score(row), "errors": attempt.faults(Piece(attempt.aligned))}
        # A lesson normalises in the usual way, so it gets the text as written only if this run did.
        usual = result.options.steps == Options.of(result.options.metric).steps
        if whole and usual and len(result.references) == 1:
            system["texts"] = [result.references[0][row], result.hypotheses[row]]
    source = run.paired.source and run.paired.source[row]
    source = source if whole or not source else opening(source)
    return entry | {
        "row": row,
        "id": opening(run.paired.ids[row]),
        "source": source,
        "whole": whole,
    }


def _excerpt(opened: OpenRow, highlights: list[Highlights]) -> Passage:
    """The first passage with what was asked for, or else with an error, and the next."""
    rows = [attempt.aligned for attempt in opened.attempts]
    only_added = all(len(row.reference) <= opened.longest for row in rows)
    if (
        only_added
        and not opened.attempts[0].translation
        and not any(each.hypothesis for each in highlights)
    ):
        return opened.whole  # Its loops are cut short as they are drawn.
    passages = opened.passages
    tests: list[tuple[Callable[[Any, Piece], object], Sequence[object]]] = [
        (Highlights.is_found_in, highlights),
        (Highlights.is_sought_in, highlights),
        (Attempt.faults, opened.attempts),
    ]
    for test, subjects in tests:
        found = (at for at, each in enumerate(passages) if any(map(test, subjects, each.pieces)))
        if (at := next(found, None)) is not None:
            return joined(*passages[at : at + 2]) if at + 1 < len(passages) else passages[at]
    return passages[0]
