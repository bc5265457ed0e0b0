// What the reader decided about the doubtful places of the reference.
import { Job } from "./job.js";

/** @import { Correction, Place, ReferenceFile, Suspects } from "./finding-types.js" */

export class Review {
  /**
   * Each names the text that it corrects, so it outlasts a change of files and fits no other text.
   * @type {Correction[]}
   */
  corrections = [];
  /** Whether the corrections exist nowhere else. */
  unsaved = false;
  /** @type {Set<string>} */
  #kept = new Set();
  /** @type {string[]} */
  #rules = [];
  #bench;

  /** @param {import("./bench.js").Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    /** @type {Job<Suspects>} */
    this.job = new Job(bench.changed);
    /** @type {Job<ReferenceFile>} */
    this.saving = new Job(bench.changed);
    this.jobs = [this.job, this.saving];
  }

  /** All that the reader decided, as data for another tab. */
  get decisions() {
    const { corrections, unsaved } = this;
    return { corrections, unsaved, kept: this.#kept, rules: this.#rules };
  }

  set decisions({ kept, rules, ...rest }) {
    Object.assign(this, rest);
    this.#kept = kept;
    this.#rules = rules;
  }

  /** The equivalents that were made here, and are still among the settings. */
  get rules() {
    const lines = this.#bench.settings.values.equivalents.split("\n");
    return this.#rules.filter((rule) => lines.includes(rule));
  }

  /** @param {Correction} correction Whether it is part of the present score. */
  applies({ edit }) {
    return !!this.job.view?.applied.some((each) => `${each}` === `${edit}`);
  }

  /** @param {number} page */
  turnTo(page) {
    this.#bench.work(this.job, "review.view", { page });
  }

  /** @param {Place} place */
  isKept(place) {
    return this.#kept.has(keyOf(place));
  }

  /** @param {Place} place */
  toggleKept(place) {
    if (!this.#kept.delete(keyOf(place))) this.#kept.add(keyOf(place));
    this.#bench.changed();
  }

  /** @param {Place} place @param {string} typed */
  correct({ row, check, span, id, time, reference }, typed) {
    if (!span) return;
    const edit = /** @type {Correction["edit"]} */ ([row, check, ...span, typed.trim()]);
    this.#setCorrections([...this.corrections, { edit, id, time, was: reference }]);
  }

  /** @param {number} at */
  undo(at) {
    this.#setCorrections(this.corrections.filter((_, index) => index !== at));
  }

  /** @param {string} rule */
  equate(rule) {
    this.#rules = [...new Set([...this.#rules, rule])];
    this.#setRules((lines) => [...lines, rule]);
  }

  /** @param {string} rule */
  separate(rule) {
    this.#setRules((lines) => lines.filter((line) => line !== rule));
  }

  /** @param {(file: ReferenceFile) => void} save */
  download(save) {
    this.#bench.work(this.saving, "review.reference_file", {}, (file) => {
      save(file);
      this.unsaved = !this.corrections.every((correction) => this.applies(correction));
      this.saving.clear();
      this.#bench.changed();
    });
  }

  /** @param {Correction[]} corrections */
  #setCorrections(corrections) {
    this.corrections = corrections;
    this.unsaved = corrections.length > 0;
    this.#bench.score();
  }

  /** @param {(lines: string[]) => string[]} change */
  #setRules(change) {
    const { settings } = this.#bench;
    const typed = settings.values.equivalents.trimEnd();
    settings.set({ equivalents: change(typed ? typed.split("\n") : []).join("\n") });
    this.#bench.score();
  }
}

/** @param {Place} place */
export function keyOf({ row, check, span }) {
  return `${row},${check},${span}`;
}
