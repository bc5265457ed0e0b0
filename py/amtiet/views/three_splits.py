"""One sentence, split three ways."""

from collections.abc import Sequence

from amtiet.errors import InputError
from amtiet.fast.dictionary_index import LongestMatch, entry_syllables
from amtiet.segmentation.longest_match import Span
from amtiet.segmentation.toy_dictionary import TOY_DICTIONARY
from amtiet.segmentation.units import UNITS, tokenise
from amtiet.views import View
from amtiet.views.fields import choose_matcher, choose_segmenter, require_syllables


def view(
    sentence: str, dictionary: str, added: Sequence[str], removed: Sequence[str], direction: str
) -> View:
    entries = _entries(dictionary, added, removed)
    try:
        syllables = require_syllables("sentence", sentence)
        greedy = choose_matcher(dictionary, added, removed, from_right=direction == "right")
    except InputError as refusal:
        # The dictionary can be edited while there is nothing to split.
        refusal.details["entries"] = entries
        raise
    normalised = " ".join(syllables)
    segmenter = choose_segmenter(dictionary, added) if dictionary == "trained" else greedy
    units = {}
    for unit in UNITS:
        tokens = list(tokenise(syllables, unit, segmenter))
        units[unit] = {
            "tokens": tokens,
            "types": len(set(map(str.lower, tokens))),
            "characters_per_token": len(normalised) / len(tokens),
        }
    return {
        "normalised": normalised,
        "length": len(normalised),
        "units": units,
        "rivals": _other_readings(syllables, greedy) if segmenter is greedy else [],
        "entries": entries,
    }


def _other_readings(syllables: Sequence[str], greedy: LongestMatch) -> list[View]:
    spans = greedy.spans(syllables)
    found = []
    for word, entry in sorted(greedy.rivals(syllables).items()):
        crossed = [span for span in spans if span.start < entry.end and entry.start < span.end]
        before = Span(crossed[0].start, entry.start)
        after = Span(entry.end, crossed[-1].end)
        found.append(
            {
                "index": spans.index(word),
                "entry": " ".join(syllables[entry.start : entry.end]),
                "taken": [span.word(syllables) for span in crossed],
                "other": [
                    *greedy.words(syllables[before.start : before.end]),
                    entry.word(syllables),
                    *greedy.words(syllables[after.start : after.end]),
                ],
            }
        )
    return found


def _entries(dictionary: str, added: Sequence[str], removed: Sequence[str]) -> View:
    """The dictionary as its editor lists it. `typed` holds the spellings that gave an entry."""
    listed: dict[str, list[str]] = {}
    for typed in reversed(added if dictionary != "empty" else []):
        listed.setdefault(" ".join(entry_syllables(typed)), []).append(typed)
    refused = listed.pop("", [])
    if dictionary == "toy":
        for entry in TOY_DICTIONARY:
            if entry not in removed:
                listed.setdefault(entry, [])
    return {
        "listed": [
            {"text": text, "typed": typed, "toy": text in TOY_DICTIONARY}
            for text, typed in listed.items()
        ],
        "refused": refused,
    }
