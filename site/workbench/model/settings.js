// How to score: what the reader chose, over each metric's defaults.
import { METRICS, OPTIONS, SWITCHES } from "./metrics.js";
import { defaults, storedSettings } from "./stored-settings.js";

/** @import { Choices, Values } from "./stored-settings.js" */

export class Settings {
  values = { ...storedSettings.read() };

  /** @param {Partial<Values>} changes */
  set(changes) {
    Object.assign(this.values, changes);
    storedSettings.update((stored) => Object.assign(stored, changes));
  }

  /** The reader's own lists took work to write, so they stay. */
  reset() {
    const { metric, words, equivalents } = this.values;
    this.set({ ...defaults(), metric, words, equivalents });
  }

  get metric() {
    return METRICS[this.values.metric];
  }

  get likePeer() {
    return this.values.like_peer && this.metric.peer !== null;
  }

  /** The metrics that can stand in one table with the chosen one. */
  get companions() {
    const { task, peer } = this.metric;
    return Object.keys(METRICS).filter((name) => {
      const other = METRICS[name];
      return (
        other !== this.metric && other.task === task && (!this.likePeer || other.peer === peer)
      );
    });
  }

  get also() {
    return this.companions.filter((name) => this.values.also.includes(name));
  }

  /** Speech and translation each keep their own. */
  get steps() {
    const { task, steps } = this.metric;
    return SWITCHES.filter((step) => this.values[task][step] ?? steps.includes(step));
  }

  /** @param {string} step @param {boolean} on */
  switchStep(step, on) {
    const { task } = this.metric;
    this.set({ [task]: { ...this.values[task], [step]: on } });
  }

  get #optionsKey() {
    return this.likePeer ? "peer_options" : "options";
  }

  /** @returns {Choices} The default of each option that bears on the chosen metrics. */
  get #usualOptions() {
    const listed = [this.values.metric, ...this.also]
      .flatMap((name) => Object.entries(METRICS[name].options))
      .filter(([name]) => this.likePeer || !OPTIONS[name].needsPeer);
    return Object.fromEntries(
      listed.map(([name, { usual, withPeer }]) => [name, this.likePeer ? withPeer : usual]),
    );
  }

  /** @returns {Choices} The value of each of them. */
  get options() {
    const chosen = this.values[this.#optionsKey];
    const usual = Object.entries(this.#usualOptions);
    return Object.fromEntries(usual.map(([name, value]) => [name, chosen[name] ?? value]));
  }

  /** @param {string} name @param {Choices[string]} value */
  choose(name, value) {
    this.set({ [this.#optionsKey]: { ...this.values[this.#optionsKey], [name]: value } });
  }

  get #changedOptions() {
    const usual = this.#usualOptions;
    return Object.entries(this.options).filter(([name, value]) => value !== usual[name]);
  }

  /** @returns {Record<string, unknown>} For `scores.score`. */
  get arguments() {
    const { metric, segmenter, words, equivalents } = this.values;
    const language = document.documentElement.lang;
    const common = {
      metric,
      also: this.also,
      language,
      ...Object.fromEntries(this.#changedOptions),
    };
    if (this.likePeer) return { ...common, like_peer: true };
    return {
      ...common,
      segmenter,
      equivalents,
      words: segmenter === "underscores" ? "" : words,
      ...Object.fromEntries(SWITCHES.map((step) => [step, this.steps.includes(step)])),
    };
  }

  /** The settings and options that bear on the score and are not at their defaults. */
  get changed() {
    const given = this.arguments;
    const settings = Object.entries(defaults())
      .filter(([key]) => key in given && key !== "metric" && key !== "also")
      .filter(([key, usual]) => given[key] !== usual)
      .map(([key]) => key);
    const usualSteps = this.likePeer || `${this.steps}` === `${this.metric.steps}`;
    const options = this.#changedOptions.map(([name]) => name);
    return [...settings, ...options, ...(usualSteps ? [] : ["steps"])];
  }
}
