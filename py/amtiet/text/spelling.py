"""Whether a token is spelt as a Vietnamese syllable can be."""

from unicodedata import normalize

from amtiet.text.tones import remove_tone

_RHYMES = (
    "a ac ach ai am an ang anh ao ap at au ay ăc ăm ăn ăng ăp ăt âc âm ân âng âp ât âu ây "
    "e ec em en eng eo ep et ê êch êm ên ênh êp êt êu "
    "i ia ich im in inh ip it iu iêc iêm iên iêng iêp iêt iêu "
    "o oc oi om on ong ooc oong op ot oa oac oach oai oam oan oang oanh oao oap oat oay "
    "oăc oăm oăn oăng oăt oe oen oeo oet ô ôc ôi ôm ôn ông ôp ôt ơ ơi ơm ơn ơp ơt "
    "u ua uc ui um un ung up ut uơ uân uâng uât uây uê uêch uênh uôc uôi uôm uôn uông uôt "
    "uy uya uych uyn uynh uyp uyt uyu uyên uyêt "
    "ư ưa ưc ưi ưm ưn ưng ưt ưu ươc ươi ươm ươn ương ươp ươt ươu y yêm yên yêng yêt yêu"
)
RHYMES = _RHYMES.split()
_ONSETS = "b ch d đ gi h kh l m n nh p ph qu r s t th tr v x"
TONES = "\u0301\u0323\u0300\u0303\u0309"
_STOPS = ("c", "ch", "p", "t")


def onsets(rhyme: str) -> list[str]:
    """`k`, `gh` and `ngh` stand before a front vowel, and `c`, `g` and `ng` elsewhere."""
    fitting = ("k", "gh", "ngh") if rhyme[0] in "eêiy" else ("c", "g", "ng")
    # The last letter of `gi` and `qu` may also begin the rhyme, as in `gì` and `quýt`.
    return ["", *_ONSETS.split(), *fitting, {"i": "g", "u": "q"}.get(rhyme[0], "")]


def tones(letters: str) -> list[str]:
    """The marks that a rhyme or a syllable can take, where "" is the level tone."""
    return [*TONES[:2]] if letters.endswith(_STOPS) else ["", *TONES]


_TONELESS = frozenset(onset + rhyme for rhyme in RHYMES for onset in onsets(rhyme))


def is_syllable(token: str) -> bool:
    letters = remove_tone(token.lower())
    if letters not in _TONELESS:
        return False
    return "".join(filter(TONES.__contains__, normalize("NFD", token))) in tones(letters)
