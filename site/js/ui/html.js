// Markup in which every interpolated value is escaped, unless it is markup itself.

export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

/** @typedef {Markup | string | number | boolean | null | undefined} Part */

/**
 * Attribute values must be in double quotes. Null and undefined write nothing.
 * @param {TemplateStringsArray} strings
 * @param {...(Part | Part[])} values
 */
export function html(strings, ...values) {
  let text = strings[0];
  for (let index = 0; index < values.length; index++) {
    text += write(values[index]) + strings[index + 1];
  }
  return new Markup(text);
}

/** @param {Part | Part[]} value @returns {string} */
function write(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(write).join("");
  return String(value ?? "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * Attributes for a button that changes its figure's state.
 * @param {import("../page-data.js").Values} changes
 */
export function setsOnClick(changes) {
  return html`type="button" data-set="${JSON.stringify(changes)}"`;
}
