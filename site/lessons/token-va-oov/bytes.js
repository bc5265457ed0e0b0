// What a text costs in code points and bytes, with composed and decomposed accents.

import { chip } from "../../js/ui/chips.js";
import { fixed } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @typedef {{character: string, combining: boolean, bytes: string[]}} Point
 * @typedef {{points: Point[], bytes: number, bytes_per_letter: number}} Form
 * @typedef {{forms: Record<string, Form>}} View
 */

/** @param {Point} point */
const withBytes = ({ character, combining, bytes }) =>
  html`<li>${chip(combining ? `◌${character}` : character)}<small>${bytes.join("\n")}</small></li>`;

/** @param {Form} form */
const cost = (form) => say("bytes.cost", { points: form.points.length, bytes: form.bytes });

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const bytes = {
  draw: ({ forms }) => ({
    output: html`${Object.entries(forms).map(
      ([name, form]) => html`<div class="ruled">
        <p class="row-heading"><b>${say(`bytes.${name}`)}</b>
          <span><strong>${cost(form)}</strong> <span class="note">(${say("bytes.each", { bytes: fixed(form.bytes_per_letter) })})</span></span></p>
        <ol class="chips bytes" data-unit="char">${form.points.map(withBytes)}</ol>
      </div>`,
    )}
    <p class="note">${say("bytes.note")}</p>`,
  }),
  summary: ({ forms }) =>
    Object.entries(forms)
      .map(([name, form]) => `${say(`bytes.${name}`)}: ${cost(form)}.`)
      .join(" "),
};
