import { html } from "./html.js";

/** The head of a table. @param {string[]} headings */
export function headingRow(headings) {
  return html`<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>`;
}
