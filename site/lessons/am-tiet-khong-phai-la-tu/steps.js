// Longest match, one decision at a time.

import { chip, chips } from "../../js/ui/chips.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { stepper } from "../../js/ui/stepper.js";
import { bindReminder, dictionaryReminder } from "./dictionary.js";

/**
 * @typedef {[start: number, end: number]} Span
 * @typedef {{syllables: string[], steps: {matches: Span[], taken: Span}[]}} View
 * @typedef {{step: number, direction: string, dictionary: string}} State
 */

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const steps = {
  draw(view, state) {
    const last = view.steps.length - 1;
    const value = Math.min(state.step, last);
    const position = say("steps.position", { step: value + 1, all: last + 1 });
    const { matches, taken } = view.steps[value];
    const done = view.steps.slice(0, value + 1).map((step) => step.taken);
    const words = done.sort((a, b) => a[0] - b[0]).map((span) => joined(view, span, "_"));
    const matched = chips(
      matches.map((span) => joined(view, span, "_")),
      {
        unit: "word",
        draw: (entry, index) =>
          chip(entry, index === matches.length - 1 ? html`data-mark="taken"` : null),
      },
    );
    return {
      output: html`${stepper({ key: "step", value, last, label: say("steps.label"), position })}
        <div class="stack" data-gist>
          ${tape(view, taken, state.direction)}
          <div class="callout decision stack"><p>${decision(view, state)}</p>${matched}</div>
        </div>
        <div><p class="row-heading note">${say("steps.done")}</p>${chips(words, { unit: "word" })}</div>
        ${state.dictionary === "trained" ? html`<p class="note">${say("steps.no_model")}</p>` : null}
        ${dictionaryReminder(state)}`,
    };
  },
  summary: decision,
  bind: bindReminder,
  follows: { sentence: { step: 0 }, direction: { step: 0 } },
};

/** @param {View} view @param {Span} span @param {string} glue */
function joined({ syllables }, [start, end], glue) {
  return syllables.slice(start, end).join(glue);
}

/** @param {Span} span @param {string} direction */
function cursorOf([start, end], direction) {
  return direction === "right" ? end - 1 : start;
}

/** @param {View} view @param {Span} taken @param {string} direction */
function tape({ syllables }, taken, direction) {
  const cursor = cursorOf(taken, direction);
  /** @param {string} token @param {number} index */
  const draw = (token, index) => {
    const passed = direction === "right" ? index > cursor : index < cursor;
    const mark = passed ? "passed" : index >= taken[0] && index < taken[1] ? "taken" : "ahead";
    return chip(token, html`data-mark="${mark}" aria-current="${index === cursor}"`);
  };
  return html`<div class="tape">${chips(syllables, { unit: "syllable", draw })}</div>`;
}

/** @param {View} view @param {State} state */
function decision(view, { step, direction }) {
  const { matches, taken } = view.steps[Math.min(step, view.steps.length - 1)];
  const facts = {
    at: view.syllables[cursorOf(taken, direction)],
    word: joined(view, taken, " "),
    count: matches.length,
  };
  return say(`steps.${["none", "one"][matches.length] ?? "several"}`, facts);
}
