"""What a reader typed or chose in a figure, checked and made ready for the core."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from amtiet.errors import InputError
from amtiet.fast.bulk_pairs import packed_pair
from amtiet.fast.bulk_text import bulk_normaliser, unpack_rows
from amtiet.fast.dictionary_index import LongestMatch, entry_syllables
from amtiet.fast.pauses import marked_lines
from amtiet.limits import MAX_LESSON_CHARACTERS
from amtiet.segmentation.toy_dictionary import TOY_DICTIONARY
from amtiet.segmentation.units import Segmenter
from amtiet.text import BLEU_STEPS, WER_STEPS, Steps

# A letter typed with combining marks takes up to this many code points.
_MOST_CODE_POINTS_A_LETTER = 3


def check_length(field: str, text: str, limit: int = MAX_LESSON_CHARACTERS) -> None:
    length = len(text)
    if limit < length <= limit * _MOST_CODE_POINTS_A_LETTER:
        length = len(unicodedata.normalize("NFC", text))
    if length > limit:
        raise InputError("field_too_long", field=field, length=length, limit=limit)


def read_syllables(
    field: str, text: str, steps: Steps = BLEU_STEPS, limit: int = MAX_LESSON_CHARACTERS
) -> list[str]:
    check_length(field, text, limit)
    return bulk_normaliser(steps).syllables(text)


def require_syllables(
    field: str, text: str, steps: Steps = BLEU_STEPS, limit: int = MAX_LESSON_CHARACTERS
) -> list[str]:
    syllables = read_syllables(field, text, steps, limit)
    if not syllables:
        raise InputError("field_empty", field=field)
    return syllables


def read_pair(
    reference: str, hypothesis: str, steps: Steps = WER_STEPS, *, pauses: bool = False
) -> tuple[list[str], list[str]]:
    """The syllables of both, as the scorer reads them. `pauses` marks those for `tokenise`."""
    check_length("reference", reference)
    check_length("hypothesis", hypothesis)
    packed = packed_pair(reference, hypothesis, steps)
    lines = (
        marked_lines(iter(packed), 1) if pauses and steps.punctuation else map(unpack_rows, packed)
    )
    (wanted,), (given,) = lines
    return wanted.split(), given.split()


def read_rows(limit: int, **fields: str) -> list[list[str]]:
    """The lines of several fields that pair line by line. A line blank in all is no row."""
    for field, text in fields.items():
        check_length(field, text)
    reference_field, reference = next(iter(fields.items()))
    if not reference.strip():
        raise InputError("field_empty", field=reference_field)
    expected = _line_count(reference)
    for field, text in fields.items():
        # A system may end in rows that were left empty on purpose.
        if not (found := _line_count(text)) <= expected <= text.count("\n") + 1:
            raise InputError("field_rows_differ", field=field, rows=found, expected=expected)
    lines = zip(*(text.split("\n") for text in fields.values()), strict=False)
    rows = [row for row in lines if "".join(row).strip()]
    if len(rows) > limit:
        raise InputError("field_too_many_rows", field=reference_field, rows=len(rows), limit=limit)
    return [list(field_lines) for field_lines in zip(*rows, strict=True)]


def _line_count(text: str) -> int:
    """Up to the last line that is not blank."""
    return text.rstrip().count("\n") + 1 if text.strip() else 0


def choose_matcher(
    dictionary: str, added: Sequence[str], removed: Sequence[str], *, from_right: bool = False
) -> LongestMatch:
    """Longest match over the empty dictionary, or over the toy one as the reader edited it."""
    check_length("added", "".join(added))
    kept = [entry for entry in TOY_DICTIONARY if entry not in removed]
    return _longest_match(() if dictionary == "empty" else (*kept, *added), from_right)


def choose_segmenter(
    dictionary: str, added: Sequence[str] = (), removed: Sequence[str] = ()
) -> Segmenter:
    if dictionary == "trained":
        check_length("added", "".join(added))
        return _trained(tuple(filter(entry_syllables, added)))
    return choose_matcher(dictionary, added, removed)


@lru_cache(maxsize=8)
def _longest_match(entries: tuple[str, ...], from_right: bool) -> LongestMatch:
    return LongestMatch(entries, from_right=from_right)


@lru_cache(maxsize=2)
def _trained(own_words: tuple[str, ...]) -> Segmenter:
    from amtiet.segmentation.trained import TrainedSegmenter  # Off the start-up path.

    return TrainedSegmenter(own_words)
