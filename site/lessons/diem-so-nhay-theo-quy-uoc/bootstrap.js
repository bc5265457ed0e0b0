// The gap between the two systems in each resample.
import { fixed, ratio, signed } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";

/**
 * @typedef {object} View
 * @property {number | null} difference B's score less A's.
 * @property {[number, number] | null} interval
 * @property {number | null} p
 * @property {string} verdict
 * @property {number} rows
 * @property {number} resamples
 * @property {number} second_wins
 * @property {number} axis_limit The histogram runs from minus this to plus this.
 * @property {number[]} bins
 * @property {string} signature
 */

/** @type {Record<string, string>} */
const VERDICTS = {
  better: "Khoảng này nằm hẳn bên phải số 0: B hơn A, và khó có thể là do may rủi.",
  worse: "Khoảng này nằm hẳn bên trái số 0: A hơn B, và khó có thể là do may rủi.",
  noise: "Khoảng này chứa số 0: chênh lệch có thể chỉ là may rủi.",
  identical: "Hai hệ thống được chấm y hệt nhau ở mọi câu.",
  too_few_rows: "Có quá ít câu nên chưa thể kết luận gì.",
  single_row: "Chỉ có một câu thì không có gì để lấy mẫu lại.",
  undefined: "Sau chuẩn hoá không còn token nào để chấm.",
};

const PLOT = { left: 14, width: 320, top: 22, bottom: 120 };

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const bootstrap = {
  draw: (view) => ({
    output: html`<div class="fields">
        ${histogram(view)}
        <div class="stack">
          <p>${gap(view)}</p>
          <p class="callout"><strong>${VERDICTS[view.verdict]}</strong>${view.p === null ? null : ` (p = ${ratio(view.p)})`}</p>
        </div>
      </div>
      <p class="note">Chữ ký: <code>${view.signature}</code></p>`,
  }),
  summary: (view) => `${gap(view)} ${VERDICTS[view.verdict]}`,
};

/** @param {View} view */
function gap({ rows, difference, interval }) {
  const range = interval
    ? ` Khoảng tin cậy 95%: từ ${signed(interval[0])} đến ${signed(interval[1])}.`
    : "";
  return difference === null
    ? ""
    : `Trên ${rows} câu, BLEU của B trừ BLEU của A là ${signed(difference)}.${range}`;
}

/** @param {View} view */
function histogram({ bins, axis_limit: reach, interval, difference, resamples, second_wins }) {
  if (!interval || difference === null) return null;
  const x = (/** @type {number} */ points) =>
    +(PLOT.left + (PLOT.width * (points + reach)) / (2 * reach)).toFixed(1);
  const width = PLOT.width / bins.length;
  const tallest = Math.max(1, ...bins);
  const bars = bins.map((count, index) => {
    const height = Math.ceil(((PLOT.bottom - PLOT.top) * count) / tallest);
    return html`<rect data-system="${index < bins.length / 2 ? "A" : "B"}" x="${PLOT.left + index * width + 0.5}"
      y="${PLOT.bottom - height}" width="${width - 1}" height="${height}"/>`;
  });
  const labels = [-reach, -reach / 2, 0, reach / 2, reach].map(
    (tick) =>
      html`<text x="${x(tick)}" y="${PLOT.bottom + 34}" text-anchor="middle">${fixed(tick, 0)}</text>`,
  );
  return html`<svg class="chart histogram" viewBox="0 0 348 176" role="img"
    aria-label="Trong ${resamples} lần lấy mẫu lại, B thắng ${second_wins} lần.">
    <text class="side" data-system="A" x="${PLOT.left}" y="12">A thắng</text>
    <text class="side" data-system="B" x="${x(reach)}" y="12" text-anchor="end">B thắng</text>
    <g>${bars}</g>
    <path class="axis" d="M${PLOT.left} ${PLOT.bottom}h${PLOT.width}M${x(0)} 4V${PLOT.bottom + 20}"/>
    <path class="interval" d="M${x(interval[0])} ${PLOT.bottom + 11}H${x(interval[1])}"/>
    <circle cx="${x(difference)}" cy="${PLOT.bottom + 11}" r="4.5"/>
    <g>${labels}</g>
    <text x="${x(0)}" y="${PLOT.bottom + 52}" text-anchor="middle">BLEU của B trừ BLEU của A</text>
  </svg>`;
}
