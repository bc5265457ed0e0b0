// The parts of a task that do not come from a run.
import { arrival } from "../language.js";
import { html } from "../ui/html.js";
import { meaning } from "../ui/meanings.js";
import { say, sayHtml } from "../ui/say.js";
import { codeBlock, drawCall } from "./drawing.js";

/** @import { TaskData } from "./task.js" */

const COMMANDS = { dedent: "⇤", indent: "⇥", undo: "↶" };
// What a phone's keyboard hides two taps away.
const SYMBOLS = [..."()[]:=_+"];

/** @param {TaskData} task */
export function drawStatement({ function: name, example }) {
  return html`${sayHtml(`${name}.statement`)}
    <p class="task-label">${say("task.example")}</p>
    ${drawCall(name, example.arguments, [["task.returns", example.expected]])}
    ${meaningLine(name)}`;
}

/** @param {string} example */
function meaningLine(example) {
  const text = meaning(example);
  return text ? html`<p class="task-label">${say("task.meaning", { text })}</p>` : null;
}

export function drawKeys() {
  const commands = Object.entries(COMMANDS).map(([name, sign]) => {
    const label = say(`task.key.${name}`);
    return html`<button type="button" data-do="key" value="${name}" aria-label="${label}" title="${label}" tabindex="-1">${sign}</button>`;
  });
  const symbols = SYMBOLS.map(
    (sign) =>
      html`<button type="button" data-do="key" value="${sign}" class="symbol" tabindex="-1">${sign}</button>`,
  );
  return html`${commands}${symbols}<span class="task-label">${say("task.shortcuts")}</span>`;
}

/** @param {TaskData} task @param {number} shown */
export function drawHints({ function: name, hints }, shown) {
  const items = Array.from(
    { length: shown },
    (_, index) => html`<li tabindex="-1">${sayHtml(`${name}.hint.${index + 1}`)}</li>`,
  );
  const next = html`<button type="button" class="link-button" data-do="hint">${say("task.hint", { number: shown + 1, hints })}</button>`;
  return html`<ol class="hints">${items}</ol>
    <div class="task-tools">
      ${shown < hints ? next : null}
      <button type="button" class="link-button" data-do="restart">${say("task.restart")}</button>
    </div>`;
}

/** @param {TaskData} task */
export function drawReward({ function: name, fields }) {
  const inputs = Object.entries(fields).map(
    ([field, text]) => html`<div class="field">
      <label for="own-${name}-${field}">${say(`${name}.field.${field}`)}</label>
      <textarea id="own-${name}-${field}" name="${field}" data-loose lang="vi" rows="${text.split("\n").length}" autocomplete="off" autocapitalize="off" spellcheck="false">${arrival?.texts[`own-${name}-${field}`] ?? text}</textarea>
      ${meaningLine(text)}
    </div>`,
  );
  return html`<h4>${say("task.own_title")}</h4>
    <p>${sayHtml(`${name}.moral`)}</p>
    ${inputs}
    <button type="button" class="button" data-do="own">${say("task.own_run")}</button>
    <div data-part="own-result"></div>
    <div data-part="definition"></div>`;
}

/** @param {TaskData} task @param {string} code */
export function drawDefinition({ definition }, code) {
  return html`<h4>${say("task.compare")}</h4>
    <div class="side-by-side">
      <div><p class="task-label">${say("task.yours")}</p>${codeBlock(code)}</div>
      <div><p class="task-label">${sayHtml("task.ours", { path: definition.path })}</p>${codeBlock(definition.source)}</div>
    </div>`;
}
