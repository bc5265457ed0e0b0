"""The gaps between two error rates, over resamples that are given."""

from random import Random

from amtiet.metrics.edit_table import edit_distance
from amtiet.metrics.paired_bootstrap import paired_bootstrap, weighted_sum
from amtiet.tasks.task import Arguments, Task, typed_rows

Counts = list[int]
Resamples = list[Counts]


def toss(random: Random, rows: int, times: int) -> Resamples:
    return [random.choices([0, 2], k=rows) for _ in range(times)]


def generate(random: Random) -> Arguments:
    rows = random.randint(1, 4)
    errors_a, errors_b = (random.choices(range(4), k=rows) for _ in "ab")
    lengths = random.choices(range(1, 7), k=rows)
    return errors_a, errors_b, lengths, toss(random, rows, random.randint(1, 3))


def read_fields(reference: str, first: str, second: str) -> Arguments:
    references, *systems = map(typed_rows, (reference, first, second))
    # A system with another number of rows gets no counts, which the task does not accept.
    errors = [
        [*map(edit_distance, references, rows)] if len(rows) == len(references) else []
        for rows in systems
    ]
    return *errors, [*map(len, references)], toss(Random(0), len(references), 8)


def accepts(errors_a: Counts, errors_b: Counts, lengths: Counts, resamples: Resamples) -> bool:
    paired = all(len(counts) == len(lengths) for counts in (errors_a, errors_b, *resamples))
    tossed = all(set(weights) <= {0, 2} for weights in resamples)
    return bool(lengths and resamples) and all(lengths) and paired and tossed


def working(
    errors_a: Counts, errors_b: Counts, lengths: Counts, resamples: Resamples
) -> list[Arguments]:
    return [
        (weights, *(weighted_sum(counts, weights) for counts in (errors_a, errors_b, lengths)))
        for weights in resamples
    ]


def wrong_way_round(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    return paired_bootstrap(b, a, lengths, resamples)


def no_sign(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    return [abs(gap) for gap in paired_bootstrap(a, b, lengths, resamples)]


def whole_length(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    sums = working(a, b, lengths, resamples)
    return [100 * (of_b - of_a) / sum(lengths) for _, of_a, of_b, tokens in sums if tokens]


def whole_length_always(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    sums = working(a, b, lengths, resamples)
    return [100 * (of_b - of_a) / sum(lengths) for _, of_a, of_b, _ in sums]


def mean_of_rates(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    gaps = [100 * (of_b - of_a) / length for of_a, of_b, length in zip(a, b, lengths, strict=True)]
    kept = filter(any, resamples)
    return [sum(map(float.__mul__, gaps, weights)) / sum(weights) for weights in kept]


def divides_by_zero(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    sums = working(a, b, lengths, resamples)
    return [100 * (of_b - of_a) / tokens for _, of_a, of_b, tokens in sums]


def zero_for_empty(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    return [sum(paired_bootstrap(a, b, lengths, [weights])) for weights in resamples]


def fraction(a: Counts, b: Counts, lengths: Counts, resamples: Resamples) -> list[float]:
    return [gap / 100 for gap in paired_bootstrap(a, b, lengths, resamples)]


TASK = Task(
    solution=paired_bootstrap,
    shown=[paired_bootstrap, weighted_sum],
    written=[([1, 0], [0, 3], [2, 6], [[2, 0], [0, 0], [2, 2]])],
    generate=generate,
    read_fields=read_fields,
    mistakes=[
        *(wrong_way_round, no_sign, whole_length, whole_length_always),
        *(mean_of_rates, divides_by_zero, zero_for_empty, fraction),
    ],
    accepts=accepts,
    working=working,
)
