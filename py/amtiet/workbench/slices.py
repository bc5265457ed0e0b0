"""The scores of each group of rows, by a column that the reader chooses."""

from collections.abc import Mapping

from amtiet.analysis.slices import Slice, group_rows, score_slices
from amtiet.corpus.evaluation import UnitResult
from amtiet.messages import Language
from amtiet.reports.slices import slice_name, winner
from amtiet.views import View
from amtiet.workbench.findings import groups_of
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.scores import command_of
from amtiet.workbench.session import Run, held, session

_MOST_GROUPS_OFFERED = 200


@paced
def view(column: str = "", bands: bool = True, language: Language = "vi") -> Work[View]:
    """With no such column it takes the one with the fewest groups."""
    run = held(session.run)
    offered = run.keep("columns", _offered, run.paired.columns)
    if not offered:
        return {"columns": [], "groups": []}
    column = column if column in offered else min(offered, key=lambda name: offered[name][0])
    banded, each = offered[column]
    can_choose = banded < each <= _MOST_GROUPS_OFFERED
    bands = bands or not can_choose
    found = yield from slices_of(run, [run.evaluation.units["syllable"]], column, bands)
    return {
        "columns": list(offered),
        "column": column,
        "bands": bands,
        "can_choose_bands": can_choose,
        "groups": list(map(_group, found)),
        "command": command_of(run, language, (column, bands)),
    }


def slices_of(run: Run, measures: list[UnitResult], column: str, bands: bool) -> Work[list[Slice]]:
    return score_slices(measures, column, groups_of(run, column, bands))


def _offered(columns: Mapping[str, list[str]]) -> dict[str, tuple[int, int]]:
    """The columns that part the rows, with their number of groups in bands and without."""
    found = {}
    for name, cells in columns.items():
        groups = len(group_rows(cells))
        if 1 < groups <= min(_MOST_GROUPS_OFFERED, len(cells) - 1):
            found[name] = groups, len(set(cells))
    return found


def _group(found: Slice) -> View:
    [measure] = found.measures
    leaders = measure.standing.leaders if measure.standing.lead else []
    return {
        "value": found.value,
        "name": slice_name(found),
        "rows": len(found.rows),
        "winner": winner(measure),
        "systems": [
            {"score": each.score, "interval": each.interval, "leads": [each.name] == leaders}
            for each in measure.systems
        ],
    }
