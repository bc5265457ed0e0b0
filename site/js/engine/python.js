// Starts Pyodide with the core in it, and installs the other wheels when they are first needed.
import { download } from "./download.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Runtime, RuntimeFile } from "./download.js" */

export class Python {
  /** @type {Map<string, Promise<void>>} */
  #installs = new Map();
  #bridge;

  /** @param {PyodideAPI} pyodide @param {Runtime} runtime @param {string} root */
  constructor(pyodide, runtime, root) {
    this.pyodide = pyodide;
    this.runtime = runtime;
    this.root = root;
    this.#bridge = pyodide.pyimport("amtiet.bridge");
  }

  /**
   * @param {string} view
   * @param {string} args
   * @param {string} language
   * @param {Uint8Array[]} files
   * @returns {Iterator<string> & {destroy(): void}}
   */
  run(view, args, language, files) {
    return this.#bridge.run(view, args, language, ...files);
  }

  /**
   * @param {Runtime} runtime
   * @param {string} root
   * @param {(fraction: number) => void} onProgress
   */
  static async start(runtime, root, onProgress) {
    const files = [runtime.wasm, runtime.standardLibrary, runtime.wheels.amtiet];
    const total = files.reduce((sum, file) => sum + file.size, 0);
    const received = files.map(() => 0);
    const [wasm, standardLibrary, core] = files.map((file, index) =>
      download(root + file.url, file, (bytes) => {
        received[index] = bytes;
        onProgress(received.reduce((sum, part) => sum + part) / total);
      }),
    );
    const [pyodide, coreBytes] = await Promise.all([
      startPyodide(runtime, root, wasm, standardLibrary),
      core,
      wasm,
      standardLibrary,
    ]);
    // Python imports from the wheel as it stands. Starting micropip for it would take far longer.
    pyodide.FS.writeFile("/lib/amtiet.whl", coreBytes);
    pyodide.pyimport("sys").path.append("/lib/amtiet.whl");
    return new Python(pyodide, runtime, root);
  }

  /** @param {string} module @returns {boolean} */
  canInstall(module) {
    return Object.hasOwn(this.runtime.wheels, module);
  }

  /** @param {string} module */
  install(module) {
    const install = this.#installs.get(module) ?? this.#install(module);
    this.#installs.set(module, install);
    install.catch(() => this.#installs.delete(module));
    return install;
  }

  /** @param {string} module */
  async #install(module) {
    const file = this.runtime.wheels[module];
    const isMicropip = module === "micropip";
    const [bytes] = await Promise.all([
      download(this.root + file.url, file),
      isMicropip || this.install("micropip"),
    ]);
    if (isMicropip) {
      const extractDir = this.pyodide.pyimport("site").getsitepackages()[0];
      this.pyodide.unpackArchive(bytes, "wheel", { extractDir });
      this.pyodide.pyimport("importlib").invalidate_caches();
      return;
    }
    const path = `/tmp/${file.url.split("/").at(-1)}`;
    this.pyodide.FS.writeFile(path, bytes);
    // With its dependencies, micropip would ask PyPI.
    await this.pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    this.pyodide.FS.unlink(path);
  }
}

/**
 * @param {Runtime} runtime
 * @param {string} root
 * @param {Promise<Uint8Array<ArrayBuffer>>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} standardLibrary
 * @returns {Promise<PyodideAPI>}
 */
async function startPyodide(runtime, root, wasm, standardLibrary) {
  // Pyodide fetches these two for itself. It gets the checked bytes, and no network besides.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await standardLibrary);

  const [{ loadPyodide }, glue] = await Promise.all([
    importModule(root, runtime.loader),
    importModule(root, runtime.glue),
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
      lockFileContents: { info: runtime.info, packages: {} },
    }).then(resolve, reject);
  });
}

/** @param {string} root @param {RuntimeFile} file */
function importModule(root, file) {
  return import(root + file.url).catch(async (error) => {
    // A worker cannot import one address twice. Replace any damaged copy for the next worker.
    await download(root + file.url, file);
    throw error;
  });
}
