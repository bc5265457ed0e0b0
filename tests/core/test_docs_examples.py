import doctest
import re
from pathlib import Path
from types import SimpleNamespace

import jiwer
import numpy
import pytest
import sacrebleu

import amtiet

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["library.md", "conventions.md", "analysis.md", "../README.md"])
def test_the_examples_print_what_the_page_shows(page):
    # A closing fence would be read as part of the expected output.
    text = re.sub(r"(?m)^```.*$", "", (DOCS / page).read_text("utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted
    assert not failed


def test_the_documented_compute_metrics_scores_padded_batches():
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "library.md").read_text("utf-8"), re.S)
    names = {}
    exec(source, names)
    words = ["", "tôi", "đi", "học", "chợ"]
    tokenizer = SimpleNamespace(
        pad_token_id=0,
        batch_decode=lambda rows, **_: [" ".join(words[at] for at in row) for row in rows],
    )
    evaluation = SimpleNamespace(
        predictions=numpy.array([[1, 2, 4], [1, -100, -100]]),
        label_ids=numpy.array([[1, 2, 3], [1, 2, -100]]),
    )
    assert names["metrics_for"](tokenizer)(evaluation)["wer"] == 40


def test_the_table_for_people_coming_from_the_peers_gives_their_figures():
    refs = ["Hôm nay trời đẹp, tôi đi học.", "Anh ấy mua 2,5 kg “cam” sành"]
    hyps = ["hôm nay tôi đi học, trời đẹp.", "Anh ấy mua 2,5 kg cam sành rồi"]
    names = {"refs": refs, "hyps": hyps, "rows": {"references": refs, "hypotheses": hyps}}
    names |= {"amtiet": amtiet, "jiwer": jiwer, "sacrebleu": sacrebleu}
    text = (DOCS / "library.md").read_text("utf-8")
    pairs = re.findall(r"(?m)^\| `((?:jiwer|sacrebleu)\..+?)` \| `(.+)` \|$", text)
    assert len(pairs) == 8
    for theirs, ours in pairs:
        scale = 100 if theirs.startswith("jiwer") else 1
        assert eval(ours, names) == pytest.approx(scale * eval(theirs, names)), ours
