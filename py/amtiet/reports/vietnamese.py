"""What a result means, in the Vietnamese sentences of the workbench and the HTML report."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from amtiet.analysis.classes import ErrorClass
from amtiet.corpus.bootstrap import FEWEST_ROWS_FOR_A_VERDICT
from amtiet.corpus.comparison import Comparison, compare
from amtiet.corpus.evaluation import UnitResult
from amtiet.corpus.ladder import Ladder
from amtiet.corpus.results import Result
from amtiet.corpus.scorers import merit
from amtiet.reports.figures import metric_name, p_value
from amtiet.segmentation.units import Unit

UNIT_NAMES: dict[Unit, str] = {"syllable": "âm tiết", "word": "từ ghép", "char": "ký tự"}
STEP_NAMES = {
    "unicode": "chỉ làm sạch Unicode",
    "tones": "thống nhất vị trí dấu thanh",
    "case": "đưa về chữ thường",
    "punctuation": "bỏ dấu câu",
    "iy": "thống nhất i/y",
    "numbers": "thống nhất cách viết số",
    "fillers": "bỏ tiếng ậm ừ",
    "equivalents": "dùng danh sách tương đương",
}
ERROR_CLASS_NAMES: dict[ErrorClass, str] = {
    "tone-only": "Chỉ sai dấu thanh",
    "diacritic-only": "Chỉ sai dấu phụ",
    "number": "Con số",
    "negation": "Từ phủ định",
    "other": "Lỗi khác",
}


def figure(score: float | None, metric: str) -> str:
    if score is None:
        return "không xác định"
    return f"{score:.2f}%" if metric == "wer" else f"{score:.2f}"


def ranked(unit: UnitResult) -> list[Result[Any]]:
    """The systems that have a score, best first."""
    scored = [result for result in unit.systems if result.score is not None]
    return sorted(scored, key=lambda result: -merit(result.options, result.score or 0))


def verdict(unit: UnitResult) -> str:
    """Which system is best, by how much, and whether that could be noise."""
    first = unit.systems[0]
    measure = f"{metric_name(first.options, unit.unit)} theo {UNIT_NAMES[unit.unit]}"
    ranking = ranked(unit)
    if not ranking:
        return f"{measure} không xác định, vì tham chiếu không còn chữ nào sau khi chuẩn hoá."
    if len(ranking) == 1:
        return _alone(ranking[0], measure)
    best, second = ranking[:2]
    lead = compare(second, best)
    score = figure(best.score, best.options.metric)
    if not lead.difference:
        place = "cùng dẫn đầu" if len(ranking) > 2 else "ngang nhau"
        rows = ", bằng nhau ở từng dòng" if lead.verdict == "identical" else ""
        return f"{best.name} và {second.name} {place}{rows}: {measure} đều là {score}."
    gap = f"{abs(lead.difference):.2f}" if abs(lead.difference) >= 0.01 else "chưa tới 0.01"
    rival = f"{'tốt hơn' if lead.verdict == 'better' else 'đang hơn'} {second.name}"
    if len(ranking) > 2:
        rival = f"dẫn đầu, về nhì là {second.name}"
    scores = f"{score} so với {figure(second.score, best.options.metric)}"
    lower = "thấp hơn" if best.options.metric == "wer" else "cao hơn"
    return f"{best.name} {rival}: {measure} {lower} {gap} điểm ({scores}), {_chance(lead)}."


def _alone(result: Result[Any], measure: str) -> str:
    metric = result.options.metric
    opening = f"{result.name} có {measure} là {figure(result.score, metric)}"
    if result.interval:
        low, high = (figure(end, metric) for end in result.interval)
        return f"{opening}, với khoảng tin cậy 95% từ {low} đến {high}."
    if result.no_interval == "single_row":
        return f"{opening}. Cả bài được chấm như một dòng nên không có khoảng tin cậy."
    return f"{opening}."


def _chance(lead: Comparison) -> str:
    if lead.p is None:
        return "nhưng chỉ có một dòng nên không biết được đó có phải là may rủi hay không"
    if lead.verdict == "too_few_rows":
        return f"nhưng phải có ít nhất {FEWEST_ROWS_FOR_A_VERDICT} dòng mới loại trừ được may rủi"
    test = p_value(lead.p).replace(" ", "\N{NO-BREAK SPACE}")
    if lead.verdict == "noise":
        return f"nhưng chênh lệch này có thể chỉ là may rủi ({test})"
    return f"và chênh lệch này khó có thể là may rủi ({test})"


def other_units(units: Sequence[UnitResult]) -> str | None:
    """Where another unit would name another winner than the first does."""
    first, *others = map(ranked, units)
    changes = [
        f"theo {UNIT_NAMES[ranking[0].unit]} thì {ranking[0].name} dẫn đầu"
        for ranking in others
        if first and ranking and _leaders(ranking).isdisjoint(_leaders(first))
    ]
    return f"Đổi đơn vị là đổi kết quả: {', '.join(changes)}." if changes else None


def _leaders(ranking: list[Result[Any]]) -> set[str]:
    return {result.name for result in ranking if result.score == ranking[0].score}


def ladder_statement(ladder: Ladder) -> str | None:
    """Whether the ranking depends on the normalisation."""
    rungs = [rung for rung in ladder.rungs if rung.ranking]
    if len(rungs) < 2 or len(rungs[0].scores) < 2:
        return None
    if not ladder.changes:
        return "Thứ hạng giữ nguyên qua mọi bậc chuẩn hoá."
    turns = [
        f"sau bước “{STEP_NAMES[rung.name]}” thì {_ahead(rung.ranking[0])}"
        for below, rung in pairwise(rungs)
        if rung.ranking[0] != below.ranking[0]
    ]
    start = _ahead(rungs[0].ranking[0])
    if turns:
        return f"Thứ hạng đổi theo cách chuẩn hoá: lúc đầu {start}, {', '.join(turns)}."
    steps = ", ".join(f"“{STEP_NAMES[name]}”" for name in ladder.changes)
    return f"Ở mọi bậc, {start}, nhưng thứ hạng phía sau đổi ở bước {steps}."


def _ahead(names: Sequence[str]) -> str:
    return f"{names[0]} dẫn đầu" if len(names) == 1 else f"{' và '.join(names)} cùng dẫn đầu"
