"""Terms, formatting, doubtful references and slices, each against a calculation of its own."""

import csv
import io
import json
import random
import re
from collections import Counter

import jiwer
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st

import amtiet
from amtiet.analysis.ngram_marks import matched_orders
from amtiet.analysis.slices import group_rows
from amtiet.cli import main

WORDS = ["tôi", "anh", "mua", "gói", "cước", "mạng", "nhà", "rất"]
WORDS += ["nhanh", "chậm", "tiền", "tháng", "này", "gọi", "cho", "xem"]


def found(references, hypotheses, settings=None, **asked):
    result = amtiet.wer(references=references, hypotheses=hypotheses, **settings or {})
    return amtiet.analyse(result, **asked)["systems"][0]


def counts(figures):
    return figures["right"], figures["expected"], figures["given"]


@pytest.mark.parametrize("settings", [{}, {"like": "jiwer"}, {"case": False}, {"unit": "char"}])
def test_terms_have_the_recall_and_precision_that_were_planted(settings):
    coins, references, hypotheses, planted = random.Random(1), [], [], Counter()
    for _ in range(200):
        before, after = (" ".join(coins.sample(WORDS, 4)) for _ in range(2))
        term = coins.choice(["Viettel", "Hoà Bình", "iPhone 15"])
        fate = coins.choice(["kept", "kept", "lost", "invented"])
        planted[fate] += 1
        references.append(f"{before} {'bưu điện' if fate == 'invented' else term}, {after}.")
        heard = "bưu điện" if fate == "lost" else term.lower().replace("15", "mười lăm")
        hypotheses.append(f"{before} {heard} {after}")
    terms = found(references, hypotheses, settings, terms=["viettel", "Hòa Bình", "iPhone 15"])[
        "terms"
    ]
    assert terms["recall"] == pytest.approx(
        100 * planted["kept"] / (planted["kept"] + planted["lost"])
    )
    assert terms["precision"] == pytest.approx(
        100 * planted["kept"] / (planted["kept"] + planted["invented"])
    )
    assert {(miss["term"], miss["instead"]) for miss in terms["misses"]} == {
        (term, "bưu điện") for term in ("viettel", "Hòa Bình", "iPhone 15")
    }


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("gọi viettel chứ đừng gọi vina", "gọi vina chứ đừng gọi viettel", (0, 2, 2)),
        ("à viettel", "viettel ạ", (1, 1, 1)),
        ("viettel", "viettel viettel", (1, 1, 2)),
        ("gói viettel pay", "gói viettel bay", (0, 1, 1)),
        ("vinamilk", "vinamilk", (0, 0, 0)),
    ],
)
def test_a_term_counts_only_in_its_place(reference, hypothesis, expected):
    terms = ["viettel", "vina", "viettel pay"]
    assert counts(found(reference, hypothesis, terms=terms)["terms"]) == expected


def test_a_translation_may_move_a_term_and_has_no_classes():
    result = amtiet.bleu(references="Hà Nội đẹp hơn Huế", hypotheses="kém đẹp hơn hẳn Hà Nội")
    [system] = amtiet.analyse(result, terms=["Hà Nội", "Huế"])["systems"]
    assert counts(system["terms"]) == (1, 2, 1)
    assert "classes" not in system["errors"]


@pytest.mark.parametrize("settings", [{}, {"numbers": False}])
def test_numbers_and_negations_need_no_list(settings):
    references = ["mua 25 vé", "trả hai trăm đồng", "tôi không đi", "không khí sạch", "anh chưa về"]
    hypotheses = [
        "mua hai mươi lăm vé",
        "trả ba trăm đồng",
        "tôi có đi",
        "khí sạch",
        "anh chưa về đừng chờ",
    ]
    system = found(references, hypotheses, settings)
    assert counts(system["numbers"]) == (1, 2, 2)
    assert system["numbers"]["misses"] == [
        {"term": "hai trăm", "instead": "ba trăm", "occurrences": 1}
    ]
    assert counts(system["negations"]) == (1, 2, 2)


written = st.tuples(st.booleans(), st.sampled_from(["", "", ",", ".", "?", " ,", '."']))


@given(st.lists(st.tuples(written, written, st.sampled_from("HHHS")), min_size=1, max_size=16))
def test_formatting_is_counted_on_the_syllables_that_match(plan):
    sides = [[], []]
    for word, (*forms, step) in zip(WORDS, plan, strict=False):
        for side, (capital, marks) in zip(sides, forms, strict=True):
            text = "khác" if step == "S" and side is sides[1] else word
            side.append((text.capitalize() if capital else text) + marks)
    hits = [(wanted, heard) for wanted, heard, step in plan if step == "H"]
    formatting = found(*map(" ".join, sides))["formatting"]

    def tally(has):
        pairs = [(has(wanted), has(heard)) for wanted, heard in hits]
        return sum(map(all, pairs)), sum(a for a, _ in pairs), sum(b for _, b in pairs)

    assert counts(formatting["capitals"]) == tally(lambda form: form[0])
    same = [wanted[0] == heard[0] for wanted, heard in hits]
    assert formatting["capitals"]["accuracy"] == (100 * sum(same) / len(same) if same else None)
    expected = {mark: tally(lambda form, mark=mark: mark in form[1]) for mark in ',.?"'}
    assert {mark: counts(each) for mark, each in formatting["marks"].items()} == {
        mark: each for mark, each in expected.items() if any(each)
    }


