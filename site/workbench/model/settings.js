// How to score. It is remembered between visits; docs/workbench.md gives the format.
import { StoredRecord } from "../../js/state/storage.js";

const DEFAULTS = {
  metric: "wer",
  like_peer: false,
  segmenter: "trained",
  max_order: 4,
  smoothing: "none",
  word_order: 0,
  words: "",
  equivalents: "",
  // Speech and translation each keep their own steps.
  speech_steps: ["tones", "case", "punctuation"],
  translation_steps: ["tones"],
};

/** @typedef {typeof DEFAULTS} Values */

export const SWITCHES = ["tones", "case", "punctuation", "iy", "numbers", "fillers"];

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  metric: ["wer", "bleu", "chrf"],
  segmenter: ["trained", "dictionary", "underscores"],
  max_order: [1, 2, 3, 4, 5, 6],
  smoothing: ["none", "add-one", "exp"],
  word_order: [0, 2],
};

/** @param {any} data @returns {Values} */
function parse(data = {}) {
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const value = data[key] ?? usual;
    const sound = Array.isArray(usual)
      ? value.every((/** @type {string} */ step) => SWITCHES.includes(step))
      : typeof value === typeof usual && CHOICES[key]?.includes(value) !== false;
    if (!sound) throw new TypeError(`${key} is damaged.`);
    return [key, value];
  });
  return Object.fromEntries(entries);
}

export class Settings {
  #record = new StoredRecord({
    name: "workbench",
    version: 1,
    parse,
  });
  values = { ...this.#record.read() };

  /** @param {Partial<Values>} changes */
  set(changes) {
    Object.assign(this.values, changes);
    this.#record.update((stored) => Object.assign(stored, changes));
  }

  /** The reader's own lists took work to write, so they stay. */
  reset() {
    const { metric, words, equivalents } = this.values;
    this.set({ ...DEFAULTS, metric, words, equivalents });
  }

  get #stepsKey() {
    return this.values.metric === "wer" ? "speech_steps" : "translation_steps";
  }

  get steps() {
    return this.values[this.#stepsKey];
  }

  /** @param {string} step @param {boolean} on */
  switchStep(step, on) {
    const steps = SWITCHES.filter((each) => (each === step ? on : this.steps.includes(each)));
    this.set({ [this.#stepsKey]: steps });
  }

  /** @returns {Record<string, unknown>} Those that bear on the metric, for `scores.score`. */
  get arguments() {
    const { metric, like_peer, segmenter, max_order, smoothing, word_order, words, equivalents } =
      this.values;
    const variant = metric === "chrf" ? { word_order } : {};
    if (like_peer) return { metric, like_peer, ...variant };
    return {
      metric,
      segmenter,
      equivalents,
      words: segmenter === "underscores" ? "" : words,
      ...variant,
      ...(metric === "bleu" ? { max_order, smoothing } : {}),
      ...Object.fromEntries(SWITCHES.map((step) => [step, this.steps.includes(step)])),
    };
  }

  /** The keys that bear on the score and are not at their defaults. */
  get changed() {
    const usual = /** @type {Record<string, unknown>} */ (DEFAULTS);
    const keys = Object.entries(this.arguments)
      .filter(([key, value]) => key !== "metric" && key in usual && value !== usual[key])
      .map(([key]) => key);
    const usualSteps = this.values.like_peer || `${this.steps}` === `${usual[this.#stepsKey]}`;
    return usualSteps ? keys : [...keys, "steps"];
  }
}
