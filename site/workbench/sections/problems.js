// Why there is no score yet: the scorer's own sentence, the lines in doubt, and a button for each answer.
import { html } from "../../js/ui/html.js";
import { ENGINE_MESSAGES } from "../../js/ui/messages.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { CallError } from "../../js/engine/engine.js"
 * @import { Reading } from "../model/types.js"
 */

/** Whether it only asks for the next step, and nothing is wrong. @param {CallError} error */
export function isQuestion({ code }) {
  return /^(ambiguous_|choose_|no_hypothesis$)/.test(code);
}

/** @param {CallError} error */
export function problemText({ code, details, sentence }) {
  return sentence ?? (ENGINE_MESSAGES[code] ?? ENGINE_MESSAGES.internal)(details);
}

/** @param {string} label @param {Reading} choices @param {string} [file] */
export function choiceButton(label, choices, file = "") {
  return html`<button type="button" class="button" data-choose="${JSON.stringify(choices)}" data-file="${file}">${label}</button>`;
}

/** @param {CallError} error */
export function problem(error) {
  const { code, details } = error;
  /** @type {{label: string, choices: Reading}[]} */
  const answers = details.answers ?? [];
  const buttons = answers.map(({ label, choices }) => choiceButton(label, choices, details.file));
  if (code in ENGINE_MESSAGES || code === "session_lost")
    buttons.push(
      html`<button type="button" class="button" data-resume>${say("input.retry")}</button>`,
    );
  const lines = details.excerpt?.map(
    (/** @type {string[]} */ [place, text]) =>
      html`<tr><th scope="row">${place}:</th><td lang="vi">${text}</td></tr>`,
  );
  const kind = isQuestion(error)
    ? html`class="callout stack" role="status"`
    : html`class="problem stack" role="alert"`;
  return html`<div ${kind} data-code="${code}"><p>${problemText(error)}</p>
    ${lines && html`<table class="excerpt"><tbody>${lines}</tbody></table>`}
    ${details.more ? html`<p class="note">${details.more}</p>` : null}
    ${buttons.length ? html`<p class="controls">${buttons}</p>` : null}</div>`;
}
