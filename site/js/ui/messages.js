// Why a call gave no view, when the fault is the engine's own.
import { say } from "./say.js";

/** @typedef {Record<string, (details: Record<string, any>) => string>} Messages */

/** @type {Messages} */
export const ENGINE_MESSAGES = Object.fromEntries(
  ["engine_stopped", "download_failed", "out_of_memory", "internal"].map((code) => [
    code,
    () => say(`fault.${code}`),
  ]),
);
