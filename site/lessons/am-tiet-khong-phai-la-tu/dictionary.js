// The dictionary's editor.

import { offerUndo } from "../../js/figures/controls.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { Figure } from "../../js/figures/figure.js"
 * @typedef {{text: string, typed: string[], toy: boolean}} Entry
 * @typedef {{listed: Entry[], refused: string[]}} Entries
 * @typedef {{dictionary: string, added: string[], removed: string[]}} State
 */

// The next entry slides under the finger, so a second tap this soon and this near is not a choice.
const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };
const MOST_EDITS_NAMED = 3;

/** @param {Entries} entries @param {State} state */
export function drawDictionary({ listed, refused }, { dictionary }) {
  const items = listed.map((entry) => html`<li>${removeButton(entry)}</li>`);
  const refusals = refused.map(
    (typed) => html`<p class="callout">${say("dictionary.refused")}
      ${removeButton({ text: typed, typed: [typed], toy: false })}</p>`,
  );
  return html`<p class="note">${say(`dictionary.${dictionary}`, { count: listed.length })}</p>
    <div class="stack">${refusals}</div>
    <ul class="chips" data-unit="word">${items}</ul>`;
}

/** Each figure that uses the dictionary says when it is not the lesson's. @param {State} state */
export function dictionaryReminder({ dictionary, added, removed }) {
  const lists = { with: added, without: dictionary === "trained" ? [] : removed };
  const edits = Object.entries(lists)
    .filter(([, entries]) => entries.length)
    .map(([kind, entries]) => {
      const named = entries.slice(-MOST_EDITS_NAMED).map((entry) => `“${entry}”`);
      const more = entries.length > named.length ? "…" : "";
      return say(`dictionary.${kind}`, { entries: named.join(", ") + more });
    });
  if (dictionary !== "empty" && !edits.length) return null;
  const news = dictionary === "empty" ? "dictionary.is_empty" : "dictionary.is_edited";
  return html`<p class="callout reminder">${say(news, { edits: edits.join("; ") })}
    <button type="button" class="link-button" data-restore-dictionary>${say("dictionary.restore")}</button></p>`;
}

/** @param {Entry} entry */
function removeButton(entry) {
  return html`<button type="button" class="chip entry" data-entry="${JSON.stringify(entry)}"
    aria-label="${say("dictionary.remove", { entry: entry.text })}"><span lang="vi">${entry.text}</span></button>`;
}

/** @param {Figure} figure */
export function bindReminder(figure) {
  figure.element.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && "restoreDictionary" in target.dataset)) return;
    const { dictionary, added, removed } = figure.state;
    if (dictionary === "empty") {
      figure.edit({ dictionary: "toy" });
      return;
    }
    figure.setAside({ added: [], removed: [] });
    offerUndo(say("dictionary.restored"), () => figure.setAside({ added, removed }));
  });
}

/** @param {Figure} figure */
export function bindDictionary(figure) {
  bindReminder(figure);
  const editor = /** @type {HTMLElement} */ (figure.element.querySelector(".dictionary"));
  const state = () => /** @type {State & {entry: string}} */ (figure.state);

  editor.addEventListener("submit", (event) => {
    event.preventDefault();
    const { dictionary, added, entry } = state();
    if (!entry.trim()) return;
    figure.edit({
      added: [...new Set([...added, entry.trim()])],
      dictionary: dictionary === "empty" ? "toy" : dictionary,
      entry: "",
    });
  });

  /** @type {MouseEvent | undefined} */
  let lastTap;
  editor.addEventListener("click", (tap) => {
    const text = /** @type {Element} */ (tap.target).closest(".entry")?.getAttribute("data-entry");
    if (!text || isSecondTap(tap, lastTap)) return;
    lastTap = tap;
    /** @type {Entry} */
    const entry = JSON.parse(text);
    const { added, removed } = state();
    figure.edit({
      added: added.filter((typed) => !entry.typed.includes(typed)),
      removed: entry.toy ? [...new Set([...removed, entry.text])] : removed,
    });
    offerUndo(say("dictionary.removed", { entry: entry.text }), () =>
      figure.edit({
        added: [...new Set([...state().added, ...entry.typed])],
        removed: state().removed.filter((gone) => gone !== entry.text),
      }),
    );
  });
}

/** A key press has a `detail` of 0. @param {MouseEvent} tap @param {MouseEvent} [last] */
function isSecondTap(tap, last) {
  if (!last || !tap.detail) return false;
  const apart = Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY);
  const soon = tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
  return tap.detail > 1 || (soon && apart < DOUBLE_TAP.pixels);
}
