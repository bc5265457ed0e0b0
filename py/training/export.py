"""Boiling the final scores down to the tables of the model file.

Tokens' rows are refitted to stand in for every pair and triple. Those that the rows get most wrong,
weighed by how often they occur, then get an entry with the difference.
"""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from amtiet.segmentation.features import RARE
from amtiet.segmentation.model import FLOOR, FOLDERS, FORMAT, SCALE, Tables
from training.chain import NOTHING, ROW, Examples, Schedule, fit, rivalry, total
from training.correction import Corrected
from training.encoding import (
    STAND_INS,
    Array,
    Gaps,
    Tally,
    look_up,
    pair_codes,
    pair_keys,
    triple_keys,
)

# More entries make the file larger and gain nothing.
_PAIRS = 80_000
_TRIPLES = 15_000
_REFITTING = Schedule(epochs=3, batch=2_000, rate=0.3, caution=1)
# How many uses in Wikipedia an entry in a word list, or one use in the treebank, is worth.
_LISTED_USES = 10
_TREEBANK_USES = 60
# Uses are raised to this power, since other text has other favourites than Wikipedia.
_DAMPING = 0.6
_FEWEST_CAPITALISED_USES = 4
_FLOOR = FLOOR / SCALE


class Export:
    """The tables for one kind of text, cased or caseless."""

    def __init__(self, model: Corrected, wikipedia: Gaps, seed: int) -> None:
        self._model = model
        self._layout, _, self._public = model.tuned.base
        self._vocabulary = self._public.vocabulary
        self._weights = self._refit_for_unseen_pairs(wikipedia, seed)
        # A token that is seldom capitalised borrows a row for it.
        keys = np.arange(self._vocabulary.size)
        uses = np.bincount(np.append(wikipedia.a, wikipedia.b), minlength=len(keys))
        self._has_row = (keys & 1 == 0) | (uses >= _FEWEST_CAPITALISED_USES)
        lender = 2 * STAND_INS.index(RARE) + 1
        self._has_row[lender] = True
        self._row_of = np.where(self._has_row, keys, lender)

        evidence = model.tuned.evidence
        public = self._public
        self._pairs, self._pair_uses = _candidates(public.pairs, public.lists.pairs, evidence.pairs)
        self._pair_scores = model.pair_scores(*pair_keys(self._pairs))
        self._triples, self._triple_uses = _candidates(
            public.triples, public.lists.triples, evidence.triples
        )

    def tables(self) -> Tables:
        a, b, weights = self._pair_entries()
        # Common keys go first, which keeps the steps between followers small.
        follows = np.bincount(b, minlength=self._vocabulary.size)
        keys = np.lexsort((-follows, ~self._has_row))[: np.sum(self._has_row | (follows > 0))]
        places = np.zeros(self._vocabulary.size, int)
        places[keys] = np.arange(len(keys))
        order = np.lexsort((places[b], places[a]))
        counts = np.bincount(places[a], minlength=len(keys))
        followers = np.split(places[b][order], counts.cumsum()[:-1])
        steps = [np.diff(group, prepend=0) for group in followers]
        return Tables(
            keys="\n".join(map(self._vocabulary.label, keys.tolist())).encode(),
            rows=self._columns(keys[self._has_row[keys]]).tobytes(),
            follower_counts=counts.astype("<u2").tobytes(),
            followers=np.concatenate(steps).astype("<u2").tobytes(),
            pair_weights=weights[order].tobytes(),
            triples=json.dumps(
                self._triple_table(), ensure_ascii=False, separators=(",", ":")
            ).encode(),
        )

    def _refit_for_unseen_pairs(self, text: Gaps, seed: int) -> Array:
        """Teach the rows what the trees make of new pairs. Those seen once are a fair sample."""
        pairs, lists = self._public.pairs, self._public.lists
        once = pairs.counts[pairs.places] == 1
        _, a, b, *_ = text.select(once & (lists.pair_groups(text.pairs) == 0))
        nothing, never = np.full((1, len(a)), NOTHING), np.zeros(len(a), bool)
        examples = Examples(
            pair=np.array(self._layout.unseen_pair(a, b)),
            context=nothing,
            link=nothing,
            has_link=never,
            capital=never,
            joined=_chance(self._model.pair_scores(a, b, as_unseen=True)),
            both_joined=never,
        )
        return fit(examples, self._model.tuned.weights, _REFITTING, seed)

    def _columns(self, keys: Array) -> Array:
        votes = [_whole(total(self._weights, self._layout.token(keys, i))) for i in range(ROW)]
        sounds = [self._vocabulary.onsets[keys], self._vocabulary.rhymes[keys]]
        return np.array(votes + sounds).astype(np.int8)

    def _pair_entries(self) -> tuple[Array, Array, Array]:
        a, b = pair_keys(self._pairs)
        wanted = self._pair_scores
        from_rows = total(self._weights, self._layout.unseen_pair(*self._row_of[[a, b]]))
        loss = (
            _chance(wanted) * (wanted > _FLOOR) - _chance(from_rows) * (from_rows > _FLOOR)
        ) ** 2
        kept = _most_useful(self._pair_uses * loss, _PAIRS)
        return a[kept] & ~1, b[kept], _whole(wanted - from_rows)[kept]

    def _triple_table(self) -> dict[str, int]:
        z, a, b = triple_keys(self._triples)
        left, right = (
            look_up(self._pairs, self._pair_scores, pair_codes(*pair)) for pair in ((z, a), (a, b))
        )
        both_open = np.minimum(left, right) > _FLOOR
        z, a, b, left, right = (column[both_open] for column in (z, a, b, left, right))
        wanted = self._model.link_scores(self._triples[both_open])
        from_rows = total(self._weights, self._layout.unseen_link(*self._row_of[[z, a, b]]))
        # The log-odds of joining all three, but for the link, were they alone in a row.
        both = left + right - np.logaddexp(0, np.logaddexp(left, right))
        both -= rivalry(left.clip(min=0) * (~a & 1), right.clip(min=0) * (~b & 1))
        loss = (_chance(both + wanted) - _chance(both + from_rows)) ** 2
        entries = _whole(wanted - from_rows).tolist()
        return {
            " ".join(map(self._vocabulary.label, (z[i] & ~1, a[i], b[i]))): entries[i]
            for i in _most_useful(self._triple_uses[both_open] * loss, _TRIPLES)
        }


def _candidates(wikipedia: Tally, listed: Array, treebank: Tally) -> tuple[Array, Array]:
    """Every code known from anywhere, and how often it may be expected."""
    known = Tally(np.concatenate([wikipedia.codes, listed, treebank.codes]))
    uses = [wikipedia.counts, np.full(len(listed), _LISTED_USES), treebank.counts * _TREEBANK_USES]
    return known.codes, known.sums(np.concatenate(uses)) ** _DAMPING


def _most_useful(gains: Array, count: int) -> Array:
    return np.sort(np.argsort(-gains, kind="stable")[:count])


def _chance(scores: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-scores.astype(float).clip(-12, 12)))
    return chances


def _whole(scores: Array) -> Array:
    weights: Array = np.rint(scores * SCALE).clip(-128, 127).astype(np.int8)
    return weights


def model_file(cased: Tables, caseless: Tables) -> bytes:
    members = {"format": str(FORMAT).encode()}
    for folder, tables in zip(FOLDERS, (cased, caseless), strict=True):
        members |= {f"{folder}/{name}": content for name, content in tables._asdict().items()}
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            # A bare ZipInfo has a fixed date, so equal weights give an equal file.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
    return file.getvalue()
