// Small helpers for the workbench's sections.
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** An input, select or textarea. @param {string} id */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} selector @param {ParentNode} [root] */
export function all(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {HTMLElement} root
 * @param {string} type
 * @param {string} selector
 * @param {(target: any, event: Event) => void} listener
 */
export function on(root, type, selector, listener) {
  root.addEventListener(type, (event) => {
    const target = /** @type {Element} */ (event.target).closest(selector);
    if (target && target.ariaDisabled !== "true") listener(target, event);
  });
}

/** @param {HTMLElement} root @param {string} selector @param {(target: any) => void} listener */
export function onClick(root, selector, listener) {
  on(root, "click", selector, listener);
}

/**
 * Like `patch`, and controls that the reader has touched follow their markup too.
 * @param {HTMLElement} target
 * @param {import("../../js/ui/html.js").Markup} markup
 */
export function draw(target, markup) {
  patch(target, markup);
  for (const box of target.querySelectorAll("input")) {
    if (box.type === "checkbox") box.checked = box.defaultChecked;
  }
  for (const option of target.querySelectorAll("[data-follows] option")) {
    /** @type {HTMLOptionElement} */ (option).selected = option.hasAttribute("selected");
  }
}

/** @param {HTMLElement} target @param {import("../model/job.js").Job<unknown>} job */
export function markStale(target, job) {
  target.toggleAttribute("data-stale", job.stale && job.view !== undefined);
}

/** With the link that leads to it. @param {string} id @param {boolean} shown */
export function showSection(id, shown) {
  for (const part of all(`#${id}, [href="#${id}"]`)) part.hidden = !shown;
}

/** What stands where a job has no view. @param {import("../model/job.js").Job<unknown>} job */
export function awaited({ state }) {
  const stopped = state === "cancelled" || state === "failed";
  return html`<p class="note">${say(stopped ? "answer.unfinished" : "answer.working")}</p>`;
}

/** @param {Iterable<[string | number, string]>} choices @param {unknown} [chosen] */
export function options(choices, chosen) {
  return [...choices].map(
    ([value, label]) =>
      html`<option value="${value}" ${value === chosen ? "selected" : ""}>${label}</option>`,
  );
}
