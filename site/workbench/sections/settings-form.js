// The metrics, the rarer options, and the reader's own lists.
import { html } from "../../js/ui/html.js";
import { setText } from "../../js/ui/quoting.js";
import { capitalised, say } from "../../js/ui/say.js";
import { METRICS, OPTIONS } from "../model/metrics.js";
import { all, byId, control, draw, on, onClick, options } from "./dom.js";
import { problemText } from "./problems.js";

/** @import { Settings } from "../model/settings.js" */

/** @param {import("../model/bench.js").Bench} bench */
export function startSettingsForm(bench) {
  const { settings } = bench;
  const values = /** @type {Record<string, unknown>} */ (settings.values);
  const root = byId("settings");
  const fields = /** @type {HTMLInputElement[]} */ (all("#settings [name], #lists [name]"));

  /** @param {HTMLInputElement} field */
  const keep = ({ name, type, checked, value }) =>
    settings.set({ [name]: type === "checkbox" ? checked : value });
  for (const field of fields) {
    // A list is kept as it is typed, and applied once it is left.
    field.addEventListener("input", () => keep(field));
    field.addEventListener("change", () => {
      keep(field);
      bench.score();
    });
  }
  // A slow connection may let the reader choose before this script arrives.
  if (control("metric").value !== Object.keys(METRICS)[0]) keep(control("metric"));
  on(root, "change", "[data-option]", ({ dataset: { option }, type, checked, selectedIndex }) => {
    settings.choose(
      option,
      type === "checkbox" ? checked : OPTIONS[option].choices[selectedIndex][0],
    );
    bench.score();
  });
  on(root, "change", "[data-also]", ({ dataset, checked }) => {
    const others = settings.values.also.filter((name) => name !== dataset.also);
    settings.set({ also: checked ? [...others, dataset.also] : others });
    bench.score();
  });
  // Pressing the button has already taken the focus from the list, and so applied it.
  for (const form of all("#settings, #lists")) form.onsubmit = (event) => event.preventDefault();
  onClick(root, "#reset-settings", () => {
    settings.reset();
    bench.score();
  });

  return () => {
    for (const field of fields) {
      if (field.type === "checkbox") field.checked = Boolean(values[field.name]);
      else if (field.value !== values[field.name]) field.value = String(values[field.name]);
    }
    const { task, peer } = settings.metric;
    for (const part of all("[data-task-only]")) part.hidden = part.dataset.taskOnly !== task;
    for (const part of all("[data-own-way]")) part.hidden = settings.likePeer;
    byId("like-peer").hidden = !peer;
    byId("peer").textContent = peer;
    draw(byId("also"), companions(settings));
    draw(byId("metric-options"), html`${Object.entries(settings.options).map(option)}`);
    const names = settings.changed.map((key) => OPTIONS[key]?.label ?? say(`setting.${key}`));
    byId("settings-changed").textContent = names.length
      ? ` ${say("settings.changed", { names: names.join(", ") })}`
      : "";
    showListProblem(bench.scoring.error);
  };
}

/** @param {Settings} settings */
function companions(settings) {
  const boxes = settings.companions.map(
    (
      name,
    ) => html`<label class="switch"><input type="checkbox" data-also="${name}" autocomplete="off"
      ${settings.also.includes(name) ? "checked" : ""}> ${say("settings.also", { metric: METRICS[name].label })}</label>`,
  );
  return html`${boxes}`;
}

/** @param {[string, import("../model/metrics.js").Choice]} chosen */
function option([name, value]) {
  const label = capitalised(OPTIONS[name].label);
  if (typeof value === "boolean") {
    return html`<label class="switch"><input type="checkbox" id="${name}" data-option="${name}"
      autocomplete="off" ${value ? "checked" : ""}> ${label}</label>`;
  }
  const choices = /** @type {[string | number, string][]} */ (OPTIONS[name].choices);
  return html`<div class="select"><label for="${name}">${label}</label>
    <select id="${name}" data-option="${name}" data-follows autocomplete="off">${options(choices, value)}</select></div>`;
}

/** @param {import("../../js/engine/engine.js").CallError} [error] */
function showListProblem(error) {
  const problem = error?.code.startsWith("equivalent_") ? problemText(error) : "";
  setText(byId("equivalents-problem"), problem);
  byId("equivalents").ariaInvalid = problem ? "true" : null;
  if (problem) byId("own-lists").setAttribute("open", "");
}
