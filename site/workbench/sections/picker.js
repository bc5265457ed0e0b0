// Lets the reader say which sheet to score, and what each of its columns is.
import { html } from "../../js/ui/html.js";
import { setText } from "../../js/ui/quoting.js";
import { say } from "../../js/ui/say.js";
import { all, on, onClick, options } from "./dom.js";

/**
 * @import { Reading } from "../model/types.js"
 * @typedef {{number: number, name: string, role: string | null, samples: string[]}} Column
 * @typedef {{name: string | null, header: boolean, columns: Column[]}} Sheet
 *
 * @typedef {object} Table The details of a question about a table, or of a note on one.
 * @property {string} file
 * @property {Sheet[]} sheets
 * @property {string} wanted "reference", "hypothesis" or "both".
 * @property {string | null} [sheet]
 * @property {string | null} [id]
 * @property {string | null} [source]
 * @property {string[]} [references]
 * @property {string[]} [hypotheses]
 */

const ROLES = ["reference", "hypothesis", "source", "id"];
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
  return html`<div class="picker stack" data-file="${table.file}">
    ${sheets.length > 1 ? html`<div class="presets" role="group" aria-label="${say("picker.sheets")}">${buttons}</div>` : null}
    ${open && columnForm(open, table)}
  </div>`;
}

/** Another sheet has other columns. @param {string | null} name @param {string} wanted */
function sheetChoice(name, wanted) {
  if (wanted === "hypothesis") return { hypothesis_sheet: name, hypothesis_columns: [] };
  const columns = wanted === "both" ? { hypothesis_columns: [] } : {};
  return { sheet: name, reference_columns: [], id_column: null, source_column: null, ...columns };
}

/** @param {Sheet} sheet @param {Table} table */
function columnForm({ header, columns }, table) {
  const { wanted } = table;
  const opposite = { reference: ["hypothesis"], hypothesis: ["reference", "source"] }[wanted] ?? [];
  /** @type {[string, string][]} */
  const roles = ["", ...ROLES.filter((role) => !opposite.includes(role))].map((role) => [
    role,
    say(`role.${role || "none"}`),
  ]);
  const items = columns.map((column) => {
    const { number, name, samples } = column;
    const nameable =
      name &&
      name.length <= LONGEST_NAME &&
      columns.filter((other) => other.name === name).length === 1;
    const role = roleOf(column, header, table);
    return html`<li><label>
      <span><b>${name || say("picker.column", { number })}</b> <span class="note" lang="vi">${samples.filter(Boolean).join(" · ")}</span></span>
      <select data-number="${number}" data-name="${nameable ? name : number}" autocomplete="off">${options(roles, role)}</select>
    </label></li>`;
  });
  // Guessing would either score a header or drop a row.
  const firstRow = html`<fieldset><legend>${say("picker.first_row")}</legend>
    <label class="switch"><input type="radio" name="first-row" value="header"> ${say("picker.header")}</label>
    <label class="switch"><input type="radio" name="first-row" value="data"> ${say("picker.data")}</label>
  </fieldset>`;
  return html`<form class="stack" data-wanted="${wanted}">
    <ul class="columns">${items}</ul>
    ${header ? null : firstRow}
    <p class="field-problem" role="alert"></p>
    <p><button class="button primary">${say("picker.use")}</button></p>
  </form>`;
}

/** What a column is used as, or else seems to be. @param {Column} column @param {boolean} header @param {Table} table */
function roleOf({ name, number, role }, header, { id, source, references, hypotheses }) {
  const key = (header && name) || String(number);
  if (!references || !hypotheses) return role && ROLES.includes(role) ? role : "";
  if (references.includes(key)) return "reference";
  if (hypotheses.includes(key)) return "hypothesis";
  return id === key ? "id" : source === key ? "source" : "";
}

/** @param {HTMLElement} root @param {(changes: Reading, file?: string) => void} choose */
export function bindPickers(root, choose) {
  const fileOf = (/** @type {any} */ part) => part.closest(".picker").dataset.file;
  onClick(root, "[data-sheet]", (button) =>
    choose(JSON.parse(button.dataset.sheet), fileOf(button)),
  );
  on(root, "submit", "form[data-wanted]", (form, event) => {
    event.preventDefault();
    const { changes, fault } = chosen(form);
    setText(all(".field-problem", form)[0], fault ?? "");
    if (!fault) choose(changes, fileOf(form));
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
    if (!having(role).length) return { changes, fault: say(`picker.needs_${role}`) };
    changes[`${role}_columns`] = having(role).map(key);
  }
  for (const role of ["id", "source"]) {
    const [select, ...others] = having(role);
    if (others.length) return { changes, fault: say(`picker.one_${role}`) };
    changes[`${role}_column`] = select ? key(select) : null;
  }
  return firstRow ? { changes } : { changes, fault: say("picker.needs_first_row") };
}
