// The edit-distance table, as both figures draw it. Cells are numbered row by row from 0.

import { visible } from "../../js/ui/chips.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { Alignment, Tally } from "../../js/ui/alignment.js"
 *
 * @typedef {object} Grid
 * @property {number[][]} table
 * @property {Record<string, number>[][]} step_costs For each cell, the cost of each step into it.
 * @property {number} path_number
 * @property {number} path_count
 * @property {number} paths_shown
 *
 * @typedef {Grid & Alignment & Tally} View
 */

// With more, the cells shrink and the columns' headings turn, so that a phone shows the whole table.
const MOST_ROOMY_TOKENS = 6;

/**
 * @param {View} view
 * @param {string} step
 */
export function cellsCrossed(view, step) {
  const width = view.hypothesis.length + 1;
  return step === "I" ? 1 : step === "D" ? width : width + 1;
}

/**
 * The cells on the path, from the corner, each with the step that enters it.
 * @param {View} view
 * @returns {[cell: number, step: string][]}
 */
export function pathCells(view) {
  /** @type {[number, string][]} */
  const cells = [[0, "H"]];
  for (const step of view.path)
    cells.push([cells[cells.length - 1][0] + cellsCrossed(view, step), step]);
  return cells;
}

/**
 * @param {View} view
 * @param {string} unit
 * @param {Map<number, string>} trail The step into each cell that is marked as on the path.
 * @param {(cell: number, cost: number) => import("../../js/ui/html.js").Part} content
 */
export function grid({ reference, hypothesis, table }, unit, trail, content) {
  /** @param {string} scope @param {string | undefined} token */
  const heading = (scope, token) =>
    html`<th scope="${scope}">${token === undefined ? html`<small>${say("grid.empty")}</small>` : html`<span lang="vi">${visible(token)}</span>`}</th>`;
  const isLarge = Math.max(reference.length, hypothesis.length) > MOST_ROOMY_TOKENS;
  const rows = table.map((costs, row) => {
    const cells = costs.map((cost, column) => {
      const cell = row * costs.length + column;
      const mark = trail.has(cell) ? html` data-step="${trail.get(cell)}"` : null;
      return html`<td${mark}>${content(cell, cost)}</td>`;
    });
    return html`<tr>${heading("row", reference[row - 1])}${cells}</tr>`;
  });
  return html`<div class="scroller" tabindex="0" role="group" aria-label="${say("grid.label")}">
    <table class="grid ${isLarge ? "large" : ""}" data-unit="${unit}">
      <thead><tr><td></td>${table[0].map((_, column) => heading("col", hypothesis[column - 1]))}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
