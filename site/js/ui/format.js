// How the site writes numbers, and what it calls the units.
import { capitalised, say } from "./say.js";

/** @typedef {"syllable" | "word" | "char"} Unit */

/** @type {Unit[]} */
export const UNITS = ["syllable", "word", "char"];

/** @param {string} unit */
export function unitName(unit) {
  return capitalised(say(`unit.${unit}`));
}

/** @param {string} step A step of normalisation. */
export function stepName(step) {
  return capitalised(say(`step.${step}`));
}

/** @param {number} value @param {number} [places] */
export function fixed(value, places = 2) {
  const text = value.toFixed(places);
  return Number(text) === 0 ? text.replace("-", "") : text.replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return (Number(value.toFixed(2)) > 0 ? "+" : "") + fixed(value);
}

/** @param {number | null} value Null is a rate with no reference token. */
export function percent(value) {
  return value === null ? say("undefined") : `${fixed(value)}%`;
}

/** @param {number} value */
export function ratio(value) {
  return fixed(value, 4);
}

/**
 * In Vietnamese a space parts the thousands, since the point is the decimal mark here.
 * @param {number} value
 */
export function whole(value) {
  return value.toLocaleString("en").replaceAll(",", say("thousands"));
}
