"""The run's findings, and the rows and errors that one of them points to."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from amtiet.analysis.alignments import differences, steps
from amtiet.analysis.findings import Findings, SystemFindings
from amtiet.analysis.occurrences import Occurrences
from amtiet.analysis.slices import group_rows
from amtiet.corpus.results import AlignedRow
from amtiet.workbench.pace import Work
from amtiet.workbench.session import Run


def findings_of(run: Run) -> Work[Findings]:
    results = run.evaluation.units["syllable"].systems
    return (yield from run.keep("findings", Findings, results, run.terms).gather())


def groups_of(run: Run, column: str, bands: bool) -> dict[str, list[int]]:
    return run.keep("groups", group_rows, run.paired.columns[column], bands)


class Sought(NamedTuple):
    """What the rows are filtered by. `key` depends on `kind`:

    class       the class
    confusion   the reference's phrase, the hypothesis's
    pair        the part of a syllable, its value in the reference, and in the hypothesis
    missed      the kind of term, the term, what stood in its place; `added` is alike
    runaway     nothing
    group       the column, whether it is in bands, the value
    """

    kind: Literal["class", "confusion", "pair", "missed", "added", "runaway", "group"]
    key: list[Any]
    # None is any of the systems on show.
    system: int | None = None
    # What the page calls it.
    label: str = ""

    def rows(self, run: Run, systems: tuple[int, ...]) -> Work[set[int]]:
        if self.kind == "group":
            column, bands, value = self.key
            return set(groups_of(run, column, bands).get(value, ()))
        found = (yield from findings_of(run)).systems
        rows: set[int] = set()
        for system in systems if self.system is None else [self.system]:
            errors = found[system].errors
            if self.kind == "runaway" and errors:
                rows.update(errors.runaways.rows)
            elif where := self._where(found[system]):
                rows |= where[0].rows_with(where[1])
        return rows

    def positions(self, system: SystemFindings, row: int, aligned: AlignedRow) -> set[int]:
        """The steps of the row's alignment that it points to."""
        where = self._where(system)
        places = set(where[0].places_in(row, where[1])) if where else set()
        if not places or self.kind in ("class", "pair"):
            return places
        if self.kind == "confusion":
            found = differences(aligned.alignment)
            return {each.position for each in found if each.reference_start in places}
        covered = {at + extra for at in places for extra in range(len(self.key[1].split()))}
        return {
            step.position
            for step in steps(aligned)
            if (step.reference_index if self.kind == "missed" else step.hypothesis_index) in covered
        }

    def _where(
        self, system: SystemFindings
    ) -> tuple[Occurrences[Any], Callable[[Any], bool]] | None:
        key, errors = tuple(self.key), system.errors
        if self.kind in ("missed", "added") and key[0] in system.terms:
            return getattr(system.terms[key[0]], self.kind), lambda slip: slip == key[1:]
        if errors and self.kind == "class":
            return errors.mistakes, lambda mistake: mistake.error_class == key[0]
        if errors and self.kind == "pair":
            return errors.mistakes, lambda mistake: key in mistake.changes
        if errors and self.kind == "confusion":
            return errors.phrases, lambda mistake: mistake[:2] == key
        return None
