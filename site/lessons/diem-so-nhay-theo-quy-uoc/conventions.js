// Two systems' scores under every combination of conventions: one mark for each.

import { percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";

/**
 * @import { Value, Values } from "../../js/page-data.js"
 *
 * @typedef {object} View
 * @property {[key: string, choices: Value[]][]} conventions
 * @property {[number[], number[]]} scores By combination; the last convention changes fastest.
 * @property {string} winners "A", "B" or "=" for each combination.
 */

const PLOT = { left: 38, top: 8, size: 272 };
const TICKS = [0, 25, 50, 75, 100];

const x = (/** @type {number} */ score) => +(PLOT.left + (PLOT.size * score) / 100).toFixed(1);
const y = (/** @type {number} */ score) => +(PLOT.top + PLOT.size * (1 - score / 100)).toFixed(1);

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const conventions = {
  draw(view, state) {
    const chosen = combinationOf(view, state);
    const [a, b] = view.scores.map((scores) => scores[chosen]);
    return {
      output: html`<p class="duel">
          <span data-system="A">A <strong>${percent(a)}</strong></span>
          <strong>${outcome(view.winners[chosen])}</strong>
          <span data-system="B">B <strong>${percent(b)}</strong></span>
        </p>
        ${chart(view, chosen)}
        <p class="note">${winsInWords(view)} ${say("conventions.note")}</p>`,
    };
  },

  summary(view, state) {
    const chosen = combinationOf(view, state);
    const [a, b] = view.scores.map((scores) => percent(scores[chosen]));
    return say("conventions.summary", { a, b, outcome: outcome(view.winners[chosen]) });
  },

  bind(figure) {
    figure.element.addEventListener("click", ({ target, clientX, clientY }) => {
      const svg = /** @type {Element} */ (target).closest("svg");
      if (!svg) return;
      const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
      const view = /** @type {View} */ (figure.view);
      const [a, b] = view.scores;
      const distances = a.map((_, at) => Math.hypot(x(a[at]) - point.x, y(b[at]) - point.y));
      figure.edit(stateOf(view, distances.indexOf(Math.min(...distances))));
    });
  },
};

/** @param {View} view @param {Values} state */
function combinationOf({ conventions }, state) {
  return conventions.reduce(
    (index, [key, choices]) => index * choices.length + choices.indexOf(state[key]),
    0,
  );
}

/** @param {View} view @param {number} index */
function stateOf({ conventions }, index) {
  /** @type {Values} */
  const state = {};
  let rest = index;
  for (const [key, choices] of [...conventions].reverse()) {
    state[key] = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
  }
  return state;
}

/** @param {string} winner */
export const outcome = (winner) => say(`outcome.${winner === "=" ? "tie" : winner}`);

/** @param {View} view */
function winsInWords({ winners }) {
  const [a, b, ties] = [..."AB="].map((winner) => winners.split(winner).length - 1);
  const key = ties ? "conventions.wins_and_ties" : "conventions.wins";
  return say(key, { all: winners.length, a, b, ties });
}

/** @type {Record<string, string>} A diamond for A and a square for B: more than colour differs. */
const SHAPES = {
  A: "m0-3.5 3.5 3.5-3.5 3.5-3.5-3.5z",
  B: "m-2.5-2.5h5v5h-5z",
  "=": "m-3-1h6v2h-6z",
};

/** @param {View} view @param {number} chosen */
function chart(view, chosen) {
  const [a, b] = view.scores;
  const marks = Object.entries(SHAPES).map(([winner, shape]) => {
    const points = a.map((_, at) =>
      view.winners[at] === winner ? `M${x(a[at])} ${y(b[at])}${shape}` : "",
    );
    return html`<path class="marks" data-system="${winner}" d="${[...new Set(points)].join("")}"/>`;
  });
  const ticks = TICKS.map(
    (
      tick,
    ) => html`<path class="gridline" d="M${x(tick)} ${y(0)}V${y(100)}M${x(0)} ${y(tick)}H${x(100)}"/>
      <text x="${x(tick)}" y="${y(0) + 15}" text-anchor="middle">${tick}</text>
      <text x="${x(0) - 5}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  return html`<svg class="chart scatter" viewBox="0 0 322 314" role="img" aria-label="${winsInWords(view)}">
    <g>${ticks}</g>
    <path class="axis" d="M${x(0)} ${y(0)}L${x(100)} ${y(100)}"/>
    <text x="${x(50)}" y="${y(0) + 31}" text-anchor="middle">${say("conventions.axis", { system: "A" })}</text>
    <text transform="translate(10 ${y(50)}) rotate(-90)" text-anchor="middle">${say("conventions.axis", { system: "B" })}</text>
    <text class="side" data-system="B" x="${x(3)}" y="${y(93)}">${outcome("B")}</text>
    <text class="side" data-system="A" x="${x(97)}" y="${y(4)}" text-anchor="end">${outcome("A")}</text>
    ${marks}
    <circle cx="${x(a[chosen])}" cy="${y(b[chosen])}" r="8"/>
  </svg>`;
}
