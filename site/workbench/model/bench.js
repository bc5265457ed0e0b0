// The workbench's model: its files, settings and query, and the work that follows from them.
import { CallError, SUPERSEDED } from "../../js/engine/engine.js";
import { Findings } from "./findings.js";
import { Inputs } from "./inputs.js";
import { Job } from "./job.js";
import { Settings } from "./settings.js";
import { startSpareWorkers } from "./spare-workers.js";

/**
 * @import { CallOptions, Engine } from "../../js/engine/engine.js"
 * @import { Unit } from "../../js/ui/format.js"
 * @import { Query, Rows } from "./finding-types.js"
 * @import { Answer, HeadToHead, Ladder, Preview, Source } from "./types.js"
 */

/** @type {Query} */
const FIRST_QUERY = {
  unit: "syllable",
  order: "worst",
  search: "",
  sought: null,
  row: null,
  page: 1,
};
const SYSTEMS_SHOWN = 4;
// What a call fails with when the worker that held the files is gone.
const LOST = ["session_lost", "engine_stopped"];

/** Fires `change` when there is something new to draw, and `progress` when only a share has moved. */
export class Bench extends EventTarget {
  inputs = new Inputs();
  settings = new Settings();
  query = FIRST_QUERY;
  /** @type {Unit} */
  ladderUnit = "syllable";
  /** Whether files have just come, so that their score or their fault should be brought into view. */
  awaitsAnswer = false;

  changed = () => void this.dispatchEvent(new Event("change"));
  /** @type {Job<Preview>} */
  reading = new Job(this.changed);
  /** @type {Job<Answer>} */
  scoring = new Job(this.changed);
  /** @type {Job<Ladder>} */
  ladder = new Job(this.changed);
  /** @type {Job<HeadToHead | null>} */
  headToHead = new Job(this.changed);
  /** @type {Job<Rows>} */
  rows = new Job(this.changed);
  /** @type {Job<BlobPart[]>} */
  exporting = new Job(this.changed);

  /** @type {Findings} */
  findings = new Findings(this);

