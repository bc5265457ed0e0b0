"""Makes a failing input smaller, for as long as it still fails."""

from collections.abc import Callable, Iterator
from typing import Any

from amtiet.tasks.task import Arguments


def size(value: Any) -> int:
    if isinstance(value, dict):
        return size(list(value.items()))
    if isinstance(value, list | tuple | set):
        return 1 + sum(map(size, value))
    return 1 + value if isinstance(value, int) else 1


def shrink(arguments: Arguments, fails: Callable[[Arguments], bool]) -> Arguments:
    while smaller := next(filter(fails, sorted(_candidates(arguments), key=size)), None):
        arguments = smaller
    return arguments


def _candidates(arguments: Arguments) -> Iterator[Arguments]:
    yield from _smaller(arguments)
    # Lists that pair up place by place can only lose a place together.
    for length in {len(argument) for argument in arguments if isinstance(argument, list)}:
        for place in range(length):
            yield tuple(_without(argument, length, place) for argument in arguments)


def _smaller(value: Any) -> Iterator[Any]:
    """The value with one item removed, or one number lowered. A tuple keeps its length."""
    if isinstance(value, int) and value:
        yield value - 1
    elif isinstance(value, set):
        yield from (value - {item} for item in sorted(value))
    elif isinstance(value, dict):
        for items in _smaller([(list(key), count) for key, count in value.items()]):
            yield {tuple(key): count for key, count in items}
    elif isinstance(value, list | tuple):
        for place, item in enumerate(value):
            before, after = value[:place], value[place + 1 :]
            if isinstance(value, list):
                yield [*before, *after]
            yield from (type(value)([*before, less, *after]) for less in _smaller(item))


def _without(value: Any, length: int, place: int) -> Any:
    if not isinstance(value, list):
        return value
    if len(value) == length:
        return value[:place] + value[place + 1 :]
    return [_without(item, length, place) for item in value]
