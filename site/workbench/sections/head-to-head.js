// The two best translations: who wins each row, at which lengths, and on which n-grams.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { METRICS } from "../model/metrics.js";
import { byId, draw, markStale, showSection } from "./dom.js";
import { colour, scoreText, systemLabel } from "./systems.js";

/** @import { Answer, HeadToHead } from "../model/types.js" */

/** @param {import("../model/bench.js").Bench} bench */
export function startHeadToHead(bench) {
  const root = byId("head-to-head");
  return () => {
    const { view } = bench.headToHead;
    const answer = bench.scoring.view;
    const shown = view && answer && METRICS[answer.metric].task === "translation";
    showSection("doi-dau", !!shown);
    markStale(root, bench.headToHead);
    draw(root, shown ? headToHead(view, answer, bench.reading.view?.systems ?? []) : html``);
  };
}

/** @param {HeadToHead} view @param {Answer} answer @param {string[]} names */
function headToHead(view, { metric, names: titles }, names) {
  const labels = view.systems.map((at) => systemLabel(at, names[at]));
  const sign = METRICS[metric].isErrorRate ? -1 : 1;
  const bands = view.by_length.map(({ rows, scores }, at) => {
    const cells = scores.map((score, side) => {
      const leads = sign * ((score ?? 0) - (scores[1 - side] ?? 0)) > 0;
      const text = scoreText(score, metric);
      return html`<td>${leads ? html`<strong>${text}</strong>` : text}</td>`;
    });
    return html`<tr><th scope="row">${view.lengths[at]}</th><td>${whole(rows)}</td>${cells}</tr>`;
  });
  const leads = view.ngrams.map((listed, side) => {
    const items = listed.map(
      ({ ngram, lead }) =>
        html`<li><bdi lang="vi">${ngram}</bdi> <span class="note">+${lead}</span></li>`,
    );
    return html`<div>${labels[side]}<ul>${items}</ul></div>`;
  });
  const byLength = say("duel.by_length", { metric: titles.syllable });
  return html`<p>${view.outcome}</p>${outcomeBar(view)}
    <div class="duel">
      <div><h3>${byLength}</h3>
        <div class="scroller" tabindex="0" role="group" aria-label="${byLength}"><table class="numbers dense">
          <thead><tr><th scope="col">${say("duel.syllables")}</th><th scope="col">${say("duel.rows")}</th>
            ${labels.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
          <tbody>${bands}</tbody></table></div></div>
      ${view.ngrams.flat().length ? html`<div><h3>${say("duel.ngrams")}</h3><div class="leads">${leads}</div></div>` : null}
    </div>`;
}

/** @param {HeadToHead} view */
function outcomeBar({ systems, wins, ties, losses }) {
  const share = (/** @type {number} */ rows) => `${(100 * rows) / (wins + ties + losses)}%`;
  return html`<svg class="outcomes" aria-hidden="true"><rect width="100%" height="100%"/>
    <rect ${colour(systems[0])} width="${share(wins)}" height="100%"/>
    <rect ${colour(systems[1])} x="${share(wins + ties)}" width="${share(losses)}" height="100%"/></svg>`;
}
