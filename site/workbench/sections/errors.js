// The error mix and the commonest confusions. Each leads to its rows.
import { bar } from "../../js/ui/bar.js";
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { all, awaited, byId, markStale, onClick } from "./dom.js";
import { colour, systemChooser, systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Errors, SystemErrors } from "../model/types.js"
 */

const CONFUSIONS_SHOWN = 5;

/** @param {Bench} bench */
export function startErrors(bench) {
  const root = byId("errors");
  onClick(root, "[data-sought]", ({ dataset }) => {
    bench.ask({ sought: JSON.parse(dataset.sought), search: "", row: null });
    byId("tung-dong").scrollIntoView();
    byId("error_class").focus({ preventScroll: true });
  });
  onClick(byId("results"), "[data-toggle-system]", ({ dataset }) => {
    const system = Number(dataset.toggleSystem);
    const others = bench.systems.filter((shown) => shown !== system);
    bench.showSystems(bench.systems.includes(system) ? others : [...others, system]);
  });

  return () => {
    const names = bench.reading.view?.systems ?? [];
    const { view } = bench.errors;
    for (const place of all("[data-system-chooser]"))
      patch(place, systemChooser(names, bench.systems));
    markStale(root, bench.errors);
    patch(root, view ? columns(view, names) : awaited(bench.errors));
  };
}

/** @param {Errors} view @param {string[]} names */
function columns({ classes, systems }, names) {
  const most = Math.max(1, ...systems.flatMap(({ mix }) => Object.values(mix)));
  const parts = systems.map((errors) => {
    const total = Object.values(errors.mix).reduce((sum, count) => sum + count);
    const mix = Object.entries(errors.mix).map(
      ([error_class, count]) =>
        html`<li><button ${seeks({ error_class })} ${count ? "" : "disabled"}>
          <span>${classes[error_class]}</span> <b>${whole(count)}</b>${bar(count / most)}</button></li>`,
    );
    return html`<div ${colour(errors.system)}>
      <h3>${systemLabel(errors.system, names[errors.system])} <span class="note">${whole(total)} lỗi</span></h3>
      ${total ? html`<ul class="tallies">${mix}</ul>${confusions(errors)}` : html`<p>Không có lỗi nào.</p>`}
    </div>`;
  });
  return html`<div class="error-columns">${parts}</div>`;
}

/** @param {SystemErrors} errors */
function confusions(errors) {
  const items = errors.confusions.map(({ reference, hypothesis, error_class, occurrences }) => {
    const confusion = [reference, hypothesis];
    return html`<li><button ${seeks({ error_class, confusion })}>
      <span>${confusionLabel(confusion)}</span> <b>${whole(occurrences)}</b></button></li>`;
  });
  const rest = items.splice(CONFUSIONS_SHOWN);
  return html`<h4>Hay nhầm nhất</h4><ul class="tallies">${items}</ul>
    ${rest.length ? html`<details><summary>Xem thêm</summary><ul class="tallies">${rest}</ul></details>` : null}`;
}

/** @param {(string | null)[]} confusion */
export function confusionLabel([reference, hypothesis]) {
  if (reference === null) return html`chèn <q>${hypothesis}</q>`;
  if (hypothesis === null) return html`xoá <q>${reference}</q>`;
  return html`<q>${reference}</q> thành <q>${hypothesis}</q>`;
}

/** @param {import("../model/types.js").Query["sought"]} sought */
function seeks(sought) {
  return html`type="button" data-sought="${JSON.stringify(sought)}"`;
}
