import csv
import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.options import Options
from amtiet.corpus.progress import finish
from amtiet.readers import Source, read
from amtiet.readers.pairing import Paired, Side
from amtiet.reports.json_report import json_report
from amtiet.reports.paper_tables import latex_table, markdown_table
from amtiet.reports.report import Report
from amtiet.reports.rows_csv import inert, rows_csv
from amtiet.reports.segmented import segmented_lines


def scored(systems, references=("một hai ba bốn", ""), ids=("1", "2")):
    sides = [Side(name, list(texts)) for name, texts in systems.items()]
    paired = Paired(list(ids), [Side("r", list(references))], sides, [])
    return report_of(paired)


def report_of(paired):
    return Report(paired, [finish(evaluate(*paired.texts, Options.of("wer", units="syllable")))])


def test_json_is_unrounded_and_compares_each_system_with_the_first():
    report = json.loads(json_report(scored({"a": ["x y z"], "b": ["x y"]}, ["x y z"], ["1"])))
    assert (report["metric"], report["segments"]) == ("wer", 1)
    unit = report["systems"][1]["units"]["syllable"]
    assert unit["score"] == pytest.approx(100 / 3, abs=1e-12)
    assert (unit["deletions"], unit["interval"], unit["no_interval"]) == (1, None, "single_row")
    comparison = report["comparisons"][0]
    assert (comparison["baseline"], comparison["system"]) == ("a", "b")
    assert comparison["difference"] == unit["score"]


def test_json_writes_an_undefined_score_as_null():
    report = json.loads(json_report(scored({"a": ["x"]}, [""], ["1"])))
    assert report["systems"][0]["units"]["syllable"]["score"] is None


def test_json_holds_no_cell_of_a_column_that_was_not_scored():
    paired = read([Source("t.csv", "ref,hyp,ghi chú\na,b,bí mật\n")])
    assert "bí mật" not in json_report(report_of(paired))


def test_the_csv_has_a_mark_for_excel_and_each_rows_counts():
    text = "".join(rows_csv(scored({"=a": ['một, "hai" tư', "-a"]}, ids=["@x", "-2"])))
    assert text.startswith("\ufeffid,system,")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["'@x", "'=a", "một hai ba bốn", 'một, "hai" tư', "50.00", "1", "1", "0", "4"],
        ["'-2", "'=a", "", "'-a", "", "0", "0", "1", "0"],
    ]


@given(st.text('=+-@;,"\t\r\n a', max_size=8), st.sampled_from(",;"))
def test_no_cell_is_a_formula_whichever_delimiter_excel_expects(text, delimiter):
    exported = "".join(rows_csv(scored({text: [text]}, [text], [text])))
    for row in csv.reader(io.StringIO(exported), delimiter=delimiter):
        assert not any(cell.startswith(("=", "+", "-", "@", "\t", "\r")) for cell in row)


def test_a_cell_is_cut_to_what_excel_can_hold():
    assert len(inert("😀" * 20_000).encode("utf-16-le")) // 2 <= 32_767


def test_markdown_keeps_a_name_as_text_in_its_cell():
    name = r"a|b *c* <i>[d](e) `f` \ &amp; _g_"
    report = scored({name: ["một hai ba", ""]})
    page = MarkdownIt().enable("table").render(markdown_table(report.measures))
    cells = re.findall("<td[^>]*>(.*)</td>", page)
    assert cells[0] == r"a|b *c* &lt;i&gt;[d](e) `f` \ &amp;amp; _g_"
    assert cells[1].startswith("25.00")
    assert f"<code>{report.main.systems[0].signature}</code>" in page


def test_latex_escapes_every_special_character():
    table = latex_table(scored({"[a]_&%$#{}~^\\x\n": ["một hai ba", ""]}).measures)
    assert (
        r"{[}a{]}\_\&\%\$\#\{\}\textasciitilde{}\textasciicircum{}\textbackslash{}x & 25.00"
    ) in table
    assert "metric:wer" in table


def test_segmented_text_keeps_its_lines_and_its_spelling():
    options = Options.of("wer", segmenter="dictionary", words=["hòa bình"])
    lines = segmented_lines("t", ["Hoà bình, nhé", ""], options)
    assert list(lines) == ["Hoà_bình , nhé\n", "\n"]
