// One system's errors in detail: which sounds it confuses, and every phrase that it got wrong.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { capitalised, say } from "../../js/ui/say.js";
import { byId, markStale, onClick } from "./dom.js";
import { changeText, pager, seeks } from "./lists.js";
import { colour, systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Detail, Matrix, Slip } from "../model/finding-types.js"
 */

const NOTHING = "∅";
const SHADES = 3;

/** @param {Bench} bench */
export function startErrorDetail(bench) {
  const root = byId("error-detail");
  const { findings } = bench;
  onClick(root, "[data-inspect]", ({ dataset }) => findings.inspect(JSON.parse(dataset.inspect)));
  onClick(root, "[data-page]", ({ dataset }) => findings.inspect({ page: Number(dataset.page) }));

  return () => {
    const { view } = findings.detail;
    const { classes = [], terms = [] } = findings.errors.view ?? {};
    markStale(root, findings.detail);
    patch(root, view && classes.length + terms.length ? detail(view, bench) : html``);
  };
}

/** @param {Detail} view @param {Bench} bench */
function detail(view, { systems, reading }) {
  const names = reading.view?.systems ?? [];
  const choice = (/** @type {object} */ changes, /** @type {boolean} */ chosen) =>
    html`type="button" data-inspect="${JSON.stringify(changes)}" aria-pressed="${chosen}"`;
  const choosers = systems.map(
    (system) =>
      html`<button ${choice({ system }, system === view.system)}>${systemLabel(system, names[system])}</button>`,
  );
  const lists = view.lists.map(
    ([listed, label]) =>
      html`<button ${choice({ listed }, listed === view.listed)}>${capitalised(label)}</button>`,
  );
  const matrices = view.matrices.map((each) => matrix(each, view.system));
  return html`<h3>${say("detail.title")}</h3>
    ${systems.length > 1 ? html`<div class="presets">${choosers}</div>` : null}
    <div class="error-columns" ${colour(view.system)}>
      <div class="stack">
        ${lists.length ? html`<div class="presets">${lists}</div>` : html`<p>${say("errors.none")}</p>`}
        <ul class="tallies">${view.items.map(slip)}</ul>${pager(view)}
      </div>
      ${matrices.length ? html`<div class="stack"><p class="note">${say("detail.matrices")}</p><div class="matrices">${matrices}</div></div>` : null}
    </div>`;
}

/** @param {Slip} item */
function slip({ reference, hypothesis, occurrences, sought }) {
  const label = changeText(reference, hypothesis);
  return html`<li><button ${seeks(sought, label)} title="${label}">
    <span lang="vi">${reference || NOTHING} <span class="note">→</span> ${hypothesis || NOTHING}</span> <b>${whole(occurrences)}</b></button></li>`;
}

/** @param {Matrix} view @param {number} system */
function matrix({ part, label, wanted, given, counts, total }, system) {
  const most = Math.max(...counts.flat());
  const rows = wanted.map((from, at) => {
    const cells = given.map((to, column) => {
      const count = counts[at][column];
      if (!count) return html`<td></td>`;
      const said = `${label}: ${changeText(from, to)}`;
      return html`<td><button ${seeks({ kind: "pair", key: [part, from, to], system }, said)} aria-label="${said}: ${count}"
        data-shade="${Math.ceil((SHADES * count) / Math.max(most, SHADES))}">${whole(count)}</button></td>`;
    });
    return html`<tr><th scope="row" lang="vi">${from || NOTHING}</th>${cells}</tr>`;
  });
  return html`<table class="matrix">
    <caption><b>${label}</b> ${say("detail.changes", { count: whole(total) })}</caption>
    <thead><tr><td></td>${given.map((to) => html`<th scope="col" lang="vi">${to || NOTHING}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
