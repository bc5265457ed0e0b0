"""A sentence's candidate words, and three paths through them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from amtiet.segmentation import lattice
from amtiet.segmentation.longest_match import Span
from amtiet.segmentation.trained import TrainedSegmenter
from amtiet.views import View
from amtiet.views.fields import choose_matcher, require_syllables

MAX_CHARACTERS = 200


def view(sentence: str, added: Sequence[str], removed: Sequence[str]) -> View:
    syllables = require_syllables("sentence", sentence, limit=MAX_CHARACTERS)
    trained = TrainedSegmenter()
    joins = trained.join_probabilities(syllables)
    from_left = choose_matcher("toy", added, removed)
    from_right = choose_matcher("toy", added, removed, from_right=True)

    sizes = (len(word.split("_")) if word != "_" else 1 for word in trained.words(syllables))
    proposed = [Span(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
    singles = [Span(start, start + 1) for start in range(len(syllables))]
    candidates = sorted({*singles, *from_left.matches(syllables), *proposed})
    paths = {
        "left": from_left.spans(syllables),
        "right": from_right.spans(syllables),
        "best": lattice.best_path(candidates, joins),
    }
    return {
        "syllables": syllables,
        "joins": joins,
        "candidates": candidates,
        "path_count": lattice.count_paths(candidates, len(syllables)),
        "paths": {
            name: {
                "spans": spans,
                "words": [span.word(syllables) for span in spans],
                "probability": lattice.path_probability(spans, joins),
            }
            for name, spans in paths.items()
        },
    }
