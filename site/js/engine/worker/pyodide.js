// Starts Pyodide from bytes that have been checked.
import { refresh } from "./download.js";
import { mayBeIos, refuseWasmGc } from "./wasm-gc.js";

/** @import { Runtime } from "../runtime.js" */

/**
 * @param {Runtime} runtime
 * @param {string} root
 * @param {Promise<Uint8Array<ArrayBuffer>>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} standardLibrary
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPyodide({ info, scripts }, root, wasm, standardLibrary) {
  if (mayBeIos()) refuseWasmGc();
  // Pyodide fetches these two for itself. It gets the checked bytes, and no network besides.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await standardLibrary);

  const [{ loadPyodide }, glue] = await Promise.all([
    importModule(root + scripts.loader),
    importModule(root + scripts.glue),
  ]);
  return new Promise((resolve, reject) => {
    // Pyodide swallows this failure and would wait for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiated = instantiate(source, imports);
      instantiated.catch(reject);
      return instantiated;
    };
    loadPyodide({
      indexURL: root,
      packageBaseUrl: root,
      createPyodideModule: glue.default,
      lockFileContents: { info, packages: {} },
    }).then(resolve, reject);
  });
}

/** @param {string} url */
function importModule(url) {
  return import(url).catch(async (error) => {
    // A worker cannot import one address twice. Replace any damaged copy for the next worker.
    await refresh(url);
    throw error;
  });
}
