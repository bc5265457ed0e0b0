// Python's values and code, as the tasks draw them. All that comes from a run is escaped.
import { chips } from "../ui/chips.js";
import { html } from "../ui/html.js";
import { say } from "../ui/say.js";

/**
 * One of these keys, as `amtiet.tasks.showing.show` chose.
 * @typedef {{tokens?: string[], rows?: Shown[], counts?: [Shown, string][], text?: string}} Shown
 *
 * @import { Markup } from "../ui/html.js"
 */

/** @type {Record<string, string>} The colour of each task's chips, if not a syllable's. */
const UNITS = { count_pairs: "subword", apply_merge: "subword", longest_match: "word" };

/** @param {string} task @param {Shown} value @returns {Markup} */
export function drawValue(task, { tokens, rows, counts, text }) {
  const draw = (/** @type {Shown} */ value) => drawValue(task, value);
  if (tokens?.length) return chips(tokens, { unit: UNITS[task] ?? "syllable" });
  if (tokens) return html`<span class="task-label">${say("task.empty")}</span>`;
  if (rows)
    return html`<ol class="value-rows">${rows.map((row) => html`<li>${draw(row)}</li>`)}</ol>`;
  if (!counts) return html`<code>${text}</code>`;
  const items = counts.map(([key, count]) => html`<li>${draw(key)}<code>: ${count}</code></li>`);
  return html`<ul class="value-counts">${items}</ul>`;
}

/**
 * The arguments of a call, and then what came of it.
 * @param {string} task
 * @param {[name: string, value: Shown][]} given
 * @param {[label: string, value: Shown, met?: boolean][]} results
 */
export function drawCall(task, given, results) {
  return html`<dl class="call">
    ${given.map(
      ([name, value]) =>
        html`<div><dt><code>${name}</code></dt><dd>${drawValue(task, value)}</dd></div>`,
    )}
    ${results.map(
      ([label, value, met]) =>
        html`<div class="returned" ${met === undefined ? null : html`data-met="${met}"`}>
          <dt>${say(label)}</dt><dd>${drawValue(task, value)}</dd>
        </div>`,
    )}
  </dl>`;
}

/** @param {string} code */
export function codeBlock(code) {
  return html`<pre class="code" tabindex="0" translate="no">\n${code}</pre>`;
}
