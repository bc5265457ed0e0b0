// One row or passage: the reference once, as running text, and the systems beneath it.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { playButton, plays } from "./listen.js";
import { badge, scoreText } from "./systems.js";

/**
 * @import { Part } from "../../js/ui/html.js"
 * @import { Bench } from "../model/bench.js"
 * @import { Attempt, Entry, Rows, Runs, Segment, Variant } from "../model/finding-types.js"
 * @typedef {{entry: Entry, view: Rows, bench: Bench}} Drawing
 */

/** @param {Drawing} drawing @param {number} at */
export function entryItem(drawing, at) {
  const { entry, view, bench } = drawing;
  const title =
    entry.id === undefined
      ? (entry.time ?? say("rows.passage", { number: entry.passage }))
      : say("rows.row", { id: entry.id });
  const tallies = entry.systems.map((attempt, place) => {
    const name = nameOf(view.systems[place], drawing);
    const said = tally(attempt, drawing);
    return html`<button type="button" data-lesson="[${at},${place}]" title="${say("rows.lesson")}"
      aria-label="${say("rows.lesson")}: ${title}, ${name}, ${said}">${badge(view.systems[place])} ${said}</button>`;
  });
  return html`<li>
    <div class="entry-heading">
      <h3>${entry.time ? html`<time>${title}</time>` : html`<bdi>${title}</bdi>`}</h3>
      ${playButton(bench.findings.recordings, entry, title)}<span class="row-scores">${tallies}</span>
    </div>
    ${entry.lineups ? lineups(drawing) : translations(drawing)}
    ${entry.whole === false ? html`<p class="note">${say("rows.partial")} <button type="button" class="link-button" data-ask='{"row":${entry.row}}'>${say("rows.passages")}</button></p>` : null}
  </li>`;
}

/** @param {Attempt} attempt @param {Drawing} drawing */
function tally({ errors, score }, { entry, bench }) {
  if (score !== undefined) return scoreText(score, bench.settings.values.metric);
  return say(entry.lineups ? "rows.errors" : "rows.unmatched", { count: whole(errors) });
}

/** @param {number} system @param {Drawing} drawing */
function nameOf(system, { bench }) {
  return bench.reading.view?.systems[system] ?? "";
}

/** @param {number[]} systems @param {Drawing} drawing */
function badges(systems, drawing) {
  const names = systems.map((system) => nameOf(system, drawing));
  return html`<span class="badges">${systems.map(badge)}<span class="sr-only"> ${names.join(", ")}: </span></span>`;
}

/** @param {Drawing} drawing */
function lineups(drawing) {
  const { lineups = [] } = drawing.entry;
  return lineups.map(({ systems, segments }) => {
    const parts = segments.map((each) =>
      each.variants ? spot(each, drawing) : text(each.runs, drawing),
    );
    return html`<p class="running lineup">${lineups.length > 1 ? badges(systems, drawing) : null} ${spaced(parts, drawing)}</p>`;
  });
}

/** @param {Segment} segment @param {Drawing} drawing */
function spot({ runs, variants = [], marked, start }, drawing) {
  const { entry, bench } = drawing;
  const playing = plays(bench.findings.recordings, { row: entry.row, start });
  return html`<span class="spot" tabindex="-1" ${marked ? "data-marked" : ""} ${playing}><span class="wanted">${runs.length ? text(runs, drawing) : "‸"}</span>${variants.map((each) => variant(each, drawing))}</span>`;
}

/** @param {Variant} variant @param {Drawing} drawing */
function variant({ systems, runs, left_out }, drawing) {
  const heard = runs.length ? text(runs, drawing) : html`<i data-step="D">${say("rows.lost")}</i>`;
  const rest = left_out ? html` <i>${say("rows.left_out", { count: whole(left_out) })}</i>` : null;
  return html`<span class="heard">${badges(systems, drawing)}<span>${heard}${rest}</span></span>`;
}

/** @param {Drawing} drawing */
function translations(drawing) {
  const { entry, view } = drawing;
  /** @param {Part} label @param {Part} content */
  const line = (label, content, kind = "") =>
    html`<dt class="${kind}">${label}</dt><dd class="running">${content}</dd>`;
  const outputs = entry.systems.map(({ runs = [], shifts = [] }, place) => {
    const phrases = shifts.map((phrase) => html` <q lang="vi">${phrase}</q>`);
    const moved = html`<span class="note shifts">${say("rows.shifts")}${phrases}</span>`;
    return line(
      badges([view.systems[place]], drawing),
      html`${text(runs, drawing, "match")} ${shifts.length ? moved : null}`,
      "output",
    );
  });
  return html`<dl class="translations">
    ${entry.source ? line(say("rows.source"), html`<span lang="">${entry.source}</span>`) : null}
    ${entry.references?.map((runs) => line(say("rows.reference"), text(runs, drawing)))}${outputs}
  </dl>`;
}

/** @param {Runs} runs @param {Drawing} drawing @param {string} [meaning] What a run's kind says. */
function text(runs, drawing, meaning = "step") {
  const parts = runs.map(([words, kind, found]) => {
    const content = found ? html`<mark>${words}</mark>` : words;
    const stop = meaning === "match" && kind === "0" ? html`class="stray" tabindex="-1"` : null;
    return html`<span lang="vi" ${kind ? html`data-${meaning}="${kind}"` : null} ${stop}>${content}</span>`;
  });
  return spaced(parts, drawing);
}

/** Characters bring their own spaces. @param {Part[]} parts @param {Drawing} drawing */
function spaced(parts, { view }) {
  return html`${parts.flatMap((part, at) => (at && view.unit !== "char" ? [" ", part] : [part]))}`;
}
