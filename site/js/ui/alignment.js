// Two rows of tokens in pairs: the reference above, the hypothesis below.
import { chip, mainRow, visible } from "./chips.js";
import { percent, UNITS, unitName } from "./format.js";
import { html } from "./html.js";
import { glossed } from "./meanings.js";
import { say } from "./say.js";

/**
 * @typedef {object} Alignment
 * @property {string[]} reference
 * @property {string[]} hypothesis
 * @property {string} path A letter for each pair: H, S, D or I.
 *
 * @typedef {object} Tally
 * @property {number} substitutions
 * @property {number} deletions
 * @property {number} insertions
 * @property {number} errors
 * @property {number} reference_length
 * @property {number | null} rate
 */

const GAP = html`<span class="chip gap"></span>`;
const spoken = (/** @type {string} */ key) =>
  html`<span class="sr-only"> ${say(`alignment.spoken.${key}`)} </span>`;

/**
 * @param {Alignment} alignment
 * @param {{unit: string, main?: boolean}} options
 */
export function alignment({ reference, hypothesis, path }, { unit, main = false }) {
  let row = 0;
  let column = 0;
  const pairs = [...path].map((step) => {
    const top = step === "I" ? "" : reference[row++];
    const bottom = step === "D" ? "" : hypothesis[column++];
    if (step === "H") return match(top);
    return html`<li data-step="${step}">${pair(step, top, bottom)}</li>`;
  });
  return html`<ol class="alignment" data-unit="${unit}" ${mainRow(unit, main)}>${pairs}</ol>`;
}

/** One element, which the style sheet shows in both rows. @param {string} token */
function match(token) {
  const name =
    token === " " ? html`aria-label="${say("chips.space")}"` : html`lang="vi" ${glossed(token)}`;
  return html`<li class="chip" data-step="H" data-token="${token}" ${name}>${visible(token)}</li>`;
}

/** @param {string} step @param {string} top @param {string} bottom */
function pair(step, top, bottom) {
  if (step === "S") return [spoken("S"), chip(top), spoken("by"), chip(bottom)];
  if (step === "D") return [spoken("D"), chip(top), GAP];
  return [spoken("I"), GAP, chip(bottom)];
}

export function alignmentLegend() {
  const marks = [..."SDI"].map(
    (step) =>
      html`<span><b class="step-mark" data-step="${step}">${step}</b> ${say(`alignment.${step}`)}</span>`,
  );
  return html`<p class="legend"><span>${say("alignment.rows")}</span> <span class="step-marks">${marks}</span></p>`;
}

/** @param {{units: Record<string, Tally>}} view */
export function ratesInWords({ units }) {
  const rates = UNITS.map((unit) => `${unitName(unit)} ${percent(units[unit].rate)}`);
  return say("alignment.rates", { rates: rates.join(", ") });
}

/** @param {Tally} tally */
export function errorCounts({ substitutions, deletions, insertions }) {
  return `S=${substitutions}, D=${deletions}, I=${insertions}`;
}

/**
 * (S + D + I) / N with the numbers filled in.
 * @param {Tally} tally
 * @param {string} [testId]
 */
export function rateFormula(tally, testId) {
  const term = (/** @type {string} */ step, /** @type {number} */ count) =>
    html`<span data-step="${step}">${count}</span>`;
  return html`<span class="rate ${tally.rate === null ? "no-rate" : ""}">
    <span class="fraction"><span>${term("S", tally.substitutions)} + ${term("D", tally.deletions)} + ${term("I", tally.insertions)}</span><span class="sr-only">/</span><span>${tally.reference_length}</span></span> =
    <strong ${testId ? html`data-testid="${testId}"` : null}>${percent(tally.rate)}</strong>
  </span>`;
}
