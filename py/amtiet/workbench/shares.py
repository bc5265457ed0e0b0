"""Counts add, so spare workers can count some of a large input's rows."""

import json
from array import array
from functools import lru_cache

from amtiet.corpus.evaluation import count_systems
from amtiet.corpus.progress import finish
from amtiet.corpus.tokens import Tokeniser
from amtiet.segmentation.units import Unit
from amtiet.views import View
from amtiet.workbench.session import session
from amtiet.workbench.settings import options_from

# About half a second of work, to which the pause of the worker that lends it adds little.
_ROWS_LENT = 1_000


def exchange(counted: View | None = None) -> View | None:
    """In the worker that is scoring: take back what was lent, and give `count` its next rows."""
    if not (sharing := session.sharing):
        return None
    if counted:
        number, metric, unit, start, stop = counted["ticket"]
        if number != sharing.number:
            return None
        fields = [array("I", each) for each in counted["fields"]]
        sharing.rows[metric][unit].take_back(slice(start, stop), fields)
    for metric, units in enumerate(sharing.rows):
        for unit, shared in units.items():
            if rows := shared.lend(_ROWS_LENT):
                references, systems = sharing.paired.texts
                return {
                    "ticket": [sharing.number, metric, unit, rows.start, rows.stop],
                    "settings": json.dumps(sharing.settings),
                    "references": [column[rows] for column in references],
                    "systems": {name: column[rows] for name, column in systems.items()},
                }
    return None


def count(
    ticket: tuple[int, int, Unit, int, int],
    settings: str,
    references: list[list[str]],
    systems: dict[str, list[str]],
) -> View:
    """In a spare worker."""
    _, metric, unit, _, _ = ticket
    results = finish(count_systems(references, systems, _tokeniser(settings, metric), unit))
    return {"ticket": ticket, "fields": [result.table.fields.tolist() for result in results]}


@lru_cache(maxsize=1)
def _tokeniser(settings: str, metric: int) -> Tokeniser:
    return Tokeniser(options_from(**json.loads(settings))[metric])
