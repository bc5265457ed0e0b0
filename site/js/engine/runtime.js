// The list by which the worker finds Python. py/sitebuild/runtime.py writes it.

/**
 * @typedef {object} RuntimeFile
 * @property {string} url
 * @property {number} size The bytes to download.
 * @property {string} integrity Of the content, which for an `.xz` file is what it unpacks to.
 *
 * @typedef {object} Runtime
 * @property {import("pyodide").LockfileInfo} info
 * @property {{worker: string, loader: string, glue: string}} scripts
 * @property {RuntimeFile} wasm
 * @property {Record<string, RuntimeFile>} archives The standard library and the core, in parts.
 * @property {Record<string, RuntimeFile>} wheels By the name of the module that each holds.
 *
 * @typedef {{received: number, total: number}} Download In bytes.
 */

/** @param {Runtime} runtime */
export function runtimeFiles({ wasm, archives, wheels }) {
  return [wasm, ...Object.values(archives), ...Object.values(wheels)];
}
