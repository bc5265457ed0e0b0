// A student's work as one file. docs/storage.md describes the format.
import { PROGRESS_VERSION, parseProgress } from "./progress.js";

/** @typedef {{name: string, savedAt: Date, progress: import("./progress.js").Progress}} HandIn */

const FORMAT = "amtiet-hand-in";
const VERSION = 1;
// All that a browser's storage holds is less.
const MOST_BYTES = 10_000_000;
const MOST_NAME_CHARACTERS = 200;

/** Its message is the end of a key under `hand_in.` in the text. */
export class HandInError extends Error {}

/** @param {string} name @param {HandIn["progress"]} data */
export function writeHandIn(name, data) {
  const progress = { version: PROGRESS_VERSION, data };
  const file = { format: FORMAT, version: VERSION, name, saved_at: new Date(), progress };
  return JSON.stringify(file, null, 1);
}

/** @param {Blob} file @returns {Promise<HandIn>} */
export async function readHandIn(file) {
  if (file.size > MOST_BYTES) throw new HandInError("other");
  const text = await file.text().catch(() => {
    throw new HandInError("unreadable");
  });
  if (!text.includes(`"${FORMAT}"`)) throw new HandInError("other");
  try {
    return parse(JSON.parse(text, refuseInherited));
  } catch (error) {
    throw error instanceof HandInError ? error : new HandInError("damaged");
  }
}

/** @param {any} file */
function parse({ format, version, name, saved_at: saved, progress }) {
  if (version > VERSION || progress.version > PROGRESS_VERSION) throw new HandInError("newer");
  const savedAt = new Date(saved);
  const known = format === FORMAT && version === VERSION && progress.version >= 1;
  if (!known || !progress.data || Number.isNaN(savedAt.getTime())) throw new TypeError();
  return {
    name: name.normalize().trim().slice(0, MOST_NAME_CHARACTERS),
    savedAt,
    progress: parseProgress(progress.data, progress.version),
  };
}

/** Keys become property names, and none of ours is one that objects inherit.
 * @param {string} key @param {unknown} value */
function refuseInherited(key, value) {
  if (key in Object.prototype) throw new TypeError();
  return value;
}

/** @param {Date | number} time */
export function localTime(time) {
  const { lang } = document.documentElement;
  return new Date(time).toLocaleString(lang, { dateStyle: "short", timeStyle: "short" });
}
