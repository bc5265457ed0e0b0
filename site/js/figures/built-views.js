// The views that the build computed: every default, preset, prose link and step of these.

/** @import { FigureData, Values } from "../page-data.js" */

/** The arguments of a figure's view, as JSON. @param {FigureData} figure @param {Values} values */
export function requestFor({ inputs }, values) {
  return JSON.stringify(Object.fromEntries(inputs.map((key) => [key, values[key]])));
}

/** @type {{cases: Record<string, [changes: Values, place: number][]>, views: unknown[]}} */
const built = JSON.parse(document.getElementById("built-views")?.textContent ?? "{}");

/** @param {FigureData} figure @returns {Map<string, unknown>} By request. */
export function builtViews(figure) {
  return new Map(
    built.cases[figure.id].map(([changes, place]) => [
      requestFor(figure, { ...figure.defaults, ...changes }),
      built.views[place],
    ]),
  );
}
