// The figures behind the answer: counts, intervals, paired tests and signatures.
import { unitLabel } from "../../js/ui/chips.js";
import { UNITS } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { capitalised, say } from "../../js/ui/say.js";
import { systemLabel } from "./systems.js";

/**
 * @import { Unit } from "../../js/ui/format.js"
 * @import { Answer, MetricsTable } from "../model/types.js"
 */

/** @param {string} text @param {Unit} unit */
export function signature(text, unit) {
  const name = say("answer.signature", { unit: say(`unit.${unit}`) });
  const parts = text.split(/(?<=[|+])/).map((part) => html`${part}<wbr>`);
  return html`<div class="copyable">
    <p><span class="note">${capitalised(name)}</span> <code>${parts}</code></p>
    <button type="button" class="button" data-signature="${text}">${say("export.copy")}<span class="sr-only"> ${name}</span></button>
  </div>`;
}

/** @param {Answer} view */
export function scoreDetails({ units }) {
  const parts = UNITS.map((unit) => {
    const scores = units[unit];
    if (!scores) return null;
    const systems = scores.systems.map(
      ({ name, facts }, at) =>
        html`<div><dt>${systemLabel(at, name)}</dt>${facts.map((fact) => html`<dd>${fact}</dd>`)}</div>`,
    );
    return html`<h3>${unitLabel(unit)}</h3>
      <dl class="facts">${systems}</dl>
      ${unit === "syllable" ? null : signature(scores.signature, unit)}`;
  });
  return html`<details><summary>${say("answer.details")}</summary><div class="stack">${parts}</div></details>`;
}

/** Several metrics side by side. @param {MetricsTable} table @param {string[]} names */
export function metricsTable({ units, legend }, names) {
  const bodies = Object.entries(units).map(([unit, { titles, rows }]) => {
    const lines = rows.map((cells, at) => {
      const scores = cells.map(
        ({ score, is_best, mark, interval }) =>
          html`<td>${is_best ? html`<strong>${score}</strong>` : score}<sup>${mark}</sup><small>${interval}</small></td>`,
      );
      return html`<tr><th scope="row">${systemLabel(at, names[at])}</th>${scores}</tr>`;
    });
    return html`<tbody><tr class="titles"><th scope="col">${unitLabel(/** @type {Unit} */ (unit))}</th>
      ${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr>${lines}</tbody>`;
  });
  return html`<div class="scroller" tabindex="0" role="group" aria-label="${say("answer.table")}">
      <table class="numbers metrics-table" data-testid="metrics-table">${bodies}</table>
    </div><p class="note">${legend.join(" ")}</p>`;
}
