"""The findings, in words. A finding is given only where there is one."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from amtiet.messages import Message
from amtiet.messages.catalogue import ENTRIES
from amtiet.messages.numbers import fixed
from amtiet.reports.report import Section, Table, Text, heads

if TYPE_CHECKING:
    from amtiet.analysis.errors import Errors
    from amtiet.analysis.findings import Findings, SystemFindings
    from amtiet.analysis.retrieval import Retrieval

_LISTED = 10
_LISTED_PAIRS = 3
_LISTED_MARKS = 4
_LONGEST_PHRASE = 12
_NOTHING = "∅"


def runaway(system: "SystemFindings", ids: Sequence[str]) -> Message | None:
    if not system.errors or not system.errors.runaways.rows:
        return None
    rows, _, share, without = system.errors.runaways
    if len(ids) == 1:
        return Message("runaway.single", name=system.name)
    return Message(
        "runaway" if without is not None else "runaway.all",
        name=system.name,
        count=len(rows),
        rows=len(ids),
        ids=[ids[row] for row in rows[:5]],
        share=fixed(share, 0),
        rate=system.errors.rate,
        without=without,
    )


def shortened(phrase: str) -> Text:
    """A loop may run to thousands of syllables."""
    tokens = phrase.split(" ")
    if len(tokens) <= 2 * _LONGEST_PHRASE:
        return phrase
    return Message("phrase.long", start=" ".join(tokens[:_LONGEST_PHRASE]), length=len(tokens))


def sections(findings: "Findings", ids: Sequence[str], in_full: bool) -> Iterator[Section]:
    limit = None if in_full else _LISTED
    listed = [_errors(each.name, each.errors, limit) for each in findings.systems if each.errors]
    if kinds := findings.term_kinds:
        # The user's own terms were asked for, and so come first.
        listed.insert(0 if "terms" in kinds else len(listed), _terms(findings, limit))
    yield from listed
    if findings.formats:
        yield _formatting(findings, in_full)
    if findings.suspects:
        yield _suspects(findings, ids, limit)


def _errors(name: str, errors: "Errors", limit: int | None) -> Section:
    mix = [Message("errors.count", count=n, kind=kind) for kind, n in errors.classes.items() if n]
    rows: list[list[Text]] = [
        [
            str(times),
            shortened(wanted) if wanted else Message("errors.inserted"),
            shortened(given) if given else Message("errors.deleted"),
            Message(f"class.{kind}"),
        ]
        for wanted, given, kind, times in errors.confusions[:limit]
    ]
    head = heads("times", "reference", "hypothesis", "class")
    parts = _listed(Table(head, rows, left=(1, 2, 3)), len(errors.confusions))
    for part, pairs in errors.pairs.items():
        if pairs and limit is None:
            wanted, given, counts, total = errors.matrix(part)
            cells = [
                [value or _NOTHING, *(str(count or "·") for count in row)]
                for value, row in zip(wanted, counts, strict=True)
            ]
            corner = Message("matrix.corner")
            parts.append(Message("matrix.title", part=part, total=total))
            parts.append(Table([corner, *(value or _NOTHING for value in given)], cells))
        elif pairs and max(pairs.values()) > 1:
            commonest = islice(pairs.items(), _LISTED_PAIRS)
            said = [f"{a or _NOTHING} → {b or _NOTHING} ({count})" for (a, b), count in commonest]
            parts.append(Message("matrix.commonest", part=part, pairs=said))
    gist = Message("errors.mix", mix=mix) if mix else Message("errors.none")
    return Section(Message("errors.title", name=name), parts, gist)


def _terms(findings: "Findings", limit: int | None) -> Section:
    figures: list[list[Text]] = []
    slips: list[list[Text]] = []
    total = 0
    gone = Message("errors.deleted" if findings.is_speech else "terms.absent")
    added = Message("errors.inserted" if findings.is_speech else "terms.absent")
    for kind in findings.term_kinds:
        label = Message(f"terms.{kind}")
        for system in findings.systems:
            terms = system.terms[kind]
            figures.append([label, system.name, *_figures(terms.retrieval)])
            total += len(terms.slips)
            # Unasked, the misses of numbers and negations are among the confusions above.
            if limit is None or kind == "terms":
                for way, (term, instead, times) in terms.slips[:limit]:
                    sides: list[Text] = (
                        [term, instead or gone] if way == "missed" else [instead or added, term]
                    )
                    slips.append([label, system.name, str(times), *sides])
    head = heads("kind", "system", "times", "reference", "hypothesis")
    return Section(
        Message("terms.title"),
        [
            Table(heads("kind", "system", *_FIGURES), figures, left=(0, 1)),
            *([Message("terms.slips")] if slips else []),
            *_listed(Table(head, slips, left=(0, 1, 3, 4)), total),
        ],
    )


def _formatting(findings: "Findings", in_full: bool) -> Section:
    formats = findings.formats
    rows: list[list[Text]] = [
        [format_name(name), system.name, *_figures(each)]
        for name, figures in islice(formats.items(), None if in_full else _LISTED_MARKS)
        for system, each in zip(findings.systems, figures, strict=True)
    ]
    table = Table(heads("kind", "system", *_FIGURES), rows, left=(0, 1))
    parts = _listed(table, len(formats) * len(findings.systems))
    if "capitals" in formats:
        shares = [
            Message("formatting.share", name=system.name, share=system.formatting.case_accuracy)
            for system in findings.systems
            if system.formatting
        ]
        parts.append(Message("formatting.case", shares=shares))
    return Section(Message("formatting.title"), parts)


def format_name(name: str) -> Message:
    key = f"mark.{name}"
    return Message(key) if key in ENTRIES else Message("mark.other", mark=name)


def _suspects(findings: "Findings", ids: Sequence[str], limit: int | None) -> Section:
    suspects, systems = findings.suspects, len(findings.systems)
    rows: list[list[Text]] = [
        [
            ids[row],
            shortened(wanted) or _NOTHING,
            shortened(heard) or _NOTHING,
            f"{len(names)}/{systems}",
        ]
        for row, _, wanted, heard, names in suspects[:limit]
    ]
    table = Table(heads("row", "reference", "heard", "agreeing"), rows, left=(0, 1, 2))
    return Section(Message("suspects.title", count=len(suspects)), _listed(table, len(suspects)))


_FIGURES = ("recall", "precision", "right", "expected", "given")


def _figures(found: "Retrieval") -> list[Text]:
    rates = ("-" if rate is None else fixed(rate) for rate in (found.recall, found.precision))
    return [*rates, *map(str, (found.right, found.expected, found.given))]


def _listed(table: Table, total: int) -> list[Message | Table]:
    rest = total - len(table.rows)
    if not table.rows:
        return []
    return [table, Message("findings.more", count=rest)] if rest else [table]
