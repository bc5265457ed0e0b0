"""The browser's way in: a view's name and its arguments as JSON, and JSON back."""

import json
from collections.abc import Callable, Generator, Iterator
from functools import partial
from importlib import import_module
from typing import Any

from amtiet.corpus.progress import relay
from amtiet.errors import InputError
from amtiet.messages import Language, Message


def find_view(name: str) -> Callable[..., Any]:
    """The function `module.function` of `amtiet.views`; a bare module name means its `view`.

    The workbench's steps are named `workbench.module.function`.
    """
    module, _, function = name.rpartition(".") if "." in name else (name, "", "view")
    package = "amtiet" if module.startswith("workbench.") else "amtiet.views"
    found: Callable[..., Any] = getattr(import_module(f"{package}.{module}"), function)
    return found


def run(name: str, arguments: str, language: Language = "vi", *files: Any) -> Iterator[str]:
    """Call a view. Each reply is `{"progress": ...}` but the last: `view`, `error` or `needs`.

    A view that takes long is a generator, which yields progress and returns its result. The
    worker steps it, and can stop between steps. `files` are JavaScript byte arrays.
    """
    try:
        contents = {"contents": [file.to_bytes() for file in files]} if files else {}
        result = find_view(name)(**json.loads(arguments), **contents)
        if isinstance(result, Generator):
            result = yield from relay(result, lambda step: encode({"progress": step}, language))
        yield encode({"view": result}, language)
    except InputError as error:
        message = error.message if error.is_worded else None
        refusal = {"code": error.code, "details": error.details, "message": message}
        yield encode({"error": refusal}, language)
    except ModuleNotFoundError as error:
        # The worker installs the wheel that has this module, and calls again.
        yield encode({"needs": error.name}, language)


def encode(reply: object, language: Language) -> str:
    """JSON, in which every `Message` has become its sentence."""
    worded = partial(Message.text, language=language)
    return json.dumps(reply, allow_nan=False, separators=(",", ":"), default=worded)
