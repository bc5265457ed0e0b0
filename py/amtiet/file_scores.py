"""The library's one call that takes paths."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from amtiet.corpus.comparison import Comparison
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.options import Options
from amtiet.corpus.progress import finish
from amtiet.corpus.results import Result
from amtiet.errors import InputError
from amtiet.readers import Folder, Paired, Reading, Source, disk, read
from amtiet.segmentation.units import Unit

Path = str | os.PathLike[str]


class FileScores(NamedTuple):
    """Each system's result, its test against the first, and the rows as they were read."""

    systems: list[Result[Any]]
    comparisons: list[Comparison]
    paired: Paired

    @property
    def score(self) -> float | None:
        """The first system's."""
        return self.systems[0].score


def score_files(
    metric: str,
    *,
    references: Path | Iterable[Path],
    hypotheses: Path | Iterable[Path] | Mapping[str, Path] = (),
    source: Path | None = None,
    unit: Unit = "syllable",
    **settings: Any,
) -> FileScores:
    """Read files or folders as the command does, and score them.

    One table may hold both sides. `settings` are the metric's keywords and the fields of
    `amtiet.readers.Reading`. Where the files allow two readings, the error gives the keywords.
    """
    choices = {field: settings.pop(field) for field in Reading._fields if field in settings}
    if isinstance(hypotheses, Mapping):
        choices["names"], hypotheses = list(hypotheses), list(hypotheses.values())
    paired = read(
        _loaded("references", references),
        _loaded("hypotheses", hypotheses),
        Reading.of(choices),
        source=None if source is None else _loaded("source", [source])[0],
        verbatim=bool(settings.get("like")),
    )
    options = Options.of(metric, units=[unit], **settings)
    scored = finish(evaluate(*paired.texts, options, keep_lines=True)).units[unit]
    return FileScores(list(scored.systems), list(scored.comparisons), paired)


def _loaded(name: str, given: Any) -> list[Source | Folder]:
    paths = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise InputError("wrong_type", "path", name=name, found=type(path).__name__)
    return [disk.load(path, path) for path in map(os.fspath, paths)]
