"""How the input was read, in English."""

from typing import Any

from amtiet.readers.transcript import Note, counted, listing

_FORMATS = {
    "lines": "plain lines",
    "kaldi": "Kaldi (id text)",
    "trn": "NIST trn (text (id))",
    "csv": "CSV",
    "tsv": "TSV",
    "jsonl": "JSON Lines",
    "xlsx": "XLSX",
    "srt": "SRT subtitles",
    "vtt": "WebVTT subtitles",
    "timed": "timed transcript",
}
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1258": "Windows-1258"}
_SENTENCES = {
    "paired_by_id": "Paired {rows} by id.",
    "paired_by_position": "Paired {rows} by position.",
    "paired_in_table": "Paired {rows} as they stand in the table.",
    "paired_as_document": "Each side is scored as one document.",
    "repeated_ids": "Warning: these ids are on several rows, and each row counts: {ids}.",
    "missing_scored_empty": "{file}: missing, and scored as empty: {ids}.",
    "extra_ignored": "{file}: left out, having no reference: {ids}.",
    "trailing_blank_lines": "{file}: blank lines at the end, not counted: {count}.",
    "last_rows_empty": "{file}: rows at the end that count as empty: {count}.",
    "possible_shift": "Warning: {file} seems out of step with the other file from line {line}.",
    "not_data": "{file}: skipped as a title, header or footer: line {lines}.",
    "short_rows": "{file}: the last cells are missing, and count as empty, on line {lines}.",
    "speaker_labels": "{file}: labels that name the speaker, not scored: {count}.",
    "scrolling_captions": "{file}: lines that only repeat as captions scroll, read once: {count}.",
}


def sentence(note: Note) -> str:
    details = dict(note.details)
    if note.code in ("read_text", "read_table"):
        return _file(details)
    for name in details.keys() & {"ids", "lines"}:
        details[name] = listing(details[name], details["count"])
    if "rows" in details:
        details["rows"] = counted(details["rows"], "row")
    return _SENTENCES[note.code].format(**details)


def _file(details: dict[str, Any]) -> str:
    parts = [_FORMATS[details["format"]], _ENCODINGS.get(details["encoding"])]
    if details.get("sheet"):
        parts.append(f"sheet {details['sheet']}")
    if details["format"] in ("csv", "tsv", "xlsx"):
        line = details["header_line"]
        parts.append(f"header on line {line}" if line else "no header")
    parts.append(counted(details["rows"], "cue" if details["format"] in ("srt", "vtt") else "row"))
    columns = {
        "id": [details["id"]] if details.get("id") else [],
        "reference": details.get("references"),
        "hypothesis": details.get("hypotheses"),
        "not used": details.get("unused"),
        "other sheets": [
            sheet["name"]
            for sheet in details.get("sheets", ())
            if sheet["name"] != details["sheet"]
        ],
    }
    chosen = "".join(f"; {role}: {listing(names)}" for role, names in columns.items() if names)
    side = "Table" if details["side"] == "both" else details["side"].capitalize()
    return f"{side} {details['file']}: {', '.join(filter(None, parts))}{chosen}."
