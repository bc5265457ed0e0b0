// The reader's audio files. Only their names reach the worker, and nothing leaves the device.
import { Job } from "./job.js";

export class Recordings {
  /** @type {Map<string, File>} By path. */
  #files = new Map();
  #bench;

  /** @param {import("./bench.js").Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    /** @type {Job<{paths: Record<number, string>}>} */
    this.job = new Job(bench.changed);
  }

  get files() {
    return this.#files;
  }

  set files(files) {
    this.#files = files;
  }

  get size() {
    return this.#files.size;
  }

  /** @param {Iterable<File>} files A folder may hold other things too. */
  add(files) {
    for (const file of files) {
      const isMedia = /^(audio|video)\//.test(file.type) || /\.(flac|opus|m4a)$/i.test(file.name);
      if (isMedia) this.#files.set(file.webkitRelativePath || file.name, file);
    }
    this.match();
  }

  clear() {
    this.#files.clear();
    this.job.clear();
    this.#bench.changed();
  }

  match() {
    if (this.size)
      this.#bench.work(this.job, "recordings.match", { paths: [...this.#files.keys()] });
  }

  /** @param {number} row */
  of(row) {
    return this.#files.get(this.job.view?.paths[row] ?? "");
  }
}
