// The figures behind the answer: counts, intervals, paired tests and signatures.
import { errorCounts } from "../../js/ui/alignment.js";
import { unitLabel } from "../../js/ui/chips.js";
import { fixed, percent, ratio, signed, UNIT_NAMES, UNITS, whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { systemLabel } from "./systems.js";

/**
 * @import { Unit } from "../../js/ui/format.js"
 * @import { Answer, UnitScores } from "../model/types.js"
 */

/** @type {Record<string, string>} */
const VERDICTS = {
  better: "tốt hơn, khó có thể do may rủi",
  worse: "kém hơn, khó có thể do may rủi",
  noise: "có thể chỉ là may rủi",
  identical: "bằng nhau ở từng dòng",
  too_few_rows: "quá ít dòng để kết luận",
  single_row: "chỉ có một dòng nên không kết luận được",
};

/** @param {string} text @param {Unit} unit */
export function signature(text, unit) {
  const name = `theo ${UNIT_NAMES[unit].toLowerCase()}`;
  const parts = text.split(/(?<=[|+])/).map((part) => html`${part}<wbr>`);
  return html`<div class="copyable">
    <p><span class="note">Chữ ký ${name}</span> <code>${parts}</code></p>
    <button type="button" class="button" data-signature="${text}">Chép<span class="sr-only"> chữ ký ${name}</span></button>
  </div>`;
}

/** @param {any} figures */
export function editCounts(figures) {
  return `${errorCounts(figures)}, N=${figures.reference_length}`;
}

/** @param {Answer} view */
export function scoreDetails({ units, metric }) {
  const parts = UNITS.map((unit) => {
    const scores = units[unit];
    if (!scores) return null;
    const systems = scores.systems.map(
      ({ name }, at) =>
        html`<div><dt>${systemLabel(at, name)}</dt>${facts(scores, at, metric).map((fact) => html`<dd>${fact}</dd>`)}</div>`,
    );
    return html`<h3>${unitLabel(unit, UNIT_NAMES[unit])}</h3>
      <dl class="facts">${systems}</dl>
      ${unit === "syllable" ? null : signature(scores.signature, unit)}`;
  });
  return html`<details><summary>Số liệu chi tiết</summary><div class="stack">${parts}</div></details>`;
}

/** @param {UnitScores} scores @param {number} at @param {string} metric */
function facts({ systems, comparisons }, at, metric) {
  const { interval, figures } = systems[at];
  const count = (/** @type {string} */ name) => whole(figures[name] ?? 0);
  const lines = [];
  if (interval)
    lines.push(`Khoảng tin cậy 95%: từ ${fixed(interval[0])} đến ${fixed(interval[1])}`);
  if (metric === "wer") {
    lines.push(
      editCounts(figures),
      `MER ${percent(figures.mer)}, WIL ${percent(figures.wil)}, dòng có lỗi ${percent(figures.sentence_error_rate)}`,
    );
  } else if (metric === "bleu") {
    lines.push(
      `Phạt ngắn ${ratio(figures.brevity_penalty ?? 0)}: ${count("hypothesis_length")} token, tham chiếu có ${count("reference_length")}`,
    );
  }
  if (at && comparisons[at - 1].difference !== null) {
    lines.push(`So với ${systems[0].name}: ${comparison(comparisons[at - 1])}`);
  }
  return lines;
}

/** @param {UnitScores["comparisons"][number]} comparison */
function comparison({ difference, interval, p, verdict }) {
  const range = interval ? ` (từ ${signed(interval[0])} đến ${signed(interval[1])})` : "";
  const test = p === null ? null : p < 0.001 ? "p < 0.001" : `p = ${fixed(p, 3)}`;
  const parts = [`${signed(difference ?? 0)} điểm${range}`, test, VERDICTS[verdict]];
  return parts.filter(Boolean).join(", ");
}
