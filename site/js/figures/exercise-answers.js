// An exercise counts what the reader types into it, and nothing that came by a link.
import { pageData } from "../page-data.js";
import { keepExercise, progressOf } from "../state/progress.js";
import { requestFor } from "./built-views.js";

/** @import { FigureData, Values } from "../page-data.js" */

/** An input with no control is a term of the exercise, which a link may not change.
 * @param {FigureData} exercise */
export function fixTerms({ id, inputs, defaults, choices }) {
  for (const key of inputs) {
    if (!document.querySelector(`#hinh-${id} [data-key="${key}"]`)) choices[key] = [defaults[key]];
  }
}

/**
 * @param {import("./figure.js").Figure[]} figures
 * @returns {Record<string, Values>} The answer from the last visit.
 */
export function keepAnswers(figures) {
  const { lesson } = pageData;
  const exercise = figures.find(({ data }) => data.isExercise);
  if (!lesson || !exercise) return {};
  const { element, data, work } = exercise;
  /** @param {boolean} solved */
  const keep = (solved) => {
    if (work.origin !== "typed") return;
    keepExercise(lesson, JSON.parse(requestFor(data, work.values)), solved);
  };
  // The text is kept even if no verdict ever comes.
  element.addEventListener("input", () => element.dataset.state === "waiting" && keep(false));
  element.addEventListener("drawn", () => keep(Boolean(exercise.view?.solved)));
  const answer = progressOf(lesson).exercise?.values;
  if (!answer) return {};
  // It may have come from a file, which can no more change the terms than a link can.
  const sound = data.inputs.filter(
    (key) =>
      typeof answer[key] === typeof data.defaults[key] &&
      (data.choices[key]?.includes(answer[key]) ?? true),
  );
  return { [data.id]: Object.fromEntries(sound.map((key) => [key, answer[key]])) };
}
