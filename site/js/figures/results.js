// Where a figure's view comes from: the build if it has it, or else the engine.
import { builtViews, requestFor } from "./built-views.js";

/**
 * @import { CallError, Engine } from "../engine/engine.js"
 * @import { FigureData, Values } from "../page-data.js"
 * @typedef {{request: string, source: "build" | "engine", view?: any, error?: CallError}} Result
 */

export class Results {
  /** @type {() => void} Called when the engine has answered. */
  onAnswer = () => {};
  #data;
  #engine;
  /** @type {Map<string, Result>} */
  #known = new Map();
  /** @type {Result | undefined} */
  #latest;
  #inFlight = false;

  /** @param {FigureData} data @param {Engine} engine */
  constructor(data, engine) {
    this.#data = data;
    this.#engine = engine;
    for (const [request, view] of builtViews(data)) {
      this.#known.set(request, { request, view, source: "build" });
    }
  }

  /** @param {Values} values @returns {Result | undefined} */
  find(values) {
    const request = requestFor(this.#data, values);
    return (
      this.#known.get(request) ?? (this.#latest?.request === request ? this.#latest : undefined)
    );
  }

  /** One request at a time: `onAnswer` asks again if the values have moved on. @param {Values} values */
  async compute(values) {
    if (this.#inFlight) return;
    this.#inFlight = true;
    const request = requestFor(this.#data, values);
    const outcome = await this.#engine.call(this.#data.view, JSON.parse(request)).then(
      (view) => ({ view, error: undefined }),
      (/** @type {CallError} */ error) => ({ view: undefined, error }),
    );
    this.#inFlight = false;
    const workerReplaced =
      outcome.error?.code === "engine_stopped" && this.#engine.status !== "failed";
    this.#latest = workerReplaced ? undefined : { request, source: "engine", ...outcome };
    if (this.#latest?.view && this.#known.has(request)) this.#known.set(request, this.#latest);
    this.onAnswer();
  }
}
