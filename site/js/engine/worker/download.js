// Gets a runtime file from the network, unpacks it and checks that it is whole.
import { XzReadableStream } from "xz-decompress";

/** @import { RuntimeFile } from "../runtime.js" */

export const STALL_MILLISECONDS = 30_000;

// The worker later replaces the global one.
const networkFetch = fetch.bind(globalThis);

/**
 * @param {string} url
 * @param {RuntimeFile} file
 * @param {(received: number) => void} onProgress
 */
export function download(url, file, onProgress) {
  // The second attempt goes past a damaged copy in the HTTP cache.
  return attempt(url, file, onProgress, "default").catch(() =>
    attempt(url, file, onProgress, "reload"),
  );
}

/** Replace what the HTTP cache holds for an address. @param {string} url */
export async function refresh(url) {
  const signal = AbortSignal.timeout(STALL_MILLISECONDS);
  await (await networkFetch(url, { cache: "reload", signal })).arrayBuffer();
}

/**
 * @param {string} url
 * @param {RuntimeFile} file
 * @param {(received: number) => void} onProgress
 * @param {RequestCache} cache
 */
async function attempt(url, file, onProgress, cache) {
  const stalled = new AbortController();
  const giveUpLater = () => setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
  let timer = giveUpLater();
  let received = 0;
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const count = {
    transform(chunk, output) {
      clearTimeout(timer);
      timer = giveUpLater();
      received += chunk.length;
      onProgress(received);
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  };
  try {
    const { ok, body } = await networkFetch(url, { cache, signal: stalled.signal });
    if (!ok || !body) throw new Error(`${file.url} is missing.`);
    // The decoder takes one file at a time, and the others must go on arriving meanwhile.
    const arriving = body.pipeThrough(new TransformStream(count, {}, { highWaterMark: Infinity }));
    const bytes = await readAll(url.endsWith(".xz") ? new XzReadableStream(arriving) : arriving);
    if (received !== file.size || !(await matches(bytes, file.integrity))) {
      throw new Error(`${file.url} is damaged.`);
    }
    return bytes;
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
}

/** @param {ReadableStream<Uint8Array>} stream */
async function readAll(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {BufferSource} bytes @param {string | undefined} integrity */
export async function matches(bytes, integrity) {
  // Over plain HTTP, as on a classroom's network, browsers offer no digests.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === integrity;
}
