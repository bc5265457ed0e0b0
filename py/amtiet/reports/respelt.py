"""What a row really says, where it is drawn as it was scored."""

from typing import Any

from amtiet.analysis.alignments import steps
from amtiet.analysis.written import written_sides
from amtiet.corpus.results import AlignedRow, Result
from amtiet.messages import Message

_LISTED = 12


def respelt(result: Result[Any], row: int, aligned: AlignedRow) -> Message | None:
    """Spellings that normalisation changed, as `15` to `mười lăm`. Those in an error come first."""
    if result.unit != "syllable":
        return None
    errors = [step for step in steps(aligned) if step.kind != "H"]
    wrong = (
        {step.reference_index for step in errors if step.kind != "I"},
        {step.hypothesis_index for step in errors if step.kind != "D"},
    )
    found = [
        (places.isdisjoint(range(*span)), f"{written} → {scored}")
        for side, places in zip(written_sides(result, row, aligned), wrong, strict=True)
        for span, written, scored in side.respelt()
    ]
    pairs = list(dict.fromkeys(pair for _, pair in sorted(found, key=lambda each: each[0])))
    listed = "; ".join(pairs[:_LISTED]) + "; …" * (len(pairs) > _LISTED)
    return Message("worst.respelt", pairs=listed) if pairs else None
