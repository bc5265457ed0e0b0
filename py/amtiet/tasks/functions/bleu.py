"""BLEU of one sentence, unsmoothed."""

import math
from random import Random

from amtiet.metrics import bleu as definition
from amtiet.tasks.functions.clipped_matches import clipped_matches
from amtiet.tasks.task import Arguments, Task, Tokens, random_tokens, split, typed_tokens


def bleu(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return definition.score(definition.count([reference], hypothesis, max_n))


def generate(random: Random) -> Arguments:
    """A reference with a stretch replaced, since unrelated sentences all score 0."""
    reference = random_tokens(random, 1, 8)
    start = random.randint(0, len(reference))
    kept = reference[start + random.randint(0, 2) :]
    return reference, reference[:start] + random_tokens(random, 0, 2) + kept, random.randint(1, 4)


def read_fields(reference: str, hypothesis: str) -> Arguments:
    given = typed_tokens(hypothesis)
    return typed_tokens(reference), given, min(4, len(given))


def working(reference: Tokens, hypothesis: Tokens, max_n: int) -> list[Arguments]:
    counts = definition.count([reference], hypothesis, max_n)
    by_order = zip(counts.matches, counts.totals, definition.precisions(counts), strict=True)
    return [(n, *row) for n, row in enumerate(by_order, start=1)]


def _penalty(reference: Tokens, hypothesis: Tokens) -> float:
    return definition.brevity_penalty(definition.count([reference], hypothesis, 1))


def no_penalty(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return bleu(reference, hypothesis, max_n) / _penalty(reference, hypothesis)


def penalty_always(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return no_penalty(reference, hypothesis, max_n) * math.exp(1 - len(reference) / len(hypothesis))


def penalty_upside_down(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    ratio = min(len(hypothesis) / len(reference), 1)
    return no_penalty(reference, hypothesis, max_n) * math.exp(1 - ratio)


def arithmetic_mean(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    mean: float = sum(row[-1] for row in working(reference, hypothesis, max_n)) / max_n
    return 100 * _penalty(reference, hypothesis) * mean


def no_root(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    product: float = math.prod(row[-1] for row in working(reference, hypothesis, max_n))
    return 100 * _penalty(reference, hypothesis) * product


def divides_by_length(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    counts = definition.count([reference], hypothesis, max_n)
    return definition.score(counts._replace(totals=(len(hypothesis),) * max_n))


def log_of_zero(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return math.exp(math.log(bleu(reference, hypothesis, max_n)))


def fraction(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return bleu(reference, hypothesis, max_n) / 100


def rounded(reference: Tokens, hypothesis: Tokens, max_n: int) -> float:
    return round(bleu(reference, hypothesis, max_n), 2)


TASK = Task(
    solution=bleu,
    shown=[definition.score, definition.brevity_penalty, definition.geometric_mean],
    written=[
        (*split("mai tôi đi học sớm", "tôi đi học nhé"), 2),
        (*split("mưa to quá rồi anh ơi", "mưa to quá rồi rồi rồi"), 4),
        (*split("dạ", "vâng"), 1),
    ],
    generate=generate,
    read_fields=read_fields,
    mistakes=[
        *(no_penalty, penalty_always, penalty_upside_down, arithmetic_mean, no_root),
        *(divides_by_length, log_of_zero, fraction, rounded),
    ],
    accepts=lambda reference, hypothesis, max_n: bool(reference) and 0 < max_n <= len(hypothesis),
    given=[clipped_matches],
    working=working,
)
