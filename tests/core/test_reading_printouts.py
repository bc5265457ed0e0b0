"""Layouts that scripts and editors write: each is read rightly, or refused with its cause."""

import json

import pytest

from amtiet.errors import InputError
from amtiet.readers import Question, Reading, Source, read

SAID = ["sáng nay chợ đông", "lấy cho em hai bó rau", "bao nhiêu tiền", "hẹn chị tuần sau"]


def written(form):
    return "".join(
        form.format(t=t, n=n, s=3 * n - 3, e=3 * n) + "\n" for n, t in enumerate(SAID, 1)
    )


def heard(content, name="h.txt", verbatim=False, **choices):
    sides = [Source("r.txt", written("{t}"))], [Source(name, content)]
    [system] = read(*sides, Reading.of(choices), verbatim=verbatim).systems
    return system


def table(content, name="t.csv", **choices):
    return read([Source(name, content)], [], Reading.of(choices)).texts


@pytest.mark.parametrize(
    "form",
    [
        '( arctic_a000{n} "{t}" )',
        "a{n}.wav -> {t}",
        "a_{n} => {t}",
        "a_{n} - {t}",
        "[a{n}.wav] {t}",
        "ghi âm {n}.wav: {t}",
        "{t}\ta{n}.wav",
        "{t}|a{n}.wav",
        "{t}\t-0.{n}3",
        "0.{n}3\t{t}",
        "**Người nói 1:** {t}",
    ],
)
def test_only_the_text_of_each_line_is_scored(form):
    assert heard(written(form)).texts == SAID


@pytest.mark.parametrize(
    "form", ["{n}.{t}", "{n},{t}", "{n} - {t}", "Đoạn {n}: {t}", "File {n}: {t}"]
)
def test_a_numbering_is_asked_about_and_then_comes_off_whole(form):
    with pytest.raises(Question):
        heard(written(form))
    assert heard(written(form), line_ids=True).texts == SAID
    assert heard(written(form), verbatim=True).texts == written(form).splitlines()


def test_a_file_named_by_a_number_is_no_list_item():
    assert heard(written("{n}.wav {t}")).texts == SAID


def test_figures_after_an_id_and_a_tab_are_what_was_heard():
    assert heard(written("a_{n}\t0{n}")).texts == ["01", "02", "03", "04"]


@pytest.mark.parametrize(
    "content",
    [
        written("SPEAKER_00 [{s}.00 - {e}.00]: {t}"),
        written("{s}.00 {e}.00 SPEAKER_00 {t}"),
        written("({s}.0, {e}.0) {t}"),
        written("**[00:{s:02}]** {t}"),
        written("00:00:{s:02}:00 - 00:00:{e:02}:00\nSpeaker 1\n{t}\n"),
        written("00;00;{s:02};00 - 00;00;{e:02};00\n{t}\n"),
        written("00:00:{s:02} Speaker 1\n{t}"),
        written("[00:00:{s:02}.000 --> 00:00:{e:02}.000]  (speaker 0) {t}"),
        written("[00:{s:02}.00] <00:{s:02}.00> {t} <00:{e:02}.00>"),
        written("[Lê Hà] 00:00:{s:02}\n{t}\n"),
        written("(0:{s:02}) {t}").replace("\n", " "),
    ],
)
def test_times_and_speakers_are_not_words(content):
    system = heard(content)
    assert system.texts[0].split() == " ".join(SAID).split()
    assert [cue.start for cue in system.cues if cue.text] == [0, 3000, 6000, 9000]


@pytest.mark.parametrize(
    "form",
    [
        "a_{n} /data/a{n}.flac 2140.5 {t}",
        "('a{n}.wav', '{t}')",
        "{{'id': {n}, 'text': '{t}'}}",
        "hello ||| {t}",
        "[ 0m{s}s200ms - 0m{e}s500ms ] {t}",
        "{t} [00:00:{s:02}]",
        "2024-01-01 10:00:0{n},123 - INFO - {t}",
        "=== a{n}.wav ===\n{t}",
    ],
)
def test_fields_are_never_scored_as_words(form):
    with pytest.raises(InputError, match="other fields"):
        heard(written(form))


def test_escaped_letters_are_refused_with_advice_that_works():
    content = "\n".join(map(json.dumps, SAID))
    with pytest.raises(InputError, match=r"escape codes.*\.jsonl"):
        heard(content)
    assert heard(content, "h.jsonl").texts == SAID


def test_printed_pairs_give_both_sides():
    assert table(written("REF: {t} ạ\nHYP: {t}\n"), "log.txt") == (
        [[f"{text} ạ" for text in SAID]],
        {"hyp": SAID},
    )


def test_a_row_that_names_a_recording_is_no_header():
    assert heard(written("wavs/a{n}.wav|spk1|vi|{t}"), hypothesis_columns="4").texts == SAID
    with pytest.raises(Question, match="hypothesis_columns=\\['4'\\]"):
        heard(written("wavs/a{n}.wav|spk1|vi|{t}"))


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Người dịch,Bản dịch,Google", "Lê Hà,{t},{t} ạ"),
        ("Người nghe,reference,Google", "Hà,{t},{t} ạ"),
        ("ref,ref_len,hyp,hyp_len", "{t},{n},{t} ạ,{n}"),
        ("label,predict", "{t},{t} ạ"),
    ],
)
def test_names_and_lengths_are_no_reference(header, form):
    references, systems = table(f"{header}\n{written(form)}")
    assert (references, [*systems.values()]) == ([SAID], [[f"{text} ạ" for text in SAID]])


def test_the_output_of_tuning_data_is_offered_as_the_reference():
    content = "input,output,prediction\n" + written("line {n} to translate,{t},{t} ạ")
    with pytest.raises(Question, match="reference_columns=\\['output'\\]"):
        table(content)


def test_a_chats_prompt_is_not_joined_to_its_reply():
    turns = '{{"role": "user", "content": "line {n}"}}, {{"role": "assistant", "content": "{t}"}}'
    content = written(f'{{{{"messages": [{turns}]}}}}')
    with pytest.raises(Question) as caught:
        heard(content, "h.jsonl")
    assert heard(content, "h.jsonl", **caught.value.answers[-1][1]).texts == SAID


def test_a_terminals_colours_do_not_hide_the_ids():
    assert heard(written("\x1b[32ma_{n}\x1b[0m {t}")).texts == SAID


def test_a_blank_id_gives_plain_lines_no_ids():
    assert heard("id,text\n" + written("a_{n},{t}").replace("a_2", ""), "h.csv").texts == SAID


def test_ranges_in_brackets_are_text():
    assert heard(written("{t} (2.5 - 3.{n})")).texts[0] == f"{SAID[0]} (2.5 - 3.1)"
