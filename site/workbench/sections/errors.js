// The systems' errors side by side: runaway rows, classes, the words that matter, and formatting.
import { bar } from "../../js/ui/bar.js";
import { fixed, whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { capitalised, say } from "../../js/ui/say.js";
import { all, awaited, byId, control, markStale, on, onClick } from "./dom.js";
import { seeks, systemKey } from "./lists.js";
import { colour, systemChooser, systemLabel } from "./systems.js";

/**
 * @import { Part } from "../../js/ui/html.js"
 * @import { Bench } from "../model/bench.js"
 * @import { Errors, Retrieved } from "../model/finding-types.js"
 * @typedef {{systems: number[], names: string[]}} Shown
 */

const FORMATS_SHOWN = 3;

/** @param {Bench} bench */
export function startErrors(bench) {
  const root = byId("errors");
  onClick(byId("results"), "[data-toggle-system]", ({ dataset }) => {
    const system = Number(dataset.toggleSystem);
    const others = bench.systems.filter((shown) => shown !== system);
    bench.showSystems(bench.systems.includes(system) ? others : [...others, system]);
  });
  bindTerms(bench);

  return () => {
    const { errors } = bench.findings;
    const { view } = errors;
    const shown = { systems: bench.systems, names: bench.reading.view?.systems ?? [] };
    for (const place of all("[data-system-chooser]"))
      patch(place, systemChooser(shown.names, shown.systems));
    markStale(root, errors);
    const isSpeech = bench.settings.metric.task === "speech";
    patch(root, view ? tables(view, shown, isSpeech) : awaited(errors));
  };
}

/** @param {Bench} bench */
function bindTerms({ findings }) {
  const form = byId("terms-form");
  const apply = () => findings.setTerms(control("terms").value);
  form.onsubmit = (event) => event.preventDefault();
  on(form, "change", "textarea", apply);
  onClick(form, "button", apply);
}

/** For the answer, since these rows may have decided it. @param {Bench} bench */
export function runaways({ findings: { errors } }) {
  return errors.view?.runaways.map(({ system, said }) => {
    const sought = seeks({ kind: "runaway", key: [], system }, say("errors.runaway_filter"));
    return html`<div ${errors.stale ? "data-stale" : ""}><p class="callout">${said} <button class="link-button" ${sought}>${say("errors.see_rows")}</button></p></div>`;
  });
}

/** @param {Errors} view @param {Shown} shown @param {boolean} isSpeech */
function tables({ classes, terms, formats }, shown, isSpeech) {
  if (!classes.length && !terms.length && !formats.length)
    return html`${isSpeech ? html`<p>${say("errors.none")}</p>` : null}`;
  const rarer = formats.slice(FORMATS_SHOWN);
  return html`${systemKey(shown.systems, shown.names)}
    <div class="error-columns">
      ${classes.length ? html`<div>${classTable(classes, shown)}</div>` : null}
      <div class="stack">
        ${retrievalTable(say("errors.terms"), terms, shown)}
        ${retrievalTable(say("errors.formatting"), formats.slice(0, FORMATS_SHOWN), shown)}
        ${terms.length + formats.length ? html`<p class="note">${say("errors.retrieval")} ${formats.length ? say("errors.formatting_note") : null}</p>` : null}
        ${rarer.length ? html`<details><summary>${say("errors.more_marks")}</summary>${retrievalTable(say("errors.marks"), rarer, shown)}</details>` : null}
      </div>
    </div>`;
}

/** @param {Errors["classes"]} classes @param {Shown} shown */
function classTable(classes, shown) {
  const { systems, names } = shown;
  const seen = classes.filter(({ counts }) => systems.some((system) => counts[system]));
  const most = Math.max(...seen.flatMap(({ counts }) => systems.map((system) => counts[system])));
  const rows = seen.map(({ name, label, counts }) =>
    row(capitalised(label), systems, (system) => {
      const count = whole(counts[system]);
      if (!counts[system]) return html`<span class="note">0</span>`;
      return html`<button ${seeks({ kind: "class", key: [name], system }, label)}
        aria-label="${count} ${label}, ${names[system]}">${count}${bar(counts[system] / most)}</button>`;
    }),
  );
  const total = (/** @type {number} */ system) =>
    html`<b>${whole(seen.reduce((sum, { counts }) => sum + counts[system], 0))}</b>`;
  return table(say("errors.classes"), [...rows, row(say("errors.total"), systems, total)], shown);
}

/** @param {string} title @param {Retrieved[]} lines @param {Shown} shown */
function retrievalTable(title, lines, shown) {
  const share = (/** @type {number | null} */ value) => (value === null ? "–" : fixed(value, 1));
  const rows = lines.map(({ label, figures }) =>
    row(capitalised(label), shown.systems, (system) => {
      const { recall, precision, ...counts } = figures[system];
      return html`<span title="${say("errors.counts", counts)}"><span class="sr-only">${say("errors.recall")} </span>${share(recall)}
        <small><span class="sr-only">${say("errors.precision")} </span>${share(precision)}</small></span>`;
    }),
  );
  return rows.length ? table(title, rows, shown) : null;
}

/** @param {string} label @param {number[]} systems @param {(system: number) => Part} cell */
function row(label, systems, cell) {
  const cells = systems.map((system) => html`<td ${colour(system)}>${cell(system)}</td>`);
  return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
}

/** @param {string} title @param {Part[]} rows @param {Shown} shown */
function table(title, rows, { systems, names }) {
  const heads = systems.map((at) => html`<th scope="col">${systemLabel(at, names[at])}</th>`);
  return html`<div class="scroller" tabindex="0" role="group" aria-label="${title}"><table class="numbers by-system">
    <thead><tr><th scope="col">${title}</th>${heads}</tr></thead><tbody>${rows}</tbody>
  </table></div>`;
}
