"""A wrong number is read in the manner of the right one, so it costs only what differs."""

from collections.abc import Iterator

from amtiet.text.numbers.aloud import is_code, read_digits, read_value, value_of
from amtiet.text.numbers.jumps import Jump, cheapest
from amtiet.text.numbers.meanings import Span
from amtiet.text.numbers.vocabulary import ROMAN
from amtiet.text.numbers.words import DIGITS, LAST_DIGITS, SCALES, VARIANTS
from amtiet.text.tokens import Token, Tokens, lowered, texts

_DIGIT_WORDS = frozenset((*DIGITS, *LAST_DIGITS))
_OMISSIBLE = ("mươi", "không", "trăm", "linh", "nghìn", "triệu")


def wrong_numbers(
    reference: Tokens, wanted: list[Span], hypothesis: Tokens, given: list[Span]
) -> Iterator[Jump]:
    if not any(token.written for token in (*reference, *hypothesis)):
        return
    shared = {span.meaning for span in wanted} & {span.meaning for span in given}
    others = [span for span in _longest_numbers(given, hypothesis) if span.meaning not in shared]
    for one in _longest_numbers(wanted, reference) if others else ():
        model = reference[one.start : one.end]
        for other in others:
            if (one.written or other.written) and one.meaning not in shared:
                syllables = _read_like(other.meaning, lowered(model), one.meaning)
                if syllables == texts(hypothesis[other.start : other.end]):
                    continue
                tokens = list(map(Token, syllables))
                if errors := cheapest(model, tokens, [])[0]:
                    yield Jump((one.start, other.start), (one.end, other.end), tokens, errors)


def _longest_numbers(spans: list[Span], tokens: Tokens) -> list[Span]:
    numbers = [span for span in spans if span.meaning.replace(",", "").isdecimal()]
    longest: list[Span] = []
    for span in sorted(numbers, key=lambda span: (span.start, -span.end, span.doubtful)):
        # The first word may be the `năm` before a year.
        if not longest or span.end > longest[-1].end or _follows(span, longest[-1], tokens):
            longest.append(span)
    return longest


def _follows(span: Span, longer: Span, tokens: Tokens) -> bool:
    return span[:2] == (longer.start + 1, longer.end) and tokens[longer.start].text == "năm"


def _read_like(value: str, model: list[str], model_value: str) -> list[str]:
    """Read `value` as `model` reads `model_value`: after `ba lăm`, 36 is `ba sáu`."""
    if model[0] in ROMAN:
        return [value]
    usual = [VARIANTS.get(word, word) for word in model]
    in_digits = _DIGIT_WORDS.issuperset(usual)
    if in_digits and len(usual) == len(model_value) > 2 and value.isdecimal():
        syllables = read_digits(value)
    elif "phẩy" in usual and usual[-1] in SCALES and value.isdecimal() and not is_code(value):
        whole, rest = divmod(int(value), SCALES[usual[-1]])
        decimals = str(rest + SCALES[usual[-1]])[1:]
        syllables = [*read_value(value_of(whole, decimals)), usual[-1]]
    else:
        omitted = set(_OMISSIBLE).intersection(read_value(model_value)).difference(usual)
        syllables = [word for word in read_value(value) if word not in omitted] or ["không"]
    own = dict(zip(usual, model, strict=True))
    # The last digit has several names: `mốt` and `một`, `tư` and `bốn`, `lăm` and `năm`.
    same_place = in_digits or syllables[-2:-1] == usual[-2:-1]
    same_digit = value[-1] == model_value[-1] != "0"
    if same_place and same_digit and {syllables[-1], usual[-1]} <= _DIGIT_WORDS:
        syllables[-1] = model[-1]
    return [own.get(word, word) for word in syllables]
