// How a system and its score are written, and the choice of which systems to look into.
import { fixed, percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { METRICS } from "../model/metrics.js";

const COLOURS = 4;

/** @param {number} system */
export function letter(system) {
  return system < 26 ? String.fromCharCode(65 + system) : String(system + 1);
}

/** @param {number} system */
export function colour(system) {
  return html`data-system="${system % COLOURS}"`;
}

/** The mark that stands for a system in every chart. @param {number} system */
export function badge(system) {
  return html`<span class="badge" ${colour(system)} data-letter="${letter(system)}"></span>`;
}

/** @param {number} system @param {string} name */
export function systemLabel(system, name) {
  return html`<span class="system">${badge(system)}<bdi lang="vi">${name}</bdi></span>`;
}

/** @param {number | null} score @param {string} metric */
export function scoreText(score, metric) {
  return METRICS[metric].isErrorRate || score === null ? percent(score) : fixed(score);
}

/** @param {string[]} names @param {number[]} shown */
export function systemChooser(names, shown) {
  if (names.length < 3) return html``;
  const buttons = names.map((name, system) => {
    const pressed = shown.includes(system);
    return html`<button type="button" data-toggle-system="${system}" aria-pressed="${pressed}"
      aria-disabled="${pressed && shown.length === 1}">${systemLabel(system, name)}</button>`;
  });
  return html`<details><summary>${say("answer.systems_shown", { shown: shown.length, all: names.length })}</summary>
    <div class="presets">${buttons}</div></details>`;
}
