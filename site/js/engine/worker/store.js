// The runtime's files, kept unpacked so that a later visit starts at once. The engine's worker and
// the service worker share them: whichever needs a file first downloads it for both.
import { download, matches, STALL_MILLISECONDS } from "./download.js";

/** @import { RuntimeFile } from "../runtime.js" */

export class RuntimeStore {
  #root;

  /** @param {string} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * A file's content. Storage that is full or blocked only means that it is not kept.
   * @param {RuntimeFile} file
   * @param {(received: number) => void} onProgress Called only if it has to be downloaded.
   */
  async read(file, onProgress) {
    const stored = () => this.#stored(file).catch(() => undefined);
    const found = await stored();
    if (found) return found;
    onProgress(0);
    const bytes = await inTurn(this.#root + file.url, async () => {
      const bytes = (await stored()) ?? (await download(this.#root + file.url, file, onProgress));
      await this.#put(file, bytes).catch(() => {});
      return bytes;
    });
    onProgress(file.size);
    return bytes;
  }

  /** Store a file, unless it is there already. @param {RuntimeFile} file */
  async keep(file) {
    const url = this.#root + file.url;
    const isKept = async () => (await (await this.#open()).keys(url)).length > 0;
    if (await isKept()) return;
    await inTurn(url, async () => {
      if (!(await isKept())) await this.#put(file, await download(url, file, () => {}));
    });
  }

  /** @param {RuntimeFile[]} files */
  async dropAllBut(files) {
    const wanted = new Set(files.map((file) => this.#root + file.url));
    const cache = await this.#open();
    for (const request of await cache.keys()) {
      if (!wanted.has(request.url)) await cache.delete(request);
    }
  }

  async #open() {
    return caches.open(`amtiet-runtime-${this.#root}`);
  }

  /** @param {RuntimeFile} file */
  async #stored(file) {
    const response = await (await this.#open()).match(this.#root + file.url);
    const bytes = response && new Uint8Array(await response.arrayBuffer());
    return bytes && (await matches(bytes, file.integrity)) ? bytes : undefined;
  }

  /** @param {RuntimeFile} file @param {Uint8Array<ArrayBuffer>} bytes */
  async #put(file, bytes) {
    await (await this.#open()).put(this.#root + file.url, new Response(bytes));
  }
}

/**
 * Do the work once no other worker is fetching this address. A phone may suspend that worker, so
 * the wait has an end.
 * @template T
 * @param {string} url
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function inTurn(url, work) {
  /** @type {Promise<T> | undefined} */
  let working;
  const begin = () => (working ??= work());
  const signal = AbortSignal.timeout(STALL_MILLISECONDS);
  await navigator.locks?.request(url, { signal }, begin).catch(() => {});
  return begin();
}
