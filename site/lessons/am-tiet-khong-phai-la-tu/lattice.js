// The sentence as a lattice: a node at each gap, an arc for each candidate word.

import { chips } from "../../js/ui/chips.js";
import { percent, whole } from "../../js/ui/format.js";
import { html, setsOnClick } from "../../js/ui/html.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { bindReminder, dictionaryReminder } from "./dictionary.js";

/**
 * @typedef {[start: number, end: number]} Span
 * @typedef {{spans: Span[], words: string[], probability: number}} Path
 *
 * @typedef {object} View
 * @property {string[]} syllables
 * @property {number[]} joins For each gap, the chance that it lies inside a word.
 * @property {Span[]} candidates
 * @property {number} path_count
 * @property {Record<string, Path>} paths
 */

const MARGIN = 9;
const NARROWEST_SYLLABLE = 56;
const LETTER_WIDTH = 9.5;
const NODES_Y = 74;
const GAUGE = { top: NODES_Y + 32, height: 34, width: 14 };

/** @type {import("../../js/figures/figure.js").Drawing<View>} */
export const lattice = {
  draw: (view, state) => ({
    output: html`<div class="scroller" data-unit="word" tabindex="0" role="group" aria-label="${say("lattice.label")}">
        ${diagram(view, view.paths[state.path])}
      </div>
      <div>${Object.keys(view.paths).map(
        (name) => html`<div class="path" data-chosen="${name === state.path}">
          <p class="presets"><button aria-pressed="${name === state.path}" ${setsOnClick({ path: name })}>${say(`lattice.${name}`)}</button></p>
          ${chips(view.paths[name].words, { unit: "word" })}
          <span>${sayHtml("lattice.score", { score: chance(view.paths[name].probability) })}</span>
        </div>`,
      )}</div>
      <p class="note">${say("lattice.note", { paths: whole(view.path_count) })}</p>
      ${dictionaryReminder(state)}`,
  }),
  summary: ({ paths }, { path }) =>
    say("lattice.summary", {
      path: say(`lattice.${path}`),
      words: paths[path].words.join(", "),
      score: chance(paths[path].probability),
    }),
  bind: bindReminder,
};

/** @param {number} probability */
function chance(probability) {
  return probability < 0.00005 ? say("lattice.tiny") : percent(100 * probability);
}

/** @param {View} view @param {Path} path */
function diagram({ syllables, joins, candidates }, path) {
  const nodes = [MARGIN];
  for (const syllable of syllables) {
    const width = Math.max(NARROWEST_SYLLABLE, syllable.length * LETTER_WIDTH);
    nodes.push(nodes[nodes.length - 1] + width);
  }
  /** @param {Span} span @param {string} kind */
  const arc = ([start, end], kind) => {
    const top = NODES_Y - Math.min(92, 36 * (end - start) - 12);
    const [from, to] = [nodes[start], nodes[end]];
    return html`<path class="${kind}" d="M${from} ${NODES_Y}C${from + 8} ${top} ${to - 8} ${top} ${to} ${NODES_Y}"/>`;
  };
  const cuts = new Set(path.spans.flat());
  const spoken = joins.map((join, gap) =>
    say("lattice.join", {
      left: syllables[gap],
      right: syllables[gap + 1],
      chance: Math.round(100 * join),
    }),
  );
  const width = nodes[nodes.length - 1] + MARGIN;
  const height = GAUGE.top + GAUGE.height + 22;
  return html`<svg class="lattice" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"
    role="img" aria-label="${say("lattice.joins", { joins: spoken.join("; ") })}">
    <g>${candidates.map((span) => arc(span, "candidate"))}</g>
    <g>${path.spans.map((span) => arc(span, "chosen"))}</g>
    <g>${nodes.map((x, index) => html`<circle cx="${x}" cy="${NODES_Y}" r="5" class="${cuts.has(index) ? "cut" : ""}"/>`)}</g>
    <g lang="vi">${syllables.map((syllable, index) => html`<text x="${(nodes[index] + nodes[index + 1]) / 2}" y="${NODES_Y + 20}">${syllable}</text>`)}</g>
    <g>${joins.map((join, gap) => gauge(nodes[gap + 1], join))}</g>
  </svg>`;
}

/** @param {number} x @param {number} join */
function gauge(x, join) {
  const { top, height, width } = GAUGE;
  const filled = Math.round(join * height);
  return html`<rect class="gauge" x="${x - width / 2}" y="${top}" width="${width}" height="${height}"/>
    <rect x="${x - width / 2}" y="${top + height - filled}" width="${width}" height="${filled}"/>
    <text class="join" x="${x}" y="${top + height + 16}">${percent(100 * join)}</text>`;
}
