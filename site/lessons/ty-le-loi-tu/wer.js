// Two transcripts aligned in three units.

import {
  alignment,
  alignmentLegend,
  errorCounts,
  rateFormula,
  ratesInWords,
} from "../../js/ui/alignment.js";
import { unitLabel } from "../../js/ui/chips.js";
import { UNITS } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { Alignment, Tally } from "../../js/ui/alignment.js"
 * @typedef {{units: Record<import("../../js/ui/format.js").Unit, Alignment & Tally>}} View
 */

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const wer = {
  draw: ({ units }) => ({
    output: html`${units.syllable.rate === null ? html`<p class="callout">${say("wer.no_reference")}</p>` : null}
      <div>${UNITS.map(
        (unit) => html`<div class="ruled" data-row="${unit}">
          <div class="row-heading">
            <span>${unitLabel(unit, unit === "char" ? say("wer.characters") : undefined)}
              <span class="note">${errorCounts(units[unit])}, N=${units[unit].reference_length}</span></span>
            ${rateFormula(units[unit], `wer-${unit}`)}
          </div>
          ${alignment(units[unit], { unit, main: true })}
        </div>`,
      )}</div>
      ${alignmentLegend()}`,
  }),
  summary: ratesInWords,
};
