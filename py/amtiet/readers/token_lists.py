"""Texts that were saved as lists, as JSON and Python write them: `['xin', 'chào']`."""

import re
from collections.abc import Iterable, Sequence

from amtiet.errors import InputError
from amtiet.readers.questions import settled
from amtiet.readers.source import Reading
from amtiet.readers.transcript import Transcript

EXAMPLE = "['xin', 'chào']"
_OPENINGS = ("['", '["', "{'", '{"', "[{")
_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
# What a pipeline of Transformers returns, printed as it is: `{'text': 'xin chào'}`.
_RESULT = rf"""\[?\{{['"]\w*text['"]: ?({_STRING})(?:, ?['"]chunks['"]: ?\[.*\])?\}}\]?"""


def parse(text: str) -> list[str] | None:
    """The strings of a list, with or without commas, since NumPy prints none."""
    text = text.strip()
    if "{" in text[:2] and (result := re.fullmatch(_RESULT, text)):
        return [_unquoted(result[1])]
    if text[:1] + text[-1:] != "[]" or re.sub(_STRING, "", text[1:-1]).replace(",", "").strip():
        return None
    return [_unquoted(string) for string in re.findall(_STRING, text)]


def _unquoted(string: str) -> str:
    if "\\" not in string:
        return string[1:-1]
    escaped = string[1:-1].encode("latin-1", "backslashreplace")
    text = re.sub(rb"\\(?![\\'\"ntuUx])", rb"\\\\", escaped).decode("unicode_escape", "replace")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def joined(side: Transcript, reading: Reading) -> Transcript:
    """The side with each list made one text, if its texts are lists."""
    if reading.format == "lines" or not any(text.startswith(_OPENINGS) for text in side.texts[:50]):
        return side
    lists = [parse(text) if text.strip() else [] for text in side.texts]
    found = [items for items in lists if items is not None]
    if 2 * sum(map(bool, found)) <= sum(len(text) > 2 for text in side.texts):
        return side
    if len(found) < len(lists):
        line = side.lines[lists.index(None)]
        raise InputError("bad_line", file=side.file, line=line, expected=EXAMPLE)
    shown = zip(side.lines, side.texts, strict=True)
    if hold_phrases(found) and not are_tokens(reading, side.file, shown):
        return side.with_texts([items[0] if items else "" for items in found])
    return side.with_texts(list(map(joint(found).join, found)))


def joint(lists: Iterable[Sequence[str]]) -> str:
    """Letters and subwords bring their own spaces, as in `[" ch", "ào"]`. Words do not."""
    return "" if any(item[:1] == " " for items in lists for item in items[1:]) else " "


def hold_phrases(lists: Sequence[Sequence[str]]) -> bool:
    """Whether some list has several items, and spaces within them."""
    return any(len(items) > 1 and " " in "".join(map(str.strip, items)) for items in lists)


def are_tokens(reading: Reading, file: str, shown: Iterable[tuple[object, str]]) -> bool:
    return settled("token_lists", reading.token_lists, "ambiguous_lists", file, shown)
