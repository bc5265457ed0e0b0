"""A written syllable's initial, vowel, final and tone, and which of them a mistake changed."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from amtiet.text.spelling import is_syllable
from amtiet.text.tones import remove_tone

_TONES = {"\u0300": "huyền", "\u0301": "sắc", "\u0309": "hỏi", "\u0303": "ngã", "\u0323": "nặng"}
_SYLLABLE = re.compile("(qu|gi|ngh?|[cgknpt]h|tr|[b-dđghk-npr-tvx]|)([aăâeêioôơuưy]+)([a-z]*)")
# One sound, spelt by the vowel that follows.
_SAME_SOUND = {"k": "c", "gh": "g", "ngh": "ng"}


class Parts(NamedTuple):
    """As spelt, so the glides of `hoa` and `tai` are part of the vowel. "" is no consonant."""

    initial: str
    vowel: str
    final: str
    tone: str


PARTS = Parts._fields
# The part, what the reference has in it, and what the hypothesis has.
Change = tuple[str, str, str]


@lru_cache(maxsize=20_000)
def split_syllable(syllable: str) -> Parts | None:
    """The parts of a syllable in lower case, or None if Vietnamese cannot spell it so."""
    match = _SYLLABLE.fullmatch(remove_tone(syllable))
    # `nghành` is misspelt, not foreign, so its rhyme is also tried after a neutral consonant.
    if not match or not (is_syllable(syllable) or is_syllable("b" + syllable[match.end(1) :])):
        return None
    tones = [_TONES[mark] for mark in normalize("NFD", syllable) if mark in _TONES] or ["ngang"]
    initial, vowel, final = match.groups()
    # In `gì` and `giết`, one `i` serves both the initial and the vowel.
    if initial == "g" and vowel[0] == "i":
        initial = "gi"
    elif initial == "gi" and vowel[0] == "ê" and (final or vowel == "êu"):
        vowel = "i" + vowel
    return Parts(initial, vowel, final, tones[0])


@lru_cache(maxsize=20_000)
def changed_parts(reference: str, hypothesis: str) -> tuple[Change, ...] | None:
    """None unless both are Vietnamese syllables."""
    wanted, given = split_syllable(reference), split_syllable(hypothesis)
    if not wanted or not given:
        return None
    changes = [each for each in zip(PARTS, wanted, given, strict=True) if each[1] != each[2]]
    one_sound = len({_SAME_SOUND.get(each.initial, each.initial) for each in (wanted, given)}) == 1
    if one_sound and wanted.initial != given.initial and wanted.vowel != given.vowel:
        del changes[0]
    return tuple(changes)
