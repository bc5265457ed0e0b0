"""The readable result: how the input was read, the scores, and what they mean."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from amtiet.cli.notes import sentence
from amtiet.cli.terminal import columns, harmless
from amtiet.corpus.bootstrap import FEWEST_ROWS_FOR_A_VERDICT
from amtiet.corpus.comparison import Comparison
from amtiet.corpus.evaluation import Evaluation
from amtiet.corpus.results import Result, WerResult
from amtiet.metrics.bleu import brevity_penalty
from amtiet.readers.pairing import Paired
from amtiet.reports.figures import bounds, figure, metric_name, p_value, signatures

if TYPE_CHECKING:
    from amtiet.analysis.errors import Analysis
    from amtiet.corpus.ladder import Ladder

_NO_INTERVAL = {
    "undefined": "A score is undefined where the reference has no token.",
    "single_row": "No interval: it comes from resampling rows, and there is only one.",
}
_VERDICTS = {
    "better": "{system} is better than {baseline} by {gap}, which is unlikely to be noise",
    "worse": "{system} is worse than {baseline} by {gap}, which is unlikely to be noise",
    "noise": "{system} and {baseline} are {gap} apart, which could be noise",
    "identical": "{system} and {baseline} score the same on every row",
    "too_few_rows": "{system} and {baseline} are {gap} apart, but a verdict needs at least "
    f"{FEWEST_ROWS_FOR_A_VERDICT} rows",
    "single_row": "{system} and {baseline} are {gap} apart, but one row cannot show if it is noise",
    "not_requested": "{system} and {baseline} are {gap} apart, which was not tested",
    "undefined": "{system} and {baseline} cannot be compared",
}


def text(
    paired: Paired,
    evaluation: Evaluation,
    ladder: "Ladder | None",
    analyses: Mapping[str, "Analysis"],
) -> str:
    results = [result for unit in evaluation.units.values() for result in unit.systems]
    reasons = {result.no_interval for result in results}
    sections = [
        list(map(sentence, paired.notes)),
        _scores(evaluation, results),
        [why for reason, why in _NO_INTERVAL.items() if reason in reasons],
        [_verdict(test) for unit in evaluation.units.values() for test in unit.comparisons],
        _ladder(ladder, evaluation) if ladder else [],
        *(_errors(name, analysis) for name, analysis in analyses.items()),
        ["Signatures", *signatures(evaluation)],
    ]
    return "\n\n".join("\n".join(map(harmless, lines)) for lines in sections if lines) + "\n"


def _scores(evaluation: Evaluation, results: list[Result[Any]]) -> list[str]:
    options = evaluation.options
    name = " / ".join(dict.fromkeys(metric_name(options, unit) for unit in evaluation.units))
    rows = [["unit", "system", name, "95% interval", *_details(results[0])]]
    rows += [
        [
            *(result.unit, result.name, figure(result.score), bounds(result.interval)),
            *_details(result).values(),
        ]
        for result in results
    ]
    return columns(rows, left=(0, 1))


def _details(result: Result[Any]) -> dict[str, str]:
    if isinstance(result, WerResult):
        return {
            "S": str(result.substitutions),
            "D": str(result.deletions),
            "I": str(result.insertions),
            "N": str(result.reference_length),
            "MER": figure(result.mer),
            "WIL": figure(result.wil),
            "SER": figure(result.sentence_error_rate),
        }
    if result.options.metric == "chrf":
        return {}
    orders = zip(result.counts.matches, result.counts.totals, strict=True)
    return {
        "precisions": "/".join(f"{100 * hit / of:.1f}" if of else "-" for hit, of in orders),
        "BP": f"{brevity_penalty(result.counts):.3f}",
        "length": f"{result.counts.hypothesis_length}/{result.counts.reference_length}",
    }


def _verdict(test: Comparison) -> str:
    gap = f"{abs(test.difference or 0):.2f} points"
    verdict = _VERDICTS[test.verdict].format(system=test.system, baseline=test.baseline, gap=gap)
    evidence = []
    if test.interval:
        evidence.append(f"difference {test.difference:+.2f} {bounds(test.interval)}")
    if test.p is not None:
        evidence.append(p_value(test.p))
    return f"By {test.unit}, {verdict}" + (f" ({', '.join(evidence)})." if evidence else ".")


def _ladder(ladder: "Ladder", evaluation: Evaluation) -> list[str]:
    names = list(ladder.rungs[0].scores)
    steps = [f"+{rung.name}" if at else rung.name for at, rung in enumerate(ladder.rungs)]
    rows = [[name, *(figure(rung.scores[name]) for rung in ladder.rungs)] for name in names]
    metric = metric_name(evaluation.options, ladder.unit)
    lines = [
        f"{metric} by {ladder.unit} after each normalisation step",
        *columns([["system", *steps], *rows], left=(0,)),
    ]
    for below, rung in zip(ladder.rungs, ladder.rungs[1:], strict=False):
        if rung.ranking_changed:
            before, after = (" = ".join(step.ranking[0]) for step in (below, rung))
            lead = "stays first" if before == after else f"is now first, in place of {before}"
            lines.append(f"The ranking changes at {rung.name}: {after} {lead}.")
    if len(names) > 1 and not ladder.changes:
        lines.append("The ranking is the same at every step.")
    return lines


def _errors(name: str, analysis: "Analysis") -> list[str]:
    mix = ", ".join(f"{count} {kind}" for kind, count in analysis.mix.items() if count)
    rows = [
        [str(times), (wanted or "(inserted)")[:30], (given or "(deleted)")[:30], kind]
        for wanted, given, kind, times in analysis.confusions
    ]
    head = ["times", "reference", "hypothesis", "class"]
    return [f"Syllable errors of {name}: {mix or 'none'}", *columns([head, *rows], left=(1, 2, 3))]
