// The answer: one sentence, then every system in every unit with its interval.
import { unitLabel } from "../../js/ui/chips.js";
import { UNITS } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { announce, copyText } from "../../js/ui/notices.js";
import { patch } from "../../js/ui/patch.js";
import { say } from "../../js/ui/say.js";
import { METRICS } from "../model/metrics.js";
import { Axis } from "./axis.js";
import { all, awaited, byId, markStale, onClick } from "./dom.js";
import { runaways } from "./errors.js";
import { problem } from "./problems.js";
import { metricsTable, scoreDetails, signature } from "./score-details.js";
import { scoreText, systemLabel } from "./systems.js";

/**
 * @import { Unit } from "../../js/ui/format.js"
 * @import { Bench } from "../model/bench.js"
 * @import { Answer, UnitScores } from "../model/types.js"
 */

/** @param {Bench} bench */
export function startAnswer(bench) {
  const root = byId("answer");
  onClick(root, "[data-signature]", ({ dataset }) =>
    copyText(dataset.signature, say("answer.signature_copied")),
  );
  onClick(root, "[data-resume]", () => bench.resume());

  return () => {
    const { reading, scoring } = bench;
    const { view, error, state } = scoring;
    byId("results").hidden = reading.state !== "done";
    const explained = state === "done" || (state === "running" && bench.rows.view);
    for (const part of all("[data-needs-result]")) part.hidden = !explained;
    markStale(root, scoring);
    patch(root, view ? answer(view, bench) : error ? problem(error) : awaited(scoring));
    if (view && state === "done") announce(view.verdict);
    if (view && bench.awaitsAnswer) {
      bench.awaitsAnswer = false;
      all(".answer-sentence, .panel:first-child", root)
        .findLast(fitsScreen)
        ?.scrollIntoView({ block: "nearest" });
    }
  };
}

/** With the sentence above it. @param {HTMLElement} part */
function fitsScreen(part) {
  const { top } = byId("ket-qua").getBoundingClientRect();
  return part.getBoundingClientRect().bottom - top < 0.8 * innerHeight;
}

/** @param {Answer} view @param {Bench} bench */
function answer(view, bench) {
  const first = /** @type {UnitScores} */ (view.units.syllable);
  const panels = UNITS.filter((unit) => view.names[unit]).map((unit) => panel(view, unit, bench));
  const legend = [
    say(METRICS[view.metric].isErrorRate ? "answer.lower" : "answer.higher"),
    ...(first.systems.length > 1 ? [say("answer.bold")] : []),
    ...(first.systems.some((system) => system.interval) ? [say("answer.plot")] : []),
  ];
  const turns = bench.ladder.stale ? [] : (bench.ladder.view?.turns ?? []);
  const names = first.systems.map((system) => system.name);
  return html`<p class="answer-sentence">${view.verdict}</p>
    <div class="stack caveats">${view.caveats.map((caveat) => html`<p class="callout">${caveat}</p>`)}</div>
    <div class="panels">${panels}</div>
    <p class="note">${legend.join(" ")}</p>
    ${view.notes.length ? html`<ul class="note remarks">${view.notes.map((note) => html`<li>${note}</li>`)}</ul>` : null}
    <div class="stack caveats" id="runaways">${runaways(bench)}</div>
    <div class="stack caveats" data-testid="turns">${turns.map((turn) => html`<p class="callout">${turn}</p>`)}</div>
    <div class="stack caveats">${view.table && metricsTable(view.table, names)}</div>
    ${signature(first.signature, "syllable")}
    ${scoreDetails(view)}`;
}

/** @param {Answer} view @param {Unit} unit @param {Bench} bench */
function panel(view, unit, { reading, scoring }) {
  const scores = view.units[unit];
  const ends = scores?.systems.flatMap(({ score, interval }) =>
    interval ? [score ?? 0, ...interval] : [],
  );
  const axis = ends?.length ? new Axis(ends) : undefined;
  // A number from before the latest change is no longer this unit's score.
  const testId = scoring.stale ? null : html`data-testid="score-${unit}"`;
  const best = scores?.systems[scores.ranking[0]]?.score;
  const contested = scores?.systems.some(({ score }) => score !== best);

  const lines = reading.view?.systems.map((name, at) => {
    if (!scores) {
      const waiting = say(scoring.state === "running" ? "answer.running" : "answer.not_scored");
      return html`<li>${systemLabel(at, name)}<span class="note pending">${waiting}</span></li>`;
    }
    const { score, interval, counts } = scores.systems[at];
    const explained = METRICS[view.metric].isErrorRate && scores.systems.length === 1;
    const leads = contested && score === best;
    return html`<li ${leads ? "data-leads" : ""}>${systemLabel(at, name)}
      <span class="score">${leads ? html`<span class="sr-only">${say("answer.leads")} </span>` : null}<strong ${testId}>${scoreText(score, view.metric)}</strong></span>
      ${explained && counts ? html`<span class="note counts">${counts}</span>` : null}
      ${axis && interval && score !== null ? axis.range(score, interval) : null}</li>`;
  });
  return html`<div class="panel" data-unit="${unit}">
    <h3>${unitLabel(unit)} <span class="note">${view.names[unit]}</span></h3>
    <ol>${lines}</ol>${axis?.labels()}
  </div>`;
}
