// One sentence cut at spaces, by BPE and into characters.

import { chip, chips, unitLabel } from "../../js/ui/chips.js";
import { percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { stepper } from "../../js/ui/stepper.js";
import { headingRow } from "../../js/ui/table.js";

/**
 * @typedef {{tokens: string[], unknown: number[], vocabulary: number, oov_rate: number}} Row
 *
 * @typedef {object} View
 * @property {number} applied How many of the merges are in use.
 * @property {[left: string, right: string, occurrences: number][]} learnt
 * @property {Record<string, Row>} rows
 * @property {number[]} lengths The sentence's length after each number of merges.
 */

const METHODS = ["syllable", "char", "subword"];

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const tokens = {
  draw: (view) => ({
    output: html`${tokenRow(view, "syllable", { main: true })}
      ${tokenRow(view, "char", { main: true })}
      ${mergeSlider(view)}
      ${tokenRow(view, "subword", { main: true })}
      ${comparison(view)}`,
  }),
  summary: ({ applied, rows }) => say("tokens.summary", { applied, ...factsOf(rows.subword) }),
  // Another training text has other merges.
  follows: { training: { merges: 0 } },
};

/** @param {Row} row */
export function factsOf({ vocabulary, tokens, oov_rate }) {
  return { vocabulary, length: tokens.length, rate: percent(oov_rate) };
}

/** @param {View} view */
export function mergeSlider({ applied, learnt }) {
  return stepper({
    key: "merges",
    value: applied,
    last: learnt.length,
    label: say("merges.label"),
    position: say("merges.position", { applied, all: learnt.length }),
  });
}

/**
 * @param {View} view
 * @param {string} unit
 * @param {{main?: boolean, note?: import("../../js/ui/html.js").Markup}} [options]
 */
export function tokenRow({ rows }, unit, { main = false, note } = {}) {
  const { tokens } = rows[unit];
  const unknown = new Set(rows[unit].unknown);
  /** @param {string} token @param {number} index */
  const draw = (token, index) =>
    chip(token, unknown.has(index) ? html`data-unknown title="${say("tokens.unknown")}"` : null);
  const key = unknown.size
    ? html`<span class="unknown-key"><b data-met="false">!</b> ${say("tokens.unknown")}</span>`
    : null;
  return html`<div data-row="${unit}">
    <p class="row-heading">${unitLabel(unit, say(`method.${unit}`))}
      <span class="note">${note ?? html`${key} ${say("chips.count", { count: tokens.length })}`}</span></p>
    ${chips(tokens, { unit, main, draw })}
  </div>`;
}

/** @param {View} view */
function comparison({ rows }) {
  const lines = METHODS.map(
    (unit) => html`<tr>
      <th scope="row">${unitLabel(unit, say(`method.${unit}`))}</th>
      ${Object.values(factsOf(rows[unit])).map((fact) => html`<td>${fact}</td>`)}
    </tr>`,
  );
  const headings = ["method", "vocabulary", "length", "rate"].map((key) => say(`tokens.${key}`));
  return html`<table class="numbers">${headingRow(headings)}<tbody>${lines}</tbody></table>`;
}
