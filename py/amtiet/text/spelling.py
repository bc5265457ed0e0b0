"""Whether a token is spelt as a Vietnamese syllable can be."""

import re
from unicodedata import normalize

from amtiet.text.tones import remove_tone

_RHYMES = (
    "a(?:[cimnoptuy]|ch|ng|nh)?|ă(?:[cmnpt]|ng)|â(?:[cmnptuy]|ng)|e(?:[cmnopt]|ng)?"
    "|ê(?:[mnptu]|ch|nh)?|i(?:[amnptu]|ch|nh)?|iê(?:[cmnptu]|ng)|o(?:[cimnpt]|ng|oc|ong)?"
    "|oa(?:[cimnopty]|ch|ng|nh)?|oă(?:[cmnt]|ng)|oe[not]?|ô(?:[cimnpt]|ng)?|ơ[imnpt]?"
    "|u(?:[acimnptơ]|ng)?|uâ(?:[nty]|ng)|uê(?:ch|nh)?|uô(?:[cimnt]|ng)|uy(?:[anptu]|ch|nh|ên|êt)?"
    "|ư(?:[acimntu]|ng)?|ươ(?:[cimnptu]|ng)|y|yê(?:[mntu]|ng)"
)
# `k`, `gh` and `ngh` stand before a front vowel, and `c`, `g` and `ng` elsewhere. The last letter
# of `gi` and `qu` may also begin the rhyme, as in `gì` and `quýt`.
_ONSETS = "(?:k|n?gh)(?=[eêiy])|(?:c|n?g)(?![eêiy])|gi|g(?=i)|qu|q(?=u)|[cknpt]h|tr|[bdđhlmnprstvx]"
_SYLLABLE = re.compile(f"(?:{_ONSETS})?(?:{_RHYMES})")
_TONES = "\u0300\u0301\u0303\u0309\u0323"
_STOPS = ("c", "ch", "p", "t")
_TONES_BEFORE_A_STOP = (["\u0301"], ["\u0323"])


def is_syllable(token: str) -> bool:
    tones = [mark for mark in normalize("NFD", token) if mark in _TONES]
    letters = remove_tone(token.lower())
    if not _SYLLABLE.fullmatch(letters):
        return False
    return tones in _TONES_BEFORE_A_STOP if letters.endswith(_STOPS) else len(tones) <= 1
