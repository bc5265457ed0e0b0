"""Two systems side by side, in words."""

from itertools import zip_longest

from amtiet.analysis.head_to_head import HeadToHead, LengthBand
from amtiet.messages import Message
from amtiet.reports.report import Section, Table, Text
from amtiet.reports.verdicts import score_text


def section(found: HeadToHead, metric: str) -> Section:
    first, second = found.systems
    lengths: list[list[Text]] = [
        [length_label(band), str(band.rows), *map(score_text, band.scores)]
        for band in found.by_length
    ]
    leads = ([f"{ngram} (+{lead})" for ngram, lead in each] for each in found.ngrams)
    parts: list[Message | Table] = [
        outcome(found, metric),
        Message("duel.by_length", metric=metric),
        Table([Message("duel.syllables"), Message("duel.row_count"), first, second], lengths),
    ]
    if rows := list(zip_longest(*leads, fillvalue="")):
        parts += [Message("duel.ngrams"), Table([first, second], rows, left=(0, 1))]
    return Section(Message("duel.title", first=first, second=second), parts)


def outcome(found: HeadToHead, metric: str) -> Message:
    first, second = found.systems
    return Message("duel.rows", first=first, second=second, metric=metric, **found._asdict())


def length_label(band: LengthBand) -> str:
    return f"{band.shortest}+" if band.longest is None else f"{band.shortest}–{band.longest}"
