// Lets the reader say which sheet to score, and what each of its columns is.
import { html } from "../../js/ui/html.js";
import { all, on, onClick, options } from "./dom.js";

/**
 * @import { Reading } from "../model/types.js"
 * @typedef {{number: number, name: string, role: string | null, samples: string[]}} Column
 * @typedef {{name: string | null, header: boolean, columns: Column[]}} Sheet
 *
 * @typedef {object} Table The details of a question about a table, or of a note on one.
 * @property {Sheet[]} sheets
 * @property {string} wanted "reference", "hypothesis" or "both".
 * @property {string | null} [sheet]
 * @property {string | null} [id]
 * @property {string[]} [references]
 * @property {string[]} [hypotheses]
 */

/** @type {Record<string, string>} */
const ROLES = { "": "Không dùng", reference: "Tham chiếu", hypothesis: "Bản máy", id: "Mã dòng" };
// A longer header arrives cut short.
const LONGEST_NAME = 99;

/** @param {Record<string, any>} details */
export function picker(details) {
  const table = /** @type {Table} */ (details);
  const { sheets, wanted } = table;
  const open = sheets.find((sheet) => sheet.name === table.sheet);
  const buttons = sheets.map(
    (sheet) =>
      html`<button type="button" data-sheet="${JSON.stringify(sheetChoice(sheet.name, wanted))}" aria-pressed="${sheet === open}">${sheet.name}</button>`,
  );
  return html`<div class="picker stack">
    ${sheets.length > 1 || !open ? html`<div class="presets" role="group" aria-label="Trang tính">${buttons}</div>` : null}
    ${open && columnForm(open, table)}
  </div>`;
}

/** Another sheet has other columns. @param {string | null} name @param {string} wanted */
function sheetChoice(name, wanted) {
  if (wanted === "hypothesis") return { hypothesis_sheet: name, hypothesis_columns: [] };
  const columns = wanted === "both" ? { hypothesis_columns: [] } : {};
  return { sheet: name, reference_columns: [], id_column: null, ...columns };
}

/** @param {Sheet} sheet @param {Table} table */
function columnForm({ header, columns }, table) {
  const { wanted } = table;
  const roles = Object.entries(ROLES).filter(
    ([role]) => wanted === "both" || ["", "id", wanted].includes(role),
  );
  const items = columns.map((column) => {
    const { number, name, samples } = column;
    const nameable =
      name &&
      name.length <= LONGEST_NAME &&
      columns.filter((other) => other.name === name).length === 1;
    const role = roleOf(column, header, table);
    return html`<li><label>
      <span><b>${name || `Cột ${number}`}</b> <span class="note">${samples.filter(Boolean).join(" · ")}</span></span>
      <select data-number="${number}" data-name="${nameable ? name : number}" data-was="${role}" autocomplete="off">${options(roles, role)}</select>
    </label></li>`;
  });
  // Guessing would either score a header or drop a row.
  const firstRow = html`<fieldset><legend>Hàng đầu tiên, in đậm ở trên, là</legend>
    <label class="switch"><input type="radio" name="first-row" value="header"> tên các cột</label>
    <label class="switch"><input type="radio" name="first-row" value="data"> dữ liệu, cũng cần chấm</label>
  </fieldset>`;
  return html`<form class="stack" data-wanted="${wanted}">
    <ul class="columns">${items}</ul>
    ${header ? null : firstRow}
    <p class="field-problem" role="alert"></p>
    <p><button class="button primary">Dùng các cột này</button></p>
  </form>`;
}

/** What a column is used as, or else seems to be. @param {Column} column @param {boolean} header @param {Table} table */
function roleOf({ name, number, role }, header, { id, references, hypotheses }) {
  const key = (header && name) || String(number);
  if (!references || !hypotheses) return role && role in ROLES ? role : "";
  if (references.includes(key)) return "reference";
  return hypotheses.includes(key) ? "hypothesis" : id === key ? "id" : "";
}

/** @param {HTMLElement} root @param {(changes: Reading) => void} choose */
export function bindPickers(root, choose) {
  onClick(root, "[data-sheet]", ({ dataset }) => choose(JSON.parse(dataset.sheet)));
  on(root, "submit", "form[data-wanted]", (form, event) => {
    event.preventDefault();
    const { changes, fault } = chosen(form);
    all(".field-problem", form)[0].textContent = fault ?? "";
    if (!fault) choose(changes);
  });
}

/** @param {HTMLFormElement} form @returns {{changes: Reading, fault?: string}} */
function chosen(form) {
  const selects = [...form.querySelectorAll("select")];
  const firstRow = form.querySelector("fieldset") ? new FormData(form).get("first-row") : "header";
  const having = (/** @type {string} */ role) => selects.filter((select) => select.value === role);
  const key = (/** @type {HTMLElement} */ { dataset }) =>
    `${firstRow === "header" ? dataset.name : dataset.number}`;
  /** @type {Reading} */
  const changes = {};
  for (const role of ["reference", "hypothesis"]) {
    if (form.dataset.wanted !== "both" && form.dataset.wanted !== role) continue;
    if (!having(role).length)
      return { changes, fault: `Hãy chọn ít nhất một cột ${ROLES[role].toLowerCase()}.` };
    changes[`${role}_columns`] = having(role).map(key);
  }
  const [id, ...otherIds] = having("id");
  if (otherIds.length) return { changes, fault: "Chỉ chọn được một cột mã dòng." };
  if (!firstRow) return { changes, fault: "Hãy cho biết hàng đầu tiên là tên cột hay dữ liệu." };
  // A named id column is asked of every file, so one that was recognised stays unnamed.
  if (id?.dataset.was !== "id") changes.id_column = id ? key(id) : null;
  return { changes };
}
