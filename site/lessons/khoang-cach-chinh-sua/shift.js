// The same pair compared place by place, and after an alignment.

import { alignment, alignmentLegend } from "../../js/ui/alignment.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { Alignment, Tally } from "../../js/ui/alignment.js"
 * @typedef {{positional: {errors: number, path: string}, aligned: Alignment & Tally}} View
 */

/** @param {string} title @param {Alignment & {errors: number}} pairs @param {boolean} main */
const comparison = (title, pairs, main) => html`<div class="ruled">
  <p class="row-heading">${title} <strong>${say("shift.errors", { errors: pairs.errors })}</strong></p>
  ${alignment(pairs, { unit: "syllable", main })}
</div>`;

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const shift = {
  draw: ({ positional, aligned }) => ({
    output: html`${comparison(say("shift.positional"), { ...aligned, ...positional }, false)}
      ${comparison(say("shift.aligned"), aligned, true)}
      ${alignmentLegend()}`,
  }),
  summary: ({ positional, aligned }) =>
    say("shift.summary", { positional: positional.errors, aligned: aligned.errors }),
};
