"""The systems' errors side by side, and one system's in detail. Each leads to its rows."""

from typing import Any

from amtiet.analysis.classes import ERROR_CLASSES
from amtiet.analysis.findings import SystemFindings
from amtiet.analysis.retrieval import Retrieval
from amtiet.messages import Message
from amtiet.reports.findings import format_name, runaway, shortened
from amtiet.views import View
from amtiet.workbench.findings import findings_of
from amtiet.workbench.listing import turn_to
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import held, session

# What the reference has, what the hypothesis has, how often, and the `Sought` kind and key.
_Item = tuple[str | None, str | None, int, str, list[Any]]


@paced
def view() -> Work[View]:
    """Each list of figures has one for every system."""
    run = held(session.run)
    found = yield from findings_of(run)
    errors = [system.errors for system in found.systems if system.errors]
    classes = {name: [each.classes[name] for each in errors] for name in ERROR_CLASSES}
    runaways = (runaway(system, run.paired.ids) for system in found.systems)
    return {
        "runaways": [{"system": at, "said": said} for at, said in enumerate(runaways) if said],
        "classes": [
            {"name": name, "label": Message(f"class.{name}"), "counts": counts}
            for name, counts in classes.items()
            if any(counts)
        ],
        "terms": [
            _figures(
                Message(f"terms.{kind}"), [each.terms[kind].retrieval for each in found.systems]
            )
            for kind in found.term_kinds
        ],
        "formats": [_figures(format_name(name), each) for name, each in found.formats.items()],
    }


def _figures(label: Message, figures: list[Retrieval]) -> View:
    return {"label": label, "figures": [each.to_dict() for each in figures]}


@paced
def detail(system: int, listed: str = "", page: int = 1) -> Work[View]:
    """`listed` is "confusions", or a kind of term."""
    found = yield from findings_of(held(session.run))
    own = found.systems[system]
    names = _lists(own)
    listed = listed if listed in names else next(iter(names), "")
    items, paging = turn_to(page, _items(own, listed))
    errors = own.errors
    return paging | {
        "system": system,
        "listed": listed,
        "lists": list(names.items()),
        "items": [
            {
                "reference": wanted and shortened(wanted),
                "hypothesis": given and shortened(given),
                "occurrences": count,
                "sought": {"kind": kind, "key": key, "system": system},
            }
            for wanted, given, count, kind, key in items
        ],
        "matrices": [
            {"part": part, "label": Message(f"part.{part}"), **errors.matrix(part)._asdict()}
            for part in errors.pairs
            if errors.pairs[part]
        ]
        if errors
        else [],
    }


def _lists(system: SystemFindings) -> dict[str, Message]:
    """Those that have something in them. The user's own terms come first."""
    names = ["terms", "confusions", "numbers", "negations"]
    filled: set[str] = {kind for kind, each in system.terms.items() if each.slips}
    filled |= {"confusions"} if system.errors and system.errors.confusions else set()
    return {name: Message(f"terms.{name}") for name in names if name in filled}


def _items(system: SystemFindings, listed: Any) -> list[_Item]:
    if terms := system.terms.get(listed):
        return [
            (*((a, b) if way == "missed" else (b, a)), count, way, [listed, a, b])
            for way, (a, b, count) in terms.slips
        ]
    confusions = system.errors.confusions if system.errors else []
    return [(a, b, count, "confusion", [a, b]) for a, b, _, count in confusions]
