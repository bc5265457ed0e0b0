"""Kaldi's `text` file: an id, white space, then the text. A list's `1.` may be the id."""

import re
from collections.abc import Callable, Iterable

from amtiet.errors import InputError
from amtiet.readers import ids, speakers
from amtiet.readers.file import File, Format
from amtiet.readers.source import check_rows
from amtiet.readers.transcript import Transcript

_ITEM = r"(?i:câu|đoạn|dòng|tệp|file|audio|sentence|line|segment|sample|pred)"
_LIST_MARK = re.compile(
    rf"\s*(?:{_ITEM} (?=\d)|[(\[]|(?P<hash>#))?(?P<key>\d{{1,7}}|[a-zA-Z](?=[.)]))"
    # Typed in haste, `1.Xin chào` has no space. `1.wav` is a file.
    rf"(?:(?(hash)[.:]?|(?:[.):/\]]| [-–](?! \d)))(?:\s+|$)"
    rf"|(?<=\d)[.,)](?!{ids.AUDIO}|txt)(?=[^\W\d_]+(?!\w)))"
)
# What a script prints: `[a_1] text`, `ghi âm 1.wav: text`, or Festival's `( a_1 "text" )`.
_PRINTED = (
    r'\[([^\s\]]+)\]:?(?:\s+|$)(.*)|\( ?(\S+) "(.*)" ?\)\s*'
    rf"|([^\t|]{{1,200}}?\.{ids.AUDIO})(?::| [-=]>| [-–→])(?:\s+|$)(.*)"
)
_ARROWS = ("->", "=>", "→", "=", "-", "–", ":")


def split(line: str) -> tuple[str, str]:
    if item := _LIST_MARK.match(line):
        return item["key"], line[item.end() :]
    key, *text = line.split(maxsplit=1)
    if (key[0] in "[(" or key.isalpha()) and (printed := re.fullmatch(_PRINTED, line)):
        name, rest = (part for part in printed.groups() if part is not None)
        if ids.are_never_words([name]) and not speakers.is_label(line):
            return name, rest
    return key.removesuffix(":"), "".join(text)


def is_list(file: File) -> bool:
    return len(file.opening) > 1 and all(map(_LIST_MARK.match, file.opening))


def may_be_key(token: str) -> bool:
    """Also `b`, `spk_a` and `dQwvWgXcQ`, though segmented text has `anh_em`."""
    plain = token.isascii() and token[:1].isalnum() and token[-1:].isalnum() and " " not in token
    coded = plain and (len(token) == 1 or len(token) > 7 or "_" in token or "-" in token)
    return coded or ids.could_be_id(token)


def recognises(file: File) -> bool:
    if not any(ids.could_be_id(split(line)[0]) for line in file.opening[:5]):
        return False
    keys = [split(line)[0] for line in file.opening]
    numbers = "".join(keys).isdecimal()
    if all(map(speakers.is_label, file.opening)) or (file.verbatim and numbers):
        return False
    # A tab is no part of speech.
    cells = [line.partition("\t") for line in file.opening]
    tabbed = any(text.strip() for _, _, text in cells) and len(set(keys)) == len(keys)
    # Days and call signs are written `01`, `02` too.
    sayable = numbers and max(map(len, keys)) < 3 and not is_list(file)
    return (ids.are_never_words(keys) and not sayable) or (
        tabbed and all(ids.could_be_id(c[0].strip()) for c in cells)
    )


def read(file: File) -> Transcript:
    side = read_keyed(file, file.filled_lines(), split, is_sure=bool(file.reading.format))
    for arrow in _ARROWS:
        if len(side.texts) > 1 and all(f"{text} ".startswith(f"{arrow} ") for text in side.texts):
            side = side.with_texts([text[len(arrow) :].lstrip() for text in side.texts])
    # The numbers of a list that starts over name no row.
    return side._replace(ids=None) if (side.ids or []).count("1") > 1 and is_list(file) else side


def read_keyed(
    file: File,
    lines: Iterable[tuple[int, str]],
    cut: Callable[[str], tuple[str, str]],
    *,
    is_sure: bool,
) -> Transcript:
    """One row for each line. Unless the format is sure, a line's key must look like the others."""
    numbers, keys, texts = [], [], []
    for number, line in lines:
        key, text = cut(line)
        numbers.append(number)
        keys.append(ids.clean(key))
        texts.append(text)
    check_rows(file.name, len(keys))
    odd = [at for at, key in enumerate(keys) if not key or not (is_sure or may_be_key(key))]
    # Ids that are plain words were matched with another file's, and pairing will check them.
    if odd and (2 * len(odd) < len(keys) or "" in keys):
        raise InputError("line_without_id", file=file.name, line=numbers[odd[0]])
    return Transcript(file.name, texts, numbers, keys)


FORMAT = Format("kaldi", (), recognises, read)
