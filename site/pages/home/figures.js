// The front page's picture: one mistake, three error rates.
import { alignment, alignmentLegend, ratesInWords } from "../../js/ui/alignment.js";
import { unitLabel } from "../../js/ui/chips.js";
import { percent, UNITS } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/** @type {Record<string, import("../../js/figures/figure.js").Drawing>} */
export const figures = {
  picture: {
    draw: ({ units }) => ({
      output: html`${UNITS.map(
        (unit) => html`<div class="ruled verdict-row" data-unit="${unit}">
          <p>${unitLabel(unit)}
            <span class="note">${say("picture.wrong", { errors: units[unit].errors, length: units[unit].reference_length })}</span></p>
          <strong data-testid="wer-${unit}">${percent(units[unit].rate)}</strong>
          ${alignment(units[unit], { unit, main: true })}
        </div>`,
      )}
      ${alignmentLegend()}`,
    }),
    summary: ratesInWords,
  },
};
