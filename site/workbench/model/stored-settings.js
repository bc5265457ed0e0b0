// The settings as they are kept between visits. docs/workbench.md gives the format.
import { StoredRecord } from "../../js/state/storage.js";
import { METRICS, OPTIONS, SWITCHES } from "./metrics.js";

/** @typedef {Record<string, import("./metrics.js").Choice>} Choices */

/** Options and steps hold only what the reader chose, so the rest follow the defaults. */
export function defaults() {
  return {
    metric: Object.keys(METRICS)[0],
    /** @type {string[]} */
    also: [],
    like_peer: false,
    segmenter: "trained",
    words: "",
    equivalents: "",
    /** @type {Choices} */
    options: {},
    /** @type {Choices} */
    peer_options: {},
    /** @type {Choices} */
    speech: {},
    /** @type {Choices} */
    translation: {},
  };
}

/** @typedef {ReturnType<typeof defaults>} Values */

const STEPS_OF_VERSION_1 = ["tones", "case", "punctuation", "iy", "numbers", "fillers"];

/** @param {any} data */
function fromVersion1({
  speech_steps,
  translation_steps,
  max_order,
  smoothing,
  word_order,
  ...rest
}) {
  const switched = (/** @type {string[] | undefined} */ listed) =>
    listed &&
    Object.fromEntries(
      [...STEPS_OF_VERSION_1, ...listed].map((step) => [step, listed.includes(step)]),
    );
  const given = (/** @type {object} */ options) =>
    Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return {
    ...rest,
    speech: switched(speech_steps),
    translation: switched(translation_steps),
    options: given({ max_order, smoothing, word_order }),
    peer_options: given({ word_order }),
  };
}

const isMetric = (/** @type {string} */ name) => Object.hasOwn(METRICS, name);
const areOptions = (/** @type {Choices} */ chosen) =>
  Object.entries(chosen).every(([name, value]) =>
    OPTIONS[name].choices.some(([choice]) => choice === value),
  );
const areSteps = (/** @type {Choices} */ chosen) =>
  Object.entries(chosen).every(([step, on]) => SWITCHES.includes(step) && typeof on === "boolean");

/** @type {Record<string, (value: any) => boolean>} */
const CHECKS = {
  metric: isMetric,
  also: (names) => names.every(isMetric),
  segmenter: (name) => ["trained", "dictionary", "underscores"].includes(name),
  options: areOptions,
  peer_options: areOptions,
  speech: areSteps,
  translation: areSteps,
};

/** @param {any} stored @param {number} [version] @returns {Values} */
function parse(stored = {}, version = 2) {
  const data = version === 1 ? fromVersion1(stored) : stored;
  const entries = Object.entries(defaults()).map(([key, usual]) => {
    const value = data[key] ?? usual;
    if (typeof value !== typeof usual || CHECKS[key]?.(value) === false) {
      throw new TypeError(`${key} is damaged.`);
    }
    return [key, value];
  });
  return Object.fromEntries(entries);
}

export const storedSettings = new StoredRecord({ name: "workbench", version: 2, parse });
