// On a device with cores and memory to spare, more workers count some of a large input's rows.
import { Engine } from "../../js/engine/engine.js";
import { pageData, siteRoot } from "../../js/page-data.js";

// With fewer texts than this, the scores are ready about as soon as another worker is.
const FEWEST_TEXTS = 10_000;
const MOST_WORKERS = 3;
const FEWEST_GIGABYTES = 4;

function spareWorkers() {
  const { deviceMemory } = /** @type {{deviceMemory?: number}} */ (navigator);
  // Safari and Firefox do not tell their memory, so there a mouse stands for a computer.
  const roomy = deviceMemory
    ? deviceMemory >= FEWEST_GIGABYTES
    : matchMedia("(pointer: fine)").matches;
  return roomy ? Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS) : 0;
}

/**
 * Help `engine` while it scores.
 * @param {Engine} engine
 * @param {number} texts
 * @returns {() => void} Ends the help.
 */
export function startSpareWorkers(engine, texts) {
  const length = texts < FEWEST_TEXTS ? 0 : spareWorkers();
  const workers = Array.from({ length }, () => new Engine(pageData.runtime, siteRoot));
  const ending = new AbortController();
  for (const worker of workers) {
    // What one fails to count, the engine counts for itself.
    help(engine, worker, ending.signal)
      .catch(() => {})
      .finally(() => worker.stop());
  }
  return () => {
    ending.abort();
    for (const worker of workers) worker.stop();
  };
}

/** @param {Engine} engine @param {Engine} worker @param {AbortSignal} signal */
async function help(engine, worker, signal) {
  await worker.start();
  let counted = null;
  while (!signal.aborted) {
    const rows = await engine.call("workbench.shares.exchange", { counted });
    if (!rows || signal.aborted) return;
    counted = await worker.call("workbench.shares.count", rows);
  }
}
