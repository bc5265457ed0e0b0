// Three ways to split one sentence.

import { chip, chips, unitLabel } from "../../js/ui/chips.js";
import { fixed, UNITS } from "../../js/ui/format.js";
import { html, setsOnClick } from "../../js/ui/html.js";
import { glossed } from "../../js/ui/meanings.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";
import { bindDictionary, dictionaryReminder, drawDictionary } from "./dictionary.js";

/**
 * @import { Unit } from "../../js/ui/format.js"
 * @typedef {{index: number, entry: string, taken: string[], other: string[]}} Rival
 *
 * @typedef {object} View
 * @property {string} normalised
 * @property {number} length
 * @property {Record<Unit, {tokens: string[], types: number, characters_per_token: number}>} units
 * @property {Rival[]} rivals
 * @property {import("./dictionary.js").Entries} entries
 */

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const split = {
  draw: (view, state) => ({
    output: html`<p class="note">${sayHtml("split.normalised", { length: view.length })}
        <span class="normalised" lang="vi">${view.normalised}</span></p>
      ${UNITS.map((unit) => tokenRow(view, unit, state))}
      ${comparison(view)}`,
    words: html`<p class="callout" lang="vi">${view.units.word.tokens.join("\u00a0| ")}</p>`,
    dictionary: drawDictionary(view.entries, state),
  }),
  drawRefused: ({ entries }, state) => ({
    words: html``,
    ...(entries && { dictionary: drawDictionary(entries, state) }),
  }),
  summary: ({ units, rivals }) =>
    say("split.summary", {
      syllables: units.syllable.tokens.length,
      words: units.word.tokens.length,
      characters: units.char.tokens.length,
      rivals: rivals.length,
    }),
  bind: bindDictionary,
  follows: { sentence: { rival: 0 } },
};

/** @param {View} view @param {Unit} unit @param {any} state */
function tokenRow(view, unit, state) {
  const opened = state.rival;
  const { tokens } = view.units[unit];
  const rivals = new Map(unit === "word" ? view.rivals.map((r) => [r.index + 1, r]) : []);
  /** @param {string} token @param {number} index */
  const draw = (token, index) => {
    const place = index + 1;
    if (!rivals.has(place)) return chip(token);
    return html`<button class="chip" data-token="${token}" data-ambiguous ${glossed(token)}
      aria-label="${say("split.ambiguous", { token })}" aria-expanded="${place === opened}"
      ${setsOnClick({ rival: place === opened ? 0 : place })}>${token}</button>`;
  };
  const rival = rivals.get(opened);
  const hint = rivals.size && !rival ? html`<span class="hint">${say("split.hint")}</span>` : null;
  return html`<div ${unit === "word" ? html`data-gist` : null}>
    <p class="row-heading">${unitLabel(unit)}
      <span class="note">${hint} <strong>${say("chips.count", { count: tokens.length })}</strong></span></p>
    ${chips(tokens, { unit, main: true, draw })}
    ${rival ? otherReading(rival) : null}
    ${unit === "word" ? dictionaryReminder(state) : null}
  </div>`;
}

/** @param {Rival} rival */
function otherReading({ entry, taken, other }) {
  return html`<div class="callout rival stack">
    <p>${sayHtml("split.rival", { entry })}</p>
    <div class="readings">
      <span>${say("split.taken")}</span>${chips(taken, { unit: "word" })}
      <span>${say("split.other")}</span>${chips(other, { unit: "word" })}
    </div>
  </div>`;
}

/** @param {View} view */
function comparison({ units }) {
  const rows = UNITS.map(
    (unit) => html`<tr>
      <th scope="row">${unitLabel(unit)}</th>
      <td>${units[unit].tokens.length}</td>
      <td>${units[unit].types}</td>
      <td>${fixed(units[unit].characters_per_token)}</td>
    </tr>`,
  );
  return html`<table class="numbers">
    ${headingRow([say("split.method"), say("split.tokens"), say("split.types"), say("split.characters")])}
    <tbody>${rows}</tbody>
  </table>`;
}
