"""The two best translations, side by side."""

from amtiet.analysis.head_to_head import HeadToHead, two_best
from amtiet.reports.head_to_head import length_label, outcome
from amtiet.views import View
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.session import Run, held, session


@paced
def view() -> Work[View | None]:
    run = held(session.run)
    if not (found := (yield from head_to_head_of(run))):
        return None
    names = [side.name for side in run.paired.systems]
    return found.to_dict() | {
        "systems": list(map(names.index, found.systems)),
        "outcome": outcome(found, run.result(0).scorer.title),
        "lengths": list(map(length_label, found.by_length)),
    }


def head_to_head_of(run: Run) -> Work[HeadToHead | None]:
    unit = run.evaluation.units["syllable"]
    applies = run.evaluation.options.record.task == "translation" and unit.standing.lead
    if applies and not run.head_to_head:
        run.head_to_head = yield from two_best(unit)
    return run.head_to_head
