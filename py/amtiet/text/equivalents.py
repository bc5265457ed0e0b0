"""The user's own list of phrases that count as the same."""

import re
from collections.abc import Callable, Iterable

from amtiet.errors import InputError
from amtiet.text.cleanup import clean
from amtiet.text.tokens import Edit, Token, apply_edits, texts
from amtiet.text.tones import place_tone

MAX_PHRASE_CHARACTERS = 200
_SEPARATOR = re.compile("=>|->|[=→]")
_BRACKETED = re.compile(
    "|".join(
        rf"\{opening}{{1,2}}[^\{opening}\{closing}]{{1,200}}\{closing}{{1,2}}"
        for opening, closing in ("[]", "()", "<>", "{}", "**", "【】")
    )
)

Phrase = tuple[str, ...]


def parse_equivalents(text: str) -> tuple[tuple[str, str], ...]:
    """Read a typed list into `Steps.equivalents`.

    A line is `ko = không`, or `ok = okay = ô kê` (each counts as the last), or `à =` (dropped).
    Arrows do for `=`, and so do the tabs between pasted cells. A `#` starts a comment line.
    """
    rules: dict[str, tuple[str, int]] = {}
    for number, typed in enumerate(text.splitlines(), start=1):
        if not _SEPARATOR.search(typed):
            typed = typed.strip().replace("\t", "=")
        line = clean(typed).strip()
        if not line or line.startswith("#"):
            continue
        *phrases, target = _phrases(line, number)
        for phrase in phrases:
            earlier_target, earlier = rules.setdefault(phrase, (target, number))
            if earlier_target != target:
                raise InputError(
                    "equivalent_conflict", line=number, earlier_line=earlier, phrase=phrase
                )
    return tuple((phrase, target) for phrase, (target, _) in rules.items())


def _phrases(line: str, number: int) -> list[str]:
    phrases = [" ".join(phrase.split()) for phrase in _SEPARATOR.split(line)]
    if len(phrases) < 2:
        raise InputError("equivalent_without_separator", line=number)
    if not all(phrases[:-1]):
        raise InputError("equivalent_without_phrase", line=number)
    if max(map(len, phrases)) > MAX_PHRASE_CHARACTERS:
        raise InputError("equivalent_too_long", line=number, limit=MAX_PHRASE_CHARACTERS)
    return phrases


def _is_bracketed(phrase: str) -> bool:
    return bool(_BRACKETED.fullmatch(phrase.strip()))


class BracketedEquivalents:
    """The rules such as `[cười] =`. They run while the text still has its brackets."""

    def __init__(self, rules: Iterable[tuple[str, str]]) -> None:
        self._targets = {
            self._key(clean(phrase)): clean(target)
            for phrase, target in rules
            if _is_bracketed(phrase)
        }

    @staticmethod
    def _key(phrase: str) -> str:
        return " ".join(place_tone(word) for word in re.findall(r"\w+|\S", phrase.lower()))

    def __call__(self, text: str) -> str:
        if not self._targets:
            return text
        return _BRACKETED.sub(self._replace, text)

    def _replace(self, found: re.Match[str]) -> str:
        target = self._targets.get(self._key(found[0]))
        return found[0] if target is None else f" {target} "


class Equivalents:
    """Replaces phrases from left to right, the longest first."""

    def __init__(
        self, rules: Iterable[tuple[str, str]], syllables: Callable[[str], list[str]]
    ) -> None:
        """`syllables` normalises the rules as the text is normalised, so that they can match."""
        pairs = [
            (tuple(syllables(phrase)), tuple(syllables(target)))
            for phrase, target in rules
            if not _is_bracketed(phrase)
        ]
        targets = _final_targets(pair for pair in pairs if pair[0])
        self._learn(targets)
        spelt_out = {target: self._spell_out(target) for target in targets.values()}
        # A target stands for itself, so `hcm = tp hcm` leaves `tp hcm` alone.
        self._learn(
            {target: target for target in spelt_out.values()}
            | {phrase: spelt_out[target] for phrase, target in targets.items()}
        )

    def _learn(self, targets: dict[Phrase, Phrase]) -> None:
        lengths: dict[str, set[int]] = {}
        for phrase in filter(None, targets):
            lengths.setdefault(phrase[0], set()).add(len(phrase))
        self._targets = targets
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def _spell_out(self, target: Phrase) -> Phrase:
        """With `tp = thành phố`, the target of `sg = tp hcm` is `thành phố hcm`."""
        tokens = list(target)
        inner = self._edits(tokens, len(tokens) - 1)
        edits = [edit for edit in inner if edit[2] != tokens]
        return tuple(texts(apply_edits(list(map(Token, tokens)), edits)))

    def __call__(self, tokens: list[str]) -> list[Edit]:
        return self._edits(tokens, len(tokens))

    def _edits(self, tokens: list[str], longest: int) -> list[Edit]:
        edits = []
        done = 0
        for start, token in enumerate(tokens):
            if start < done or token not in self._lengths:
                continue
            for length in self._lengths[token]:
                phrase = tuple(tokens[start : start + length])
                if len(phrase) <= longest and phrase in self._targets:
                    done = start + len(phrase)
                    if self._targets[phrase] != phrase:
                        edits.append((start, done, list(self._targets[phrase])))
                    break
        return edits


def _final_targets(pairs: Iterable[tuple[Phrase, Phrase]]) -> dict[Phrase, Phrase]:
    """Follow chains and circles of rules, so that all the phrases they link share one target."""
    targets: dict[Phrase, Phrase] = {}

    def final(phrase: Phrase) -> Phrase:
        while targets.setdefault(phrase, phrase) != phrase:
            targets[phrase] = targets[targets[phrase]]  # Shortens the chain for the next time.
            phrase = targets[phrase]
        return phrase

    for phrase, target in pairs:
        old, new = final(phrase), final(target)
        if old:
            targets[old] = new
        else:  # What one rule drops stays dropped.
            targets[new] = old
    return {phrase: final(phrase) for phrase in targets}
