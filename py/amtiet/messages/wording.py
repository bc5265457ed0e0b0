"""Fills in an entry of the catalogue.

{name}           as it is; a message is worded, and a list is joined with commas
{score:fixed}    12.50, or "undefined" for None; likewise :percent and :signed
{rows:whole}     1,000
{rows:row|rows}  1 row, 1,000 rows
{names:and}      A, B and C
{ids:some}       a, b and 48 more, where the detail `count` is the list's length before it was cut
{step:step.}     the entry whose key is "step." and the value
"""

import re
from collections.abc import Mapping
from typing import Any

from amtiet.messages import Language, Message, numbers
from amtiet.messages.catalogue import ENTRIES

FIELD = re.compile(r"\{(\w+)(?::([^{}]+))?\}")


def word(key: str, details: Mapping[str, Any], language: Language) -> str:
    template: str = getattr(ENTRIES[key], language)
    return FIELD.sub(
        lambda field: _write(details[field[1]], field[2] or "", details, language), template
    )


def _write(value: Any, form: str, details: Mapping[str, Any], language: Language) -> str:
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, list | tuple):
        each = form if form.endswith(".") else ""
        items = [_write(item, each, details, language) for item in value]
        if form == "and" and len(items) > 1:
            return word("list.and", {"first": items[:-1], "last": items[-1]}, language)
        if form == "some" and details["count"] > len(items):
            rest = details["count"] - len(items)
            return word("list.more", {"first": items, "rest": rest}, language)
        return ", ".join(items)
    if not form:
        return str(value)
    if value is None:
        return word("undefined", {}, language)
    if form.endswith("."):
        return word(form + value, details, language)
    if "|" in form:
        return f"{numbers.whole(value, language)} {form.split('|')[value != 1]}"
    if form == "whole":
        return numbers.whole(value, language)
    if form == "percent":
        return numbers.fixed(value) + "%"
    return {"fixed": numbers.fixed, "signed": numbers.signed}[form](value)
