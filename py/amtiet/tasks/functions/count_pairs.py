"""The counts from which BPE picks its next merge."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise
from random import Random

from amtiet.segmentation.bpe import Pair, count_pairs
from amtiet.tasks.task import Arguments, Task, typed_tokens

Text = dict[tuple[str, ...], int]


def generate(random: Random) -> Arguments:
    syllables = range(random.randint(0, 3))
    pieces = [random.choices(["a", "n", "ng"], k=random.randint(1, 5)) for _ in syllables]
    return ({tuple(each): random.randint(1, 3) for each in pieces},)


def _pairs(text: Text) -> Iterable[tuple[Pair, int]]:
    return ((pair, times) for pieces, times in text.items() for pair in pairwise(pieces))


def ignores_times(text: Text) -> Counter[Pair]:
    return count_pairs(dict.fromkeys(text, 1))


def overwrites(text: Text) -> dict[Pair, int]:
    return dict(_pairs(text))


def across_syllables(text: Text) -> Counter[Pair]:
    return count_pairs({tuple(chain(*(pieces * times for pieces, times in text.items()))): 1})


def misses_the_last(text: Text) -> Counter[Pair]:
    return sum((count_pairs({pieces[:-1]: times}) for pieces, times in text.items()), Counter())


def joined_keys(text: Text) -> Counter[str]:
    return sum((Counter({"".join(pair): times}) for pair, times in _pairs(text)), Counter())


def no_first_count(text: Text) -> Counter[Pair]:
    if count_pairs(text):
        raise KeyError
    return Counter()


TASK = Task(
    solution=count_pairs,
    shown=[count_pairs],
    written=[({("c", "a", "n"): 2, ("a", "n", "h"): 1},), ({("a", "a", "a"): 1},), ({},)],
    generate=generate,
    read_fields=lambda sentence: (dict(Counter(map(tuple, typed_tokens(sentence)))),),
    mistakes=[
        ignores_times,
        overwrites,
        across_syllables,
        misses_the_last,
        joined_keys,
        no_first_count,
    ],
    accepts=lambda text: all(text) and all(text.values()),
)
