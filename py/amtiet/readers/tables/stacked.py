"""A long table, in which a column names the system and each reference comes once for each."""

from collections import Counter

from amtiet.readers.transcript import Transcript


def unstack(
    references: list[Transcript], hypothesis: Transcript, systems: list[str]
) -> tuple[list[Transcript], list[Transcript]] | None:
    """One hypothesis for each system, unless the systems were given different rows."""
    ids = hypothesis.ids
    if ids is None or len(set(ids)) == len(ids):  # Such ids only number the table's lines.
        ids = [""] * len(systems)
    seen: Counter[tuple[str, str, str]] = Counter()
    firsts: dict[tuple[str, str, int], int] = {}
    # For each system, its row for each reference's first row.
    rows: dict[str, dict[int, int]] = {}
    for row, (system, key, text) in enumerate(zip(systems, ids, references[0].texts, strict=True)):
        seen[system, key, text] += 1
        first = firsts.setdefault((key, text, seen[system, key, text]), row)
        rows.setdefault(system, {})[first] = row
    # On average, a system must have more than two thirds of the references.
    if len(rows) < 2 or "" in rows or 3 * len(systems) <= 2 * len(firsts) * len(rows):
        return None
    names = {row: ids[row] for row in firsts.values()}
    if "" in names.values() or len(set(names.values())) < len(names):
        names = {row: str(hypothesis.lines[row]) for row in names}

    def part(side: Transcript, chosen: dict[int, int], column: str | None) -> Transcript:
        def some(cells: list[str]) -> list[str]:
            return [cells[row] for row in chosen.values()]

        return side._replace(
            texts=some(side.texts),
            lines=[side.lines[row] for row in chosen.values()],
            ids=[names[row] for row in chosen],
            column=column,
            others={name: some(cells) for name, cells in side.others.items() if cells != systems},
            source=side.source and some(side.source),
        )

    return (
        [part(side, {row: row for row in names}, side.column) for side in references],
        [part(hypothesis, chosen, system) for system, chosen in rows.items()],
    )
