// The reader's answers, exercises and code. docs/storage.md describes the format.
import { StoredRecord } from "./storage.js";

/**
 * `at` is when an item was made, in milliseconds since 1970, and 0 if that is not known.
 * @typedef {{choice: string, correct: boolean, at: number}} Choice
 * @typedef {Choice & {first?: Choice}} Answer The latest. Version 1 did not keep the first.
 * @typedef {{values: import("../page-data.js").Values, solved: boolean, at: number}} Exercise
 * @typedef {{text: string, at: number, verdict?: string}} Draft
 *
 * @typedef {object} LessonProgress
 * @property {Record<string, Answer>} answers
 * @property {boolean} solved
 * @property {Exercise} [exercise]
 * @property {Record<string, Draft>} code
 *
 * @typedef {Record<string, LessonProgress>} Progress
 */

export const PROGRESS_VERSION = 2;

/** @param {any} value */
const isRecord = (value) => Boolean(value) && Object.getPrototypeOf(value) === Object.prototype;

/** @param {any} record @param {(item: any) => boolean} test */
const holds = (record, test) => isRecord(record) && Object.values(record).every(test);

/** @param {any} item @param {string} text */
const isDated = (item, text) => typeof item?.[text] === "string" && Number.isFinite(item.at);

/** @param {any} lesson */
const isLesson = (lesson) =>
  holds(lesson?.answers, (one) => isDated(one, "choice") && isDated(one.first ?? one, "choice")) &&
  holds(lesson.code, (draft) => isDated(draft, "text")) &&
  (!lesson.exercise || (isRecord(lesson.exercise.values) && Number.isFinite(lesson.exercise.at)));

/** @param {any} data @param {number} [version] @returns {Progress} */
export function parseProgress(data = {}, version = PROGRESS_VERSION) {
  for (const lesson of version === 1 ? Object.values(data) : []) {
    lesson.code = {};
    for (const answer of Object.values(lesson.answers)) answer.at = 0;
  }
  if (holds(data, isLesson)) return data;
  throw new TypeError("Not a record of progress.");
}

export const storedProgress = new StoredRecord({
  name: "progress",
  version: PROGRESS_VERSION,
  parse: parseProgress,
});

/** @returns {LessonProgress} */
export const untouched = () => ({ answers: {}, solved: false, code: {} });

/** @param {string} lesson */
export function progressOf(lesson) {
  return storedProgress.read()[lesson] ?? untouched();
}

/** @param {string} lesson @param {(progress: LessonProgress) => void} change */
export function recordProgress(lesson, change) {
  storedProgress.update((lessons) => {
    lessons[lesson] ??= untouched();
    change(lessons[lesson]);
  });
}

/**
 * Keep an attempt at the lesson's exercise. Only another solution replaces a solution.
 * @param {string} lesson
 * @param {Exercise["values"]} values Every input of the exercise's view.
 * @param {boolean} solved
 */
export function keepExercise(lesson, values, solved) {
  recordProgress(lesson, (progress) => {
    const kept = progress.exercise;
    const same = JSON.stringify([kept?.values, kept?.solved]) === JSON.stringify([values, solved]);
    if (!same && (solved || !kept?.solved)) progress.exercise = { values, solved, at: Date.now() };
    progress.solved ||= solved;
  });
}
