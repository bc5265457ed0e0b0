// Prepares a worker to run code that is not ours. Python can reach every JavaScript global, so
// those that lead to storage, the network or another context are removed. The page's policy
// forbids `eval` and scripts from blobs, which leaves no way to make them again.

const DOORS = [
  ...["caches", "indexedDB", "cookieStore", "navigator"],
  ...["webkitRequestFileSystem", "webkitRequestFileSystemSync"],
  ...["webkitResolveLocalFileSystemURL", "webkitResolveLocalFileSystemSyncURL"],
  ...["fetch", "XMLHttpRequest", "EventSource", "WebSocket", "WebSocketStream", "WebTransport"],
  ...["FontFace", "Notification", "importScripts"],
  ...["Worker", "SharedWorker", "BroadcastChannel"],
];
const PAGE_BYTES = 65_536;
// A phone ends the whole tab long before WebAssembly's own limit of 4 GB.
const MOST_BYTES = 256 * 2 ** 20;

export function seal() {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of DOORS) Reflect.deleteProperty(scope, name);
  }
  const open = DOORS.find((name) => name in globalThis);
  if (open) throw new Error(`${open} could not be removed.`);

  // Python turns the refusal into a MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Too big.");
    return grow.call(this, pages);
  };
}
