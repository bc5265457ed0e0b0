// The metrics, their options and the steps, as the build wrote them from amtiet/workbench/metrics.py.

/**
 * @typedef {string | number | boolean} Choice
 *
 * @typedef {object} Metric
 * @property {string} label
 * @property {"speech" | "translation"} task
 * @property {boolean} isErrorRate
 * @property {string | null} peer
 * @property {string[]} steps Those that are on by default.
 * @property {Record<string, {usual: Choice, withPeer: Choice}>} options
 *
 * @typedef {{label: string, needsPeer: boolean, choices: [Choice, string][]}} Option
 */

/** @type {{metrics: Record<string, Metric>, options: Record<string, Option>, switches: string[]}} */
const offered = JSON.parse(document.getElementById("metrics")?.textContent ?? "");

export const { metrics: METRICS, options: OPTIONS, switches: SWITCHES } = offered;
