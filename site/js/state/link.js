// Figures' values as a URL fragment. docs/storage.md describes the format.

/** @import { FigureData, Value, Values } from "../page-data.js" */

/**
 * @typedef {object} Link
 * @property {Record<string, Values>} values By figure.
 * @property {string} [target] The figure to scroll to.
 * @property {boolean} [alone] Whether that figure is all that the page shows.
 */

export const LINK_VERSION = "1";

/** @param {Link} link */
export function encodeLink({ values, target, alone }) {
  const fields = new URLSearchParams(target ? { hinh: target } : {});
  if (alone) fields.set("rieng", "1");
  for (const [figure, own] of Object.entries(values)) {
    for (const [key, value] of Object.entries(own)) fields.set(`${figure}.${key}`, asText(value));
  }
  // The version goes last, so that a link cut short anywhere is known to be.
  fields.set("v", LINK_VERSION);
  return `#${fields}`;
}

/**
 * Reads all of a fragment that is sound.
 * @param {string} fragment
 * @param {FigureData[]} figures
 * @returns {Link & {fault?: "damaged" | "newer"}}
 */
export function decodeLink(fragment, figures) {
  if (!fragment) return { values: {} };
  const parts = fragment.replace(/^#/, "").split("&").map(decodeField);
  const { v: version, hinh, rieng, ...fields } = Object.fromEntries(parts.filter((f) => !!f));
  if (Number(version) > Number(LINK_VERSION)) return { values: {}, fault: "newer" };
  const { values, sound } = readFields(fields, figures);
  const whole = sound && version === LINK_VERSION && !parts.includes(null);
  return { values, target: hinh, alone: rieng === "1", fault: whole ? undefined : "damaged" };
}

/**
 * @param {Record<string, string>} fields Named `FIGURE.KEY`, or `KEY` for several figures.
 * @param {FigureData[]} figures
 */
export function readFields(fields, figures) {
  /** @type {Record<string, Values>} */
  const values = {};
  let sound = true;
  for (const [name, text] of Object.entries(fields)) {
    const key = name.slice(name.indexOf(".") + 1);
    const addressees = figuresNamed(name, key, figures);
    sound &&= addressees.length > 0;
    for (const { id, defaults, choices } of addressees) {
      const value = parseLike(defaults[key], text);
      if (value === undefined || choices[key]?.map(asText).includes(asText(value)) === false)
        sound = false;
      else values[id] = { ...values[id], [key]: value };
    }
  }
  return { values, sound };
}

/** @param {string} name @param {string} key @param {FigureData[]} figures */
function figuresNamed(name, key, figures) {
  const holders = figures.filter(({ defaults }) => Object.hasOwn(defaults, key));
  if (name !== key) return holders.filter(({ id }) => name === `${id}.${key}`);
  const sharers = holders.filter(({ shares }) => shares.includes(key));
  return sharers.length ? sharers : holders;
}

/**
 * URLSearchParams would hide a broken escape behind U+FFFD.
 * @param {string} field
 * @returns {[string, string] | null}
 */
function decodeField(field) {
  const equals = field.indexOf("=");
  const decode = (/** @type {string} */ text) => decodeURIComponent(text.replaceAll("+", " "));
  try {
    return equals < 0 ? null : [decode(field.slice(0, equals)), decode(field.slice(equals + 1))];
  } catch {
    return null;
  }
}

/** @param {Value} value */
export function asText(value) {
  return Array.isArray(value) ? value.join("\n") : String(value);
}

/**
 * @param {Value} example
 * @param {string} text
 * @returns {Value | undefined} A value of the example's type, if the text is one.
 */
export function parseLike(example, text) {
  if (Array.isArray(example)) return text ? text.split("\n") : [];
  if (typeof example === "number") return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
  if (typeof example === "boolean")
    return /^(true|false)$/.test(text) ? text === "true" : undefined;
  return text;
}
