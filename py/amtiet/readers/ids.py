"""Tells utterance ids from words that merely look like them (`COVID-19`, `U23`, `2024`)."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from amtiet.errors import InputError
from amtiet.readers.transcript import Transcript

# Cuts a line into what may be its id ("" if nothing may) and its text.
Splitter = Callable[[str], tuple[str, str]]

_DIGITS = re.compile(r"\d+")
# Amounts, dates, times, phone numbers and list numbers: all of them open ordinary sentences.
_NUMBER = re.compile(r"[-+(]?\d[\d.,:/]*[.,:)%]?|\d{1,4}-\d{1,4}(-\d{1,4})?")
_NEVER_A_WORD = re.compile(
    r"[a-z\d]_\d|\d_[a-z]|\d-\d{3,}-\d|^0\d{2,5}$|^(utt|seg|sent|id)[-_]?\d|\.(wav|mp3|flac|m4a|ogg)$",
    re.IGNORECASE | re.ASCII,
)
_ID_CHARACTERS = re.compile(r"[\w./\\][\w.:/\\@#+=-]*(?<![.:])|[^\t|]+\.(wav|mp3|flac|m4a|ogg)")
# No text starts this many lines in a row with a different code each.
_MANY = 8


def clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.strip())


def could_be_id(token: str) -> bool:
    return (
        len(token) < 300
        and bool(_ID_CHARACTERS.fullmatch(token))
        and bool(_DIGITS.search(token) or _NEVER_A_WORD.search(token))
    )


def may_be_shared(token: str) -> bool:
    """Also `spk_a` and `dQwvWgXcQ`, though segmented text has `anh_em` and news has `Microsoft`."""
    return could_be_id(token) or (
        token.isascii()
        and not token.startswith("[")
        and (len(token) > 7 or "_" in token or "-" in token[1:])
    )


def shape(token: str) -> str:
    return _DIGITS.sub("0", token)


def are_ids(tokens: Sequence[str]) -> bool:
    """Whether one file's candidates, one from each line, are ids whatever the other files hold.

    A few lines may lack one: reading then names them, where plain lines would score ids as words.
    """
    codes = [
        token
        for token in tokens
        if could_be_id(token) and (not _NUMBER.fullmatch(token) or _NEVER_A_WORD.search(token))
    ]
    distinct = set(codes)
    if 3 * len(codes) < 2 * len(tokens) or not codes:
        return False
    if all(map(_NEVER_A_WORD.search, distinct)):
        return True
    if 2 * len(distinct) <= len(codes) or len(distinct) < 2:
        return False
    commonest, times = Counter(map(shape, distinct)).most_common(1)[0]
    one_series = times == len(distinct) and commonest[0].isalpha()
    return len(distinct) >= _MANY or (
        one_series and (sum(map(str.isalpha, commonest)) > 2 or _count_up(distinct))
    )


def shared_ids(name: str, files: list[list[str]]) -> bool:
    """Whether candidates that prove nothing alone are ids, since all the files have the same."""
    first, *others = files
    known = set(first)
    if not others or len(known) < 2 or "" in known:
        return False
    if any(10 * len(set(tokens)) < 9 * len(tokens) for tokens in files):
        return False
    if any(3 * len(known.intersection(tokens)) < 2 * len(known) for tokens in others):
        return False
    if not all(map(may_be_shared, known)):
        return False
    if len(known) >= _MANY or any(tokens != first and set(tokens) == known for tokens in others):
        return True
    if len(known) > 2 and _count_up(known):
        raise InputError(
            "ambiguous_ids",
            f"The lines of {name} are numbered ({', '.join(first[:3])}), and the numbers could be "
            "ids or text. Choose with --format kaldi (`id text`), trn (`text (id)`) or lines.",
            file=name,
            ids=first[:3],
        )
    return False


def read_keyed(name: str, lines: list[str], split: Splitter, *, guessed: bool) -> Transcript:
    """One row for each line that is not blank. A guessed format must hold on every line."""
    texts, numbers, ids = [], [], []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        key, text = split(line)
        key = clean(key)
        if not key or (guessed and not may_be_shared(key)):
            raise InputError(
                "line_without_id",
                f"{name}, line {number}: this line has no id, unlike the others. Give it one, "
                "join it to the line above, or use --format lines if the file has no ids.",
                file=name,
                line=number,
            )
        texts.append(text)
        numbers.append(number)
        ids.append(key)
    return Transcript(name, texts, numbers, ids)


def _count_up(tokens: set[str]) -> bool:
    numbers = sorted(
        int(_DIGITS.findall(token)[-1][-18:]) for token in tokens if _DIGITS.search(token)
    )
    return len(numbers) == len(tokens) and all(b - a == 1 for a, b in pairwise(numbers))
