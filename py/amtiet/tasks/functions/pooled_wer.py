"""The error rate of several rows."""

from itertools import chain
from random import Random

from amtiet.metrics.edit_table import edit_distance
from amtiet.metrics.wer import pooled_wer
from amtiet.tasks.task import Arguments, Task, Tokens, random_tokens, split, typed_rows

Rows = list[Tokens]


def generate(random: Random) -> Arguments:
    rows = range(random.randint(1, 3))
    return [random_tokens(random, 1, 4) for _ in rows], [random_tokens(random, 0, 4) for _ in rows]


def working(references: Rows, hypotheses: Rows) -> list[tuple[int, int, int]]:
    rows = enumerate(zip(references, hypotheses, strict=True), start=1)
    return [(row, edit_distance(wanted, given), len(wanted)) for row, (wanted, given) in rows]


def _rate(references: Rows, hypotheses: Rows) -> float:
    return pooled_wer(references, hypotheses) or 0


def mean_of_rates(references: Rows, hypotheses: Rows) -> float:
    rates = [100 * errors / length for _, errors, length in working(references, hypotheses)]
    return sum(rates) / len(rates)


def mean_of_fractions(references: Rows, hypotheses: Rows) -> float:
    return mean_of_rates(references, hypotheses) / 100


def divides_by_hypothesis(references: Rows, hypotheses: Rows) -> float:
    return 100 * sum(map(edit_distance, references, hypotheses)) / sum(map(len, hypotheses))


def divides_by_rows(references: Rows, hypotheses: Rows) -> float:
    return 100 * sum(map(edit_distance, references, hypotheses)) / len(references)


def joins_the_rows(references: Rows, hypotheses: Rows) -> float:
    return _rate([[*chain(*references)]], [[*chain(*hypotheses)]])


def last_row_only(references: Rows, hypotheses: Rows) -> float:
    return _rate(references[-1:], hypotheses[-1:])


def first_row_only(references: Rows, hypotheses: Rows) -> float:
    return _rate(references[:1], hypotheses[:1])


def capped(references: Rows, hypotheses: Rows) -> float:
    return min(_rate(references, hypotheses), 100)


def fraction(references: Rows, hypotheses: Rows) -> float:
    return _rate(references, hypotheses) / 100


def rounded(references: Rows, hypotheses: Rows) -> float:
    return round(_rate(references, hypotheses), 2)


TASK = Task(
    solution=pooled_wer,
    shown=[pooled_wer],
    written=[
        ([*split("vâng", "mai em gọi lại")], [*split("vân", "mai em gọi lại")]),
        ([*split("đi học", "nhé")], [*split("đi", "học nhé")]),
        ([*split("dạ")], [*split("dạ em nghe rồi")]),
    ],
    generate=generate,
    read_fields=lambda references, hypotheses: (typed_rows(references), typed_rows(hypotheses)),
    mistakes=[
        *(mean_of_rates, mean_of_fractions, divides_by_hypothesis, divides_by_rows, joins_the_rows),
        *(last_row_only, first_row_only, capped, fraction, rounded),
    ],
    accepts=lambda references, hypotheses: (
        0 < len(references) == len(hypotheses) and all(references)
    ),
    given=[edit_distance],
    working=working,
)
