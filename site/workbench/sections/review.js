// Where most systems agree against the reference. The reader keeps it, corrects it, or equates the two.
import { saveFile } from "../../js/in-app.js";
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { keyOf } from "../model/review.js";
import { all, byId, markStale, on, onClick, showSection } from "./dom.js";
import { playButton } from "./listen.js";
import { changeText, pager } from "./lists.js";
import { badge, scoreText } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Place } from "../model/finding-types.js"
 */

/** @param {Bench} bench */
export function startReview(bench) {
  const root = byId("review");
  const { review } = bench.findings;
  bindChoices(bench);

  return () => {
    const { view } = review.job;
    const decided = review.corrections.length + review.rules.length > 0;
    showSection("tham-chieu-dang-ngo", decided || (!!view?.found && !!bench.scoring.view));
    markStale(root, review.job);
    const places = view?.places.map((each, at) => place(each, at, bench));
    const outcome = view?.found ? "review.found" : view?.voted ? "review.none" : "review.no_vote";
    patch(
      root,
      html`<p id="review-found" tabindex="-1">${view && say(outcome, { count: whole(view.found) })}</p>
        ${scoreBar(bench)}<ol class="entries places">${places}</ol>${view && pager(view)}`,
    );
    patch(byId("decisions"), decided ? decisions(bench) : html``);
    // A field that now stands for another place must not keep what was typed for the last.
    for (const field of root.querySelectorAll("input")) {
      if (drawnFor.get(field) !== field.name) field.value = field.defaultValue;
      drawnFor.set(field, field.name);
    }
  };
}

/** @type {WeakMap<Element, string>} */
const drawnFor = new WeakMap();

/** @param {Bench} bench */
function bindChoices({ findings: { review } }) {
  const section = byId("tham-chieu-dang-ngo");
  /** @param {string} type @param {string} selector @param {(place: Place, target: any) => void} decide */
  const onPlace = (type, selector, decide) =>
    on(section, type, selector, (target, event) => {
      event.preventDefault();
      const chosen = review.job.view?.places[target.closest("[data-place]").dataset.place];
      // A second tap, before the list has caught up with the first, would decide twice.
      if (chosen && !review.job.stale) decide(chosen, target);
    });
  // The next place slides under the pointer, where a double click would decide it too.
  section.addEventListener(
    "click",
    (event) => {
      if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest("li button"))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
  onPlace("submit", "form", (chosen, form) => {
    const { value } = form.querySelector("input");
    if (value.trim() === chosen.reference) review.toggleKept(chosen);
    else review.correct(chosen, value);
  });
  onPlace("click", "[data-keep]", (chosen) => {
    review.toggleKept(chosen);
    all(`[data-keep="${keyOf(chosen)}"]`)[0]?.focus();
  });
  onPlace("click", "[data-equate]", ({ rule }) => rule && review.equate(rule));
  onClick(section, "[data-page]", ({ dataset }) => {
    review.turnTo(Number(dataset.page));
    byId("review-found").focus();
  });
  onClick(section, "[data-undo]", ({ dataset }) => review.undo(Number(dataset.undo)));
  onClick(section, "[data-separate]", ({ dataset }) => review.separate(dataset.separate));
  onClick(section, "[data-save-reference]", () =>
    review.download(({ stem, ending, text }) =>
      saveFile(`${stem}.${say("review.ending")}.${ending}`, [text], "application/octet-stream"),
    ),
  );
}

/** It stays in view, so that the reader sees each decision move the scores. @param {Bench} bench */
function scoreBar({ scoring, settings }) {
  const { names, units } = scoring.view ?? {};
  const scores = units?.syllable?.systems.map(
    ({ name, score }, at) =>
      html`<span class="system" title="${name}">${badge(at)}<span class="sr-only">${name}</span> <b>${scoreText(score, settings.values.metric)}</b></span>`,
  );
  return html`<div class="row-bar"><p class="system-key" role="status"><span class="note">${names?.syllable}</span> ${scores}</p></div>`;
}

/** @param {{id: string, time: string | null}} place */
function title({ id, time }) {
  return time ?? say("rows.row", { id });
}

/** @param {Place} place @param {number} at @param {Bench} bench */
function place(place, at, { findings, reading }) {
  const { before, reference, after, heard, systems, span, rule } = place;
  const keep = (/** @type {string} */ kind, /** @type {string} */ key) =>
    html`<button type="button" class="${kind}" data-keep="${keyOf(place)}">${say(key)}</button>`;
  const choices = html`<form class="controls">
      <span class="correction"><input type="text" name="${keyOf(place)}" value="${heard}" lang="vi" maxlength="2000" placeholder="${say("review.remove")}"
        aria-label="${say("review.field", { place: title(place) })}" autocomplete="off" autocapitalize="off" spellcheck="false">
      <button class="button">${say("review.correct")}</button></span>
      ${keep("button", "review.keep")}
      ${rule ? html`<button type="button" class="button" data-equate>${say("review.equate")}</button>` : null}
    </form>`;
  const settled = findings.review.isKept(place)
    ? html`<p class="note">${say("review.kept")} ${keep("link-button", "review.undo")}</p>`
    : null;
  const votes = { agreeing: systems.length, all: reading.view?.systems.length };
  return html`<li data-place="${at}">
    <div class="entry-heading"><h3><bdi>${title(place)}</bdi></h3>${playButton(findings.recordings, place, title(place))}</div>
    <p class="running" lang="vi">${before}<mark>${reference || "‸"}</mark>${after}</p>
    <p class="votes"><span>${systems.map(badge)}</span> ${say(heard ? "review.heard" : "review.not_heard", { ...votes, heard })}</p>
    ${span ? (settled ?? choices) : html`<p class="note">${say("review.corrected")}</p>`}
  </li>`;
}

/** @param {Bench} bench */
function decisions({ findings: { review } }) {
  const undo = say("review.undo");
  const applied = review.corrections.filter((each) => review.applies(each)).length;
  const corrections = review.corrections.map((each, at) => {
    const idle = review.job.state === "done" && !review.applies(each);
    return html`<li><span><bdi>${title(each)}</bdi>: ${changeText(each.was, each.edit[4])}
      ${idle ? html`<span class="field-problem">${say("review.idle")}</span>` : null}</span>
      <button type="button" class="link-button" data-undo="${at}">${undo}</button></li>`;
  });
  const rules = review.rules.map(
    (rule) => html`<li><span>${say("review.rule", { rule })}</span>
      <button type="button" class="link-button" data-separate="${rule}">${undo}</button></li>`,
  );
  return html`<h3>${say("review.decisions")}</h3>
    <ul class="decisions">${corrections}${rules}</ul>
    ${applied ? html`<p><button type="button" class="button primary" data-save-reference>${say("review.download")}</button></p>` : null}
    ${review.unsaved ? html`<p class="note">${say("review.unsaved")}</p>` : null}`;
}
