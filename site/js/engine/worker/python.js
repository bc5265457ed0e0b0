// Python with what the lessons import, and everything else when it is first needed.
import { startPyodide } from "./pyodide.js";
import { RuntimeStore } from "./store.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Download, Runtime, RuntimeFile } from "../runtime.js" */

export class Python {
  /** @type {Map<string, Promise<void>>} */
  #installs = new Map();
  /** @type {Map<RuntimeFile, number>} The bytes received of each file in the present download. */
  #arriving = new Map();
  #runtime;
  #root;
  #store;
  #onProgress;
  #pyodide = /** @type {PyodideAPI} */ ({});
  /** @type {any} py/sitebuild/on_demand.py */
  #calls;

  /** @param {Runtime} runtime @param {string} root @param {(now: Download) => void} onProgress */
  constructor(runtime, root, onProgress) {
    this.#runtime = runtime;
    this.#root = root;
    this.#store = new RuntimeStore(root);
    this.#onProgress = onProgress;
  }

  async start() {
    const { wasm, archives } = this.#runtime;
    const files = [wasm, archives["library-start"], archives["core-start"]];
    const [program, library, core] = files.map((file) => this.#read(file));
    const started = startPyodide(this.#runtime, this.#root, program, library);
    [this.#pyodide] = await Promise.all([started, program, library, core]);
    // For the console, and for the tests and benchmarks that measure memory.
    Object.assign(globalThis, { pyodide: this.#pyodide });
    this.#pyodide.pyimport("sys").path.append(this.#write("core-start", await core));
    this.#calls = this.#pyodide.pyimport("on_demand");
    this.#calls.watch_imports();
  }

  /**
   * @param {string} view
   * @param {string} args
   * @param {string} language
   * @param {Uint8Array[]} files
   * @returns {Iterator<string> & {destroy(): void}}
   */
  run(view, args, language, files) {
    return this.#calls.run(view, args, language, ...files);
  }

  /** @param {string} name An archive, or the module of a wheel. */
  canInstall(name) {
    return [this.#runtime.archives, this.#runtime.wheels].some((all) => Object.hasOwn(all, name));
  }

  /** @param {string} name */
  install(name) {
    const isWheel = Object.hasOwn(this.#runtime.wheels, name);
    const install =
      this.#installs.get(name) ?? (isWheel ? this.#installWheel(name) : this.#installArchive(name));
    this.#installs.set(name, install);
    install.catch(() => this.#installs.delete(name));
    return install;
  }

  /** All of the standard library and of the core. */
  async installWhole() {
    const later = Object.keys(this.#runtime.archives).filter((name) => !name.endsWith("-start"));
    await Promise.all(later.map((name) => this.install(name)));
  }

  /** @param {string} name */
  async #installArchive(name) {
    this.#write(name, await this.#read(this.#runtime.archives[name]));
  }

  /** @param {string} module */
  async #installWheel(module) {
    const pyodide = this.#pyodide;
    const file = this.#runtime.wheels[module];
    const isMicropip = module === "micropip";
    const [bytes] = await Promise.all([
      this.#read(file),
      this.install(isMicropip ? "library-more" : "micropip"),
    ]);
    if (isMicropip) {
      const extractDir = pyodide.pyimport("site").getsitepackages()[0];
      pyodide.unpackArchive(bytes, "wheel", { extractDir });
      pyodide.pyimport("importlib").invalidate_caches();
      return;
    }
    const path = `/tmp/${file.url.split("/").at(-1)}`;
    pyodide.FS.writeFile(path, bytes);
    // With its dependencies, micropip would ask PyPI.
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    pyodide.FS.unlink(path);
  }

  /** @param {string} archive @param {Uint8Array} bytes */
  #write(archive, bytes) {
    const path = `/lib/${archive}.zip`;
    this.#pyodide.FS.writeFile(path, bytes);
    return path;
  }

  /** @param {RuntimeFile} file */
  async #read(file) {
    try {
      return await this.#store.read(file, (received) => this.#report(file, received));
    } finally {
      // A download that failed is over too.
      if (this.#arriving.has(file)) this.#report(file, file.size);
      if ([...this.#arriving].every(([{ size }, bytes]) => bytes === size)) this.#arriving.clear();
    }
  }

  /** @param {RuntimeFile} file @param {number} bytes */
  #report(file, bytes) {
    this.#arriving.set(file, bytes);
    const now = { received: 0, total: 0 };
    for (const [{ size }, received] of this.#arriving) {
      now.received += received;
      now.total += size;
    }
    this.#onProgress(now);
  }
}
