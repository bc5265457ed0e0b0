// Runs students' code in a sealed Python of its own, so that the figures' never waits for it.
import { Engine } from "../engine/engine.js";
import { pageData, siteRoot } from "../page-data.js";

// For what the checker's count of steps cannot see, such as one endless multiplication.
const MOST_MILLISECONDS = 6000;

/**
 * A view of `amtiet.views.tasks`, or why there is none.
 * @typedef {{verdict: string | null, fault?: string} & Record<string, any>} Report
 */

export class Runner {
  #engine = new Engine(pageData.runtime, siteRoot, { sealed: true });
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  get isReady() {
    return this.#engine.status === "ready";
  }

  warmUp() {
    this.#engine.start();
  }

  /** The next run gets a new Python. */
  stop() {
    this.#engine.stop();
  }

  /**
   * One run at a time, so that each has its own time limit.
   * @param {"check" | "run"} view
   * @param {object} args
   * @returns {Promise<Report>}
   */
  run(view, args) {
    const report = this.#last.then(() => this.#run(view, args));
    this.#last = report;
    return report;
  }

  /** @param {string} view @param {object} args @returns {Promise<Report>} */
  async #run(view, args) {
    await this.#engine.start();
    if (!this.isReady) return { verdict: "error", fault: "no_python" };
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      this.stop();
    }, MOST_MILLISECONDS);
    try {
      const report = await this.#engine.call(`tasks.${view}`, args);
      // WebAssembly never gives memory back.
      if (report.error?.type === "MemoryError") this.stop();
      return report;
    } catch {
      this.stop();
      return late ? { verdict: "timeout", fault: "late" } : { verdict: "error", fault: "crashed" };
    } finally {
      clearTimeout(timer);
    }
  }
}
