"""The `tones` step: one place for the tone mark, as in `hòa`, `thủy` and `quỹ`."""

import re
from unicodedata import normalize

_TONE = re.compile("([\u0300\u0301\u0303\u0309\u0323])")
_LONGEST_SYLLABLE = len("nghiêng") + 3  # With room for accents that did not compose.

# The `u` of `qu` and the `i` of `gi` belong to the consonant, unless no other vowel follows.
_ONSET = "qu|gi|ngh?|[cgknpt]h|tr|[bcdđghklmnprstvx]"
_SYLLABLE = re.compile(f"({_ONSET}|)([aăâeêioôơuưy]+)(ch|ng|nh|[cmnpt]|)")

# For each group of vowels that Vietnamese has, which of them takes the mark.
_WITH_NO_FINAL = {
    **dict.fromkeys("aăâeêioôơuưy", 0),
    **dict.fromkeys(("ai", "ao", "au", "ay", "âu", "ây", "eo", "êu", "ia", "iu", "oa"), 0),
    **dict.fromkeys(("oe", "oi", "ôi", "ơi", "ơu", "ua", "ui", "uy", "ưa", "ưi", "ưu"), 0),
    **dict.fromkeys(("ya", "yu"), 0),  # After `qu`.
    **dict.fromkeys(("uê", "uơ", "iêu", "yêu", "oai", "oao", "oay", "oeo", "uai", "uao"), 1),
    **dict.fromkeys(("uau", "uay", "uây", "ueo", "uêu", "uôi", "uya", "uyu", "ươi", "ươu"), 1),
}
_WITH_A_FINAL = {
    **dict.fromkeys("aăâeêioôơuưy", 0),
    **dict.fromkeys(("iê", "yê", "oa", "oă", "oe", "oo", "ôô", "uâ", "uê", "uô", "uy", "ươ"), 1),
    "uyê": 2,
}


def remove_tone(text: str) -> str:
    """`việt` gives `viêt`: the other accents make letters, not tones."""
    return normalize("NFC", _TONE.sub("", normalize("NFD", text)))


def has_syllable_shape(word: str) -> bool:
    """Whether its letters have a Vietnamese syllable's shape, with one tone mark at most."""
    match = _SYLLABLE.fullmatch(remove_tone(word).lower())
    if not match or len(_TONE.findall(normalize("NFD", word))) > 1:
        return False
    return match[2] in (_WITH_A_FINAL if match[3] else _WITH_NO_FINAL)


def place_tone(syllable: str) -> str:
    """Move the tone mark to its vowel. Anything but a Vietnamese syllable is left as it is."""
    if syllable.isascii() or len(syllable) > _LONGEST_SYLLABLE:
        return syllable
    parts = _TONE.split(normalize("NFD", syllable))
    # In `giặt gịa` the rhyme is `ia`; `giạ`, a measure of rice, is another syllable.
    if len(parts) != 3 or syllable.lower() == "gịa":
        return syllable
    before, tone, after = parts
    letters = normalize("NFC", before + after)
    match = _SYLLABLE.fullmatch(letters.lower())
    if not match or normalize("NFC", before)[-1:].lower() not in _WITH_NO_FINAL:
        return syllable
    onset, vowels, final = match.groups()
    bearer = (_WITH_A_FINAL if final else _WITH_NO_FINAL).get(vowels)
    if bearer is None:
        return syllable
    cut = len(onset) + bearer + 1
    return normalize("NFC", letters[:cut] + tone + letters[cut:])