def test_formatting_follows_numbers_tags_and_respellings():
    formatting = found(
        "Năm 1975, giá tăng 50 %. Ở Huế có wi-fi.", "[ho] năm 1975, giá tăng 50%. Ở huế có wifi."
    )["formatting"]
    assert counts(formatting["marks"][","]) == (1, 1, 1)
    assert counts(formatting["marks"]["."]) == (2, 2, 2)
    assert counts(formatting["capitals"]) == (1, 3, 1)


@pytest.mark.parametrize(
    ("systems", "agreeing", "listed"),
    [(2, 2, 0), (3, 2, 0), (3, 3, 1), (4, 3, 1), (11, 7, 0), (11, 8, 1)],
)
def test_two_thirds_and_three_at_least_outvote_the_reference(systems, agreeing, listed):
    rows = {
        f"s{at}": ["chào", "con côn trùng" if at < agreeing else "con côn trung"]
        for at in range(systems)
    }
    scored = amtiet.compare("wer", references=["chào", "con côn trung"], systems=rows)
    suspect = {
        "id": "b",
        "reference": "trung",
        "heard": "trùng",
        "agreeing": agreeing,
        "systems": list(rows)[:agreeing],
    }
    assert amtiet.analyse(scored, ids=["a", "b"])["suspects"] == [suspect] * listed


def test_the_suspects_of_real_engines_are_those_of_jiwer_s_alignments(public_data):
    texts = {
        path.stem: path.read_text().splitlines() for path in (public_data / "fleurs").glob("*.txt")
    }
    references, votes = texts.pop("reference"), Counter()
    for hypotheses in texts.values():
        output = jiwer.process_words(references, hypotheses)
        for row, chunks in enumerate(output.alignments):
            run = []
            for chunk in [*chunks, None]:
                if chunk and chunk.type != "equal":
                    run.append(chunk)
                elif run:
                    wanted = output.references[row][run[0].ref_start_idx : run[-1].ref_end_idx]
                    heard = output.hypotheses[row][run[0].hyp_start_idx : run[-1].hyp_end_idx]
                    votes[row, run[0].ref_start_idx, " ".join(wanted), " ".join(heard)] += 1
                    run = []
    scored = amtiet.compare("wer", references=references, systems=texts, like="jiwer", resamples=0)
    assert sorted(
        tuple(each.values())[:4] for each in amtiet.analyse(scored)["suspects"]
    ) == sorted(
        (row, wanted, heard, count)
        for (row, _, wanted, heard), count in votes.items()
        if count >= 8
    )


@pytest.fixture
def calls(tmp_path):
    """A is right in the north, and B in the south."""
    coins, rows = random.Random(2), []
    for at in range(40):
        said = coins.sample(WORDS, 8)
        right, wrong = " ".join(said), " ".join(said[coins.randint(1, 3) :])
        north = at % 4 == 0
        outputs = (right, wrong) if north else (wrong, right)
        rows.append([f"c{at}", right, *outputs, "Bắc" if north else "Nam", 0.5 + at / 2])
    with (tmp_path / "calls.csv").open("w", newline="") as file:
        head = ["id", "reference", "hypothesis A", "hypothesis B", "miền", "duration"]
        csv.writer(file).writerows([head, *rows])
    return str(tmp_path / "calls.csv"), rows


@pytest.mark.parametrize("metric", ["wer", "chrf"])
def test_each_slice_scores_as_its_rows_do_alone(calls, capsys, metric):
    path, rows = calls
    peer = {"wer": "jiwer", "chrf": "sacrebleu"}[metric]
    assert main([metric, path, "--like", peer, "--by", "Miền", "--json"]) == 0
    slices = json.loads(capsys.readouterr().out)["slices"]
    assert [
        (each["column"], each["value"], each["rows"], each["winner"][-1]) for each in slices
    ] == [
        ("miền", "Nam", 30, "B"),
        ("miền", "Bắc", 10, "A"),
    ]
    for each in slices:
        _, references, *outputs, _, _ = map(
            list, zip(*(row for row in rows if row[4] == each["value"]), strict=True)
        )
        assert each["lead"]["verdict"] == "better"
        for system, hypotheses in zip(each["systems"], outputs, strict=True):
            figures = system["units"]["syllable"]
            if metric == "wer":
                assert figures["score"] == pytest.approx(100 * jiwer.wer(references, hypotheses))
            else:
                assert figures["score"] == pytest.approx(
                    sacrebleu.corpus_chrf(hypotheses, [references]).score
                )
            alone = amtiet.score(metric, references=references, hypotheses=hypotheses, like=peer)
            assert figures["interval"] == list(alone.interval)


