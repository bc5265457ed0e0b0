// What one figure shows, and the reader's texts that wait behind it. Nothing here discards text.
import { asText } from "./link.js";

/**
 * @import { FigureData, Values } from "../page-data.js"
 * @typedef {"example" | "link" | "typed"} Origin Where the text came from.
 * @typedef {{values: Values, origin: Origin}} Draft
 */

/** @param {Values} one @param {Values} other @param {string[]} [keys] Those of `one`, if not given. */
export function agree(one, other, keys = Object.keys(one)) {
  return keys.every((key) => asText(one[key]) === asText(other[key]));
}

export class FigureWork {
  /** @type {Origin} */
  origin = "example";
  /** @type {Draft[]} The newest first. */
  drafts = [];

  /** @param {FigureData} data */
  constructor({ defaults, choices }) {
    this.defaults = defaults;
    this.values = defaults;
    this.textKeys = Object.keys(defaults).filter(
      (key) => !(key in choices) && ["string", "object"].includes(typeof defaults[key]),
    );
  }

  /** A change made by hand. Typing into an example makes it the reader's. @param {Values} changes */
  edit(changes) {
    const values = { ...this.values, ...changes };
    if (!this.#sameText(values, this.values)) this.origin = "typed";
    this.values = values;
  }

  /**
   * Show the defaults with these changes, and keep the reader's text as a draft.
   * @param {Values} changes
   * @param {Origin} origin
   */
  show(changes, origin) {
    const values = { ...this.defaults, ...changes };
    this.keepDraft();
    const known = [this, ...this.drafts].find((draft) => this.#sameText(draft.values, values));
    this.drafts = this.drafts.filter((draft) => !this.#sameText(draft.values, values));
    this.origin = known && known.origin !== "example" && origin !== "typed" ? known.origin : origin;
    this.values = values;
  }

  /** @param {Draft | undefined} draft */
  showDraft(draft) {
    if (draft) this.show(draft.values, draft.origin);
  }

  /** Whether the figure shows text that the lesson could not give back. */
  get holdsOwnText() {
    return this.origin !== "example" && this.ownTexts(this.values).length > 0;
  }

  keepDraft() {
    if (!this.holdsOwnText) return;
    const others = this.drafts.filter((draft) => !this.#sameText(draft.values, this.values));
    this.drafts = [{ values: this.values, origin: this.origin }, ...others];
  }

  /** The texts that are not the lesson's. @param {Values} values */
  ownTexts(values) {
    return this.textKeys
      .filter((key) => !agree(values, this.defaults, [key]))
      .map((key) => asText(values[key]))
      .filter((text) => text.trim());
  }

  toJSON() {
    return [{ values: this.values, origin: this.origin }, ...this.drafts];
  }

  /** @param {Draft[]} saved What `toJSON` gave, perhaps in a release with fewer keys. */
  restore(saved) {
    const [shown, ...drafts] = saved.map(({ values, origin }) => {
      const entries = Object.entries(this.defaults).map(([key, usual]) => [
        key,
        values[key] ?? usual,
      ]);
      return { values: Object.fromEntries(entries), origin };
    });
    Object.assign(this, shown, { drafts });
  }

  /** @param {Values} one @param {Values} other */
  #sameText(one, other) {
    return agree(one, other, this.textKeys);
  }
}
