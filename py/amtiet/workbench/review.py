"""The doubtful places of the reference, and the reference as the reader has corrected it."""

from collections import Counter

from amtiet.analysis.alignments import Stretch, differences
from amtiet.analysis.corrections import as_first_read, corrected_file, fingerprint
from amtiet.analysis.suspects import Suspect
from amtiet.corpus.results import AlignedRow
from amtiet.errors import InputError
from amtiet.messages.numbers import clock
from amtiet.readers import Paired, Source
from amtiet.readers.source import decode
from amtiet.reports.rows_csv import reference_csv
from amtiet.views import View
from amtiet.workbench.findings import findings_of
from amtiet.workbench.listing import turn_to
from amtiet.workbench.open_row import attempt_of
from amtiet.workbench.pace import Work, paced
from amtiet.workbench.reading import opening
from amtiet.workbench.session import Run, held, session

_PAGE_SIZE = 5
_CONTEXT_TOKENS = 7
# So many of the agreeing systems are asked how to write what they heard.
_SPELLERS = 3


@paced
def view(page: int = 1) -> Work[View]:
    run = held(session.run)
    found = yield from findings_of(run)
    shown, paging = turn_to(page, found.suspects, _PAGE_SIZE)
    places = []
    for suspect in shown:
        places.append(_place(run, suspect))
        yield len(places) / len(shown)
    return paging | {"places": places, "applied": run.corrections, "voted": found.can_vote}


def _place(run: Run, suspect: Suspect) -> View:
    row, names = suspect.row, [side.name for side in run.paired.systems]
    systems = list(map(names.index, suspect.systems))
    lead = attempt_of(run, systems[0], row)
    assert lead.written
    written, aligned, times = lead.written[0], lead.aligned, lead.times
    there = _difference(aligned, suspect)
    first, last = written.whole_tokens(there.reference_start, there.reference_end)
    spellings = [_spelling(run, system, suspect, first, last) for system in systems[:_SPELLERS]]
    text, (start, end) = written.text, written.span(first, last)
    first, last = (
        max(first - _CONTEXT_TOKENS, 0),
        min(last + _CONTEXT_TOKENS, len(aligned.reference)),
    )
    opens, closes = written.span(first, last)
    original = held(session.input).paired.references[0].texts[row]
    earlier = (each for each in run.corrections if each.row == row)
    return {
        "row": row,
        "id": opening(run.paired.ids[row]),
        "time": clock(times[there.position]) if times else None,
        "start": times[there.position] if times else None,
        "before": "…" + text[opens:start] if first else text[:start],
        "reference": text[start:end],
        "after": text[end:closes] + "…" if last < len(aligned.reference) else text[end:],
        "heard": Counter(spellings).most_common(1)[0][0],
        "rule": f"{suspect.heard} = {suspect.reference}" if _can_equate(run, suspect) else None,
        "systems": systems,
        "check": fingerprint(original),
        "span": as_first_read(original, earlier, (start, end)),
    }


def _difference(aligned: AlignedRow, suspect: Suspect) -> Stretch:
    found = differences(aligned.alignment)
    return next(each for each in found if each.reference_start == suspect.start)


def _spelling(run: Run, system: int, suspect: Suspect, first: int, last: int) -> str:
    """How a system wrote what it heard, with the rest of the reference's tokens `first:last`."""
    attempt = attempt_of(run, system, suspect.row)
    assert attempt.written
    aligned, given = attempt.aligned, attempt.written[1]
    there = _difference(aligned, suspect)
    before = list(aligned.reference[first : there.reference_start])
    after = list(aligned.reference[there.reference_end : last])
    start, end = there.hypothesis_start - len(before), there.hypothesis_end + len(after)
    tokens = [*before, *aligned.hypothesis[there.hypothesis_start : there.hypothesis_end], *after]
    if aligned.hypothesis[start:end] != tokens or given.whole_tokens(start, end) != (start, end):
        return " ".join(tokens)
    return given.text[slice(*given.span(start, end))]


def _can_equate(run: Run, suspect: Suspect) -> bool:
    """A word that only one side has is no matter of spelling. `=` and `#` would spoil the rule."""
    phrases = suspect.reference, suspect.heard
    plain = all(0 < len(phrase) < 100 and set("=#>→").isdisjoint(phrase) for phrase in phrases)
    return plain and not run.evaluation.options.like


def reference_file() -> View:
    """The reader's own file with the corrections in it, or else a table of the corrected rows."""
    given, run = held(session.input), held(session.run)
    stem, dot, ending = given.references[0].rpartition(".")
    text = _in_place(given.reference_source, given.paired, run.paired)
    if text is None:
        return {"stem": stem or ending, "ending": "csv", "text": reference_csv(run.paired)}
    return {"stem": stem or ending, "ending": ending if dot else "txt", "text": text}


def _in_place(source: Source | None, old: Paired, new: Paired) -> str | None:
    if source is None:
        return None
    try:
        content, _ = decode(source)
    except InputError:  # A workbook.
        return None
    text = corrected_file(content, old.references[0], new.references[0])
    # Without a byte-order mark, Excel takes UTF-8 for the system's code page.
    was_marked = (
        isinstance(source.content, bytes) and source.content[:3] != content[:3].encode()[:3]
    )
    return text and "\ufeff" * was_marked + text