def test_the_command_words_its_findings_and_exports_the_columns(calls, capsys):
    path, _ = calls
    assert main(["wer", path, "--by", "duration", "--by", "miền", "--term", "gói cước"]) == 0
    said = capsys.readouterr().out
    assert [
        words for words in ("≥ ", "hypothesis A, clearly", "key terms") if words not in said
    ] == []
    assert [words for words in ("Doubtful", "Formatting", "loops") if words in said] == []
    assert main(["wer", path, "--csv", "-"]) == 0
    first = next(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert (first["miền"], first["duration"]) == ("Bắc", "0.5")
    assert main(["wer", path, "--by", "giọng"]) == 2
    assert "miền, duration" in capsys.readouterr().err
    assert main(["wer", path, "--term", "?"]) == 2


@given(st.lists(st.floats(-50, 5000).map(lambda value: round(value, 2)), min_size=1, max_size=60))
def test_a_band_holds_just_the_numbers_that_it_names(values):
    groups = group_rows(list(map(str, values)))
    assert sorted(row for rows in groups.values() for row in rows) == list(range(len(values)))
    assert len(groups) <= 10
    for name, rows in groups.items():
        low, _, high = name.removeprefix("≥").partition("<")
        if "<" in name or "≥" in name:
            bounds = float(low.strip(" –") or "-inf"), float(high or "inf")
            assert rows == [at for at, value in enumerate(values) if bounds[0] <= value < bounds[1]]


def test_labels_stay_apart_and_blanks_come_last():
    assert list(group_rows(["2", "", "10", "1", " 2"])) == ["1", "2", "10", ""]
    assert len(group_rows([f"{at:03}" for at in range(30)])) == 30
    assert len(group_rows(list(map(str, range(30))), bands=False)) == 30
    assert len(group_rows([f"{at},5" for at in range(30)])) == 4


def test_the_library_takes_a_data_frame_s_values_and_refuses_a_short_column():
    result = amtiet.wer(references=["a b", "c d", "e f"], hypotheses=["a b", "c", "e"])
    slices = amtiet.analyse(result, by={"giọng": ["Huế", None, float("nan")]})["slices"]
    assert [
        (each["value"], each["systems"][0]["units"]["syllable"]["score"]) for each in slices
    ] == [("Huế", 0), ("", 50)]
    with pytest.raises(amtiet.InputError):
        amtiet.analyse(result, by={"giọng": ["Huế"]})


def test_a_reordered_translation_is_all_matches():
    assert matched_orders([list("abcdefg")], list("efgxabcda")) == [3, 3, 3, 0, 4, 4, 4, 4, 0]


@given(*[st.lists(st.sampled_from("abc"), max_size=12)] * 2)
def test_a_token_that_bleu_matches_is_never_marked_as_missing(reference, hypothesis):
    orders = matched_orders([reference], hypothesis)
    assert len(orders) - orders.count(0) >= (Counter(reference) & Counter(hypothesis)).total()
    assert all(
        not order or token in reference for token, order in zip(hypothesis, orders, strict=True)
    )


def test_json_has_the_findings_unasked_where_three_systems_can_vote(tmp_path, capsys):
    files = [tmp_path / f"{name}.txt" for name in "rabc"]
    for file, text in zip(files, ["côn trung", *["côn trùng"] * 3], strict=True):
        file.write_text(text)

    def report(*arguments):
        assert main(["wer", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert [(each["heard"], each["agreeing"]) for each in report(*files)["suspects"]] == [
        ("trùng", 3)
    ]
    for plain in report(*files[:3]), report(*files, "--no-errors"):
        assert "errors" not in plain["systems"][0]


def test_the_worst_rows_say_what_was_really_written(tmp_path, capsys):
    (tmp_path / "r.txt").write_text("Anh ký 15 tờ.")
    (tmp_path / "h.txt").write_text("anh kí 16 tờ")
    files = [str(tmp_path / name) for name in ("r.txt", "h.txt")]
    assert main(["wer", *files, "--worst", "1", "--html", str(tmp_path / "a.html")]) == 0
    pairs = "15 → mười lăm; 16 → mười sáu; ký → kí"
    assert pairs in capsys.readouterr().out
    assert pairs in re.sub("<.*?>", "", (tmp_path / "a.html").read_text())


def test_one_number_taken_for_another_is_listed_once(tmp_path, capsys):
    (tmp_path / "r.txt").write_text("đến Băng-la-đét 15 lần")
    (tmp_path / "h.txt").write_text("đến Bangladesh 26 lần")
    assert main(["wer", str(tmp_path / "r.txt"), str(tmp_path / "h.txt"), "--errors"]) == 0
    listed = capsys.readouterr().out.partition("Misses and false alarms")[2].partition("\n\n")[0]
    assert [re.split("  +", line)[-2:] for line in listed.splitlines()[2:]] == [
        ["mười lăm", "hai mươi sáu"]
    ]
