// How the input was read and paired, or why it could not be, and the ways to read it otherwise.
import { html } from "../../js/ui/html.js";
import { patch } from "../../js/ui/patch.js";
import { byId, draw, on, onClick, options } from "./dom.js";
import { FORMATS, noteText, WARNINGS } from "./notes.js";
import { bindPickers, picker } from "./picker.js";
import { problem } from "./problems.js";

/**
 * @import { Bench } from "../model/bench.js"
 * @import { Note, Preview, Reading, Source } from "../model/types.js"
 */

const AS_A_TABLE = ["choose_sheet", "choose_columns", "ragged_row", "unbalanced_quote"];
const TABLE_NAME = /\.(csv|tsv|xls[xm]|jsonl?|ndjson)$/i;

const SWITCHES = {
  missing_as_empty: "Chấm dòng thiếu bản máy như dòng trống",
  ignore_extra: "Bỏ qua dòng không có tham chiếu",
  document: "Chấm mỗi tệp như một văn bản liền",
};

/** @param {Bench} bench */
export function startPreview(bench) {
  const card = byId("du-lieu");
  const choose = (/** @type {Reading} */ changes) => bench.choose({ ...bench.choices, ...changes });
  /** The button that was pressed is about to go. @param {() => void} action */
  const andRefocus = (action) => {
    action();
    byId("preview").querySelector("summary")?.focus();
  };
  onClick(card, "[data-choose]", ({ dataset }) =>
    andRefocus(() => choose(JSON.parse(dataset.choose))),
  );
  onClick(card, "[data-resume]", () => andRefocus(() => bench.resume()));
  onClick(card, "[data-recognise]", () => bench.choose({}));
  on(card, "change", "[data-choice]", ({ dataset, type, checked, value }) => {
    choose({ [dataset.choice]: type === "checkbox" ? checked : value || null });
  });
  bindPickers(card, (changes) => andRefocus(() => choose(changes)));

  return () => {
    const { view, error, state } = bench.reading;
    const warnings = view?.notes.filter((note) => WARNINGS.includes(note.code)) ?? [];

    const waiting = state === "idle" && bench.sources.some((source) => source.text !== "");
    patch(
      byId("problem"),
      html`${error && refusal(error, bench.sources)}
        ${waiting ? html`<p class="callout" role="status">Đã có bản máy. Hãy thêm tham chiếu để bắt đầu chấm. Nếu đây là một bảng có cả hai, hãy đưa nó vào ô Tham chiếu.</p>` : null}
        ${warnings.map((note) => html`<p class="warning" role="status">${noteText(note)}</p>`)}`,
    );
    if (error && bench.awaitsAnswer && error.code !== "no_hypothesis") {
      bench.awaitsAnswer = false;
      byId("problem").firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    draw(byId("preview"), state === "idle" ? html`` : howItWasRead(view, bench.choices));
  };
}

/** @param {Note} error @param {Source[]} sources */
function refusal(error, sources) {
  const { code, details } = error;
  const message = html`${problem(error)}${details.sheets && picker(details)}`;
  const [first, ...others] = sources.filter((source) => source.text !== "");
  if (others.length || !AS_A_TABLE.includes(code)) return message;
  // A reference that comes alone is tried as a table, but may only be waiting for its systems.
  if (TABLE_NAME.test(first.name) || first.text?.includes("\t")) {
    return html`${message}<p class="note">Nếu tệp này chỉ có tham chiếu, bạn cứ thêm tệp ở ô Bản máy.</p>`;
  }
  return html`${problem({ code: "no_hypothesis", details })}
    <details><summary>Đây là một bảng có cả bản máy?</summary><div class="stack">${message}</div></details>`;
}

/** @param {Preview | undefined} view @param {Reading} choices */
function howItWasRead(view, choices) {
  const pairing = view?.notes.filter((note) => note.code.startsWith("paired_")) ?? [];
  const rest = view?.notes.filter(
    (note) => !pairing.includes(note) && !WARNINGS.includes(note.code),
  );
  const switches = Object.entries(SWITCHES).map(
    ([name, label]) =>
      html`<label class="switch"><input type="checkbox" data-choice="${name}" autocomplete="off" ${choices[name] ? "checked" : ""}> ${label}</label>`,
  );
  return html`<details>
    <summary>Cách đọc dữ liệu <span class="note">${pairing.map(noteText).join(" ")}</span></summary>
    <div class="stack">
      <div class="stack">${view && table(view)}${rest?.map(described)}</div>
      <div class="select">
        <label for="format">Định dạng</label>
        <select id="format" data-choice="format" data-follows autocomplete="off">
          ${options([["", "Tự nhận dạng"], ...Object.entries(FORMATS)], choices.format ?? "")}
        </select>
      </div>
      <div>${switches}<button type="button" class="link-button" data-recognise>Tự nhận dạng lại từ đầu</button></div>
    </div>
  </details>`;
}

/** @param {Note} note */
function described(note) {
  const { sheets, side, file } = note.details;
  const columns = sheets && picker({ ...note.details, wanted: side });
  return html`<p class="note">${noteText(note)}</p>
    ${columns && html`<details><summary>Chọn lại cột của ${file}</summary>${columns}</details>`}`;
}

/** @param {Preview} view */
function table({ rows, references, systems, preview }) {
  const head = [
    ...references.map((name) => `Tham chiếu: ${name}`),
    ...systems.map((name) => `Bản máy: ${name}`),
  ];
  const lines = preview.map(({ id, texts }) => {
    const cells = texts.map(
      (text) => html`<td>${text.trim() || html`<span class="note">(trống)</span>`}</td>`,
    );
    return html`<tr><th scope="row">${id}</th>${cells}</tr>`;
  });
  return html`<div class="scroller" tabindex="0" role="group" aria-label="Các dòng đã ghép">
    <table class="texts">
      ${rows > preview.length ? html`<caption>Mấy dòng đầu và dòng cuối</caption>` : null}
      <thead><tr><th scope="col">Dòng</th>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table>
  </div>`;
}
