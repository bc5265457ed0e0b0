// The gap between the two systems in each resample.

import { fixed, ratio, signed } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";

/**
 * @typedef {object} View
 * @property {number | null} difference B's score less A's.
 * @property {[number, number] | null} interval
 * @property {number | null} p
 * @property {string} verdict
 * @property {number} rows
 * @property {number} resamples
 * @property {number} second_wins
 * @property {number} ties
 * @property {number} axis_limit The histogram runs from minus this to plus this.
 * @property {number[]} bins
 * @property {string} signature
 */

const PLOT = { left: 14, width: 320, top: 22, bottom: 120 };

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const bootstrap = {
  draw: (view) => ({
    output: html`<div class="stack">
        ${histogram(view)}
        <div class="stack">
          <p>${gapInWords(view, (number) => html`<strong>${number}</strong>`)}</p>
          <p class="callout"><strong>${say(`bootstrap.${view.verdict}`)}</strong>${view.p === null ? null : ` (p = ${ratio(view.p)})`}</p>
        </div>
      </div>
      <p class="note signature">${say("bootstrap.signature")} <code>${view.signature.split(/(?<=\|)/).map((part) => html`${part}<wbr>`)}</code></p>`,
  }),
  summary: (view) => `${gapInWords(view, String)} ${say(`bootstrap.${view.verdict}`)}`,
};

/** @param {View} view @param {(number: string) => import("../../js/ui/html.js").Part} mark */
function gapInWords({ rows, difference, interval }, mark) {
  if (difference === null) return "";
  const [low, high] = interval?.map((end) => mark(signed(end))) ?? [];
  return html`${sayHtml("bootstrap.gap", { rows, gap: mark(signed(difference)) })}
    ${interval ? sayHtml("bootstrap.interval", { low, high }) : null}`;
}

/** @param {View} view */
function histogram({
  bins,
  axis_limit: limit,
  interval,
  difference,
  resamples,
  second_wins,
  ties,
}) {
  if (!interval || difference === null) return null;
  const x = (/** @type {number} */ points) =>
    +(PLOT.left + (PLOT.width * (points + limit)) / (2 * limit)).toFixed(1);
  // The middle bin holds the ties, and stands on 0.
  const middle = (bins.length - 1) / 2;
  const width = PLOT.width / bins.length;
  const tallest = Math.max(1, ...bins);
  const bars = bins.map((count, index) => {
    const height = Math.ceil(((PLOT.bottom - PLOT.top) * count) / tallest);
    return html`<rect data-system="${index < middle ? "A" : index > middle ? "B" : "="}" x="${PLOT.left + index * width + 0.5}"
      y="${PLOT.bottom - height}" width="${width - 1}" height="${height}"/>`;
  });
  const labels = [-limit, -limit / 2, 0, limit / 2, limit].map(
    (tick) =>
      html`<text x="${x(tick)}" y="${PLOT.bottom + 34}" text-anchor="middle">${fixed(tick, 0)}</text>`,
  );
  return html`<svg class="chart histogram" viewBox="0 0 348 176" role="img"
    aria-label="${say("bootstrap.chart", { all: resamples, wins: second_wins, ties })}">
    <text class="side" data-system="A" x="${PLOT.left}" y="12">${say("outcome.A")}</text>
    <text class="side" data-system="B" x="${x(limit)}" y="12" text-anchor="end">${say("outcome.B")}</text>
    ${ties ? html`<text class="side" data-system="=" x="${x(0)}" y="12" text-anchor="middle">${say("outcome.tie")}</text>` : null}
    <g>${bars}</g>
    <path class="axis" d="M${PLOT.left} ${PLOT.bottom}h${PLOT.width}M${x(0)} ${PLOT.top - 4}V${PLOT.bottom + 20}"/>
    <path class="interval" d="M${x(interval[0])} ${PLOT.bottom + 11}H${x(interval[1])}"/>
    <circle cx="${x(difference)}" cy="${PLOT.bottom + 11}" r="4.5"/>
    <g>${labels}</g>
    <text x="${x(0)}" y="${PLOT.bottom + 52}" text-anchor="middle">${say("bootstrap.axis")}</text>
  </svg>`;
}
