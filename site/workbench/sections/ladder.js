// The ladder: a switch for each step, beside a line for each system down through its scores.
import { stepName } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { SWITCHES } from "../model/metrics.js";
import { Axis } from "./axis.js";
import { byId, control, draw, markStale, on } from "./dom.js";
import { badge, colour, letter, scoreText, systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Ladder, Rung } from "../model/types.js"
 */

// With more systems than this, only those that lead somewhere are named in the chart.
const MOST_NAMED = 3;

/** @param {Bench} bench */
export function startLadder(bench) {
  const root = byId("ladder");
  const unit = control("ladder-unit");
  unit.onchange = () => bench.scoreLadder(/** @type {any} */ (unit.value));
  on(root, "change", "[data-switch]", ({ dataset, checked }) => {
    bench.settings.switchStep(dataset.switch, checked);
    bench.score();
  });

  return () => {
    markStale(root, bench.ladder);
    const off = html`<p>${say("ladder.none")}</p>`;
    draw(root, bench.settings.likePeer ? off : chart(bench));
  };
}

/** @param {Bench} bench */
function chart({ ladder, settings, reading, scoring }) {
  const view = scoring.error ? undefined : ladder.view;
  const names = reading.view?.systems ?? [];
  const metric = scoring.view?.metric ?? settings.values.metric;
  const rungs = view?.rungs ?? {};
  const climbed = Object.values(rungs);
  const values = climbed.flatMap((rung) => rung.scores.filter((score) => score !== null));
  const axis = values.length ? new Axis(values) : undefined;
  const leaders = new Set(climbed.map((rung) => rung.leaders[0]));
  const named = [...names.keys()].filter((at) => names.length <= MOST_NAMED || leaders.has(at));
  const steps = ["unicode", ...SWITCHES, ...(rungs.equivalents ? ["equivalents"] : [])];

  /** @type {Rung | undefined} */
  let below;
  const lines = steps.map((step) => {
    const rung = rungs[step];
    const on = !SWITCHES.includes(step) || settings.steps.includes(step);
    const ended = !rung && below === climbed.at(-1);
    const plot =
      axis && stretch(axis, ended ? undefined : below, rung, named, rung === climbed.at(-1));
    below = rung ?? below;
    const figures = rung
      ? named.map(
          (at) =>
            html`<span>${badge(at)}<span class="sr-only" lang="vi">${names[at]}: </span>${scoreText(rung.scores[at], metric)}</span>`,
        )
      : on
        ? "…"
        : null;
    return html`<li data-rung="${step}" ${rung?.changed ? "data-changed" : ""}>
      <div>${stepLabel(step, on)}
        <p class="note figures">${figures}${rung?.changed ? html`<b>${say("ladder.changed")}</b>` : null}</p>
      </div>${plot}
    </li>`;
  });
  return html`<p class="callout" ${view?.statement ? "" : "hidden"}>${view?.statement}</p>
    <p class="legend">${named.map((at) => systemLabel(at, names[at]))}
      ${axis && named.length < names.length ? html`<span>${say("ladder.others")}</span>` : null}</p>
    <div class="rungs"><ol>${lines}</ol>${axis?.labels()}</div>
    ${view && named.length < names.length ? table(view, names, metric) : null}`;
}

/** @param {string} step @param {boolean} on */
function stepLabel(step, on) {
  if (!SWITCHES.includes(step)) return html`<p class="switch fixed">${stepName(step)}</p>`;
  return html`<label class="switch"><input type="checkbox" data-switch="${step}" autocomplete="off"
    ${on ? "checked" : ""}> ${stepName(step)}</label>`;
}

/**
 * One step's part of the chart. Each line comes in at the last rung's score, and leaves at this one's.
 * @param {Axis} axis
 * @param {Rung | undefined} from
 * @param {Rung | undefined} to
 * @param {number[]} named
 * @param {boolean} last
 */
function stretch(axis, from, to, named, last) {
  const systems = [...((to ?? from)?.scores.keys() ?? [])];
  const lines = systems.map((at) => {
    const end = (to ?? from)?.scores[at] ?? null;
    if (end === null) return null;
    const start = from?.scores[at] ?? null;
    const x = axis.at(end);
    return html`<g ${named.includes(at) ? colour(at) : null}>
      ${start === null ? null : html`<line x1="${axis.at(start)}" x2="${x}" y2="50%"/>`}
      ${last ? null : html`<line x1="${x}" x2="${x}" y1="50%" y2="100%"/>`}
    </g>`;
  });
  // Staggered, so that close scores do not hide each other.
  const marks = named.map((at, place) => {
    const score = to?.scores[at] ?? null;
    if (score === null) return null;
    const shift = 12 * (place - (named.length - 1) / 2);
    return html`<g ${colour(at)} transform="translate(0 ${shift})">
      <circle cx="${axis.at(score)}" cy="50%" r="9"/><text x="${axis.at(score)}" y="50%">${letter(at)}</text>
    </g>`;
  });
  return html`<svg class="plot" aria-hidden="true">${axis.grid()}${lines}${marks}</svg>`;
}

/** @param {Ladder} ladder @param {string[]} names @param {string} metric */
function table({ rungs }, names, metric) {
  const head = Object.keys(rungs).map((step) => html`<th scope="col">${stepName(step)}</th>`);
  const rows = names.map((name, at) => {
    const cells = Object.values(rungs).map(({ scores, leaders }) => {
      const score = scoreText(scores[at], metric);
      return html`<td>${leaders.includes(at) ? html`<strong>${score}</strong>` : score}</td>`;
    });
    return html`<tr><th scope="row">${systemLabel(at, name)}</th>${cells}</tr>`;
  });
  return html`<details><summary>${say("ladder.all", { count: names.length })}</summary>
    <div class="scroller" tabindex="0" role="group" aria-label="${say("ladder.table")}">
      <table class="numbers dense"><thead><tr><th scope="col">${say("ladder.system")}</th>${head}</tr></thead><tbody>${rows}</tbody></table>
    </div></details>`;
}
