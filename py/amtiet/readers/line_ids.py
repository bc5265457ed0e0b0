"""Lines that open or close with what could be an id or could be speech, such as `12` or `A3`."""

import re
from collections.abc import Callable, Sequence, Set

from amtiet.readers import ids
from amtiet.readers.file import File, Format
from amtiet.readers.formats import kaldi, trn
from amtiet.readers.pairing.drift import likeness
from amtiet.readers.questions import settled

# For each file, the candidate and the text of each of its opening lines.
_Rows = dict[File, list[tuple[str, str]]]

# Amounts, shares, dates and times are written for people.
_QUANTITY = (
    r"\d{1,3}(\.\d{3})+\w{0,3}|\d+([,:/]\d+)+|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{2,4}"
    r"|\d{1,2}[hg]\d{0,2}|\d+(k|tr|đ|kg|km|m)"
)
# Nobody dictates a count this long, one number to a line.
_LONG_LIST = 20
_MANY = 8
_RANDOM = r"(?=.{7}).*(?:[a-z]\d+[A-Za-z]|\d[a-z]+\d|[A-Z][a-z]+[A-Z]{2})"
_PROBED_LINES = 12
_MARGIN = 0.25


def formats_with_ids(plain: Sequence[File], known: Set[str]) -> dict[File, Format]:
    """Those of the plain files whose lines have ids. `known` are the other files' ids."""
    found: dict[File, Format] = {}
    for form, split in ((trn.FORMAT, trn.split), (kaldi.FORMAT, kaldi.split)):
        doubtful: _Rows = {}
        for file in plain:
            if file in found or not _worth_a_look(file, split, known):
                continue
            rows = list(map(split, file.opening))
            keys = [key for key, _ in rows]
            # A system that heard nothing still writes the ids of a reference that has text.
            has_text = plain[0] in doubtful or any(text for _, text in rows)
            fit = _may_be_ids(keys) or (form is kaldi.FORMAT and kaldi.is_list(file))
            if _are_known(keys, known):
                found[file] = form
            elif fit and has_text and not file.verbatim:
                doubtful[file] = rows
        everywhere = len(doubtful) == len(plain) > 1
        found |= dict.fromkeys(_settle(doubtful, everywhere=everywhere), form)
    return found


def _worth_a_look(file: File, split: Callable[[str], tuple[str, str]], known: Set[str]) -> bool:
    keys = [split(line)[0] for line in file.opening[:_PROBED_LINES]]
    return 2 * sum(key in known or kaldi.may_be_key(key) for key in keys) > len(keys)


def _are_known(keys: list[str], known: Set[str]) -> bool:
    """A table's rows are numbered whatever was said, so its `1` proves nothing of `1` or `01`."""
    padded = any(
        re.match(r"0\d\d", key) or (re.match(r"0\d", key) and key in known) for key in keys
    )
    padded = padded or (len(keys) >= _MANY and "01" in keys)
    shared = [key for key in keys if ids.bare(ids.clean(key)) in known]
    return 2 * sum(padded or not key.isdecimal() for key in shared) > len(keys)


def _may_be_ids(keys: list[str]) -> bool:
    fit = [key for key in keys if kaldi.may_be_key(key) and not re.fullmatch(_QUANTITY, key)]
    enough = 3 * len(fit) >= 2 * len(keys) if len(keys) > 3 else len(fit) == len(keys)
    return enough and len(fit) > 1 and 10 * len(set(fit)) >= 8 * len(fit)


def _settle(doubtful: _Rows, *, everywhere: bool) -> list[File]:
    if not doubtful:
        return []
    first, *others = doubtful.values()
    gains = [gain for rows in others if (gain := _gain_by_id(first, rows)) is not None]
    if everywhere and gains and all(abs(gain) > _MARGIN for gain in gains):
        # The files hold the same candidates in another order, and the texts went along or stayed.
        if all(gain > 0 for gain in gains):
            return list(doubtful)
        if all(gain < 0 for gain in gains):
            return []
    if everywhere and all(_is_plainly_keyed(*each) for each in doubtful.items()):
        return list(doubtful)
    # A short list that every file has word for word is right under either reading.
    agree = everywhere and len({"\n".join(file.opening).lower() for file in doubtful}) == 1
    is_list = any(map(kaldi.is_list, doubtful))
    if is_list and agree and len(first) < 4:
        return []
    if not (gains or is_list or any(map(_is_suspect, doubtful.values()))):
        return []
    return [
        file
        for file in doubtful
        if settled(
            "line_ids", file.reading.line_ids, "ambiguous_ids", file.name, file.filled_lines()
        )
    ]


def _gain_by_id(first: list[tuple[str, str]], second: list[tuple[str, str]]) -> float | None:
    """How much more alike the texts are by candidate than by position, where those differ."""
    texts, keys = dict(second), dict(first).keys()
    if [key for key in keys if key in texts] == [key for key in texts if key in keys]:
        return None
    gains = [
        likeness(text, texts[key]) - likeness(text, beside)
        for (key, text), (other, beside) in zip(first, second, strict=False)
        if key != other and key in texts
    ]
    return sum(gains) / (len(gains) or 1)


def _is_plainly_keyed(file: File, rows: list[tuple[str, str]]) -> bool:
    """A long numbered list, one numbered as `Câu 1:`, or random strings such as `dQw4w9WgXcQ`."""
    keys = {key for key, _ in rows}
    if not ids.count_up(keys):
        return len(keys) >= _MANY and 2 * sum(bool(re.match(_RANDOM, key)) for key in keys) > len(
            keys
        )
    named = len(keys) > 3 and all(line.lstrip()[:4].lower() == "câu " for line in file.opening)
    unspoken = "1" in keys or any(key.startswith("0") or not key.isdecimal() for key in keys)
    return named or (len(keys) >= (_MANY if "01" in keys else _LONG_LIST) and unspoken)


def _is_suspect(rows: list[tuple[str, str]]) -> bool:
    """A few lines may open with a number by chance, but not with one number after another."""
    keys = [key for key, _ in rows if kaldi.may_be_key(key)]
    if all(len(key) == 1 and key.isalpha() for key in keys):
        return len(keys) > 2 and keys == sorted(keys)
    if all(re.fullmatch(r"0\d{1,5}|\d{17,}", key) for key in keys) or ids.is_one_series(keys):
        return True
    if ids.count_up(set(keys)):
        from_one = min(ids.last_number(key) or 0 for key in keys) < 2
        return len(keys) > (1 if from_one else 2)
    small = all(key.isdecimal() and len(key) < 4 for key in keys)
    return len(keys) >= (_MANY if small and keys != ids.in_natural_order(keys) else 4)
