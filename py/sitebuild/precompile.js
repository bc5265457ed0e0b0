// Runs precompile.py in Pyodide on each archive in a folder, in place.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
// The same bytes at each build, and fewer: tracebacks keep their lines but lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("precompile.py", readFileSync(new URL("precompile.py", import.meta.url)));
const { precompile } = pyodide.pyimport("precompile");

for (const name of readdirSync(folder)) {
  pyodide.FS.writeFile("source.zip", readFileSync(join(folder, name)));
  precompile("source.zip", "target.zip");
  writeFileSync(join(folder, name), pyodide.FS.readFile("target.zip"));
}
