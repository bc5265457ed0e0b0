"""Three transcripts: which kept the key terms, and where they outvote the reference."""

import re
from collections.abc import Sequence

from amtiet.analysis.alignments import differences
from amtiet.analysis.errors import Errors
from amtiet.analysis.spotting import Spotter
from amtiet.analysis.suspects import Suspect, find_suspects
from amtiet.analysis.terms import Terms, match_in_place
from amtiet.corpus.results import AlignedRow
from amtiet.errors import InputError
from amtiet.fast.alignment import align
from amtiet.fast.bulk_pairs import read_columns
from amtiet.metrics import wer
from amtiet.text import WER_STEPS
from amtiet.text.tokens import texts
from amtiet.views import View
from amtiet.views.fields import check_length, read_pair

# A comma between two digits is part of a number.
_BETWEEN_TERMS = re.compile(r"[\n;]|(?<!\d),|,(?!\d)")


def view(reference: str, first: str, second: str, third: str, terms: str, corrected: bool) -> View:
    """With `corrected`, the reference takes the systems' reading wherever they outvote it."""
    fields = {"reference": reference, "first": first, "second": second, "third": third}
    for field, text in (*fields.items(), ("terms", terms)):
        check_length(field, text)
    columns = read_columns([[reference]], [[first], [second], [third]], WER_STEPS)
    wanted, *transcripts = (texts(column.tokens(0)) for column in columns)
    if not wanted:
        raise InputError("field_empty", field="reference")
    rows = _aligned(wanted, transcripts)
    suspects = find_suspects({name: _errors(row) for name, row in zip("ABC", rows, strict=True)})
    wanted, doubted = _voted(wanted, suspects, corrected)
    if corrected:
        rows = _aligned(wanted, transcripts)
    typed = {tuple(read_pair(term, "")[0]): term for term in _BETWEEN_TERMS.split(terms)}
    spotter = Spotter(typed, with_meanings=False)
    return {
        "reference": wanted,
        "keys": [at for term in spotter.mentions(wanted) for at in range(term.start, term.end)],
        "doubted": doubted,
        "suspects": [{"reference": each.reference, "heard": each.heard} for each in suspects],
        "systems": [_system(row, spotter) for row in rows],
    }


def _aligned(reference: list[str], transcripts: Sequence[list[str]]) -> list[AlignedRow]:
    return [AlignedRow(reference, given, align(reference, given)) for given in transcripts]


def _errors(row: AlignedRow) -> Errors:
    errors = Errors()
    errors.add(row, differences(row.alignment), is_name=lambda _: False)
    return errors


def _voted(
    reference: list[str], suspects: Sequence[Suspect], corrected: bool
) -> tuple[list[str], list[int]]:
    """The reference to score against, and the places in it that the vote was about."""
    tokens: list[str] = []
    places: list[int] = []
    done = 0
    for suspect in suspects:
        tokens += reference[done : suspect.start]
        reading = (suspect.heard if corrected else suspect.reference).split()
        places += range(len(tokens), len(tokens) + len(reading))
        tokens += reading
        done = suspect.start + len(suspect.reference.split())
    return tokens + reference[done:], places


def _system(row: AlignedRow, spotter: Spotter) -> View:
    tally = Terms()
    mentions = spotter.mentions(row.reference), spotter.mentions(row.hypothesis)
    match_in_place({"terms": tally}, 0, row, differences(row.alignment), mentions)
    return {
        "hypothesis": row.hypothesis,
        "path": row.alignment,
        "rate": wer.score(wer.count_steps(row.alignment)),
        "terms": tally.retrieval._asdict(),
    }
