// The page's side of the engine: owns the worker, pairs calls with replies, and replaces a worker
// that dies.

/** @import { Download, Runtime } from "./runtime.js" */

/**
 * @typedef {object} CallOptions
 * @property {Uint8Array[]} [files] They reach the view as `contents`, a list of bytes.
 * @property {(progress: any) => void} [onProgress] Gets what a generator view yields.
 * @property {AbortSignal} [signal] Cancels the call, which then rejects with its reason.
 *
 * @typedef {object} PendingCall
 * @property {(view: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {CallOptions["onProgress"]} onProgress
 */

/** js/support.js has decided, and told the reader. */
export function isSupported() {
  return !document.documentElement.dataset.unsupported;
}

/** The reason to abort a call with when a newer one takes its place. */
export const SUPERSEDED = new Error("A newer call took this one's place.");

const CANCEL_GRACE_MILLISECONDS = 600;
// A newer call would rather wait for one long step than for a new worker.
const SUPERSEDED_GRACE_MILLISECONDS = 8_000;
// A worker that dies again this soon after being replaced is not replaced unasked.
const CRASH_LOOP_MILLISECONDS = 10_000;

/**
 * Why a call gave no view: an `InputError` of the core, or `engine_stopped`, `download_failed`,
 * `out_of_memory` or `internal`.
 */
export class CallError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, any>} [details]
   * @param {string | null} [sentence] The core's own wording, in the page's language.
   */
  constructor(code, details = {}, sentence = null) {
    super(code);
    this.sentence = sentence;
    this.code = code;
    this.details = details;
  }
}

/** Fires `status` when `status` or `download` changes, and `ready` each time a new worker is up. */
export class Engine extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  status = "idle";
  /** @type {Download | undefined} The download in progress, of the runtime or of a later part. */
  download;
  /** The share of the latest download that has arrived. */
  loaded = 0;

  #runtime;
  #root;
  #sealed;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, PendingCall>} */
  #pending = new Map();
  /** @type {Map<number, ReturnType<typeof setTimeout>>} */
  #cancelTimers = new Map();
  #lastId = 0;
  #lastCrash = -Infinity;

  /**
   * @param {Runtime} runtime
   * @param {string} root
   * @param {{sealed?: boolean}} [options] A sealed engine is for code that is not ours. It starts
   *   with every module, and can then reach neither storage nor the network.
   */
  constructor(runtime, root, { sealed = false } = {}) {
    super();
    this.#sealed = sealed;
    this.#runtime = runtime;
    this.#root = root;
  }

  /** Start, or try again after a failure. Resolves once the engine is ready or has failed. */
  async start() {
    if (this.status === "idle" || this.status === "failed") this.#spawn();
    await this.#settled();
  }

  /** End the worker now. Its calls are rejected, and the next call starts another. */
  stop() {
    this.#stop();
    this.#setStatus("idle");
  }

  /**
   * Run a function of `amtiet.views`, once the engine is ready.
   * @param {string} view
   * @param {object} args
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  async call(view, args, { files = [], onProgress, signal } = {}) {
    if (this.status === "idle") this.#spawn();
    if (this.status === "loading") await this.#settled(signal);
    signal?.throwIfAborted();
    if (this.status !== "ready") throw new CallError("engine_stopped");

    const id = ++this.#lastId;
    const cancel = () => this.#cancel(id, signal?.reason);
    signal?.addEventListener("abort", cancel);
    const language = document.documentElement.lang;
    this.#worker?.postMessage({ call: { id, view, args: JSON.stringify(args), language, files } });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject, onProgress });
    }).finally(() => {
      this.#pending.delete(id);
      signal?.removeEventListener("abort", cancel);
    });
  }

  /** @param {AbortSignal} [signal] */
  async #settled(signal) {
    while (this.status === "loading" && !signal?.aborted) {
      await new Promise((resume) => {
        this.addEventListener("status", resume, { once: true });
        signal?.addEventListener("abort", resume, { once: true });
      });
    }
  }

  #spawn() {
    this.#stop();
    this.loaded = 0;
    this.#setStatus("loading");
    // Only a worker made from a blob inherits the page's content security policy. Firefox sends
    // such a worker's static imports past the service worker, so this one is dynamic.
    const script = JSON.stringify(this.#root + this.#runtime.scripts.worker);
    const source = `addEventListener("message", ({ data }) => {
      import(${script}).then((worker) => worker.start(data), reportError);
    }, { once: true });`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const lock = `amtiet-worker-${Math.random()}`;
    try {
      if (!isSupported()) throw new Error("This browser cannot run Python.");
      const worker = new Worker(url, { type: "module" });
      const crashed = () => worker === this.#worker && this.#crashed();
      worker.onerror = crashed;
      worker.onmessage = ({ data }) => {
        if (data.locked) navigator.locks.request(lock, crashed);
        else if (worker === this.#worker) this.#receive(data);
      };
      worker.postMessage({ runtime: this.#runtime, root: this.#root, lock, sealed: this.#sealed });
      this.#worker = worker;
    } catch {
      this.#setStatus("failed");
    }
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.download = undefined;
    for (const timer of this.#cancelTimers.values()) clearTimeout(timer);
    this.#cancelTimers.clear();
    for (const call of this.#pending.values()) call.reject(new CallError("engine_stopped"));
  }

  #crashed() {
    const looping = performance.now() - this.#lastCrash < CRASH_LOOP_MILLISECONDS;
    const neverStarted = this.status === "loading" && this.#lastCrash > -Infinity;
    this.#lastCrash = performance.now();
    if (looping || neverStarted) {
      this.#stop();
      this.#setStatus("failed");
    } else {
      this.#spawn();
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (message.reply) this.#answer(message.id, JSON.parse(message.reply));
    else if (message.cancelled) {
      clearTimeout(this.#cancelTimers.get(message.cancelled));
      this.#cancelTimers.delete(message.cancelled);
    } else if (message.crashed) {
      console.warn(message.crashed);
      this.#crashed();
    } else if (message.ready) {
      this.#setStatus("ready");
      this.dispatchEvent(new Event("ready"));
    } else {
      this.loaded = message.download.received / message.download.total;
      this.download = this.loaded < 1 ? message.download : undefined;
      this.#setStatus(this.status);
    }
  }

  /** @param {number} id @param {any} reply */
  #answer(id, reply) {
    const call = this.#pending.get(id);
    const { error } = reply;
    if ("progress" in reply) call?.onProgress?.(reply.progress);
    else if (error) call?.reject(new CallError(error.code, error.details, error.message));
    else call?.resolve(reply.view);
  }

  /** @param {number} id @param {unknown} reason */
  #cancel(id, reason) {
    this.#pending.get(id)?.reject(reason);
    this.#worker?.postMessage({ cancel: id });
    // Python cannot be interrupted inside a step, so a worker that stays in one is replaced.
    const grace = reason === SUPERSEDED ? SUPERSEDED_GRACE_MILLISECONDS : CANCEL_GRACE_MILLISECONDS;
    const timer = setTimeout(() => this.#spawn(), grace);
    this.#cancelTimers.set(id, timer);
  }

  /** @param {Engine["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}
