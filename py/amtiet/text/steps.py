"""Which normalisation steps are on."""

from typing import NamedTuple


class Steps(NamedTuple):
    """The optional steps, in the ladder's order. Unicode clean-up always runs."""

    markup: bool = False
    tags: bool = False
    tones: bool = True
    case: bool = False
    punctuation: bool = False
    iy: bool = False
    numbers: bool = False
    fillers: bool = False
    # Pairs of (phrase, the phrase that it counts as).
    equivalents: tuple[tuple[str, str], ...] = ()


BLEU_STEPS = Steps(markup=True)
WER_STEPS = Steps(markup=True, tags=True, case=True, punctuation=True, iy=True, numbers=True)


def ladder(steps: Steps) -> list[tuple[str, Steps]]:
    """The way up to `steps`: "unicode" alone, then one rung for each step that is on."""
    rung = Steps(tones=False)
    rungs = [("unicode", rung)]
    for name, value in steps._asdict().items():
        if value:
            rung = rung._replace(**{name: value})
            rungs.append((name, rung))
    return rungs
