// One translation, three scores.

import { bar } from "../../js/ui/bar.js";
import { chip, chips, unitLabel, visible } from "../../js/ui/chips.js";
import { fixed, percent, ratio, UNITS, unitName } from "../../js/ui/format.js";
import { html, setsOnClick } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";
import { bindReminder, dictionaryReminder } from "./dictionary.js";

/**
 * @import { Unit } from "../../js/ui/format.js"
 *
 * @typedef {object} Scores
 * @property {number} hypothesis_length
 * @property {number} reference_length
 * @property {number[]} matches
 * @property {number[]} totals
 * @property {number[]} precisions Only of the orders that have an n-gram.
 * @property {number} geometric_mean
 * @property {number} brevity_penalty
 * @property {number} bleu
 * @property {{matches: number, positions: number, score: number}} positional
 *
 * @typedef {{unit: Unit, reference: string[], hypothesis: string[], matched: string[]}} Detail
 * @typedef {{units: Record<Unit, Scores>, spread: number, detail: Detail}} View
 */

const MOST_NGRAMS_LISTED = 50;

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const bleu = {
  draw({ units, spread, detail }, state) {
    const order = Math.min(state.order, detail.matched.length);
    return {
      scores: html`${scoreTable(units)}
        <p class="note">${sayHtml("bleu.spread", { spread: fixed(spread) })}</p>
        ${dictionaryReminder(state)}`,
      detail: html`<div class="bleu-detail" data-unit="${detail.unit}">
        ${orderTable(units[detail.unit], order)}${ngramChips(detail, order)}
      </div>`,
    };
  },
  summary({ units, detail }, { order }) {
    const scores = UNITS.map((unit) => `${unitName(unit)} ${percent(units[unit].bleu)}`);
    const { matches, totals } = units[detail.unit];
    const shown = Math.min(order, matches.length);
    return say("bleu.summary", {
      scores: scores.join(", "),
      order: shown,
      matches: matches[shown - 1],
      total: totals[shown - 1],
    });
  },
  bind: bindReminder,
};

/** @param {View["units"]} units */
function scoreTable(units) {
  const rows = UNITS.map((unit) => {
    const { positional, ...row } = units[unit];
    return html`<tr data-unit="${unit}">
      <th scope="row">${unitLabel(unit)}</th>
      <td>${row.hypothesis_length}</td>
      <td>${row.reference_length}</td>
      <td>${ratio(row.brevity_penalty)}</td>
      <td class="score"><strong data-testid="bleu-${unit}">${percent(row.bleu)}</strong>${bar(row.bleu / 100)}</td>
      <td>${percent(positional.score)} <small>(${positional.matches}/${positional.positions})</small></td>
    </tr>`;
  });
  const headings = [
    say("split.method"),
    say("bleu.hypothesis_length"),
    say("bleu.reference_length"),
    say("bleu.penalty"),
    "BLEU",
    say("bleu.positional"),
  ];
  return html`<table class="numbers dense">
    ${headingRow(headings)}
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {Scores} scores @param {number} chosen */
function orderTable(scores, chosen) {
  const rows = scores.totals.map(
    (total, index) => html`<tr>
      <th scope="row"><span class="presets"><button aria-pressed="${index + 1 === chosen}"
        ${setsOnClick({ order: index + 1 })}>${say("bleu.order", { order: index + 1 })}</button></span></th>
      <td>${scores.matches[index]}/${total}</td>
      <td>${total ? ratio(scores.precisions[index]) : html`<small>${say("bleu.skipped")}</small>`}</td>
    </tr>`,
  );
  const mean = ratio(scores.geometric_mean);
  return html`<table class="numbers orders">
    ${headingRow(["n-gram", say("bleu.matches"), say("bleu.precision")])}
    <tbody>${rows}
      <tr><th scope="row" colspan="2">${say("bleu.mean")}</th><td>${mean}</td></tr>
      <tr><th scope="row" colspan="2">${say("bleu.penalised")}</th>
        <td><small>${ratio(scores.brevity_penalty)} × ${mean} =</small> <strong>${percent(scores.bleu)}</strong></td></tr>
    </tbody>
  </table>`;
}

/** @param {Detail} detail @param {number} order */
function ngramChips({ unit, reference, hypothesis, matched }, order) {
  const marks = matched[order - 1];
  /** @param {number} index */
  const isInMatch = (index) => marks.slice(Math.max(0, index - order + 1), index + 1).includes("1");
  /** @param {string} token @param {number} index */
  const draw = (token, index) => chip(token, marks ? html`data-met="${isInMatch(index)}"` : null);
  const listed = [...marks.slice(0, MOST_NGRAMS_LISTED)].map((mark, start) => {
    const tokens = hypothesis.slice(start, start + order);
    const text = unit === "char" ? visible(tokens.join("")) : tokens.join(" ");
    return html`<li data-met="${mark === "1"}" data-word="${say(mark === "1" ? "bleu.matched" : "bleu.missed")}" lang="vi">${text}</li>`;
  });
  const more = marks.length - listed.length;
  return html`<div class="stack ngrams">
    <div><p class="row-heading note">${say("bleu.reference")}</p>${chips(reference, { unit })}</div>
    <div>
      <p class="row-heading note">${say("bleu.hypothesis", { order })}</p>
      ${chips(hypothesis, { unit, draw })}
    </div>
    <div>
      <p class="row-heading note">${say(marks ? "bleu.ngrams" : "bleu.no_ngrams", { order })}</p>
      <ul class="ngram-list">${listed}${more ? html`<li>${say("bleu.more", { count: more })}</li>` : null}</ul>
    </div>
  </div>`;
}
