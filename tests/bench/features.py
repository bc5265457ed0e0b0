"""Every reader, analysis and export, from a handful of rows to very many."""

from functools import partial

from amtiet import InputError, analyse
from amtiet.corpus.evaluation import evaluate
from amtiet.corpus.ladder import score_ladder
from amtiet.corpus.options import Options
from amtiet.corpus.progress import finish
from amtiet.readers import read
from amtiet.reports.json_report import json_report
from amtiet.reports.paper_tables import latex_table, markdown_table
from amtiet.reports.report import Report
from amtiet.reports.rows_csv import rows_csv
from amtiet.reports.segmented import segmented_lines
from bench import corpora
from bench.files import FORMATS
from bench.measure import apart, measure
from bench.report import Table, duration, megabytes, times

SIZES = (10, 1_000, 100_000)


def run():
    whole = corpora.simulated(SIZES[-1], corpora.LOW)
    sets = [whole.sample(rows) for rows in SIZES]
    figures = [*(f"{rows:,} rows" for rows in SIZES), "growth a row", "peak"]
    table = Table(f"Readers, analyses and exports ({whole.name})", {"work": 28}, figures)
    for name, save in FORMATS.items():
        files = [apart(partial(save, corpus)) for corpus in sets]
        _row(table, f"read {name}", [partial(_read, *sources) for sources in files])
    works = list(map(_works, sets))
    for name in works[0]:
        _row(table, name, [by_name[name] for by_name in works])


def _row(table, name, works):
    """The growth is a row's cost in the largest size over its cost in the one before."""
    found = [measure(work, seconds=0.3)[0] for work in works]
    cells = [duration(one.seconds) for one in found]
    if isinstance(refusal := found[-1].answer, InputError):
        table.row(name, *cells, refusal.code, megabytes(found[-1].peak_bytes))
    else:
        growth = found[-1].seconds / found[-2].seconds * SIZES[-2] / SIZES[-1]
        table.row(name, *cells, times(growth), megabytes(found[-1].peak_bytes))


def _read(*sources):
    """Subtitles are one document, so very many of them are past the limit for a row."""
    try:
        return len(read(*sources).ids)
    except InputError as refusal:
        if refusal.code != "file_row_too_long":
            raise
        return refusal


def _works(corpus):
    paired = read(*FORMATS["lines"](corpus))
    options = Options.of("wer", units="syllable")
    evaluation = finish(evaluate(*paired.texts, options))
    report = Report(paired, [evaluation])
    result = evaluation.units["syllable"].systems[0]

    def scored(metric, unit, **steps):
        chosen = Options.of(metric, units=unit, **steps)
        return finish(evaluate(*paired.texts, chosen)).units[unit].systems[0].interval

    return {
        "WER and interval, syllable": partial(scored, "wer", "syllable"),
        "WER and interval, word": partial(scored, "wer", "word"),
        "WER and interval, char": partial(scored, "wer", "char"),
        "WER with every step on": partial(
            scored, "wer", "syllable", iy=True, numbers=True, fillers=True, equivalents={"ko": "ừ"}
        ),
        "BLEU and interval, syllable": partial(scored, "bleu", "syllable"),
        "TER and interval, syllable": partial(scored, "ter", "syllable"),
        "ladder": lambda: finish(score_ladder(*paired.texts, options)),
        "findings": lambda: len(analyse(result, terms=["Việt Nam"])["systems"]),
        "worst rows": result.worst_rows,
        "export JSON": lambda: len(json_report(report)),
        "export CSV": lambda: sum(map(len, rows_csv(report))),
        "export Markdown": lambda: markdown_table(report.measures),
        "export LaTeX": lambda: latex_table(report.measures),
        "export segmented text": lambda: sum(
            map(len, segmented_lines("reference", corpus.references, options))
        ),
    }
