// What the lists of findings and of rows share: pages, and the way from a finding to its rows.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { systemLabel } from "./systems.js";

/** @import { Paging, Sought } from "../model/finding-types.js" */

/** Attributes for a button that lists a finding's rows. @param {Sought} sought @param {string} label */
export function seeks(sought, label) {
  return html`type="button" data-sought="${JSON.stringify({ ...sought, label })}"`;
}

/** @param {Paging} paging @param {import("../../js/ui/html.js").Part} [current] */
export function pager({ page, pages }, current = whole(page)) {
  if (pages < 2) return null;
  const arrow = (/** @type {string} */ way, /** @type {number} */ to) =>
    html`<button type="button" class="button arrow ${way}" aria-label="${say(`pager.${way}`)}"
      aria-disabled="${to < 1 || to > pages}" data-page="${to}"></button>`;
  return html`<div class="row-pager" role="group" aria-label="${say("pager.label")}">
    ${arrow("back", page - 1)}<span>${current} / ${whole(pages)}</span>${arrow("forward", page + 1)}
  </div>`;
}

/** Which badge is which system. @param {number[]} systems @param {string[]} names */
export function systemKey(systems, names) {
  return html`<p class="system-key">${systems.map((at) => systemLabel(at, names[at]))}</p>`;
}

/** A phrase and what stands in its place, in plain words. @param {string | null} reference @param {string | null} hypothesis */
export function changeText(reference, hypothesis) {
  return say(`change.${reference ? (hypothesis ? "replaced" : "lost") : "added"}`, {
    reference,
    hypothesis,
  });
}
