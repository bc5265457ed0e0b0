"""One long row, such as a subtitle file, as a list of passages."""

from collections.abc import Sequence

from amtiet.analysis.passages import Passage
from amtiet.views import View
from amtiet.workbench import listing
from amtiet.workbench.listing import Query
from amtiet.workbench.open_row import Highlights, open_row
from amtiet.workbench.pace import Work
from amtiet.workbench.row_drawing import drawn
from amtiet.workbench.search import Needle
from amtiet.workbench.session import Run


def page_of_passages(run: Run, row: int, query: Query, page: int) -> Work[View]:
    opened = yield from open_row(run, row, query)
    highlights = yield from opened.highlights(run, query)
    passages = opened.passages
    faults = [
        [attempt.faults(passage.pieces[at]) for passage in passages]
        for at, attempt in enumerate(opened.attempts)
    ]
    found = listing.ordered(faults, query.order)
    if query.sought and query.sought.kind not in ("runaway", "group"):
        is_sought = Highlights.is_sought_in
        found = [at for at in found if any(map(is_sought, highlights, passages[at].pieces))]
    if query.search.strip():
        needle = Needle(query.search)
        matching = _at_second(passages, needle.second) | {
            at for at in found if any(map(Highlights.is_found_in, highlights, passages[at].pieces))
        }
        # A row that was found by its id is listed whole.
        if matching or run.evaluation.rows == 1 or not needle.is_in([run.paired.ids[row]]):
            found = [at for at in found if at in matching]
    shown, paging = listing.turn_to(page, found)
    entries = [
        {"row": row, "passage": at + 1, **drawn(opened, passages[at], highlights)} for at in shown
    ]
    return paging | {"total": len(passages), "entries": entries}


def _at_second(passages: Sequence[Passage], second: int | None) -> set[int]:
    """Those that start in that second, or else the one that had started last."""
    starts = {at: each.time // 1000 for at, each in enumerate(passages) if each.time is not None}
    earlier = [start for start in starts.values() if second is not None and start <= second]
    latest = max(earlier, default=None)
    return {at for at, start in starts.items() if start == latest}
