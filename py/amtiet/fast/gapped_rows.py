"""A packed row whose white space keeps what `Token`s know, so that any can be made again.

`bytes.split` parts tokens at all of it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add

from amtiet.fast.alphabet import ALPHABET, pack, unpack
from amtiet.text.tokens import BOND, HYPHEN, PAUSE, SPACE, UNDERSCORE, Token, Tokens

_GAPS = {PAUSE: "\t", HYPHEN: "\v", BOND: "\f", SPACE: " ", UNDERSCORE: " "}
PACKED_PAUSE, PACKED_BOND = b"\t", b"\f"
# Stands before a *head*: a token that has `written`. A row's heads are listed beside it.
_HEAD = b"\r"

# With a row's white space as spare bytes and its letters as spaces, `split` gives its gaps.
_WHITE = b" \t\v\f\r"
_LETTERS = bytes(range(len(ALPHABET))).translate(None, _WHITE)
_SPARE = bytes(range(len(ALPHABET), 256))[: len(_WHITE)]
_INSIDE_OUT = bytes.maketrans(_WHITE + _LETTERS, _SPARE + b" " * len(_LETTERS))
_WHITE_AGAIN = bytes.maketrans(_SPARE, _WHITE)


def pack_gapped(tokens: Iterable[Token]) -> bytes:
    pieces = [_GAPS[gap] + ("\r" + text if written else text) for text, gap, written, _ in tokens]
    return pack("".join(pieces))


def heads_of(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.written]


class Cutter:
    """Gives stretches of a row as tokens, from left to right. Underscores are lost."""

    def __init__(self, row: bytes, words: Sequence[bytes], heads: Tokens) -> None:
        self._row, self._words, self._heads = row, words, heads
        self._gaps = (b" " + row).translate(_INSIDE_OUT).split()
        self._done = self._heads_done = 0
        self._changes: list[tuple[slice, bytes]] = []

    def text(self, stretch: slice) -> bytes:
        return b"".join(map(add, self._gaps[stretch], self._words[stretch])).translate(_WHITE_AGAIN)

    def tokens(self, stretch: slice) -> tuple[Token, ...]:
        tokens = list(map(_token, self._gaps[stretch], self._words[stretch]))
        if self._heads:
            self._heads_done += self.text(slice(self._done, stretch.start)).count(_HEAD)
            self._done = stretch.stop
            for place, (text, gap, is_head, _) in enumerate(tokens):
                if is_head:
                    tokens[place] = Token(text, gap, *self._heads[self._heads_done][2:])
                    self._heads_done += 1
        return tuple(tokens)

    def replace(self, stretch: slice, text: bytes) -> None:
        self._changes.append((stretch, text))

    def row(self) -> bytes:
        """With its replacements."""
        if not self._changes:
            return self._row
        pieces: list[bytes] = []
        done = 0
        for stretch, text in self._changes:
            pieces += self.text(slice(done, stretch.start)), text
            done = stretch.stop
        return b"".join(pieces) + self.text(slice(done, None))


@lru_cache(maxsize=20_000)
def _token(spare: bytes, word: bytes) -> Token:
    """A head's `written` only says that it is one."""
    space = spare.translate(_WHITE_AGAIN).decode()
    gap = PAUSE if "\t" in space else BOND if "\f" in space else HYPHEN if "\v" in space else SPACE
    return Token(unpack(word), gap, "\r" * ("\r" in space))
