// The figure of a checked exercise: each goal, and whether the attempt meets it.
import { html } from "./html.js";
import { canSay, say, sayHtml } from "./say.js";

/**
 * @typedef {object} Verdict
 * @property {Record<string, {value: number, met: boolean}>} goals
 * @property {boolean} solved
 * @property {string[]} [not_syllables]
 * @property {boolean} [copied] Whether the attempt is one of the lesson's own examples.
 * @property {any} detail
 */

const MOST_TOKENS_NAMED = 5;

/** A lesson in one language may give its words in place of their key. @param {string} key */
const worded = (key) => (canSay(key) ? say(key) : key);

/**
 * @param {Record<string, [goal: string, format: (value: number) => string]>} goals
 * @param {string} moral What a solution shows.
 * @param {(detail: any) => import("./html.js").Markup} [drawDetail] Shows why an attempt fares so.
 * @returns {import("../figures/figure.js").Drawing<Verdict>}
 */
export function exercise(goals, moral, drawDetail) {
  /** @param {Verdict} view @param {unknown} _state @param {string} [origin] */
  const outcome = (view, _state, origin) => {
    if (view.solved && origin === "typed") return `${say("exercise.solved")} ${worded(moral)}`;
    if (view.solved) return say("exercise.from_link");
    if (view.copied) return say("exercise.copied");
    const tokens = view.not_syllables?.slice(0, MOST_TOKENS_NAMED).join(", ");
    return tokens ? say("exercise.not_syllables", { tokens }) : say("exercise.unsolved");
  };
  return {
    draw: (view, state, origin) => ({
      output: html`${drawDetail?.(view.detail)}<ul class="goals">
        ${Object.entries(goals).map(([name, [goal, format]]) => {
          const { value, met } = view.goals[name];
          return html`<li data-met="${met}">
            <span><span class="sr-only">${say(met ? "exercise.met" : "exercise.unmet")}: </span>${worded(goal)}</span>
            <span>${sayHtml("exercise.now", { value: format(value) })}</span>
          </li>`;
        })}
      </ul>
      <p class="verdict" data-solved="${view.solved && origin === "typed"}">${outcome(view, state, origin)}</p>`,
    }),
    summary: outcome,
  };
}
