"""Arguments that would give a figure, though they are not what the caller meant to score."""

import os
import re

from amtiet.errors import InputError

_FILE_NAME = (
    r"(?i).*\w\.(?:txt|[ct]sv|jsonl?|xlsx|srt|vtt|ass|trn|[sc]tm|ref|hyp)"
    r"|[\w.:~-]*[/\\].*\.[a-z]{2,4}"
)
_SAMPLE_ROWS = 100


def check_not_paths(references: list[str], systems: dict[str, list[str]]) -> None:
    sides = {"references": references, **systems}
    few = {name: rows for name, rows in sides.items() if 0 < len(rows) <= _SAMPLE_ROWS}
    # A bare word is taken for a path only if every side names something on the disk.
    on_disk = len(few) == len(sides) and all(_exists(rows[0]) for rows in few.values())
    for name, rows in few.items():
        if (on_disk and all(map(_exists, rows))) or all(map(_is_file_name, rows)):
            raise InputError("wrong_type", "path_as_text", name=name, path=rows[0])


def _exists(text: str) -> bool:
    return len(text) < 1000 and any(map(str.isalnum, text)) and os.path.exists(text)  # noqa: PTH110


def _is_file_name(text: str) -> bool:
    if "." not in text[-6:] or len(text) > 1000 or "://" in text:
        return False
    return bool(re.fullmatch(_FILE_NAME, text)) and (" " not in text or _exists(text))


def check_not_tokens(columns: list[list[str]], systems: dict[str, list[str]], fewest: int) -> None:
    """`["tôi", "đi", "học"]` would be three references, each far shorter than the hypothesis.

    Rows with under `fewest` of them, on average, are taken as given.
    """
    if len(columns) < 2:
        return
    rows = [set(row) for row in zip(*(column[:_SAMPLE_ROWS] for column in columns), strict=True)]
    if any("" in row for row in rows):  # A missing reference, which no tokeniser gives.
        return
    length = _mean([len(text.split()) for row in rows for text in row])
    heard = max(
        (_mean([len(t.split()) for t in h[:_SAMPLE_ROWS]]) for h in systems.values()), default=0
    )
    count = _mean(list(map(len, rows)))
    fit_together = 2 * length <= heard <= 3 * length * count
    if length < 2 and count >= fewest and (fit_together or (count > 3 and length == 1)):
        raise InputError("wrong_type", "tokens")


def _mean(numbers: list[int]) -> float:
    return sum(numbers) / (len(numbers) or 1)
