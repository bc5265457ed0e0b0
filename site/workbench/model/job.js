// One kind of work, of which only the latest request counts.
import { CallError, SUPERSEDED } from "../../js/engine/engine.js";

/** @template View */
export class Job {
  /** @type {"idle" | "running" | "done" | "failed" | "cancelled"} */
  state = "idle";
  /** @type {View | undefined} */
  view;
  /** Whether `view` answers an earlier request. It stays meanwhile, so that nothing jumps. */
  stale = false;
  /** @type {CallError | undefined} */
  error;
  /** @type {number | undefined} The share done, where that is known. */
  fraction;

  #changed;
  #controller = new AbortController();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {(signal: AbortSignal) => Promise<View>} work
   * @param {(view: View) => void} [then] What follows, unless the work fails or is stopped.
   */
  async run(work, then) {
    this.expire();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.state = "running";
    this.#changed();
    try {
      const view = await work(signal);
      if (signal.aborted) return;
      this.state = "done";
      this.show(view);
      then?.(view);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof CallError)) console.error(error);
      this.clear();
      this.state = "failed";
      this.error = error instanceof CallError ? error : new CallError("internal");
      this.#changed();
    }
  }

  /** @param {View} view The result, or as much of it as there is. */
  show(view) {
    this.view = view;
    this.stale = false;
    this.#changed();
  }

  /** What the job works from is about to change. */
  expire() {
    this.#controller.abort(SUPERSEDED);
    this.state = "idle";
    this.stale = true;
    this.error = this.fraction = undefined;
  }

  clear() {
    this.expire();
    this.view = undefined;
  }

  cancel() {
    if (this.stale) this.view = undefined;
    if (this.state !== "running") return;
    this.#controller.abort();
    this.state = "cancelled";
  }
}
