// The workbench's files, and the choices about each. Nothing here loses a file of the reader's.
import { giveDistinctNames, isFilled, isOwn } from "./sources.js";

/** @import { Reading, Side, Source } from "./types.js" */

export class Inputs {
  /** @type {Source[]} */
  sources = [];
  /** @type {Source[]} The reader's own, while a sample is on show. */
  shelved = [];
  /** @type {Record<string, string>} Names that the reader gave to systems, by their usual ones. */
  names = Object.create(null);
  /** @type {string | undefined} What the shelved files were scored by. */
  ownMetric;

  /** The reader's own sources, on show or not. */
  get own() {
    return [...this.shelved, ...this.sources.filter(isOwn)];
  }

  /** @param {Side} side */
  on(side) {
    return this.sources.filter((source) => source.side === side && isFilled(source));
  }

  /** The reader's files come back once no sample is left. @param {Source[]} sources */
  show(sources) {
    const waiting = this.shelved.filter((source) => !sources.includes(source));
    const sampling = sources.some((source) => !isOwn(source));
    const shown = sampling ? sources : [...waiting, ...sources];
    giveDistinctNames(shown, this.shelved.length && !sampling ? this.shelved : this.sources);
    this.sources = shown;
    this.shelved = sampling ? waiting : [];
  }

  /** In place of all the reader's own, and of any sample. @param {Source[]} sources */
  setOwn(sources) {
    giveDistinctNames(sources, this.shelved.length ? this.shelved : this.sources);
    this.sources = sources;
    this.shelved = [];
  }

  /** @param {Source[]} sample */
  showSample(sample) {
    this.shelved = this.own.filter(isFilled);
    this.sources = sample;
  }

  /** @param {Reading} changes @param {string} [file] By default, every file that is here now. */
  choose(changes, file) {
    const named = this.sources.filter(({ name }) => name === file || file?.startsWith(`${name}/`));
    for (const source of named.length ? named : this.sources)
      source.choices = { ...source.choices, ...changes };
  }

  /** What any file has for this choice. @param {string} key */
  chosen(key) {
    return this.sources.find(({ choices }) => choices?.[key])?.choices?.[key];
  }

  forgetChoices() {
    for (const source of this.sources) source.choices = source.reference_only = undefined;
  }

  /** The arguments and the files of `workbench.reading.read`. */
  async toRead() {
    const sides = [this.on("references"), this.on("hypotheses"), this.on("sources")];
    const [references, hypotheses, sources] = sides.map((side) =>
      side.map(({ name, text, files, size, choices, reference_only }) => {
        return { name, text, files, size, choices, reference_only };
      }),
    );
    const files = await Promise.all(sides.flat().flatMap(({ contents = [] }) => contents));
    return { args: { references, hypotheses, sources, names: this.names }, files };
  }
}
