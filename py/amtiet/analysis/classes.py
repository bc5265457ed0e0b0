"""What kind of mistake one wrong, missing or extra syllable is."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args
from unicodedata import combining, normalize

from amtiet.analysis.alignments import Step, Stretch, steps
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
    def changes(self) -> list[Change]:
        """The parts that a near miss changed."""
        if self.error_class not in NEAR_MISSES:
            return []
        return changed_parts(_traits(self.reference).plain, _traits(self.hypothesis).plain) or []


class _Traits(NamedTuple):
    plain: str  # In lower case, without the marks around it.
    toneless: str
    unaccented: str
    is_foreign: bool
    may_be_number: bool
    may_matter: bool


def classify(
    row: AlignedRow, difference: Stretch, is_name: Callable[[int], bool]
) -> list[tuple[Step, ErrorClass]]:
    """Each error of the stretch. `is_name` says whether the reference writes a token as a name."""
    found = [(step, _classify(row, step, is_name)) for step in steps(row, difference)]
    if 1 < len(found) <= _LONGEST_NAME and any(
        step.kind == "S" and kind == "name" for step, kind in found
    ):
        return [(step, "name" if kind in ("missing", "extra") else kind) for step, kind in found]
    return found


def _classify(row: AlignedRow, step: Step, is_name: Callable[[int], bool]) -> ErrorClass:
    kind, _, i, j, reference, hypothesis = step
    wanted, given = _traits(reference), _traits(hypothesis)
    if wanted.plain == given.plain:
        return "formatting"
    if wanted.unaccented and wanted.unaccented == given.unaccented:
        if wanted.toneless != given.toneless:
            return "diacritic-only"
        # `hoà` and `hòa` differ in no part.
        return "formatting" if changed_parts(wanted.plain, given.plain) == [] else "tone-only"
    if wanted.may_matter or given.may_matter:
        meanings = (
            wanted.may_matter and meaning_at(row.reference, i),
            given.may_matter and meaning_at(row.hypothesis, j),
        )
        if "number" in meanings or (wanted.may_be_number and given.may_be_number):
            return "number"
        if "negation" in meanings:
            return "negation"
    if kind == "I":
        return "extra"
    if wanted.is_foreign or given.is_foreign or is_name(i):
        return "name"
    if kind == "D":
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
