"""A line that says how a score was made. Scores with equal signatures can be compared."""

from amtiet.corpus.tokens import Tokeniser
from amtiet.segmentation.units import Unit
from amtiet.text.steps import Steps
from amtiet.version import __version__


def signature(tokeniser: Tokeniser, unit: Unit, references: int) -> str:
    options = tokeniser.options
    scorer = options.scorer(unit)
    parts: dict[str, object] = {"metric": options.metric, "unit": unit}
    if scorer.counted_unit == "word":
        parts["seg"] = tokeniser.segmenter_signature
    parts |= {"like": options.like} if options.like else {"norm": _steps(options.steps)}
    for name, value in scorer.signature().items():
        parts[name] = f"{value:g}" if isinstance(value, float) else str(value).lower()
    parts["refs"] = references
    if options.resamples:
        parts |= {"resamples": options.resamples, "seed": options.seed}
    parts["amtiet"] = __version__
    return "|".join(f"{name}:{value}" for name, value in parts.items())


def _steps(steps: Steps) -> str:
    names = [
        name if value is True else f"{name}-{_digest(value)}"
        for name, value in steps._asdict().items()
        if value
    ]
    return "+".join(["unicode", *names])


def _digest(value: object) -> str:
    # Imported late, since few signatures need them and every command pays for its imports.
    import hashlib
    import json

    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:8]
