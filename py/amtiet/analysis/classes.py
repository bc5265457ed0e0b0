"""What kind of mistake one wrong, missing or extra syllable is."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args
from unicodedata import combining, normalize

from amtiet.analysis.alignments import Stretch, steps
from amtiet.analysis.meaning import may_be_number, may_negate, meaning_at
from amtiet.analysis.syllable_parts import Change, changed_parts, split_syllable
from amtiet.corpus.results import AlignedRow
from amtiet.text.tones import remove_tone

ErrorClass = Literal[
    "tone-only",
    "diacritic-only",
    "initial",
    "vowel",
    "final",
    "two-parts",
    "name",
    "number",
    "negation",
    "missing",
    "extra",
    "formatting",
    "other",
]
ERROR_CLASSES: tuple[ErrorClass, ...] = get_args(ErrorClass)
# The hypothesis has a syllable that sounds or looks much like the right one.
NEAR_MISSES = frozenset(ERROR_CLASSES[: ERROR_CLASSES.index("name")])

# A name spelt by ear, as `Băng-la-đét` for `Bangladesh`, takes up to this many steps.
_LONGEST_NAME = 6
_OUTER_MARKS = re.compile(r"^[\"'“‘(\[]+|[\"'”’)\].,;:!?…]{1,9}$")


class Mistake(NamedTuple):
    reference: str | None
    hypothesis: str | None
    error_class: ErrorClass

    @property
    def changes(self) -> tuple[Change, ...]:
        """The parts that a near miss changed."""
        if self.error_class not in NEAR_MISSES:
            return ()
        return changed_parts(_traits(self.reference).plain, _traits(self.hypothesis).plain) or ()


class _Traits(NamedTuple):
    plain: str  # In lower case, without the marks around it.
    toneless: str
    unaccented: str
    is_foreign: bool
    may_be_number: bool
    may_matter: bool


def classify(row: AlignedRow, difference: Stretch, is_name: Callable[[int], bool]) -> list[Mistake]:
    """Each error of the stretch. `is_name` says whether the reference writes a token as a name."""
    found = []
    for kind, _, i, j, reference, hypothesis in steps(row, difference):
        mistake, is_settled, may_matter = _out_of_context(reference, hypothesis)
        if not is_settled:
            in_context = _meaning(row, i, j, kind) if may_matter else None
            if in_context or (kind != "I" and is_name(i)):
                mistake = Mistake(reference, hypothesis, in_context or "name")
        found.append(mistake)
    if 1 < len(found) <= _LONGEST_NAME and any(all(each) and each[2] == "name" for each in found):
        return [
            each._replace(error_class="name") if each.error_class in ("missing", "extra") else each
            for each in found
        ]
    return found


def _meaning(row: AlignedRow, i: int, j: int, kind: str) -> ErrorClass | None:
    meanings = (
        kind != "I" and meaning_at(row.reference, i),
        kind != "D" and meaning_at(row.hypothesis, j),
    )
    return "number" if "number" in meanings else "negation" if "negation" in meanings else None


@lru_cache(maxsize=20_000)
def _out_of_context(reference: str | None, hypothesis: str | None) -> tuple[Mistake, bool, bool]:
    """With whether its class is settled, and whether it may be a number or a negation."""
    wanted, given = _traits(reference), _traits(hypothesis)
    settled = _settled_class(wanted, given)
    error_class = settled or _likely_class(wanted, given)
    return (
        Mistake(reference, hypothesis, error_class),
        bool(settled),
        wanted.may_matter or given.may_matter,
    )


def _settled_class(wanted: _Traits, given: _Traits) -> ErrorClass | None:
    if wanted.plain == given.plain:
        return "formatting"
    if wanted.unaccented and wanted.unaccented == given.unaccented:
        if wanted.toneless != given.toneless:
            return "diacritic-only"
        # `hoà` and `hòa` differ in no part.
        return "formatting" if changed_parts(wanted.plain, given.plain) == () else "tone-only"
    return "number" if wanted.may_be_number and given.may_be_number else None


def _likely_class(wanted: _Traits, given: _Traits) -> ErrorClass:
    if not wanted.plain:
        return "extra"
    if wanted.is_foreign or given.is_foreign:
        return "name"
    if not given.plain:
        return "missing"
    changes = changed_parts(wanted.plain, given.plain) or ()
    if len(changes) == 1:
        return cast(ErrorClass, changes[0][0])
    return "two-parts" if len(changes) == 2 else "other"


@lru_cache(maxsize=20_000)
def _traits(token: str | None) -> _Traits:
    plain = normalize("NFC", _OUTER_MARKS.sub("", token or "").lower())
    letters = normalize("NFD", plain).replace("đ", "d")
    unaccented = "".join(letter for letter in letters if not combining(letter))
    foreign = any(map(str.isalpha, plain)) and not split_syllable(plain)
    numeric = may_be_number(plain)
    matters = numeric or may_negate(plain)
    return _Traits(plain, remove_tone(plain), unaccented, foreign, numeric, matters)
