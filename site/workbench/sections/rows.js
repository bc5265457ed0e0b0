// The rows, a page at a time, with the systems side by side.
import { ALIGNMENT_LEGEND, alignment } from "../../js/ui/alignment.js";
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { METRICS } from "../model/metrics.js";
import { all, awaited, byId, control, markStale, on, onClick, options } from "./dom.js";
import { confusionLabel } from "./errors.js";
import { openInLesson } from "./lesson.js";
import { scoreText, systemLabel } from "./systems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Answer, Attempt, Entry, Rows } from "../model/types.js"
 */

const TYPING_PAUSE_MILLISECONDS = 200;

/** @param {Bench} bench */
export function startRows(bench) {
  const root = byId("rows");
  bindQuery(bench);
  /** @param {Partial<import("../model/types.js").Query>} changes */
  const move = (changes) => {
    bench.ask(changes);
    byId("rows-found").focus({ preventScroll: true });
    byId("rows-found").scrollIntoView({ block: "nearest" });
  };
  onClick(root, "[data-ask]", ({ dataset }) => move(JSON.parse(dataset.ask)));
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
    if (!view) return;
    const attempts = view.entries.flatMap((entry) => entry.systems);
    for (const [at, pairs] of all(".alignment", root).entries()) {
      for (const [position, pair] of [...pairs.children].entries()) {
        pair.toggleAttribute("data-marked", attempts[at].marks.includes(position));
      }
    }
    const page = control("page");
    if (page && page !== document.activeElement) page.value = String(view.page);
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
    if (name === "error_class") bench.ask({ sought: value ? { error_class: value } : null });
    else bench.ask({ [name]: value });
  });
}

/** @param {Bench} bench */
function showQuery({ query, errors, scoring, systems }) {
  if (errors.view) {
    patch(
      byId("error_class"),
      html`${options([["", "Tất cả"], ...Object.entries(errors.view.classes)])}`,
    );
  }
  if (document.activeElement !== control("search")) control("search").value = query.search;
  control("error_class").value = query.sought?.error_class ?? "";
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
  const { sought, search, row } = bench.query;
  const noun = view.within === null ? "dòng" : "đoạn";
  const count = view.found === view.total ? "" : `${whole(view.found)} trong `;
  const entries = view.entries.map((entry, at) => item(entry, at, view, bench));
  return html`<div class="row-heading">
      <p id="rows-found" tabindex="-1" role="status"><strong>${count}${whole(view.total)} ${noun}</strong>
        ${row === null || view.within === null ? null : html`của dòng <bdi>${view.within}</bdi>`}
        ${sought?.confusion ? html`có lỗi ${confusionLabel(sought.confusion)}` : null}</p>
      ${sought || search ? html`<button class="link-button" ${asks({ sought: null, search: "" })}>Bỏ lọc</button>` : null}
      ${row === null ? null : html`<button class="link-button" ${asks({ row: null })}>Về danh sách dòng</button>`}
    </div>
    ${view.found ? ALIGNMENT_LEGEND : html`<p class="callout">Không có ${noun} nào khớp.</p>`}
    <ol class="entries">${entries}</ol>
    ${view.pages > 1 ? pager(view) : null}`;
}

/** @param {Entry} entry @param {number} at @param {Rows} view @param {Bench} bench */
function item(entry, at, view, { reading, scoring }) {
  const title =
    entry.id === undefined ? (entry.time ?? `Đoạn ${entry.passage}`) : `Dòng ${entry.id}`;
  const partial = entry.systems.some((attempt) => attempt.whole === false);
  const attempts = entry.systems.map((attempt, place) => {
    const system = view.systems[place];
    const name = reading.view?.systems[system] ?? "";
    return html`<div class="attempt">
      <div class="attempt-heading">
        <p>${systemLabel(system, name)} <span class="note">${scoring.view && tally(attempt, scoring.view, view.unit)}</span></p>
        <button type="button" class="link-button" data-lesson="[${at},${place}]"
          aria-label="Mở trong bài học: ${title}, ${name}">Mở trong bài học</button>
      </div>
      ${alignment(attempt, { unit: view.unit })}
    </div>`;
  });
  return html`<li>
    <h3>${entry.time ? html`<time>${title}</time>` : html`<bdi>${title}</bdi>`}</h3>
    <div class="attempts">${attempts}</div>
    ${partial ? html`<p class="note">Dòng này dài nên chỉ hiện một đoạn. <button class="link-button" ${asks({ row: entry.row })}>Xem từng đoạn</button></p>` : null}
  </li>`;
}

/** @param {Attempt} attempt @param {Answer} answer @param {Rows["unit"]} unit */
function tally({ errors, score }, { metric, names }, unit) {
  const count =
    METRICS[metric].task === "speech" ? `${whole(errors)} lỗi` : `${whole(errors)} chỗ khác`;
  return score === undefined ? count : `${count}, ${names[unit]} ${scoreText(score, metric)}`;
}

/** @param {Rows} view */
function pager({ page, pages }) {
  return html`<div class="row-pager" role="group" aria-label="Chuyển trang">
    <button class="button arrow back" aria-label="Trang trước" aria-disabled="${page === 1}" ${asks({ page: page - 1 })}></button>
    <label>Trang <input type="text" id="page" inputmode="numeric" size="5" maxlength="7" autocomplete="off"> / ${whole(pages)}</label>
    <button class="button arrow forward" aria-label="Trang sau" aria-disabled="${page === pages}" ${asks({ page: page + 1 })}></button>
  </div>`;
}

/** @param {Partial<import("../model/types.js").Query>} changes */
function asks(changes) {
  return html`type="button" data-ask="${JSON.stringify(changes)}"`;
}
