// What the errors are: the reader's terms and choices, and the work that follows each score.
import { Job } from "./job.js";
import { Recordings } from "./recordings.js";
import { Review } from "./review.js";

/** @import { Detail, Errors, Slices } from "./finding-types.js" */

export class Findings {
  /** The reader's key terms, one a line. */
  terms = "";
  #grouping = { column: "", bands: true };
  /** @type {{system?: number, listed: string, page: number}} */
  #inspected = { listed: "", page: 1 };
  #bench;

  /** @param {import("./bench.js").Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    /** @type {Job<Errors>} */
    this.errors = new Job(bench.changed);
    /** @type {Job<Detail>} */
    this.detail = new Job(bench.changed);
    /** @type {Job<Slices>} */
    this.slices = new Job(bench.changed);
    this.review = new Review(bench);
    this.recordings = new Recordings(bench);
    /** @type {Job<any>[]} */
    this.jobs = [this.slices, this.errors, this.detail, ...this.review.jobs, this.recordings.job];
  }

  /** For `scores.score`. */
  get arguments() {
    return { terms: this.terms, corrections: this.review.corrections.map(({ edit }) => edit) };
  }

  /** For the exports that have the groups on show. */
  get grouping() {
    const { column, bands } = this.slices.view ?? {};
    return column ? { column, bands } : null;
  }

  /** Do whatever is not done. */
  refresh() {
    if (this.slices.state !== "done") this.group({});
    if (this.recordings.job.state !== "done") this.recordings.match();
    // The worker shares its time among calls, so these wait, and do not hold up the rows.
    const rest = () => {
      if (this.detail.state !== "done") this.inspect({});
      if (this.review.job.state !== "done") this.review.turnTo(this.review.job.view?.page ?? 1);
    };
    if (this.errors.state === "done") rest();
    else this.#bench.work(this.errors, "errors.view", {}, rest);
  }

  /** @param {string} terms */
  setTerms(terms) {
    if (terms === this.terms) return;
    this.terms = terms;
    this.#inspected.listed = "";
    this.#bench.score();
  }

  /** @param {{column?: string, bands?: boolean}} changes */
  group(changes) {
    const args = {
      ...Object.assign(this.#grouping, changes),
      language: document.documentElement.lang,
    };
    this.#bench.work(this.slices, "slices.view", args);
  }

  /** One of the systems on show, in detail. @param {{system?: number, listed?: string, page?: number}} changes */
  inspect(changes) {
    const { systems } = this.#bench;
    const { system = -1, listed, page } = Object.assign(this.#inspected, { page: 1 }, changes);
    const args = { system: systems.includes(system) ? system : systems[0], listed, page };
    this.#bench.work(this.detail, "errors.detail", args);
  }
}
