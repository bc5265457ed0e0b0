"""Finds the few rows that `pairs.read_against` could change, without aligning any.

Each test is dearer than the one before, and sees only the rows that passed it.
"""

import re
from functools import cache
from itertools import filterfalse

from amtiet.fast.alphabet import unpack
from amtiet.text.cleanup import compose
from amtiet.text.joins import is_foreign
from amtiet.text.numbers.vocabulary import is_hinge, role
from amtiet.text.numbers.words import NUMBER_WORDS

Phrase = tuple[bytes, ...]

_REMEMBERED_TOKENS = 50_000
_MOST_PHRASES = 50  # Keeps the time for a long row linear.
# Over the roles of a row's tokens: numbers and signs, with their companions.
_PHRASE = re.compile(rb"(?<!c)c*[9!][9!c]*")

# What has been learnt of each token. Most are plain: neither a hinge nor foreign.
_plain: set[bytes] = set()
_hinges: set[bytes] = set()
_foreign: set[bytes] = set()
_roles: dict[bytes, int] = {}


def _learn(tokens: list[bytes]) -> None:
    if len(_roles) >= _REMEMBERED_TOKENS:
        for known in (_plain, _hinges, _foreign, _roles):
            known.clear()
    for packed in filterfalse(_roles.__contains__, tokens):
        token = unpack(packed)
        if hinge := is_hinge(token):
            _hinges.add(packed)
        if is_foreign(token):
            _foreign.add(packed)
        elif not hinge:
            _plain.add(packed)
        _roles[packed] = ord(role(token))


def could_agree(one: bytes, other: bytes, *, written: bool = False) -> bool:
    """Whether two packed rows may say the same thing somewhere that they differ."""
    tokens, others = one.split(), other.split()
    both = tokens + others
    odd = set(filterfalse(_plain.__contains__, both))
    if not odd and not written:
        return False
    if not _roles.keys() >= odd:
        _learn(both)
    if foreign := odd & _foreign:
        closed_one, closed_other = one.replace(b" ", b""), other.replace(b" ", b"")
        for token in foreign:  # Do its letters run across a space?
            if closed_one.count(token) > one.count(token) and token in others:
                return True
            if closed_other.count(token) > other.count(token) and token in tokens:
                return True
    if not written and _hinges.isdisjoint(odd):
        return False
    wanted, given = _phrases(tokens), _phrases(others)
    if wanted == given:
        return False
    for phrase in wanted[:_MOST_PHRASES]:
        if phrase in given:
            wanted.remove(phrase)
            given.remove(phrase)
    return bool(wanted and given)


def _phrases(tokens: list[bytes]) -> list[Phrase]:
    roles = bytes(map(_roles.__getitem__, tokens))
    return [tuple(tokens[found.start() : found.end()]) for found in _PHRASE.finditer(roles)]


@cache
def _cut_before_number() -> re.Pattern[str]:
    words = "|".join(NUMBER_WORDS)
    # Any mark but the point of `25.000`, or a digit and a space, and then a number.
    return re.compile(rf"(?:[^\w\s](?!(?<=\d[./])\d)|_|\d\s)\s*(?:\d|(?i:{words})\b)")


def could_dispute(*texts: str) -> bool:
    """Whether a text parts two numbers, which the other may have written as one."""
    return any(_cut_before_number().search(compose(text)) for text in texts)
