// The merges as they are learnt, and what each buys.

import { chip } from "../../js/ui/chips.js";
import { html } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";
import { factsOf, mergeSlider, tokenRow, tokens } from "./tokens.js";

/** @import { View } from "./tokens.js" */

const RECENT_MERGES = 4;
const PLOT = { left: 34, right: 310, top: 24, bottom: 150 };

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const merges = {
  draw: (view) => ({
    output: html`${mergeSlider(view)}
      ${tokenRow(view, "subword", { note: sayHtml("tokens.facts", factsOf(view.rows.subword)) })}
      <div class="fields">${recentMerges(view)}${tradeOff(view)}</div>`,
  }),
  summary: tokens.summary,
  follows: tokens.follows,
};

/** @param {View} view */
function recentMerges({ applied, learnt }) {
  const first = Math.max(0, applied - RECENT_MERGES);
  const lines = learnt
    .slice(first, applied)
    .map(
      ([left, right, occurrences], index) => html`<tr>
        <th scope="row">${first + index + 1}</th>
        <td><span class="merge">${chip(left)} + ${chip(right)} = ${chip(left + right)}</span></td>
        <td>${occurrences}</td>
      </tr>`,
    )
    .reverse();
  const none = html`<tr><td colspan="3">${say("merges.none")}</td></tr>`;
  return html`<div class="recent-merges"><table class="numbers" data-unit="subword">
    ${headingRow([say("merges.number"), say("merges.pair"), say("merges.times")])}
    <tbody>${lines.length ? lines : none}</tbody>
  </table></div>`;
}

/** @param {View} view */
function tradeOff({ applied, lengths, rows }) {
  const alphabet = rows.char.vocabulary;
  const span = Math.max(1, lengths.length - 1);
  const x = (/** @type {number} */ merged) =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * merged) / span);
  const y = (/** @type {number} */ length) =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * length) / lengths[0]);
  const points = lengths.map((length, merged) => `${x(merged)},${y(length)}`).join(" ");
  const floor = y(rows.syllable.tokens.length);
  return html`<svg class="trade-off" viewBox="0 0 320 188" role="img" data-unit="subword"
    aria-label="${say("merges.chart", { first: lengths[0], last: lengths.at(-1) })}">
    <path class="axis" d="M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}"/>
    <text x="0" y="12">${say("tokens.length")}</text>
    <text x="${PLOT.left - 8}" y="${PLOT.top + 8}" text-anchor="end">${lengths[0]}</text>
    <text x="${PLOT.left - 8}" y="${PLOT.bottom}" text-anchor="end">0</text>
    <text x="${PLOT.left}" y="${PLOT.bottom + 16}" text-anchor="middle">${alphabet}</text>
    <text x="${PLOT.right}" y="${PLOT.bottom + 16}" text-anchor="end">${alphabet + lengths.length - 1}</text>
    <text x="${x(span / 2)}" y="${PLOT.bottom + 30}" text-anchor="middle">${say("tokens.vocabulary")}</text>
    <g data-unit="syllable">
      <path class="floor" d="M${PLOT.left} ${floor}H${PLOT.right}"/>
      <text x="${PLOT.left + 6}" y="${floor - 5}">${say("merges.syllables", { count: rows.syllable.tokens.length })}</text>
    </g>
    <polyline points="${points}"/>
    <circle cx="${x(applied)}" cy="${y(lengths[applied])}" r="5.5"/>
  </svg>`;
}
