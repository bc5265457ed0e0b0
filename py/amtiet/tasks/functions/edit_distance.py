"""The edit distance of two lists of tokens."""

from itertools import product, zip_longest

from amtiet.metrics.edit_table import edit_distance, edit_table
from amtiet.tasks.task import Task, Tokens, random_tokens, split, typed_tokens

# Too long for a recursion that solves each part again and again.
LONG_PAIR = split(
    "sáng mai em sẽ gọi lại cho anh để xác nhận đơn hàng và hẹn giờ giao nhé",
    "mai em gọi lại cho anh ạ để xác nhận đơn hàn rồi hẹn giờ giao hàng",
)


def _with_rules(
    reference: Tokens,
    hypothesis: Tokens,
    *,
    top: int = 1,
    left: int = 1,
    hit: int = 0,
    substitution: int = 1,
) -> int:
    """The last cell of a table whose edges rise, and whose diagonal costs, as given."""
    table = [
        [top * j + left * i for j in range(len(hypothesis) + 1)] for i in range(len(reference) + 1)
    ]
    for (i, wanted), (j, given) in product(enumerate(reference), enumerate(hypothesis)):
        diagonal = table[i][j] + (hit if wanted == given else substitution)
        table[i + 1][j + 1] = min(diagonal, table[i][j + 1] + 1, table[i + 1][j] + 1)
    return table[-1][-1]


def no_first_row(reference: Tokens, hypothesis: Tokens) -> int:
    return _with_rules(reference, hypothesis, top=0)


def no_first_column(reference: Tokens, hypothesis: Tokens) -> int:
    return _with_rules(reference, hypothesis, left=0)


def no_edges(reference: Tokens, hypothesis: Tokens) -> int:
    return _with_rules(reference, hypothesis, top=0, left=0)


def hits_cost(reference: Tokens, hypothesis: Tokens) -> int:
    return _with_rules(reference, hypothesis, hit=1)


def no_substitution(reference: Tokens, hypothesis: Tokens) -> int:
    return _with_rules(reference, hypothesis, substitution=2)


def by_position(reference: Tokens, hypothesis: Tokens) -> int:
    return sum(wanted != given for wanted, given in zip_longest(reference, hypothesis))


def by_character(reference: Tokens, hypothesis: Tokens) -> int:
    return edit_distance(" ".join(reference), " ".join(hypothesis))


def index_too_far(reference: Tokens, hypothesis: Tokens) -> int:
    if reference and hypothesis:
        raise IndexError
    return edit_distance(reference, hypothesis)


def always_zero(reference: Tokens, hypothesis: Tokens) -> int:
    return 0


def edges_only(reference: Tokens, hypothesis: Tokens) -> int:
    return 0 if reference and hypothesis else edit_distance(reference, hypothesis)


TASK = Task(
    solution=edit_distance,
    shown=[edit_table, edit_distance],
    written=[
        split("hôm nay tôi đi học", "nay tôi đi họp nhé"),
        split("mai tôi đi học", "sáng mai tôi đi học"),
        split("đi học", "học đi"),
        split("", ""),
        LONG_PAIR,
    ],
    generate=lambda random: (random_tokens(random, 0, 5), random_tokens(random, 0, 5)),
    read_fields=lambda reference, hypothesis: (typed_tokens(reference), typed_tokens(hypothesis)),
    mistakes=[
        *(no_first_row, no_first_column, no_edges, hits_cost, no_substitution),
        *(by_position, by_character, index_too_far, always_zero, edges_only),
    ],
    table=edit_table,
)
