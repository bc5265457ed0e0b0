// Each group of rows with its own scores, where the data has a column to group by.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { say } from "../../js/ui/say.js";
import { Axis } from "./axis.js";
import { byId, draw, markStale, on, options, showSection } from "./dom.js";
import { seeks } from "./lists.js";
import { colour, scoreText, systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Group, GroupScore, Slices } from "../model/finding-types.js"
 */

const GROUPS_SHOWN = 6;

/** @param {Bench} bench */
export function startSlices(bench) {
  const root = byId("slices");
  const { findings } = bench;
  on(root, "change", "select", ({ value }) => findings.group({ column: value, bands: true }));
  on(root, "change", "input", ({ checked }) => findings.group({ bands: checked }));

  return () => {
    const { view } = findings.slices;
    showSection("theo-nhom", !!view?.groups.length && !!bench.scoring.view);
    markStale(root, findings.slices);
    draw(root, view?.groups.length ? slices(view, bench) : html``);
  };
}

/** @param {Slices} view @param {Bench} bench */
function slices(view, bench) {
  const ends = view.groups.flatMap(({ systems }) =>
    systems.flatMap(({ score, interval }) => (score === null ? [] : [score, ...(interval ?? [])])),
  );
  const axis = new Axis(ends.length ? ends : [0]);
  const panels = view.groups.map((group) => panel(group, view, axis, bench));
  const rest = panels.splice(GROUPS_SHOWN);
  const columns = options(
    view.columns.map((column) => [column, column]),
    view.column,
  );
  return html`<div class="controls">
      <div class="select" data-follows><label for="slice-column">${say("slices.column")}</label><select id="slice-column">${columns}</select></div>
      ${view.can_choose_bands ? html`<label class="switch"><input type="checkbox" ${view.bands ? "checked" : ""}> ${say("slices.bands")}</label>` : null}
    </div>
    <div class="panels groups">${panels}</div>
    ${rest.length ? html`<details><summary>${say("slices.more", { count: rest.length })}</summary><div class="panels groups">${rest}</div></details>` : null}
    <p class="note">${say("slices.note", { metric: bench.scoring.view?.names.syllable })}</p>`;
}

/** @param {Group} group @param {Slices} view @param {Axis} axis @param {Bench} bench */
function panel({ value, name, rows, winner, systems }, { column, bands }, axis, bench) {
  const names = bench.reading.view?.systems ?? [];
  const lines = systems.map(
    (system, at) =>
      html`<li ${colour(at)} ${system.leads ? "data-leads" : ""}>${systemLabel(at, names[at])}
        <span class="score"><strong>${scoreText(system.score, bench.settings.values.metric)}</strong></span>${range(system, axis)}</li>`,
  );
  const sought = seeks({ kind: "group", key: [column, bands, value] }, `${column}: ${name}`);
  return html`<div class="panel">
    <h3><bdi lang="vi">${name}</bdi> <button class="link-button" ${sought}>${say("slices.rows", { count: whole(rows) })}</button></h3>
    <ol>${lines}</ol>${axis.labels()}
    ${winner ? html`<p class="note">${say("slices.winner", { winner })}</p>` : null}
  </div>`;
}

/** @param {GroupScore} system @param {Axis} axis */
function range({ score, interval }, axis) {
  return score === null ? null : axis.range(score, interval ?? [score, score]);
}
