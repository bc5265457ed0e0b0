// Draws one side's files, each with what it was read as and what can be done with it.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { all } from "./dom.js";
import { isQuestion } from "./problems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Source } from "../model/types.js"
 */

/** @param {Bench} bench @param {HTMLElement} zone */
export function drawSide(bench, zone) {
  const { side } = zone.dataset;
  const { sources } = bench.inputs;
  const list = all(".sources", zone)[0];
  const own = sources.filter((source) => source.side === side);
  const inTable = side === "hypotheses" ? tableSystems(bench, own.length > 0) : null;
  zone.toggleAttribute("data-filled", own.length > 0);
  zone.toggleAttribute("data-in-table", Boolean(inTable));
  zone.hidden = side === "sources" && !own.length && bench.settings.metric.task !== "translation";
  for (const button of all("[data-gather]", zone)) button.hidden = loose(own).length < 2;
  patch(list, html`${inTable}${own.map((source) => item(bench, source))}`);
  for (const box of list.querySelectorAll("textarea")) {
    const { text = "" } = sources[Number(box.closest("li")?.dataset.source)];
    if (box.value !== text) box.value = text;
  }
}

/** The picked files that are in no folder. @param {Source[]} sources */
export function loose(sources) {
  return sources.filter(({ contents, files }) => contents && !files);
}

/** @param {Bench} bench @param {Source} source */
export function blames({ reading: { error } }, { name }) {
  if (!error || isQuestion(error)) return false;
  const { file, files = [file] } = error.details;
  return files.some((/** @type {string} */ each) => `${each}/`.startsWith(`${name}/`));
}

/** @param {Bench} bench @param {Source} source */
function noteOn({ reading }, { name }) {
  return reading.view?.notes.find((note) => note.summary && note.details.file === name);
}

/** @param {Bench} bench @param {Source} source */
function item(bench, source) {
  const { side, name, text, open, sample, pickedAs, files, parts, contents } = source;
  const size = text ? say("input.characters", { count: whole(text.length) }) : "";
  const facts = [
    noteOn(bench, source)?.summary ?? size,
    pickedAs && say("input.picked_as", { name: pickedAs }),
  ];
  const label = (/** @type {string} */ action) => say(`input.${action}_named`, { name });
  /** @param {string} action @param {string} [words] */
  const button = (action, words = action) =>
    html`<button type="button" class="link-button" data-${action} aria-label="${label(words)}">${say(`input.${words}`)}</button>`;
  const kind = files ? "replace_folder" : "replace";
  return html`<li data-source="${bench.inputs.sources.indexOf(source)}" ${blames(bench, source) ? "data-faulty" : ""}>
    <p><bdi>${name}</bdi> <span class="note">${facts.filter(Boolean).join("; ")}</span></p>
    <div class="source-actions">
      ${sample ? html`<button type="button" class="link-button" data-show aria-expanded="${Boolean(open)}" aria-label="${label("show")}">${say("input.show")}</button>` : null}
      ${contents && !parts ? html`<label class="link-button file-button">${say(`input.${kind}`)}<input type="file" data-replace ${files ? "webkitdirectory" : ""} aria-label="${label(kind)}" autocomplete="off"></label>` : null}
      ${parts && button("split")}
      ${button("move", side === "references" ? "to_hypotheses" : "to_references")}
      ${button("remove")}
    </div>
    ${open ? html`<textarea rows="4" lang="vi" aria-label="${label("content")}" placeholder="${say("input.placeholder")}" autocomplete="off" autocapitalize="off" spellcheck="false"></textarea>` : null}
  </li>`;
}

/** The systems that the reference's own table holds. @param {Bench} bench @param {boolean} hasOthers */
function tableSystems(bench, hasOthers) {
  const [table] = bench.inputs.on("references");
  const details = table && noteOn(bench, table)?.details;
  const leftOut = hasOthers && table?.reference_only;
  if (!leftOut && details?.side !== "both") return null;
  const toggle = say(leftOut ? "input.with_own_systems" : "input.without_own_systems");
  const names = hasOthers ? details?.hypotheses : bench.reading.view?.systems;
  return html`<li data-source="${bench.inputs.sources.indexOf(table)}">
    <p>${leftOut ? null : names.join(", ")} <span class="note">${say(leftOut ? "input.table_left_out" : "input.from_table", { name: table.name })}</span></p>
    ${hasOthers ? html`<div class="source-actions"><button type="button" class="link-button" data-own-systems>${toggle}</button></div>` : null}
  </li>`;
}
