"""The rules of the `numbers` step, on generated numbers."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import amtiet
from amtiet.fast.alignment import align
from amtiet.fast.bulk_pairs import read_columns
from amtiet.fast.bulk_text import unpack_rows
from amtiet.segmentation.units import UNITS
from amtiet.text import WER_STEPS, Normaliser, Steps, normalise
from amtiet.text.numbers.units import UNITS as UNIT_NAMES
from amtiet.text.pairs import read_against
from amtiet.text.tokens import texts


def counts(reference, hypothesis, **settings):
    return amtiet.wer(references=[reference], hypotheses=hypothesis, **settings).counts


@pytest.mark.parametrize(
    "text",
    [
        "năm nay ba tôi không đi",
        "một số nhà đầu tư",
        "ba triệu chứng của hai tỷ phú",
        "sinh viên năm tư học tiếng Ba Tư",
        "hai tư thế",
        "thịt băm hai lạng",
        "hai ba ngày nữa",
        "hàng trăm linh kiện lẻ",
        "mỗi tháng bốn lần mỗi thứ một ít",
        "đòn bẩy và rau mồng tơi",
        "ba ký tự của hai đô thị",
        "hai mươi lăm ngàn",
    ],
)
def test_ordinary_words_are_untouched(text):
    assert normalise(text, Steps(numbers=True)) == text


def test_capitals_and_punctuation_survive_when_their_steps_are_off():
    assert normalise("Lúc 3h, Tháng 4.", Steps(numbers=True)) == "Lúc ba giờ , Tháng tư ."
    assert counts("Hai mươi", "hai mươi", case=False).errors == 1


def spell(number, southern, inner=False):
    """The reading that school teaches."""
    names = ["không", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"]
    for size, name in ((10**9, "tỷ"), (10**6, "triệu"), (1000, "ngàn" if southern else "nghìn")):
        if number >= size:
            high, low = divmod(number, size)
            rest = spell(low, southern, inner=True) if low else ""
            return f"{spell(high, southern, inner)} {name} {rest}"
    hundreds, tens, last = number // 100, number // 10 % 10, number % 10
    words = [names[hundreds], "trăm"] if hundreds or inner else []
    if tens:
        words += ["mười"] if tens == 1 else [names[tens], "mươi"]
        after_tens = {5: "lăm"} | ({1: "mốt", 4: "bốn" if southern else "tư"} if tens > 1 else {})
        return " ".join([*words, after_tens.get(last, names[last]) if last else ""])
    if last and words:
        words.append("lẻ" if southern else "linh")
    return " ".join([*words, names[last] if last or not words else ""])


groups = st.lists(st.sampled_from([0, 1, 5, 10, 15, 100]) | st.integers(0, 999), max_size=4)


numbers = groups.map(lambda found: sum(group * 1000**place for place, group in enumerate(found)))


def forms(number):
    grouped = f"{number:,}".replace(",", ".")
    return st.sampled_from([str(number), grouped, spell(number, True), spell(number, False)])


def test_every_small_number_counts_as_its_reading():
    spoken = [spell(number, southern=number % 7 > 3) for number in range(2200)]
    result = amtiet.wer(references=map(str, range(2200)), hypotheses=spoken)
    assert (result.score, result.reference_length) == (0, len(" ".join(spoken).split()))


@settings(max_examples=300)
@given(numbers, st.data())
def test_every_form_of_a_number_is_right_and_as_long_as_its_reading(number, data):
    found = counts(*(f"có {data.draw(forms(number))} người" for _ in range(2)))
    assert (found.errors, found.reference_length) == (0, 2 + len(spell(number, False).split()))


@settings(max_examples=500)
@given(numbers, numbers, st.data())
def test_different_amounts_never_become_equal(one, other, data):
    assume(one != other)
    assert counts(str(one), f"{other:,}".replace(",", ".")).errors
    # Speech shortens 1.200.000 to the very words of 1.000.200.
    assume(not any(n >= 10**6 and n % 10**6 < 1000 <= 10 * (n % 1000) for n in (one, other)))
    assume(not any(n >= 10**9 and 0 < n % 10**9 < 1000 for n in (one, other)))
    assert counts(data.draw(forms(one)), data.draw(forms(other))).errors


@given(st.integers(1, 99), st.integers(1, 9), st.sampled_from(",.;"), st.booleans())
def test_an_amount_never_runs_across_punctuation(tens, last, mark, spoken):
    parts = [spell(part, False) if spoken else str(part) for part in (10 * tens, last)]
    apart, whole = f"{mark} ".join(parts), str(10 * tens + last)
    assert counts(apart, whole).errors
    assert counts(whole, apart).errors


WORDS = """không một hai ba năm tư lăm mốt mười mươi trăm nghìn ngàn triệu tỷ linh lẻ rưỡi nửa phẩy
    giờ phút tháng ngày mùng người đi mét km cây số wi fi wifi , . đến kém III phần"""
WRITTEN = "0 5 20 23 500 1,5 25.000 10:30 3/4 -5 5% $5 1m2 5-7 007 2tr5 1,500"
spoken_rows = st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join)
any_rows = st.lists(st.sampled_from(f"{WORDS} {WRITTEN}".split()), max_size=8).map(" ".join)


@settings(max_examples=400)
@given(spoken_rows, spoken_rows)
def test_with_no_digit_the_step_can_only_remove_errors(reference, hypothesis):
    on, off = counts(reference, hypothesis), counts(reference, hypothesis, numbers=False)
    assert on.errors <= off.errors
    assert on.reference_length == off.reference_length


@settings(max_examples=200)
@given(any_rows, any_rows, st.sampled_from(UNITS))
def test_the_length_depends_on_the_reference_alone(reference, hypothesis, unit):
    itself = counts(reference, reference, unit=unit)
    assert itself.errors == 0
    assert counts(reference, hypothesis, unit=unit).reference_length == itself.reference_length
    assert counts(reference, "", unit=unit).errors == itself.reference_length


@settings(max_examples=300)
@given(any_rows, any_rows)
def test_no_reading_loses_or_invents_an_ordinary_word(reference, hypothesis):
    read = amtiet.wer(references=reference, hypotheses=hypothesis).aligned(0).hypothesis
    assert list(read).count("đi") == hypothesis.split().count("đi")


def plainly(reference, hypothesis, steps=WER_STEPS):
    wanted, said = map(Normaliser(steps).tokens, (reference, hypothesis))
    return " ".join(texts(read_against(wanted, said, align(texts(wanted), texts(said)))))


def quickly(references, hypotheses, steps=WER_STEPS):
    _, column = read_columns([references], [hypotheses], steps)
    return unpack_rows(column.packed)


ODD = "wi-fi wi_fi -fi e-mail email nhà học Năm Ba ½ & và % Ω ờ ? - ( ) (cười) (3) 20, 6-6 30°C / :"
ODD += " lần/ngày /kg m2 1:3 III/2020 tiếng !SIL hoà kỹ lúc tỉnh/thành 5' 3'20” 'đi 5” ft"
odd_rows = st.lists(st.sampled_from(f"{WORDS} {WRITTEN} {ODD}".split()), max_size=8).map(" ".join)
OTHER_STEPS = [{}, {}, {"case": False}, {"punctuation": False}, {"fillers": True}, {"tags": False}]


@settings(max_examples=500)
@given(odd_rows, odd_rows, odd_rows, st.sampled_from(OTHER_STEPS))
def test_the_quick_way_skips_no_row_that_would_change(shared, reference, hypothesis, changes):
    reference, hypothesis = f"{shared} {reference}", f"{shared} {hypothesis}"
    steps = WER_STEPS._replace(**changes)
    read = plainly(reference, hypothesis, steps)
    assert quickly([reference], [hypothesis], steps) == [read]

    # The alignment that found the doubts also gives the counts, alone and in a batch.
    alignment = align(Normaliser(steps).syllables(reference), read.split())
    for rows in 1, 4:
        found = amtiet.wer(references=[reference] * rows, hypotheses=[hypothesis] * rows, **changes)
        assert list(found.counts) == [rows * alignment.count(step) for step in "HSDI"]


def test_a_sign_is_not_doubted_as_a_word_with_capitals():
    reference, hypothesis = "3/4 5-7", "3/4-5-7 và $"
    assert quickly([reference], [hypothesis]) == [plainly(reference, hypothesis)]


@settings(max_examples=200)
@given(st.lists(st.tuples(odd_rows, odd_rows), min_size=2, max_size=4))
def test_a_row_is_read_the_same_whatever_stands_before_and_after_it(pairs):
    assert quickly(*zip(*pairs, strict=True)) == [plainly(*pair) for pair in pairs]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "options"),
    [
        ("mẹ và con", "mẹ & con", {}),
        ("đi bảy dặm trên giờ", "đi bảy dặm mỗi giờ", {}),
        ("tăng 20%", "tăng Hai mươi phần trăm", {"case": False}),
        ("Năm phút sau", "5 phút sau", {"case": False}),
    ],
)
def test_one_everyday_word_can_be_another_reading(reference, hypothesis, options):
    assert counts(reference, hypothesis, **options).errors == 0


def test_every_way_to_say_a_unit_is_doubted_against_every_other():
    names = [name for name in UNIT_NAMES if name.replace(" ", "").isalpha()]
    ways = [(one, other) for one in names for other in names]
    pairs = [
        (f"có hai {a} nữa", f"có hai {b} nữa") for a, b in ways if UNIT_NAMES[a] == UNIT_NAMES[b]
    ]
    references, hypotheses = zip(*pairs, strict=True)
    read = quickly(references, hypotheses)
    assert read == [normalise(reference, WER_STEPS) for reference in references]


def test_the_quick_way_agrees_on_real_transcripts(public_data):
    references, hypotheses = (
        (public_data / "fleurs" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        for name in ("reference", "deepgram")
    )
    assert quickly(references, hypotheses) == list(map(plainly, references, hypotheses))


def test_a_long_row_of_numbers_is_read_in_stretches():
    written = " ".join(f"có {number} người" for number in range(21, 3000, 7))
    listed = ", ".join(map(str, range(21, 1000, 7)))
    spoken = " ".join(f"có {spell(number, True)} người" for number in range(21, 3000, 7))
    assert counts(written, spoken).errors == 0
    assert counts(listed, ", ".join(spell(n, True) for n in range(21, 1000, 7))).errors == 0
    assert counts("9" * 5000, "9" * 4999).errors == 1


def test_each_row_is_read_against_its_closest_reference():
    references = [["có sáu hai người", "có sáu mươi ba con mèo"], ["", "hăm mốt"]]
    result = amtiet.wer(references=references, hypotheses=["có 62 người", "21"])
    assert (result.score, result.reference_length) == (0, 6)
    assert result.aligned(0).hypothesis == ["có", "sáu", "hai", "người"]
