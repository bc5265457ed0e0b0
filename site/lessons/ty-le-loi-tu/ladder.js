// A switch for each normalisation step, and the rate after it.

import { alignment, alignmentLegend, rateFormula } from "../../js/ui/alignment.js";
import { bar } from "../../js/ui/bar.js";
import { percent, stepName } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";

/**
 * @import { Alignment, Tally } from "../../js/ui/alignment.js"
 * @typedef {{rates: Record<string, number | null>, last: Alignment & Tally}} View
 */

/** @type {Record<string, string>} */
const EXAMPLES = {
  markup: "&amp; = &",
  tags: "<unk>, [âm nhạc]",
  tones: "hoà = hòa",
  case: "Dạ = dạ",
  punctuation: "rồi. = rồi",
  iy: "kĩ = kỹ",
  numbers: "2 = hai",
  fillers: "ờm, ừm",
};

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const ladder = {
  draw({ rates, last }, state) {
    const longest = Math.max(100, ...Object.values(rates).map(Number));
    /** @param {string} step */
    const rate = (step) =>
      step in rates
        ? html`<td><span class="rung">${bar(Number(rates[step]) / longest)}${percent(rates[step])}</span></td>`
        : html`<td><small>${say("ladder.off")}</small></td>`;
    const rungs = Object.entries(EXAMPLES).map(
      ([step, example]) => html`<tr>
        <th scope="row"><label class="switch">
          <input type="checkbox" data-key="${step}" autocomplete="off" ${state[step] ? "checked" : ""}>
          <span>${stepName(step)} <small lang="vi">${example}</small></span>
        </label></th>${rate(step)}
      </tr>`,
    );
    return {
      output: html`<table class="numbers ladder" data-unit="syllable">
          ${headingRow([say("ladder.step"), say("ladder.rate")])}
    <tbody><tr><th scope="row">${stepName("unicode")}</th>${rate("unicode")}</tr>${rungs}</tbody>
        </table>
        <div data-gist><div class="row-heading"><span>${say("ladder.left")}</span>${rateFormula(last)}</div>
        ${alignment(last, { unit: "syllable" })}</div>
        ${alignmentLegend()}`,
    };
  },
  summary: ({ last }) => say("ladder.summary", { rate: percent(last.rate) }),
};
