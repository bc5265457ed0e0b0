"""Clipped n-gram counts, against one reference."""

from collections import Counter

from amtiet.metrics import ngrams
from amtiet.tasks.task import Arguments, Task, Tokens, random_tokens, split, typed_tokens


def clipped_matches(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return ngrams.clipped_matches([reference], hypothesis, n)


def working(reference: Tokens, hypothesis: Tokens, n: int) -> list[Arguments]:
    allowed, given = (Counter(ngrams.ngrams(side, n)) for side in (reference, hypothesis))
    return [
        (gram, count, allowed[gram], min(count, allowed[gram])) for gram, count in given.items()
    ]


def no_clipping(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return sum(given for _, given, allowed, _ in working(reference, hypothesis, n) if allowed)


def counts_the_reference(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return no_clipping(hypothesis, reference, n)


def each_once(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return len({*ngrams.ngrams(reference, n)} & {*ngrams.ngrams(hypothesis, n)})


def misses_the_last(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return clipped_matches(reference[:-1], hypothesis[:-1], n)


def runs_off_the_end(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    padding = [""] * (n - 1)
    return clipped_matches(reference + padding, hypothesis + padding, n)


def glued(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    wanted, given = ([*map("".join, ngrams.ngrams(side, n))] for side in (reference, hypothesis))
    return clipped_matches(wanted, given, 1)


def ignores_n(reference: Tokens, hypothesis: Tokens, n: int) -> int:
    return clipped_matches(reference, hypothesis, 1)


TASK = Task(
    solution=clipped_matches,
    shown=[ngrams.ngrams, ngrams.clipped_matches],
    written=[
        (*split("mưa to quá rồi", "mưa rồi rồi rồi"), 1),
        (*split("đi đi lại lại", "lại lại đi đi"), 2),
        (*split("dạ vâng", "dạ vâng"), 3),
        # Joined with nothing between them, these two bigrams would be one string.
        (*split("ba nho", "ban ho"), 2),
    ],
    generate=lambda random: (
        random_tokens(random, 0, 7),
        random_tokens(random, 0, 7),
        random.randint(1, 4),
    ),
    read_fields=lambda reference, hypothesis: (
        typed_tokens(reference),
        typed_tokens(hypothesis),
        2,
    ),
    mistakes=[
        *(no_clipping, counts_the_reference, each_once),
        *(misses_the_last, runs_off_the_end, glued, ignores_n),
    ],
    accepts=lambda reference, hypothesis, n: n > 0,
    working=working,
)
