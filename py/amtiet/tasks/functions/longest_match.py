"""Greedy longest match."""

from random import Random

from amtiet.segmentation.longest_match import longest_match
from amtiet.tasks.task import Arguments, Task, Tokens, random_tokens, typed_tokens


def generate(random: Random) -> Arguments:
    syllables = random_tokens(random, 0, 7)
    starts = random.choices(range(len(syllables) + 1), k=random.randint(0, 4))
    runs = [syllables[start : start + random.randint(2, 5)] for start in starts]
    runs.append(random_tokens(random, 2, 3))
    return syllables, {" ".join(run) for run in runs if len(run) > 1}


def read_fields(sentence: str, dictionary: str) -> Arguments:
    entries = (" ".join(typed_tokens(entry)) for entry in dictionary.replace("\n", ",").split(","))
    return typed_tokens(sentence), set(filter(None, entries))


def shortest_first(syllables: Tokens, dictionary: set[str]) -> Tokens:
    prefixes = tuple(entry + " " for entry in dictionary)
    return longest_match(syllables, {e for e in dictionary if not e.startswith(prefixes)})


def stops_at_a_gap(syllables: Tokens, dictionary: set[str]) -> Tokens:
    def is_reached(entry: str) -> bool:
        shorter = entry.rpartition(" ")[0]
        return " " not in shorter or (shorter in dictionary and is_reached(shorter))

    return longest_match(syllables, set(filter(is_reached, dictionary)))


def length_capped(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return longest_match(syllables, {entry for entry in dictionary if entry.count(" ") < 4})


def pairs_only(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return longest_match(syllables, {entry for entry in dictionary if entry.count(" ") == 1})


def from_the_right(syllables: Tokens, dictionary: set[str]) -> Tokens:
    mirrored = longest_match(
        [each[::-1] for each in syllables[::-1]], {e[::-1] for e in dictionary}
    )
    return [word[::-1] for word in mirrored[::-1]]


def never_joins(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return syllables


def joined_by_spaces(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return [word.replace("_", " ") for word in longest_match(syllables, dictionary)]


def drops_unknown(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return [word for word in longest_match(syllables, dictionary) if "_" in word]


def misses_the_end(syllables: Tokens, dictionary: set[str]) -> Tokens:
    return longest_match(syllables[:-1], dictionary) + syllables[-1:]


TASK = Task(
    solution=longest_match,
    shown=[longest_match],
    written=[
        (["sinh", "viên", "học", "máy", "tính"], {"sinh viên", "học máy", "máy tính"}),
        (["trí", "tuệ", "nhân", "tạo"], {"trí tuệ", "nhân tạo", "trí tuệ nhân tạo"}),
        (["nhà", "nghiên", "cứu"], {"nghiên cứu", "nhà nghiên cứu"}),
        (["thành", "phố", "hồ", "chí", "minh"], {"thành phố", "thành phố hồ chí minh"}),
        (["học", "sinh"], set()),
    ],
    generate=generate,
    read_fields=read_fields,
    mistakes=[
        *(shortest_first, stops_at_a_gap, length_capped, pairs_only, from_the_right),
        *(never_joins, joined_by_spaces, drops_unknown, misses_the_end),
    ],
)
