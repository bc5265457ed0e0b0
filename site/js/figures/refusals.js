// Why a figure has no result, in words that name the field as the reader sees it.
import { editionRoot } from "../page-data.js";
import { whole } from "../ui/format.js";
import { html } from "../ui/html.js";
import { canSay, say, sayHtml } from "../ui/say.js";

/** @import { Figure } from "./figure.js" */

/** @param {import("../engine/engine.js").CallError} error @param {Figure} figure */
export function explain({ code, details, sentence }, figure) {
  if (canSay(`refusal.${code}`)) {
    const written = Object.entries(details).map(([name, value]) => [
      name,
      typeof value === "number" ? whole(value) : value,
    ]);
    const facts = { ...Object.fromEntries(written), field: labelOf(details.field, figure) };
    const advice = "limit" in details ? sayHtml("refusal.workbench", { root: editionRoot }) : null;
    return html`<p>${say(`refusal.${code}`, facts)} ${advice}</p>`;
  }
  if (sentence) return html`<p>${sentence}</p>`;
  return html`<p>${say(canSay(`fault.${code}`) ? `fault.${code}` : "fault.internal")}</p>
    <button type="button" class="button" data-retry>${say("figure.retry")}</button>`;
}

/** A shared key may have its field in another figure. @param {string} key @param {Figure} figure */
export function labelOf(key, figure) {
  const labels = [figure, ...figure.sharers].map(({ element }) =>
    element.querySelector(`[data-label-of="${key}"]`),
  );
  return labels.find(Boolean)?.textContent ?? key;
}
