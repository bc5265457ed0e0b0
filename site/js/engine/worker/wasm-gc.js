// Pyodide uses two small modules that need WebAssembly's garbage collection, and has JavaScript to
// fall back on where they do not compile. They have crashed the tab on iOS 18 (Pyodide's issues
// 5428 and 5670), and Pyodide no longer avoids them there.

const EXPORTS_THAT_NEED_GC = /JsvError_Check|trampoline_call/;

/** An iPad calls itself a Macintosh, and a worker has no way to tell the two apart. */
export function mayBeIos() {
  const agent = navigator.userAgent;
  return /iPhone|iPad|Macintosh/.test(agent) && !/(Chrome|Firefox)\//.test(agent);
}

/** Make those two modules fail to compile, as they do in a browser without wasm-gc. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  /** @param {any} bytes */
  const allowed = (bytes) => {
    if (!EXPORTS_THAT_NEED_GC.test(new TextDecoder().decode(bytes))) return bytes;
    throw new WebAssembly.CompileError("wasm-gc is off.");
  };
  WebAssembly.compile = async (bytes) => compile(allowed(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(allowed(bytes)) });
}
