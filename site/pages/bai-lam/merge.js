// Joins a file's work with this browser's, item by item.
import { untouched } from "../../js/state/progress.js";

/**
 * @import { Answer, Progress } from "../../js/state/progress.js"
 *
 * @typedef {object} Conflict An item that both sides have, with different content.
 * @property {string} id
 * @property {string} lesson
 * @property {"answers" | "exercise" | "code"} kind
 * @property {string} key
 * @property {any} here
 * @property {any} there
 */

/** @param {any} item */
const content = (item) => JSON.stringify(item.choice ?? item.text ?? item.values);

/**
 * Add to `local` all that it lacks. Where the two differ, `takesFile` decides.
 * @param {Progress} local
 * @param {Progress} file
 * @param {(conflict: Conflict) => boolean} takesFile
 */
export function merge(local, file, takesFile) {
  for (const [lesson, theirs] of Object.entries(file)) {
    local[lesson] ??= untouched();
    const ours = local[lesson];
    /** @type {<T>(kind: Conflict["kind"], key: string, here: T | undefined, there: T) => T} */
    const pick = (kind, key, here, there) => {
      if (!here) return there;
      if (content(here) === content(there)) return { ...there, ...here };
      const id = [lesson, kind, key].join("/");
      return takesFile({ id, lesson, kind, key, here, there }) ? there : here;
    };
    for (const [key, there] of Object.entries(theirs.answers)) {
      const here = ours.answers[key];
      ours.answers[key] = { ...pick("answers", key, here, there), first: earliest(here, there) };
    }
    for (const [key, there] of Object.entries(theirs.code)) {
      ours.code[key] = pick("code", key, ours.code[key], there);
    }
    if (theirs.exercise) ours.exercise = pick("exercise", "", ours.exercise, theirs.exercise);
    ours.solved ||= theirs.solved === true;
  }
}

/** @param {Progress} local @param {Progress} file */
export function conflicts(local, file) {
  /** @type {Conflict[]} */
  const found = [];
  merge(structuredClone(local), file, (conflict) => !found.push(conflict));
  return found;
}

/** @param {...(Answer | undefined)} answers */
function earliest(...answers) {
  return answers.flatMap((answer) => answer?.first ?? []).sort((a, b) => a.at - b.at)[0];
}
