// A corpus's rate beside the mean of its rows' rates.

import { percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";

/**
 * @import { Tally } from "../../js/ui/alignment.js"
 * @typedef {{rows: (Tally & {text: string})[], pooled: Tally, mean: number | null}} View
 */

/** @param {Tally} tally */
const counts = (tally) => html`<td>${tally.errors}</td><td>${tally.reference_length}</td>`;

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const pooled = {
  draw: (view) => ({
    output: html`<table class="numbers pooled">
      ${headingRow([say("pooled.sentence"), say("pooled.errors"), "N", "WER"])}
    <tbody>${view.rows.map(
      (row) =>
        html`<tr><th scope="row">${row.text ? html`<span lang="vi">${row.text}</span>` : html`<small>${say("pooled.blank")}</small>`}</th>${counts(row)}<td>${percent(row.rate)}</td></tr>`,
    )}</tbody>
      <tfoot>
        <tr><th scope="row">${say("pooled.pooled")}</th>${counts(view.pooled)}<td><strong>${percent(view.pooled.rate)}</strong></td></tr>
        <tr><th scope="row" colspan="3">${say("pooled.mean")}</th><td><strong>${percent(view.mean)}</strong></td></tr>
      </tfoot>
    </table>`,
  }),
  summary: (view) =>
    `${say("pooled.pooled")}: ${percent(view.pooled.rate)}. ${say("pooled.mean")}: ${percent(view.mean)}.`,
};
