"""Rows counted by spare workers give the same figures, whenever and whether they come back."""

import json
import random

import pytest

from amtiet.bridge import encode
from amtiet.corpus import texts
from amtiet.corpus.progress import finish
from amtiet.workbench import pace, reading, scores, shares
from amtiet.workbench.session import session

SYLLABLES = ["học", "sinh", "đi", "25", "hai", "mươi", "lăm", "nhé."]


def as_json(value):
    return json.loads(encode(value, "en"))


@pytest.fixture(autouse=True)
def small_shares(monkeypatch):
    monkeypatch.setattr(shares, "_ROWS_LENT", 7)
    monkeypatch.setattr(texts, "_BATCH_ROWS", 5)
    monkeypatch.setattr(pace, "_SECONDS_BETWEEN_PAUSES", 0)
    draw = random.Random(0)
    reference, *systems = (
        {"name": name, "text": "\n".join(" ".join(draw.choices(SYLLABLES, k=5)) for _ in range(90))}
        for name in ("ref", "a", "b")
    )
    reading.read([reference], systems, {"format": "lines"})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("settings", [{"metric": "wer"}, {"metric": "bleu", "also": ["chrf"]}])
def test_sharing_changes_no_figure(settings, seed):
    def figures():
        units = [unit for each in session.run.evaluations for unit in each.units.values()]
        return [(r.table.fields, r.interval, r.aligned(89)) for u in units for r in u.systems]

    finish(scores.score(**settings))
    alone = figures()
    draw, lent, returned = random.Random(seed), [], 0
    for _ in scores.score(**settings):
        counted = None
        if lent and draw.random() < 0.7:
            counted = as_json(shares.count(**lent.pop(draw.randrange(len(lent)))))
            returned += 1
        if rows := shares.exchange(counted):
            lent.append(as_json(rows))
    assert returned > 5
    assert figures() == alone


def test_counts_for_an_earlier_scoring_are_not_taken():
    next(scores.score("wer"))
    counted = as_json(shares.count(**as_json(shares.exchange())))
    next(scores.score("wer", case=False))
    assert shares.exchange(counted) is None
    assert session.sharing.rows[0]["syllable"].returned_from == 90
