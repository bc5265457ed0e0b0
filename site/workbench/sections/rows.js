// The rows, a page at a time: sorted, searched and filtered.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { say, sayHtml } from "../../js/ui/say.js";
import { all, awaited, byId, control, markStale, on, onClick, options } from "./dom.js";
import { entryItem } from "./entry.js";
import { openInLesson } from "./lesson.js";
import { pager, systemKey } from "./lists.js";
import { systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Query, Rows } from "../model/finding-types.js"
 */

const TYPING_PAUSE_MILLISECONDS = 200;

/** @param {Bench} bench */
export function startRows(bench) {
  const root = byId("rows");
  bindQuery(bench);
  /** @param {Partial<Query>} changes */
  const move = (changes) => {
    bench.ask(changes);
    byId("rows-found")?.focus({ preventScroll: true });
    byId("rows-found")?.scrollIntoView({ block: "nearest" });
  };
  onClick(byId("results"), "[data-sought]", ({ dataset }) => {
    const sought = JSON.parse(dataset.sought);
    const { system } = sought;
    if (system !== undefined && !bench.systems.includes(system))
      bench.showSystems([...bench.systems, system]);
    move({ sought, search: "", row: null });
    byId("tung-dong").scrollIntoView();
  });
  onClick(root, "[data-ask]", ({ dataset }) => move(JSON.parse(dataset.ask)));
  onClick(root, "[data-page]", ({ dataset }) => move({ page: Number(dataset.page) }));
  on(root, "change", "#page", ({ value }) => {
    const page = Math.min(Number.parseInt(value, 10) || 1, bench.rows.view?.pages ?? 1);
    move({ page });
  });
  onClick(root, "[data-lesson]", ({ dataset }) => {
    const [entry, system] = JSON.parse(dataset.lesson);
    const attempt = bench.rows.view?.entries[entry].systems[system];
    if (attempt) openInLesson(bench.settings.values.metric, attempt.texts);
  });

  return () => {
    const { view } = bench.rows;
    showQuery(bench);
    markStale(root, bench.rows);
    patch(root, view ? list(view, bench) : awaited(bench.rows));
    const page = control("page");
    if (view && page && page !== document.activeElement) page.value = String(view.page);
  };
}

/** @param {Bench} bench */
function bindQuery(bench) {
  const form = byId("row-query");
  /** @type {ReturnType<typeof setTimeout>} */
  let typing;
  const search = () => {
    clearTimeout(typing);
    const { value } = control("search");
    if (value !== bench.query.search) bench.ask({ search: value });
  };
  form.onsubmit = (event) => event.preventDefault();
  control("search").onchange = search;
  control("search").oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_PAUSE_MILLISECONDS);
  };
  on(form, "change", "select", ({ name, value }) => {
    if (name !== "error_class") bench.ask({ [name]: value });
    else bench.ask({ sought: value ? { kind: "class", key: [value] } : null });
  });
}

/** @param {Bench} bench */
function showQuery({ query, findings, scoring, systems }) {
  const classes = findings.errors.view?.classes.map(({ name, label }) => [name, label]) ?? [];
  const choices = /** @type {[string, string][]} */ ([["", say("rows.all")], ...classes]);
  patch(byId("error_class"), html`${options(choices)}`);
  if (document.activeElement !== control("search")) control("search").value = query.search;
  control("error_class").value = query.sought?.kind === "class" ? query.sought.key[0] : "";
  control("order").value = query.order;
  control("unit").value = query.unit;
  for (const option of all("#unit option")) {
    const unit = /** @type {HTMLOptionElement} */ (option).value;
    option.toggleAttribute("disabled", !(unit in (scoring.view?.names ?? {})));
  }
  all('#order [value="gap"]')[0].toggleAttribute("disabled", systems.length < 2);
}

/** @param {Rows} view @param {Bench} bench */
function list(view, bench) {
  const entries = view.entries.map((entry, at) => entryItem({ entry, view, bench }, at));
  const field = html`<label>${say("pager.page")} <input type="text" id="page" inputmode="numeric" size="5" maxlength="7" autocomplete="off"></label>`;
  return html`${heading(view, bench)}
    ${view.found ? guide(view, bench) : html`<p class="callout">${say("rows.no_match")}</p>`}
    <ol class="entries" ${view.systems.length > 1 ? "" : "data-alone"}>${entries}</ol>
    ${pager(view, field)}`;
}

/** @param {Rows} view @param {Bench} bench */
function heading({ found, total, within }, { query: { sought, search, row }, reading }) {
  const all = say(within === null ? "rows.rows" : "rows.passage_count", { count: whole(total) });
  const count = found === total ? all : say("rows.some", { found: whole(found), all });
  const system = sought?.system;
  /** @param {Partial<Query>} changes @param {string} key */
  const link = (changes, key) =>
    html`<button type="button" class="link-button" data-ask="${JSON.stringify(changes)}">${say(key)}</button>`;
  return html`<div class="row-heading">
    <p id="rows-found" tabindex="-1" role="status"><strong>${count}</strong>
      ${row === null || within === null ? null : sayHtml("rows.within", { id: within })}
      ${sought?.label ? html`· ${sought.label}` : null}
      ${system === undefined ? null : html`· ${systemLabel(system, reading.view?.systems[system] ?? "")}`}</p>
    ${sought || search ? link({ sought: null, search: "" }, "rows.unfilter") : null}
    ${row === null ? null : link({ row: null }, "rows.back")}
  </div>`;
}

/** How to read the rows, and a bar that stays in view above them. @param {Rows} view @param {Bench} bench */
function guide({ systems, entries }, { reading }) {
  const arrow = (/** @type {string} */ way, /** @type {number} */ by) =>
    html`<button type="button" class="button arrow ${way}" data-step-by="${by}" aria-label="${say(`rows.error_${way}`)}" title="${say(`rows.error_${way}`)}"></button>`;
  return html`<p class="note">${sayHtml(entries[0].lineups ? "rows.speech_guide" : "rows.translation_guide")} ${say("rows.controls_guide")}</p>
    <div class="row-bar">${systemKey(systems, reading.view?.systems ?? [])}${arrow("back", -1)}${arrow("forward", 1)}</div>`;
}
