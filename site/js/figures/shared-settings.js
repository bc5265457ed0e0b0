// A figure says when it has taken a setting from another and has no control to show it.
import { html } from "../ui/html.js";
import { say } from "../ui/say.js";
import { labelOf } from "./refusals.js";

/** A list has no standard control, so its drawing shows it. @param {import("./figure.js").Figure} figure */
export function drawSharedSettings(figure) {
  const { data, state, element } = figure;
  const unseen = data.shares.filter(
    (key) =>
      !Array.isArray(state[key]) &&
      state[key] !== data.defaults[key] &&
      !element.querySelector(`[data-key="${key}"]`),
  );
  return html`${unseen.map(
    (key) =>
      html`<p class="note">${say("figure.shared", { field: labelOf(key, figure) })} <span lang="vi">${state[key]}</span></p>`,
  )}`;
}
