// What the reader is asked before a file's work replaces any of this browser's.
import { localTime } from "../../js/state/hand-in.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/** @import { Conflict } from "./merge.js" */

/**
 * @param {import("../../js/state/hand-in.js").HandIn} handIn
 * @param {string} ownName
 * @param {Conflict[]} conflicts
 */
export function drawQuestion({ name }, ownName, conflicts) {
  const stranger = ownName && name !== ownName;
  return html`${stranger ? html`<p class="aside">${say("work.stranger", { name, own: ownName })}</p>` : null}
    ${conflicts.length ? html`<p>${say("work.conflicts", { count: conflicts.length })}</p>` : null}
    ${conflicts.map(drawConflict)}
    <p class="controls">
      <button type="button" class="button primary" id="confirm">${say("work.confirm")}</button>
      <button type="button" class="button" id="cancel">${say("work.cancel")}</button>
    </p>`;
}

/** @param {Conflict} conflict */
function drawConflict(conflict) {
  const { id, lesson, kind, key, here, there } = conflict;
  const badge = [...document.querySelectorAll("[data-progress]")].find(
    (each) => each.getAttribute("data-progress") === lesson,
  );
  const number = (badge?.getAttribute("data-questions")?.split(" ").indexOf(key) ?? -1) + 1;
  const title = badge?.closest("li")?.querySelector("a")?.textContent ?? lesson;
  const newer = there.at > here.at ? "there" : "here";
  const sides = /** @type {const} */ (["here", "there"]).map((side) => {
    const item = conflict[side];
    const time = item.at ? localTime(item.at) : say("work.undated");
    return html`<label class="switch"><input type="radio" name="${id}" value="${side}" ${side === newer ? "checked" : null}>
      ${say(`work.${side}`, { time })}</label>${drawItem(item)}`;
  });
  return html`<fieldset class="conflict"><legend>${say(`work.item.${kind}`, { title, key, number })}</legend>${sides}</fieldset>`;
}

/** @param {any} item */
function drawItem(item) {
  const right = item.correct || item.solved || item.verdict === "pass";
  const text = item.text ?? Object.values(item.values ?? {}).join("\n");
  return html`<p>${say(right ? "work.right" : "work.wrong")}</p>
    ${text ? html`<pre tabindex="0" translate="no">${text}</pre>` : null}`;
}
