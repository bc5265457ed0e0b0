"""Finds the few rows that `pairs.read_against` could change, without aligning any."""

import re
from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import TYPE_CHECKING

from amtiet.fast.alphabet import unpack
from amtiet.text.joins import is_foreign
from amtiet.text.numbers.vocabulary import role

if TYPE_CHECKING:
    from amtiet.fast.bulk_pairs import Column

_REMEMBERED_TOKENS = 50_000
# Over the roles of a row's tokens, in capitals where the token is foreign too.
_PHRASE = re.compile(rb"[cC]*(?:[!I]|9[9!IcC]|(?<=[cC])9)[9!IcC]*")
_FOREIGN = re.compile(rb"[fCI]")
_ALSO_FOREIGN = {"c": "C", "!": "I"}


class _Roles(dict[bytes, int]):
    def __missing__(self, packed: bytes) -> int:
        if len(self) >= _REMEMBERED_TOKENS:
            self.clear()
        token = unpack(packed)
        letter = role(token)
        self[packed] = ord(_ALSO_FOREIGN.get(letter, letter) if is_foreign(token) else letter)
        return self[packed]


_role = _Roles().__getitem__


def doubtful_rows(reference: "Column", hypothesis: "Column") -> Iterator[int]:
    wanted, given = reference.packed, hypothesis.packed
    # The same syllables can be different amounts, unless both sides wrote the same digits.
    written = {
        row
        for row in reference.numbers.keys() | hypothesis.numbers.keys()
        if reference.numbers.get(row) != hypothesis.numbers.get(row)
    }
    yield from written
    for row in compress(count(), map(ne, wanted, given)):
        if row not in written and could_agree(wanted[row], given[row]):
            yield row


def could_agree(one: bytes, other: bytes) -> bool:
    tokens, others = one.split(), other.split()
    if tokens == others:
        return False
    roles, other_roles = bytes(map(_role, tokens)), bytes(map(_role, others))
    if _phrases(tokens, roles) != _phrases(others, other_roles):
        return True
    return _is_split(tokens, roles, other) or _is_split(others, other_roles, one)


def _phrases(tokens: list[bytes], roles: bytes) -> list[list[bytes]]:
    return [tokens[slice(*found.span())] for found in _PHRASE.finditer(roles)]


def _is_split(tokens: list[bytes], roles: bytes, other: bytes) -> bool:
    """Whether the letters of a foreign token run across a space in the other row."""
    foreign = [tokens[found.start()] for found in _FOREIGN.finditer(roles)]
    closed_up = other.replace(b" ", b"") if foreign else b""
    return any(closed_up.count(token) > other.count(token) for token in set(foreign))
