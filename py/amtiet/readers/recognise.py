"""Works out each file's format from its name, its content and the files beside it."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from amtiet.errors import InputError
from amtiet.readers import (
    delimited,
    ids,
    jsonl,
    kaldi,
    lines,
    numbered,
    speakers,
    subtitles,
    timed,
    trn,
)
from amtiet.readers.source import Format, Source, check_rows, check_size, decode, split_lines
from amtiet.readers.table import Table
from amtiet.readers.transcript import Note, Transcript

_BY_ENDING: dict[str, Format] = {
    "csv": "csv",
    "tsv": "tsv",
    "jsonl": "jsonl",
    "ndjson": "jsonl",
    "json": "jsonl",
    "trn": "trn",
    "srt": "srt",
    "vtt": "vtt",
}
_SPLITTERS: dict[Format, ids.Splitter] = {"trn": trn.split, "kaldi": kaldi.split}
# A zip archive, and the container of .xls files and of workbooks with a password.
_WORKBOOK_OPENINGS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENT_ENDINGS = (".doc", ".docx", ".odt", ".pdf")
_MARKUP_OPENINGS = ("{\\rtf", "<?xml", "<!doctype", "<html", "<tt ", "<tt>")
# `Vi?t` was saved in a code page that lacks the letter, and `Viá»‡t` was opened in one.
_DAMAGED = re.compile("[A-Za-z][?\ufffd]+[a-z]|á[º»]")
_SAMPLE_LINES = 500


class Opened(NamedTuple):
    """A file whose format is known."""

    name: str
    format: Format | Literal["xlsx"]
    encoding: str | None
    content: Transcript | list[Table]


class _Text(NamedTuple):
    name: str
    encoding: str | None
    lines: list[str]
    format: Format | None
    # The format rests on the look of the lines alone.
    guessed: bool = False
    # What the lines showed of their form, beyond the format.
    delimiter: str | None = None
    split: ids.Splitter | None = None


def open_all(sources: Sequence[Source], chosen: Format | None, notes: list[Note]) -> list[Opened]:
    opened: dict[int, Opened] = {}
    texts: dict[int, _Text] = {}
    for at, source in enumerate(sources):
        check_size(source)
        if source.name.lower().endswith(_DOCUMENT_ENDINGS):
            raise _formatted(source.name)
        if isinstance(source.content, bytes) and source.content.startswith(_WORKBOOK_OPENINGS):
            from amtiet.readers import xlsx

            opened[at] = Opened(source.name, "xlsx", None, xlsx.read(source.name, source.content))
        else:
            texts[at] = _recognise(source, chosen, alone=len(sources) == 1)
    shared = _shared_format(list(texts.values()))
    for at, text in texts.items():
        kind = text.format or shared
        opened[at] = Opened(text.name, kind, text.encoding, _parse(text, kind, notes))
    return [opened[at] for at in range(len(sources))]


def _recognise(source: Source, chosen: Format | None, *, alone: bool) -> _Text:
    content, encoding = decode(source)
    text = _Text(source.name, encoding, split_lines(source.name, content), None)
    opening = _opening(text.lines)
    _, dot, ending = source.name.lower().rpartition(".")
    named = _BY_ENDING.get(ending) if dot else None
    if subtitles.recognises(opening) and (named in ("srt", "vtt") or not chosen):
        return text._replace(format="vtt" if subtitles.is_webvtt(opening) else "srt")
    if chosen or not opening:
        return text._replace(format=chosen or "lines")
    _check_is_plain(source.name, opening)
    if named:
        return text._replace(format=named)
    if timed.recognises(opening) and not _is_grid(opening, "\t", least=2):
        return text._replace(format="timed")
    if jsonl.recognises(opening):
        return text._replace(format="jsonl")
    if delimited.recognises(opening):
        return text._replace(format="csv")
    # A file that comes alone has to be a table, so its columns are offered if it has any.
    if alone and any("\t" in line.strip() for line in opening):
        return text._replace(format="tsv")
    if alone and any(all(mark in line for line in opening) for mark in ",;"):
        return text._replace(format="csv")
    if speakers.take_turns(opening):
        return text._replace(format="lines")
    return _by_columns(text, opening) or text


def _by_columns(text: _Text, opening: list[str]) -> _Text | None:
    """The format of lines that hold more than a text: an id, or further cells."""
    for kind, split in _SPLITTERS.items():
        if ids.are_ids([split(line)[0] for line in opening]):
            # Columns after the id are not one text.
            columns = kind == "kaldi" and _is_grid(opening, "\t", least=2)
            return text._replace(format="tsv" if columns else kind, guessed=True)
    if numbered.recognises(opening) and not _is_grid(opening, "\t", least=2):
        return text._replace(format="kaldi", guessed=True, split=numbered.split)
    for mark in "\t|;,":
        if all(mark in line for line in opening):
            keys = [line.partition(mark)[0].strip() for line in opening]
            # Sentences hold commas and semicolons too, so those need surer ids.
            if ids.are_ids(keys) or (
                mark in "\t|" and _is_grid(opening, mark, 1) and all(map(ids.could_be_id, keys))
            ):
                return text._replace(format="csv", delimiter=mark)
    # A sentence beside a sentence is a source with its translation, or two references.
    if _is_grid(opening, "\t", least=1):
        paired = sum(all(" " in part.strip() for part in line.split("\t")) for line in opening)
        if paired > max(1, len(opening) / 2):
            return text._replace(format="tsv")
    return None


def _check_is_plain(name: str, opening: list[str]) -> None:
    if opening[0].lstrip()[:10].lower().startswith(_MARKUP_OPENINGS):
        raise _formatted(name)
    sample = " ".join(line[:500] for line in opening[:50])
    damaged = [word for word in sample.split() if _DAMAGED.search(word) and "=" not in word]
    if len(damaged) > 2 and 10 * len(damaged) > sample.count(" "):
        raise InputError(
            "damaged_accents",
            f"{name} has lost its Vietnamese letters, as in {damaged[0]}. Save it again from the "
            'original as UTF-8 (in Excel, "CSV UTF-8" or .xlsx), or score it as it is by naming '
            "its --format.",
            file=name,
            word=damaged[0],
        )


def _formatted(name: str) -> InputError:
    return InputError(
        "formatted_document",
        f"{name} is a formatted document. Save it as plain text in UTF-8, as .srt or .vtt "
        "subtitles, or as an .xlsx workbook.",
        file=name,
    )


def _opening(all_lines: list[str]) -> list[str]:
    return list(islice(filter(str.strip, all_lines), _SAMPLE_LINES))


def _is_grid(opening: list[str], mark: str, least: int) -> bool:
    counts = {line.count(mark) for line in opening}
    return len(counts) == 1 and least <= counts.pop() and 2 * mark not in opening[0]


def _shared_format(texts: list[_Text]) -> Format:
    """The format of the files that say nothing of their own."""
    if all(text.format for text in texts):
        return "lines"
    for kind, split in _SPLITTERS.items():
        peers = [text for text in texts if text.format in (None, kind)]
        # Most files of text are ruled out by their first lines, without reading the rest.
        if all(
            ids.may_be_shared(key)
            for text in peers
            for key, _ in map(split, _opening(text.lines[:20]))
        ) and ids.shared_ids(
            peers[0].name,
            [[split(line)[0] for line in text.lines if line.strip()] for text in peers],
        ):
            return kind
    return "lines"


def _parse(text: _Text, kind: Format, notes: list[Note]) -> Transcript | list[Table]:
    if kind in ("csv", "tsv"):
        usual = text.delimiter or ("\t" if kind == "tsv" else ",")
        return [delimited.read(text.name, text.lines, usual)]
    if kind == "jsonl":
        return [jsonl.read(text.name, text.lines)]
    if kind in ("srt", "vtt"):
        return subtitles.read(text.name, text.lines, notes)
    check_rows(text.name, len(text.lines))
    if kind == "timed":
        return timed.read(text.name, text.lines, notes)
    if split := text.split or _SPLITTERS.get(kind):
        return ids.read_keyed(text.name, text.lines, split, guessed=text.guessed)
    return lines.read(text.name, text.lines)
