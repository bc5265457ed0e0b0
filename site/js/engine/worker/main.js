// The worker's side of the engine: runs each call in Python and posts its replies.
import { Python } from "./python.js";
import { seal } from "./seal.js";

/** @import { Runtime } from "../runtime.js" */
/** @typedef {{id: number, view: string, args: string, language: string, files: Uint8Array[]}} Call */

/** @type {Python} */
let python;
/** @type {Set<number>} */
const running = new Set();

addEventListener("message", ({ data }) => {
  if (data.call) serve(data.call);
  else {
    running.delete(data.cancel);
    postMessage({ cancelled: data.cancel });
  }
});

/** @param {{runtime: Runtime, root: string, lock: string, sealed: boolean}} options */
export async function start({ runtime, root, lock, sealed }) {
  // The browser frees a lock when its holder dies: that is how the page learns of it.
  navigator.locks
    ?.request(lock, () => new Promise(() => postMessage({ locked: true })))
    .catch(() => {});
  try {
    python = new Python(runtime, root, (download) => postMessage({ download }));
    await python.start();
    if (sealed) await python.installWhole().then(seal);
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ crashed: String(error) });
  }
}

/** @param {Call} call */
async function serve(call) {
  running.add(call.id);
  /** @param {string} code */
  const refuse = (code) =>
    postMessage({ id: call.id, reply: JSON.stringify({ error: { code, details: {} } }) });
  try {
    const installed = new Set();
    for (let needed = await step(call); needed; needed = await step(call)) {
      if (!python.canInstall(needed) || installed.has(needed)) {
        throw Object.assign(new Error(`No module ${needed}.`), { type: "ModuleNotFoundError" });
      }
      installed.add(needed);
      const failure = await python.install(needed).catch((error) => error);
      if (failure) return refuse("download_failed");
    }
  } catch (error) {
    // Python's own exceptions have a type, and leave the interpreter sound.
    const { type } = /** @type {{type?: string}} */ (error);
    console.error(error);
    if (type) refuse(type === "MemoryError" ? "out_of_memory" : "internal");
    else postMessage({ crashed: String(error) });
  } finally {
    running.delete(call.id);
  }
}

/**
 * Run a call to its end, unless it is cancelled or lacks a module.
 * @param {Call} call
 * @returns {Promise<string | undefined>} The archive or wheel that it lacks.
 */
async function step({ id, view, args, language, files }) {
  if (!running.has(id)) return;
  const replies = python.run(view, args, language, files);
  try {
    for (let reply = replies.next(); !reply.done; reply = replies.next()) {
      if (reply.value.startsWith('{"needs"')) return JSON.parse(reply.value).needs;
      postMessage({ id, reply: reply.value });
      if (!reply.value.startsWith('{"progress"')) return;
      // Let a cancellation in.
      await new Promise((resume) => setTimeout(resume));
      if (!running.has(id)) return;
    }
  } finally {
    replies.destroy();
  }
}
