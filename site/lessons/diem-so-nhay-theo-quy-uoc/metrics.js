// Two translations under three metrics, and what the chosen metric saw in each.

import { alignment, alignmentLegend } from "../../js/ui/alignment.js";
import { chip, chips } from "../../js/ui/chips.js";
import { fixed, percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { outcome } from "./conventions.js";

/**
 * @import { Markup } from "../../js/ui/html.js"
 * @typedef {"bleu" | "chrf" | "ter"} Metric
 *
 * @typedef {object} System
 * @property {string[]} tokens
 * @property {{score: number, matches: number[], totals: number[], brevity_penalty: number, orders: number[]}} bleu
 * @property {{score: number, precision: number, recall: number, found: string, right: string}} chrf
 * @property {{score: number, shifts: number, errors: number, moved: number[], shifted: string[], path: string}} ter
 *
 * @typedef {{reference: string[], systems: System[], winners: Record<Metric, string>}} View
 */

const NAMES = "AB";
/** @type {[Metric, string][]} */
const METRICS = [
  ["bleu", "BLEU"],
  ["chrf", "chrF"],
  ["ter", "TER"],
];

/** @type {Record<Metric, (system: System, reference: string[]) => [sum: string, picture: Markup]>} */
const WORKINGS = {
  bleu({ tokens, bleu }) {
    const fractions = bleu.totals.flatMap((all, at) => (all ? `${bleu.matches[at]}/${all}` : []));
    const sum = say("metrics.bleu.sum", { fractions: fractions.join(" · ") || "0" });
    const short = say("metrics.bleu.short", { penalty: fixed(bleu.brevity_penalty) });
    /** @param {string} token @param {number} at */
    const draw = (token, at) => chip(token, html`data-order="${bleu.orders[at]}"`);
    return [
      bleu.brevity_penalty < 1 ? `${sum}; ${short}` : sum,
      chips(tokens, { unit: "syllable", draw }),
    ];
  },
  chrf: ({ tokens, chrf }, reference) => [
    say("metrics.chrf.sum", { recall: percent(chrf.recall), precision: percent(chrf.precision) }),
    html`${letters(reference, chrf.found)}${letters(tokens, chrf.right)}`,
  ],
  ter({ tokens, ter }, reference) {
    const moved = tokens.map((token, at) =>
      ter.moved.includes(at) ? html`<mark>${token} </mark>` : `${token} `,
    );
    return [
      say("metrics.ter.sum", { shifts: ter.shifts, errors: ter.errors, length: reference.length }),
      html`${ter.shifts ? html`<p class="moved" lang="vi">${moved}</p>` : null}
        ${alignment({ reference, hypothesis: ter.shifted, path: ter.path }, { unit: "syllable" })}`,
    ];
  },
};

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const metrics = {
  draw(view, state) {
    const chosen = /** @type {Metric} */ (state.metric);
    const workings = view.systems.map((system, at) => {
      const [sum, picture] = WORKINGS[chosen](system, view.reference);
      return html`<div class="working" data-metric="${chosen}">
        <p><b data-system="${NAMES[at]}">${NAMES[at]}</b> <span class="note">${sum}</span></p>${picture}
      </div>`;
    });
    return {
      output: html`${scoreboard(view, chosen)}${workings}
        <p class="note">${say(`metrics.${chosen}.key`)}</p>
        ${chosen === "ter" ? alignmentLegend() : null}`,
    };
  },
  summary: ({ systems, winners }) =>
    METRICS.map(([metric, name]) => {
      const [a, b] = systems.map((system) => percent(system[metric].score));
      return `${name}: ${say("conventions.summary", { a, b, outcome: outcome(winners[metric]) })}`;
    }).join(" "),
};

/** One card for each metric, which is also the way to choose it. @param {View} view @param {Metric} chosen */
function scoreboard({ systems, winners }, chosen) {
  const cards = METRICS.map(([metric, name]) => {
    const scores = systems.map(
      (system, at) =>
        html`<span data-system="${NAMES[at]}">${NAMES[at]} <strong ${winners[metric] === NAMES[at] ? "data-best" : ""}>${percent(system[metric].score)}</strong></span> `,
    );
    const [arrow, better] =
      metric === "ter" ? ["↓", say("metrics.lower")] : ["↑", say("metrics.higher")];
    return html`<label data-metric="${metric}">
      <span><input type="radio" name="metrics-metric" data-key="metric" value="${metric}" autocomplete="off" ${metric === chosen ? "checked" : ""}>
        <b>${name}</b> <small role="img" title="${better}" aria-label="${better}">${arrow}</small></span>
      ${scores}<span class="outcome" data-system="${winners[metric]}">${outcome(winners[metric])}</span>
    </label>`;
  });
  return html`<div class="scoreboard" role="radiogroup" aria-label="${say("metrics.choose")}">${cards}</div>`;
}

/**
 * Running text, in which the characters of one longest match stand together.
 * @param {string[]} tokens
 * @param {string} orders A digit for each character but the spaces.
 */
function letters(tokens, orders) {
  /** @type {{order: string, text: string}[]} */
  const runs = [];
  let at = 0;
  for (const letter of tokens.join(" ")) {
    const last = runs.at(-1);
    const order = letter !== " " ? orders[at++] : last?.order === orders[at] ? orders[at] : "";
    if (last && last.order === order) last.text += letter;
    else runs.push({ order, text: letter });
  }
  const drawn = runs.map(({ order, text }) =>
    order === "0" ? html`<u>${text}</u>` : html`<span data-order="${order}">${text}</span>`,
  );
  return html`<p class="letters" data-unit="char" lang="vi">${drawn}</p>`;
}
