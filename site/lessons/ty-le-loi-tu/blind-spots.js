// Three transcripts under one reference: their WER, their key terms, and their vote.

import { percent } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { glossed, meaning } from "../../js/ui/meanings.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { headingRow } from "../../js/ui/table.js";

/**
 * @typedef {{expected: number, given: number, right: number}} Terms
 * @typedef {{hypothesis: string[], path: string, rate: number | null, terms: Terms}} System
 *
 * @typedef {object} View
 * @property {string[]} reference
 * @property {number[]} keys The places in the reference that belong to a key term.
 * @property {number[]} doubted Those on which the systems outvote it.
 * @property {{reference: string, heard: string}[]} suspects
 * @property {System[]} systems
 */

const NAMES = "ABC";

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const blindSpots = {
  draw(view, { reference, corrected }) {
    const lowest = Math.min(...view.systems.map(({ rate }) => rate ?? 0));
    const rows = view.systems.map(
      (system, at) => html`<tr>
        <th scope="row"><span class="heard"><b>${NAMES[at]}</b> <span lang="vi">${transcript(view.reference, system)}</span></span></th>
        <td>${system.rate === lowest ? html`<strong>${percent(system.rate)}</strong>` : percent(system.rate)}</td>
        <td>${termsKept(system.terms)}</td>
      </tr>`,
    );
    const changed = corrected && view.suspects.length > 0;
    return {
      output: html`<p class="said"><span class="note">${say(changed ? "blind.corrected" : "blind.reference")}</span>
          <span lang="vi">${markedReference(view)}</span>
          <span class="note">${meaning(reference)}</span></p>
        <table class="numbers transcripts">
          ${headingRow([say("blind.transcript"), "WER", say("blind.terms")])}
          <tbody>${rows}</tbody>
        </table>
        <p class="legend"><span><mark>${say("blind.key")}</mark></span>
          ${[..."SDI"].map((step) => marked(step, say(`alignment.${step}`)))}</p>
        ${vote(view, corrected)}`,
    };
  },
  summary: ({ systems }) =>
    systems
      .map(({ rate, terms }, at) =>
        say("blind.summary", { name: NAMES[at], rate: percent(rate), ...terms }),
      )
      .join(" "),
};

/** @param {View} view */
function markedReference({ reference, keys, doubted }) {
  return reference.map((token, at) => {
    const word = doubted.includes(at) ? html`<u>${token}</u>` : token;
    return keys.includes(at) ? html`<mark>${word}</mark> ` : html`${word} `;
  });
}

/** @param {string[]} reference @param {System} system */
function transcript(reference, { hypothesis, path }) {
  let wanted = 0;
  let given = 0;
  return [...path].map((step) => {
    const token = step === "D" ? reference[wanted] : hypothesis[given++];
    if (step !== "I") wanted++;
    return html`${step === "H" ? token : marked(step, token)} `;
  });
}

/** @param {string} step @param {string} text */
function marked(step, text) {
  if (step === "D") return html`<del class="slip" data-step="D" ${glossed(text)}>${text}</del>`;
  if (step === "I") return html`<ins class="slip" data-step="I" ${glossed(text)}>${text}</ins>`;
  return html`<em class="slip" data-step="S" ${glossed(text)}>${text}</em>`;
}

/** @param {Terms} terms */
function termsKept({ expected, given, right }) {
  const extra =
    given > right ? html` <small>${say("blind.extra", { count: given - right })}</small>` : null;
  if (!expected) return extra ?? "–";
  const kept = right === expected;
  return html`<span class="kept" data-met="${kept}"><span aria-hidden="true">${kept ? "✓" : "✗"}</span> ${right}/${expected}</span>${extra}`;
}

/** @param {View} view @param {boolean} corrected */
function vote({ suspects }, corrected) {
  if (!suspects.length) return html`<p class="callout vote">${say("blind.no_vote")}</p>`;
  const quoted = (/** @type {string} */ text) => html`<q lang="vi">${text}</q>`;
  const findings = suspects.map(({ reference, heard }) => {
    const key = !reference ? "added" : heard ? "changed" : "dropped";
    return html`<p>${sayHtml(`blind.vote.${key}`, { reference: quoted(reference), heard: quoted(heard) })}</p>`;
  });
  return html`<div class="callout vote">${findings}
    <label class="switch"><input type="checkbox" data-key="corrected" autocomplete="off" ${corrected ? "checked" : ""}>
      <span data-label-of="corrected">${say("blind.correct")}</span></label>
  </div>`;
}
