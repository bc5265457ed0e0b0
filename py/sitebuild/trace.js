// Does in Pyodide what the worker will do, and prints the modules imported after each stage.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

/** @typedef {{folder: string, wheels: string[], calls: string[][], modules: string[]}} Request */

const { folder, wheels, calls, modules } = /** @type {Request} */ (await json(process.stdin));
const pyodide = await loadPyodide({ stdLibURL: join(folder, "library.zip"), stdout: () => {} });
for (const name of ["core.zip", ...wheels]) {
  pyodide.FS.writeFile(`/tmp/${name}`, readFileSync(join(folder, name)));
}
pyodide.pyimport("sys").path.append("/tmp/core.zip");
pyodide.runPython(readFileSync(new URL("trace.py", import.meta.url), "utf8"));
const [lessons, imports] = ["lessons", "imports"].map((name) => pyodide.globals.get(name));

pyodide.pyimport("on_demand");
try {
  pyodide.pyimport("json").loads("?");
} catch {
  // Reporting an exception imports modules too.
}
const start = lessons(pyodide.toPy(calls)).toJs();

const [micropip] = wheels.filter((name) => name.startsWith("micropip-"));
const extractDir = pyodide.pyimport("site").getsitepackages()[0];
pyodide.unpackArchive(pyodide.FS.readFile(`/tmp/${micropip}`), "wheel", { extractDir });
pyodide.pyimport("importlib").invalidate_caches();
for (const name of wheels.filter((name) => name !== micropip)) {
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
}
const more = imports(pyodide.toPy(modules)).toJs();
process.stdout.write(JSON.stringify({ start, more }));
