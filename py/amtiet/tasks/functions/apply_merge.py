"""One merge of BPE."""

from itertools import pairwise
from random import Random

from amtiet.segmentation.bpe import Pair, apply_merge
from amtiet.tasks.task import Arguments, Task, Tokens, typed_tokens

PIECES = ("a", "n", "g", "ng", "an")


def generate(random: Random) -> Arguments:
    some = PIECES[: random.randint(2, len(PIECES))]
    return random.choices(some, k=random.randint(0, 7)), tuple(random.choices(some, k=2))


def read_fields(sentence: str, pair: str) -> Arguments:
    return list(" ".join(typed_tokens(sentence))), tuple(typed_tokens(pair))


def first_only(pieces: Tokens, pair: Pair) -> Tokens:
    pairs = list(pairwise(pieces))
    end = pairs.index(pair) + 2 if pair in pairs else 0
    return apply_merge(pieces[:end], pair) + pieces[end:]


def keeps_the_right(pieces: Tokens, pair: Pair) -> Tokens:
    return ["".join(pair) if here == pair else here[0] for here in pairwise([*pieces, ""])]


def loses_the_last(pieces: Tokens, pair: Pair) -> Tokens:
    merged = apply_merge(pieces, pair)
    return merged[:-1] if merged[-1:] == pieces[-1:] else merged


def looks_past_the_end(pieces: Tokens, pair: Pair) -> Tokens:
    if apply_merge(pieces, pair)[-1:] == [pair[0]]:
        raise IndexError
    return apply_merge(pieces, pair)


def always_past_the_end(pieces: Tokens, pair: Pair) -> Tokens:
    if loses_the_last(pieces, pair) != apply_merge(pieces, pair):
        raise IndexError
    return apply_merge(pieces, pair)


def replaces_text(pieces: Tokens, pair: Pair) -> Tokens:
    return " ".join(pieces).replace(" ".join(pair), "".join(pair)).split()


TASK = Task(
    solution=apply_merge,
    shown=[apply_merge],
    written=[
        (["n", "g", "a", "n", "g"], ("n", "g")),
        (["a", "a", "a"], ("a", "a")),
        (["t", "r", "ườ", "ng"], ("ườ", "ng")),
        (["an", "g"], ("n", "g")),
    ],
    generate=generate,
    read_fields=read_fields,
    mistakes=[
        *(first_only, keeps_the_right, loses_the_last),
        *(looks_past_the_end, always_past_the_end, replaces_text),
    ],
    accepts=lambda pieces, pair: len(pair) == 2,
)