  #details = [this.rows, this.ladder, this.headToHead, ...this.findings.jobs, this.exporting];
  jobs = [this.reading, this.scoring, ...this.#details];
  /** @type {number[] | undefined} */
  #chosenSystems;
  #listPage = 1;
  #scoredBy = "";
  /** Whether the files were read for another tool's figures, which strip nothing from a line. */
  #verbatim = false;
  #restorer = new AbortController();
  /** @type {Promise<void> | undefined} */
  #restoring;

  /** @param {Engine} engine */
  constructor(engine) {
    super();
    this.engine = engine;
    engine.addEventListener("ready", () => {
      if (this.jobs.some((job) => job.error?.code === "engine_stopped")) this.resume();
      // Whatever stops it will stop the real work too, and is reported then.
      else if (!this.inputs.sources.length)
        engine.call("workbench.reading.warm_up", {}).catch(() => {});
    });
  }

  /** The systems whose errors and rows are shown: the best few, until the reader chooses. */
  get systems() {
    const { ranking = [], systems = [] } = this.scoring.view?.units.syllable ?? {};
    const best = [...new Set([...ranking, ...systems.keys()])].slice(0, SYSTEMS_SHOWN);
    return [...(this.#chosenSystems ?? best)].sort((first, second) => first - second);
  }

  /** @param {number} [pause] Milliseconds to wait for more typing. */
  read(pause = 0) {
    this.#stopRestoring(SUPERSEDED);
    for (const job of this.jobs) job.clear();
    this.query = FIRST_QUERY;
    this.#chosenSystems = undefined;
    // However the sample was left, the reader's files come back under their own metric.
    if (this.inputs.ownMetric && !this.inputs.shelved.length) {
      this.settings.set({ metric: this.inputs.ownMetric });
      this.inputs.ownMetric = undefined;
    }
    this.#verbatim = this.settings.likePeer;
    if (this.inputs.on("references").length) {
      const work = async (/** @type {AbortSignal} */ signal) => {
        await new Promise((resume) => setTimeout(resume, pause));
        return this.#retrying(() => this.#send(signal), signal);
      };
      this.reading.run(work, () => this.score());
      return;
    }
    if (this.engine.status === "ready")
      this.engine.call("workbench.reading.forget", {}).catch(() => {});
    this.changed();
  }

  /** @param {string} metric @param {Source[]} sample */
  showSample(metric, sample) {
    this.inputs.showSample(sample);
    if (this.inputs.shelved.length) this.inputs.ownMetric ??= this.settings.values.metric;
    this.awaitsAnswer = !this.inputs.shelved.length;
    this.settings.set({ metric });
    this.read();
  }

  score() {
    if (this.#verbatim !== this.settings.likePeer) return this.read();
    if (this.reading.state !== "done") return this.changed();
    this.#stopRestoring(SUPERSEDED);
    for (const job of this.#details) job.expire();
    const onProgress = (/** @type {any} */ { partial }) => partial && this.scoring.show(partial);
    const work = (/** @type {AbortSignal} */ signal) => {
      const { rows = 0, systems = [] } = this.reading.view ?? {};
      const args = this.#scoreArguments;
      const scored = this.#call(this.scoring, "scores.score", args, { signal, onProgress });
      return scored.finally(startSpareWorkers(this.engine, rows * systems.length));
    };
    this.scoring.run(work, ({ metric, units }) => {
      const unit = units[this.query.unit] ? this.query.unit : "syllable";
      // One metric's errors are not another's, but the groups are the same.
      const isAlike = metric === this.#scoredBy || this.query.sought?.kind === "group";
      this.#scoredBy = metric;
      this.ask(isAlike ? { unit } : { unit, sought: null });
      this.scoreLadder(this.ladderUnit);
      this.work(this.headToHead, "head_to_head.view", {});
      this.findings.refresh();
    });
  }

  /** @param {Unit} unit */
  scoreLadder(unit) {
    this.ladderUnit = unit;
    if (this.settings.likePeer) this.ladder.clear();
    else this.work(this.ladder, "scores.ladder", { unit });
  }

  /** @param {Partial<Query>} changes */
  ask(changes) {
    const { row, page } = this.query;
    // Coming back from one row's passages, the list is where it was left.
    if (row === null) this.#listPage = page;
    const returning = row !== null && changes.row === null && !changes.sought;
    this.query = { ...this.query, page: returning ? this.#listPage : 1, ...changes };
    // Errors are found by syllable.
    if (changes.sought) this.query.unit = "syllable";
    if (this.query.unit !== "syllable") this.query.sought = null;
    this.work(this.rows, "rows.view", { ...this.query, systems: this.systems });
  }

  /** @param {number[]} systems */
  showSystems(systems) {
    this.#chosenSystems = systems;
    const { sought } = this.query;
    const isHidden = sought?.system !== undefined && !systems.includes(sought.system);
    this.ask(isHidden ? { sought: null } : {});
    this.findings.inspect({});
  }

  /** @param {string} kind @param {object} args @param {(pieces: BlobPart[]) => void} save */
  export(kind, args, save) {
    if (this.scoring.state !== "done") return;
    const work = async (/** @type {AbortSignal} */ signal) => {
      /** @type {BlobPart[]} */
      const pieces = [];
      const onProgress = (/** @type {any} */ { piece }) => piece && pieces.push(new Blob([piece]));
      const onRetry = () => pieces.splice(0);
      await this.#call(this.exporting, `exports.${kind}`, args, { signal, onProgress }, onRetry);
      return pieces;
    };
    this.exporting.run(work, (pieces) => {
      save(pieces);
      this.exporting.clear();
    });
  }

  cancel() {
    this.#stopRestoring();
    for (const job of this.jobs) job.cancel();
    this.exporting.clear();
    this.changed();
  }

  /** Take up whatever was cancelled or failed. */
  resume() {
    if (this.engine.status === "failed") this.engine.start();
    this.exporting.clear();
    if (this.reading.state !== "done") return this.read();
    if (this.scoring.state !== "done") return this.score();
    if (this.rows.state !== "done") this.ask({ page: this.query.page });
    if (this.ladder.state !== "done") this.scoreLadder(this.ladderUnit);
    if (this.headToHead.state !== "done") this.work(this.headToHead, "head_to_head.view", {});
    this.findings.refresh();
    this.changed();
  }

  /**
   * Work that needs the scores.
   * @template View
   * @param {Job<View>} job
   * @param {string} view
   * @param {object} args
   * @param {(view: View) => void} [then]
   */
  work(job, view, args, then) {
    if (this.scoring.state !== "done") return this.changed();
    job.run((signal) => this.#call(job, view, args, { signal }), then);
  }

  get #scoreArguments() {
    return { ...this.settings.arguments, ...this.findings.arguments };
  }

  /** @param {AbortSignal} signal */
  async #send(signal) {
    const { args, files } = await this.inputs.toRead();
    const verbatim = this.#verbatim;
    return this.engine.call("workbench.reading.read", { ...args, verbatim }, { files, signal });
  }

  /**
   * @param {Job<any>} job
   * @param {string} view
   * @param {object} args
   * @param {CallOptions & {signal: AbortSignal}} options
   * @param {() => void} [onRetry]
   */
  #call(job, view, args, { signal, onProgress }, onRetry) {
    const report = (/** @type {any} */ progress) => {
      job.fraction = progress.fraction ?? job.fraction;
      onProgress?.(progress);
      this.dispatchEvent(new Event("progress"));
    };
    const call = () => this.engine.call(`workbench.${view}`, args, { signal, onProgress: report });
    return this.#retrying(call, signal, () => {
      onRetry?.();
      this.#restoring ??= this.#restore(job !== this.scoring);
      return this.#restoring;
    });
  }

  /**
   * Once only, since it may be this very call that kills the worker.
   * @param {() => Promise<any>} call
   * @param {AbortSignal} signal
   * @param {() => Promise<void>} [prepare]
   */
  async #retrying(call, signal, prepare) {
    try {
      return await call();
    } catch (error) {
      if (signal.aborted || !(error instanceof CallError && LOST.includes(error.code))) throw error;
      await prepare?.();
      return call();
    }
  }

  /** Give a new worker what the last one held. @param {boolean} withScores */
  async #restore(withScores) {
    const { signal } = this.#restorer;
    try {
      await this.#send(signal);
      if (withScores)
        await this.engine.call("workbench.scores.score", this.#scoreArguments, { signal });
    } finally {
      if (!signal.aborted) this.#restoring = undefined;
    }
  }

  /** @param {unknown} [reason] */
  #stopRestoring(reason) {
    this.#restorer.abort(reason);
    this.#restorer = new AbortController();
    this.#restoring = undefined;
  }
}
