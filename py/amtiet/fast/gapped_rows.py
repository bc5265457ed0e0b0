"""A packed row whose white space keeps what `Token`s know, so that any can be made again.

`bytes.split` parts tokens at all of it.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from amtiet.fast.alphabet import pack, unpack
from amtiet.text.tokens import BOND, HYPHEN, PAUSE, SPACE, UNDERSCORE, Token, Tokens

_GAPS = {PAUSE: "\t", HYPHEN: "\v", BOND: "\f", SPACE: " ", UNDERSCORE: " "}
PACKED_PAUSE, PACKED_BOND = b"\t", b"\f"
# Stands before a *head*: a token that has `written`. A row's heads are listed beside it.
_HEAD = b"\r"

# Each token, with the white space before it.
_PIECE = re.compile(rb"\s*\S+")


def pack_gapped(tokens: Iterable[Token]) -> bytes:
    pieces = [_GAPS[gap] + ("\r" + text if written else text) for text, gap, written, _ in tokens]
    return pack("".join(pieces))


def heads_of(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.written]


class Cutter:
    """Gives stretches of a row as tokens, from left to right. Underscores are lost."""

    def __init__(self, row: bytes, heads: Tokens) -> None:
        self._row, self._heads = row, heads
        self._pieces: list[bytes] = _PIECE.findall(row.rstrip())
        self._done = self._heads_done = 0
        self._changes: list[tuple[slice, bytes]] = []

    def text(self, stretch: slice) -> bytes:
        return b"".join(self._pieces[stretch])

    def tokens(self, stretch: slice) -> tuple[Token, ...]:
        self._heads_done += self.text(slice(self._done, stretch.start)).count(_HEAD)
        self._done = stretch.stop
        tokens = list(map(_token, self._pieces[stretch]))
        for place, (text, gap, is_head, _) in enumerate(tokens):
            if is_head:
                tokens[place] = Token(text, gap, *self._heads[self._heads_done][2:])
                self._heads_done += 1
        return tuple(tokens)

    def replace(self, stretch: slice, text: bytes) -> None:
        self._changes.append((stretch, text))

    def row(self) -> bytes:
        """With its replacements."""
        pieces = self._pieces.copy()
        for stretch, text in reversed(self._changes):
            pieces[stretch] = [text]
        return b"".join(pieces) if self._changes else self._row


@lru_cache(maxsize=20_000)
def _token(piece: bytes) -> Token:
    """A head's `written` only says that it is one."""
    text = unpack(piece)
    gap = PAUSE if "\t" in text else BOND if "\f" in text else HYPHEN if "\v" in text else SPACE
    return Token(text.lstrip(), gap, "\r" * ("\r" in text))
