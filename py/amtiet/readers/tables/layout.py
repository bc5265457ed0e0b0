"""Which columns of a table are scored. A header decides; cells can only add a system or a doubt."""

from amtiet.readers.source import Wanted
from amtiet.readers.tables import headers
from amtiet.readers.tables.columns import Columns, asked_for
from amtiet.readers.tables.table import Layout


def lay_out(columns: Columns, wanted: Wanted) -> Layout | None:
    """None if the table does not say which columns hold what is wanted."""
    reading = columns.reading
    if any(columns.find(name) is None for name in asked_for(reading, wanted)):
        return None
    references = columns.named(reading.reference_columns if wanted != "hypothesis" else ())
    hypotheses = columns.named(reading.hypothesis_columns if wanted != "reference" else ())
    doubtful: list[int] = []
    if wanted != "hypothesis" and not references:
        references = _references(columns, hypotheses, alone=wanted == "reference")
        if not references:
            return None
    if wanted != "reference" and not hypotheses:
        hypotheses, doubtful = _hypotheses(columns, references)
        if not hypotheses:
            return None
    taken = references + hypotheses
    free = [at for at in range(len(columns.names)) if at not in taken]
    system = next((at for at in free if headers.names_systems(columns.names[at])), None)
    source = next((at for at in free if columns.roles[at] == "source"), None)
    key = _id(columns, taken)
    return Layout(
        columns.header, columns.names, key, references, hypotheses, system, source, doubtful
    )


def _id(columns: Columns, taken: list[int]) -> int | None:
    if columns.reading.id_column:
        return columns.find(columns.reading.id_column)
    found = columns.having("id") + columns.having("serial")
    found = [at for at in found if at not in taken and columns.cells(at)]
    found.sort(key=lambda at: columns.names[at].lower() != "id")
    unique = (at for at in found if len(set(columns.cells(at))) == len(columns.cells(at)))
    return next(unique, found[0] if found else None)


def _references(columns: Columns, hypotheses: list[int], *, alone: bool) -> list[int]:
    if found := [at for at in columns.having("reference") if at not in hypotheses]:
        # "ref 1" and "ref 2" are two references; "Đáp án" beside "Bản dịch chuẩn" is not.
        stems = {"".join(headers.words(columns.names[at])) for at in found}
        distinct = len({columns.names[at] for at in found}) == len(found)
        return found if len(stems) == 1 and distinct else []
    if not (alone or hypotheses or columns.having("hypothesis")):
        return []
    found = [at for at in columns.having("text") if at not in hypotheses]
    if not found and alone:
        found = columns.having(None) or columns.having("hypothesis") or columns.having("source")
    return found if len(found) == 1 else []


def _hypotheses(columns: Columns, references: list[int]) -> tuple[list[int], list[int]]:
    """The systems, and the columns that may be systems too."""
    models = references or columns.having("reference")
    named = [at for at in columns.having("hypothesis") if at not in references]
    texts = [at for at in columns.having("text") if at not in references]
    unknown = [at for at in columns.having(None) if at not in references]
    unsure: list[int] = []
    if len(named + texts + unknown) > 1:
        labels = [at for at in named if _describes_output(columns, at, models)]
        named = [at for at in named if at not in labels]
        unsure = [at for at in labels if _may_be_speech(columns, at, models)]
    if not models and named and len(texts) == 1:
        models, texts = texts, []  # A manifest's `text` is the reference of its `pred_text`.
    if not models and not named:
        named, texts = texts or unknown, []
        if len(named) != 1:
            return [], []
        # With no reference to hold them against, the others may be it.
        rivals = [at for at in unknown if at not in named and not _is_metadata(columns, at)]
        return named, rivals + unsure
    model = (models or named)[0]
    alike = [at for at in texts + unknown if columns.resembles(at, model)]
    # Where the speech is itself a few short commands, or figures, so is a system's output.
    terse, figures = columns.holds_labels(model), not columns.has_words(model)
    doubtful = texts + unsure
    doubtful += [
        at
        for at in unknown
        if terse or columns.speaks_like(at, model) or not _is_metadata(columns, at)
    ]
    doubtful += [
        at
        for at in columns.having("other")
        if columns.cells(at) and not headers.role(columns.names[at])
        if figures or (columns.spells_numbers(model) and not columns.holds_measures(at))
    ]
    # "source_b" and "en2vi" only mention something that is never scored.
    doubtful += [
        at
        for at in columns.having("other", "source")
        if not headers.exact_role(columns.names[at]) and columns.resembles(at, model)
    ]
    # "Phiên bản model" may name a system and not hold its output.
    vague = [
        at
        for at in named
        if not headers.exact_role(columns.names[at]) and len(named + alike) > 1
        if (columns.holds_labels(at) or not columns.has_words(at))
        and not columns.resembles(at, model)
    ]
    found = sorted({*named, *alike} - set(vague))
    if not found and not references and len(models) == 1 and not doubtful:
        return models, []  # Given as a system, its only text is that.
    return found, sorted({*doubtful, *vague} - {*found, *references})


def _describes_output(columns: Columns, column: int, models: list[int]) -> bool:
    """Whether "Model" names a model, or "Kết quả" says pass or fail, in place of output."""
    name, cells = columns.names[column], columns.cells(column)
    if models and columns.resembles(column, models[0]):
        return False
    if headers.names_systems(name):
        return columns.holds_labels(column) or (bool(cells) and " " not in "".join(cells))
    return headers.names_results(name) and columns.holds_verdicts(column)


def _may_be_speech(columns: Columns, column: int, models: list[int]) -> bool:
    """Of labels that the references say too, or that are Vietnamese words and never recur."""
    is_odd = columns.is_vietnamese(column) and not columns.holds_labels(column)
    return (is_odd and not columns.holds_verdicts(column)) or any(
        columns.speaks_like(column, at) for at in models
    )


def _is_metadata(columns: Columns, column: int) -> bool:
    """One short text on every row could also be a system that is stuck."""
    cells = columns.cells(column)
    return columns.holds_labels(column) and 1 < len(set(cells)) <= len(cells) / 2
