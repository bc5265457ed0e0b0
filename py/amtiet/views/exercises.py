"""Each lesson's exercise: the goals, what the reader's attempt measures, and whether it is met."""

from amtiet.text import Steps
from amtiet.text.spelling import is_syllable
from amtiet.views import View, edit_grid, error_rates, subwords, three_scores
from amtiet.views.fields import check_length, read_syllables

_BARE_SYLLABLES = Steps(case=True, punctuation=True)
# The lessons' own examples that meet an exercise's goals. A test looks for any other.
_WORKED_EXAMPLES = [
    {"sinh viên dùng máy tính", "sinh viên học máy tính"},
    {"dạ dạ dạ vâng", "dạ vâng"},
    {
        "bệnh viện sẽ gửi kết quả trong tuần này",
        "tuần này bệnh viện sẽ gửi kết quả",
        "bịnh viện sẽ gởi kết quả trong tuần này",
    },
]


def _verdict(
    answer: dict[str, str], detail: View | None = None, /, **goals: tuple[float | None, bool]
) -> View:
    """Besides its goals, an answer must be in real syllables and the reader's own."""
    texts = [read_syllables(field, text, _BARE_SYLLABLES) for field, text in answer.items()]
    misspelt = [token for tokens in texts for token in tokens if not is_syllable(token)]
    copied = {" ".join(tokens) for tokens in texts} in _WORKED_EXAMPLES
    return {
        "detail": detail,
        "goals": {name: {"value": value, "met": met} for name, (value, met) in goals.items()},
        "not_syllables": list(dict.fromkeys(misspelt)),
        "copied": copied,
        "solved": all(met for _, met in goals.values()) and not misspelt and not copied,
    }


def unseen_syllables(training: str, sentence: str, merges: int) -> View:
    """Three or more different syllables, all unknown as wholes, of which BPE knows every piece."""
    rows = subwords.view(training, sentence, merges)["rows"]
    length = len(set(filter(is_syllable, rows["syllable"]["tokens"])))
    whole, pieces = rows["syllable"]["oov_rate"], rows["subword"]["oov_rate"]
    return _verdict(
        {"sentence": sentence},
        {"rows": rows},
        length=(length, length >= 3),
        syllable=(whole, whole == 100),
        subword=(pieces, pieces == 0),
    )


def collapsed_bleu(reference: str, hypothesis: str) -> View:
    """Word BLEU is 0 while character BLEU is above 70."""
    scores = three_scores.view(reference, hypothesis, unit="word")
    word, char = (scores["units"][unit]["bleu"] for unit in ("word", "char"))
    answer = {"reference": reference, "hypothesis": hypothesis}
    return _verdict(answer, scores["detail"], word=(word, word == 0), char=(char, char > 70))


def tied_paths(reference: str, hypothesis: str) -> View:
    """Exactly two edits, by exactly three cheapest paths."""
    grid = edit_grid.view(reference, hypothesis)
    edits, paths = grid["errors"], grid["path_count"]
    answer = {"reference": reference, "hypothesis": hypothesis}
    return _verdict(answer, edits=(edits, edits == 2), paths=(paths, paths == 3))


def doubled_rate(reference: str, hypothesis: str) -> View:
    """25% by syllable and 50% by word."""
    units = error_rates.view(reference, hypothesis)["units"]
    syllable, word = units["syllable"]["rate"], units["word"]["rate"]
    return _verdict(
        {"reference": reference, "hypothesis": hypothesis},
        units["word"],
        syllable=(syllable, syllable == 25),
        word=(word, word == 50),
    )


def flipped_winner(reference: str, first: str, second: str) -> View:
    """The first system wins by syllable, and the second by character."""
    check_length("first", first)
    check_length("second", second)
    a, b = (three_scores.view(reference, given)["units"] for given in (first, second))
    syllable, char = (a[unit]["bleu"] - b[unit]["bleu"] for unit in ("syllable", "char"))
    answer = {"reference": reference, "first": first, "second": second}
    return _verdict(answer, syllable=(syllable, syllable > 0), char=(-char, char < 0))
