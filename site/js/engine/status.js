// Tells the reader how the engine is doing.
import { dismiss, notify } from "../ui/notices.js";
import { say } from "../ui/say.js";
import { isSupported } from "./engine.js";

/** @import { Engine } from "./engine.js" */

/** @param {Engine} engine */
export function showEngineStatus(engine) {
  showDownloads(engine);
  engine.addEventListener("status", () => {
    const { dataset } = document.documentElement;
    if (dataset.engine === engine.status || !isSupported()) return;
    dataset.engine = engine.status;
    if (engine.status === "failed") {
      const action = { label: say("engine.retry"), run: () => engine.start() };
      notify("engine", say("engine.failed"), { action });
    } else {
      dismiss("engine");
    }
  });
  addEventListener("online", () => engine.status === "failed" && engine.start());
}

/** A line along the top of the window, with the megabytes under it. @param {Engine} engine */
export function showDownloads(engine) {
  const bar = document.createElement("progress");
  const words = document.createElement("span");
  const label = Object.assign(document.createElement("label"), { className: "engine-download" });
  label.append(bar, words);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  engine.addEventListener("status", () => {
    if (!engine.download) return label.remove();
    const { received, total } = engine.download;
    bar.value = engine.loaded;
    words.textContent = say("engine.download", {
      received: megabytes(received),
      total: megabytes(total),
    });
    if (!label.isConnected) document.querySelector("header")?.append(label);
  });
}
