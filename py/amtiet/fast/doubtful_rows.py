"""Finds the few rows that `pairs.read_against` could change, without aligning any.

Each test is dearer than the one before, and sees only the rows that passed it.
"""

import re
from collections.abc import Sequence
from itertools import chain, filterfalse, pairwise

from amtiet.fast.alphabet import pack, unpack
from amtiet.fast.bulk_text import PACKED_PAUSE, Readings, pack_tokens
from amtiet.text.joins import is_foreign
from amtiet.text.numbers.vocabulary import FOREIGN, OMISSIBLE, ORDINARY, is_hinge, role

Phrase = tuple[bytes, ...]

_REMEMBERED_TOKENS = 50_000
_LONGEST_ROW = 300  # A longer one nearly always has a doubt, and these tests are not linear.
# Over the roles of a row's tokens: numbers and signs, with their companions.
_PHRASE = re.compile(rb"(?<!c)c*[9!][9!c]*")
# Two numbers with only a space or a tag between them.
_NEIGHBOURS = re.compile(r"\d(?![.,:/-] ?\d)\W+\d|\d[ _]?[<\[({*&]|\d_")
_OMISSIBLE = frozenset(pack(OMISSIBLE).split())

# What has been learnt of each token.
_ordinary: set[bytes] = set()
_hinges: set[bytes] = set()
_foreign: set[bytes] = set()
_roles: dict[bytes, int] = {}
_strangers: set[bytes] = set()  # Foreign, and no unit or sign.
_is_ordinary, _is_stranger = _ordinary.__contains__, _strangers.__contains__


def _learn(tokens: list[bytes]) -> None:
    if len(_roles) >= _REMEMBERED_TOKENS:
        for known in (_ordinary, _hinges, _foreign, _strangers, _roles):
            known.clear()
    for packed in filterfalse(_roles.__contains__, tokens):
        token = unpack(packed)
        _roles[packed] = ord(role(token))
        if role(token) in (ORDINARY, FOREIGN):
            (_ordinary if role(token) == ORDINARY else _strangers).add(packed)
        if is_hinge(token):
            _hinges.add(packed)
        if is_foreign(token):
            _foreign.add(packed)


def could_agree(one: bytes, other: bytes, numbers: Sequence[Readings] = ()) -> bool:
    """Whether two packed rows may say the same thing somewhere that they differ."""
    tokens, others = one.split(), other.split()
    if len(tokens) + len(others) > _LONGEST_ROW:
        return True
    wanted, given = [*filterfalse(_is_ordinary, tokens)], [*filterfalse(_is_ordinary, others)]
    notable = {*wanted, *given}
    if not _roles.keys() >= notable:
        _learn(tokens + others)
        return could_agree(one, other, numbers)
    if wanted == given:
        return False
    for token in _foreign.intersection(notable):  # Do its letters run across a space?
        if surplus := wanted.count(token) - given.count(token):
            row = other if surplus > 0 else one
            if row.translate(None, b" \t").count(token) > row.count(token):
                return True
    written = any(numbers)
    if not written and _hinges.isdisjoint(notable):
        return False
    wanted, given = [*filterfalse(_is_stranger, wanted)], [*filterfalse(_is_stranger, given)]
    if wanted == given or not _differ_mendably(wanted, given, numbers):
        return False
    return _differ_in_a_phrase(_phrases(tokens), _phrases(others), written)


def _differ_mendably(wanted: list[bytes], given: list[bytes], numbers: Sequence[Readings]) -> bool:
    """Whether the words that only one side has could come from another reading."""
    gone, come = [], given.copy()
    for token in wanted:
        if token in come:
            come.remove(token)
        else:
            gone.append(token)
    if not gone and not come:
        return True
    if any(numbers) and numbers[0] != numbers[1]:
        one, other = numbers
        for own, theirs, words, others in ((one, other, gone, come), (other, one, come, gone)):
            for reading in own:
                if reading in theirs:
                    continue
                if any(token.also for token in reading):
                    return True
                if _hinges.isdisjoint(others):
                    _take_out(pack_tokens(reading).split(), words)
    return any(word in _hinges or word in _OMISSIBLE for word in gone + come)


def _take_out(number: list[bytes], words: list[bytes]) -> None:
    """No reading can make up for a number that the other side lacks altogether."""
    if len(number) > 1 and all(words.count(word) >= number.count(word) for word in number):
        for word in number:
            words.remove(word)


def _differ_in_a_phrase(wanted: list[Phrase], given: list[Phrase], written: bool) -> bool:
    for phrase in wanted.copy():
        if phrase in given:
            wanted.remove(phrase)
            given.remove(phrase)
    if not wanted or not given:
        return False
    return written or not _hinges.isdisjoint(chain(*wanted, *given))


def _phrases(tokens: list[bytes]) -> list[Phrase]:
    roles = bytes(map(_roles.__getitem__, tokens))
    return [tuple(tokens[found.start() : found.end()]) for found in _PHRASE.finditer(roles)]


def could_dispute(text: str, packed: bytes, readings: Readings) -> bool:
    """Whether a row parts two syllables that one of the other side's readings holds together."""
    if not readings:
        return False
    if _NEIGHBOURS.search(text):
        return True
    stretches = list(filter(None, map(bytes.split, packed.split(PACKED_PAUSE))))
    parted = {(before[-1], after[0]) for before, after in pairwise(stretches)}
    return any(not parted.isdisjoint(pairwise(pack_tokens(each).split())) for each in readings)
