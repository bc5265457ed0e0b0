// Tokens as chips.
import { unitName } from "./format.js";
import { html } from "./html.js";
import { glossed } from "./meanings.js";
import { say } from "./say.js";

/** @import { Markup } from "./html.js" */

/** A token as it is written in a chip. @param {string} token */
export function visible(token) {
  return token.replaceAll(" ", "␣");
}

/**
 * One token.
 * @param {string} token
 * @param {Markup | null} [attributes]
 */
export function chip(token, attributes) {
  return html`<span class="chip" data-token="${token}" ${token === " " ? html`role="img" aria-label="${say("chips.space")}"` : html`lang="vi" ${glossed(token)}`} ${attributes}>${visible(token)}</span>`;
}

/**
 * @param {string[]} tokens
 * @param {object} options
 * @param {string} options.unit It decides the colour.
 * @param {boolean} [options.main] Whether this is the page's main row of that unit.
 * @param {(token: string, index: number) => Markup} [options.draw]
 */
export function chips(tokens, { unit, main = false, draw = (token) => chip(token) }) {
  return html`<div class="chips" data-unit="${unit}" ${mainRow(unit, main)}>${tokens.map(draw)}</div>`;
}

/** @param {string} unit @param {boolean} main */
export function mainRow(unit, main) {
  return main ? html`data-testid="chips-${unit}"` : null;
}

/**
 * A unit's name, in its colour.
 * @param {string} unit
 * @param {string} [name]
 */
export function unitLabel(unit, name = unitName(unit)) {
  return html`<span class="unit-label" data-unit="${unit}">${name}</span>`;
}
